"""What the user has chosen once and for all, kept in the store and put into effect."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from parlour.app.othello.controller import Controller
from parlour.app.othello.play.outside_engines import Depth, OutsideEngine
from parlour.app.othello.study import xot
from parlour.app.othello.study.analysis import Analyst
from parlour.othello.engine.engine import MAX_THREADS
from parlour.othello.player import MAX_DEPTH
from parlour.othello.players.roster import DEFAULT_OPPONENT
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
        self.session, self._controller = controller.session, controller
        self.choices, self.xot_list = Choices(), xot.XotList()
        notify = controller.noticed
        self._document = Document.of(store, "othello-preferences.json", VERSION, Choices, notify)
        self._xot_document = Document.of(
            store, "othello-xot.json", xot.VERSION, xot.XotList, notify
        )

    def begin(self) -> None:
        self.load()
        self._apply()

    def load(self) -> None:
        """Read them again, since another window may have changed them."""
        self.choices, self.xot_list = self._document.load(), self._xot_document.load()

    def change(
        self, change: Callable[[Choices], Choices], xot_list: xot.XotList | None = None
    ) -> None:
        """Save the change, and any new list.

        A seated engine plays on with its new settings. If it is gone, the usual opponent does.
        """
        session = self.session
        names = {spec: name for name, spec in session.engines.items()}
        self.choices = self._document.update(change)
        if xot_list:
            self.xot_list = self._xot_document.update(lambda _: xot_list)
        self._apply()
        if xot_list and not session.study.own and self._controller.shows_game:
            session.xot_list.recognise(session.study.record)
            session.changed()
        for colour, spec in session.specs.items():
            if spec in names and spec not in session.engines.values():
                session.set_player(colour, session.engines.get(names[spec], DEFAULT_OPPONENT))
        self._controller.changed()  # not the session's signal, which would end a puzzle

    def _apply(self) -> None:
        choices, session = self.choices, self.session
        session.shows_dots = choices.shows_dots
        session.engines = {engine.name: engine.spec() for engine in choices.engines}
        session.xot_list = self.xot_list if choices.recognises_xot else xot.XotList()
        outside = choices.analysts.get(choices.analyst)
        self._controller.analysis.employ(Analyst(choices.depth, choices.threads, outside))
