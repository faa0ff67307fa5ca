"""One tab of a browser: it opens the page that the address names, and carries its messages."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from parlour.errors import ParlourError
from parlour.support.translation import _, language
from parlour.views.address import HOME, page_of
from parlour.views.browser import Browser
from parlour.views.channel import Channel
from parlour.views.dom import Handler, flatten, h
from parlour.views.host import Ability, Host
from parlour.views.messages import TabEffects, TabEvents, Upload
from parlour.views.page import Message, Page, Screen, draw_screen

PAGES = (HOME, "othello", "pacman", "workshop", "course")
"""Those that any address may name. Another opens only if the host has options for it."""

_TREES_REMEMBERED = 16
"""An event may come from a tree that has been replaced in the meantime."""
_ASLEEP_SECONDS = 90
"""A hidden tab still ticks once a minute, so a longer gap is a device that slept."""


class Tab:
    """The script's first event is `navigated`. `log` hears of each refusal, as the notices do."""

    def __init__(
        self, host: Host, channel: Channel, log: Callable[[str], object] = lambda text: None
    ) -> None:
        self._host, self._channel, self._log = host, channel, log
        self._script = TabEffects(channel)
        self._is_stale, self._last_tick = True, float("inf")
        self.browser = Browser(host, channel, self._redraw, self._follow)
        self.page: Page = Message("")
        self._name: str | None = None
        self._screen = Screen("", None)
        self._told: dict[object, object] = {}
        self._trees, self._handlers = 0, dict[int, list[Handler]]()
        self._place: object = None
        on = channel.listen(TabEvents)
        on.tick, on.handle, on.shortcut = self._tick, self._handle, self._press
        on.navigated, on.notice, on.hidden = self.navigate, self.browser.notify, self._hide
        on.pasted, on.dropped = self._paste, self._drop
        self._lasting_listeners = dict(channel.listeners)

    def receive(self, event: str) -> str:
        """Take one event, and give the effects that follow from it."""
        with self._reporting():
            self._channel.receive(event)
        if self._is_stale:
            self._render()
        return self._channel.take_effects()

    def navigate(self, fragment: str) -> None:
        """What was said of the last address goes, but not what was said before the first."""
        if self._name is not None:
            self.browser.notices.clear()
        self.browser.address.fragment = fragment
        if (name := page_of(fragment)) != self._name:
            self._open(name)
        self._follow(fragment)

    def close(self) -> None:
        if self._name is None:
            return
        self.browser.dialogs.close_all()
        page, self.page = self.page, Message("")
        with self._reporting():
            page.close()
        self._host.runner.rest()
        self._channel.listeners = dict(self._lasting_listeners)

    def _open(self, name: str) -> None:
        self.close()
        self._name = name
        if name not in (*PAGES, *self._host.options):
            self._script.page("")
            self.page = Message(
                _("This link leads to nothing here. It may be damaged or cut short.")
            )
            return
        self._script.page(name)
        with self._reporting(self._give_up):
            module = import_module(f"parlour.views.{name}")
            self.page = module.open_page(self.browser, **self._host.options.get(name, {}))

    def _give_up(self, reason: str) -> None:
        self.page = Message(reason)

    def _follow(self, fragment: str) -> None:
        self._redraw()
        self.browser.dialogs.close_all()
        self.page.follow(fragment)

    def _tick(self, clock: float) -> None:
        elapsed, self._last_tick = clock - self._last_tick, clock
        if 0 <= elapsed < _ASLEEP_SECONDS:
            self.browser.now += elapsed
            self.browser.notices.advance(elapsed)
        for name in self._host.store.changes():
            self._redraw()
            self.page.refresh(name)
        self.page.advance(self.browser.now)

    def _handle(self, tree: int, number: int, values: list[Any]) -> None:
        self._redraw()
        if tree in self._handlers:
            self._handlers[tree][number](*values)

    def _press(self, key: str) -> None:
        self._redraw()
        if act := self._screen.keys.get(key):
            act()

    def _hide(self, is_hidden: bool) -> None:
        self.page.hide(is_hidden)

    def _paste(self, text: str) -> None:
        self.browser.notices.clear()
        self.page.paste(text)

    def _drop(self, uploads: list[Upload]) -> None:
        self.browser.notices.clear()
        self.page.drop(self.browser.files.keep(uploads))

    def _redraw(self) -> None:
        self._is_stale = True

    def _render(self) -> None:
        handlers: list[Handler] = []
        with self._reporting(self._give_up):
            nodes = self._draw(handlers)
        if isinstance(self.page, Message):  # perhaps in place of one that could not be drawn
            nodes = self._draw(handlers)
        screen, script = self._screen, self._script
        # The second of two quick taps must not act on a screen or a question that has gone.
        place = self._name, screen.style, [*self.browser.dialogs.open]
        if place != self._place:
            self._place, self._handlers = place, {}
        self._trees, self._is_stale = self._trees + 1, False
        self._handlers[self._trees] = handlers
        self._handlers.pop(self._trees - _TREES_REMEMBERED, None)
        script.tree(self._trees, nodes)
        effects = self._channel.effects
        effects.insert(0, effects.pop())  # so that the other effects find their elements
        self._tell(script.title, " \N{EN DASH} ".join(dict.fromkeys((screen.title, "Parlour"))))
        self._tell(script.shortcuts, list(screen.keys))
        self._tell(script.animate, screen.is_animated)
        self._tell(script.language, language())

    def _draw(self, handlers: list[Handler]) -> list[object]:
        self._screen = self.page.render()
        notices, dialogs = self.browser.notices.render(), self.browser.dialogs
        has_links = Ability.LINKS in self._host.can
        screen = draw_screen(self._screen, not dialogs.open and notices, has_links)
        return flatten([h("div", screen, key=self._name), dialogs.render(notices)], handlers)

    def _tell(self, effect: Callable[[Any], None], value: object) -> None:
        if self._told.get(effect) != value:
            self._told[effect] = value
            effect(value)

    @contextmanager
    def _reporting(self, report: Callable[[str], None] | None = None) -> Iterator[None]:
        report = report or self.browser.notify
        try:
            yield
        except ParlourError as error:
            self._log(str(error))
            report(str(error))
        except Exception as error:
            traceback.print_exception(error)
            report(_("Something went wrong in Parlour: {error}.").format(error=repr(error)))
