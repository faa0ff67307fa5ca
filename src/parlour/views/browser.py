"""What the browser lends a page, and the loop that carries events in and effects out."""

import base64
import json
import traceback
from collections.abc import Callable
from importlib import import_module
from typing import Any, Protocol

from parlour.errors import ParlourError
from parlour.hosts.site.jobs import WorkerPool
from parlour.hosts.site.store import BrowserStore
from parlour.views.dom import Child, Handler, flatten

_TREES_REMEMBERED = 16
"""An event may come from a tree that has been replaced in the meantime."""


class Page(Protocol):
    def render(self) -> Child:
        """Called after each handler, and after `Browser.redraw`."""

    def advance(self, now: float) -> None:
        """Called for each frame, and a few times a second in a hidden tab."""

    def notify(self, text: str) -> None: ...


class Browser:
    """`start` has the fields of `Start` in script/view.ts."""

    def __init__(self, start: dict[str, Any], spawn: Callable[[], Any]) -> None:
        self.start = start
        self.fragment: str = start["fragment"]
        """The address after its `#`."""
        self.site: str = start["site"]
        """The address before it."""
        self.now: float = start["now"]
        self.store = BrowserStore(start["stored"], start["tab"], self.effect)
        self.runner = WorkerPool(spawn)
        self.listeners: dict[str, Handler] = {"stored": self.store.update}
        """By name, for the events that belong to no element. Each takes the event's values."""
        self._effects: list[tuple[object, ...]] = []
        self._handlers: dict[int, list[Handler]] = {}
        self._trees, self._is_stale = 0, True
        self.page: Page = import_module(f"parlour.views.{start['page']}").open_page(self)
        self.listeners |= {"tick": self._tick, "handle": self._handle, "notice": self.page.notify}

    def effect(self, name: str, *values: object) -> None:
        """Have the script do something: see `effects` in script/view.ts."""
        self._effects.append((name, *values))

    def redraw(self) -> None:
        self._is_stale = True

    def download(self, name: str, content: bytes) -> None:
        self.effect("download", name, base64.b64encode(content).decode())

    def receive(self, event: str) -> str:
        """Take one event, as a JSON list of its name and values, and give the effects."""
        name, *values = json.loads(event)
        try:
            if listener := self.listeners.get(name):
                listener(*values)
        except ParlourError as error:
            self.page.notify(str(error))
            self.redraw()
        except Exception as error:
            traceback.print_exception(error)
            self.page.notify(f"Something went wrong in Parlour: {error!r}.")
            self.redraw()
        if self._is_stale or name == "notice":
            self._render()
        effects, self._effects = self._effects, []
        return json.dumps(effects, separators=(",", ":"))

    def _tick(self, now: float) -> None:
        self.now = now
        self.page.advance(now)

    def _handle(self, tree: int, number: int, *values: object) -> None:
        self.redraw()
        if tree in self._handlers:
            self._handlers[tree][number](*values)

    def _render(self) -> None:
        self._trees, self._is_stale = self._trees + 1, False
        handlers = self._handlers[self._trees] = []
        self._handlers.pop(self._trees - _TREES_REMEMBERED, None)
        # First, so that the other effects find their elements.
        self._effects.insert(0, ("tree", self._trees, flatten([self.page.render()], handlers)))


def run(start: str, script: Any) -> Callable[[str], str]:
    """The page's worker begins here."""
    return Browser(json.loads(start), script.spawn).receive


def opened_files(files: list[list[str]]) -> list[tuple[str, bytes]]:
    """The names and contents of what a file input, or a drop, has sent."""
    return [(name, base64.b64decode(content)) for name, content in files]
