"""What the user has chosen once and for all, kept in the store and put into effect."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from parlour.app.othello import xot
from parlour.app.othello.analysis import Analyst
from parlour.app.othello.controller import Controller
from parlour.app.othello.engines import Depth, OutsideEngine
from parlour.othello.engine.engine import MAX_THREADS
from parlour.othello.player import MAX_DEPTH
from parlour.support.documents import Document
from parlour.support.store import Store

VERSION = 1


@dataclass(frozen=True, slots=True)
class Choices:
    shows_dots: bool = True
    depth: Depth = MAX_DEPTH
    threads: Annotated[int, Meta(ge=1, le=MAX_THREADS)] = 1
    analyst: str = ""
    """The name of one of the `engines`, or nothing for Parlour's own."""
    engines: list[OutsideEngine] = field(default_factory=list)
    recognises_xot: bool = True

    @property
    def analysts(self) -> dict[str, OutsideEngine]:
        return {engine.name: engine for engine in self.engines if engine.can_analyse}


class Preferences:
    """The only source of commands to run, apart from a spec that the user types."""

    def __init__(self, controller: Controller, store: Store) -> None:
        self.session, self._analysis = controller.session, controller.analysis
        self.choices, self.xot_list = Choices(), xot.XotList()
        notify = controller.noticed
        self._document = Document.of(store, "othello-preferences.json", VERSION, Choices, notify)
        self._xot_document = Document.of(
            store, "othello-xot.json", xot.VERSION, xot.XotList, notify
        )

    def load(self) -> None:
        self.choices, self.xot_list = self._document.load(), self._xot_document.load()
        self._apply()

    def change(
        self, change: Callable[[Choices], Choices], xot_list: xot.XotList | None = None
    ) -> None:
        """Save the change, and any new list. A seated engine plays on with its new settings."""
        session = self.session
        names = {spec: name for name, spec in session.engines.items()}
        self.choices = self._document.update(change)
        if xot_list:
            self.xot_list = self._xot_document.update(lambda _: xot_list)
        self._apply()
        if xot_list and not session.study.own:
            session.xot_list.recognise(session.study.record)
        for colour, spec in session.specs.items():
            if spec in names and (latest := session.engines.get(names[spec], spec)) != spec:
                session.set_player(colour, latest)
        session.changed()

    def _apply(self) -> None:
        choices, session = self.choices, self.session
        session.shows_dots = choices.shows_dots
        session.engines = {engine.name: engine.spec() for engine in choices.engines}
        session.xot_list = self.xot_list if choices.recognises_xot else xot.XotList()
        outside = choices.analysts.get(choices.analyst)
        self._analysis.employ(Analyst(choices.depth, choices.threads, outside))
