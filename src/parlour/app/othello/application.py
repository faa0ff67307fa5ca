"""The whole Othello application, for a front end to draw and drive."""

import datetime
from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour.app.jobs import Jobs, Runner
from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.drills import Drills
from parlour.app.othello.drill.repertoire.listing import RepertoirePage
from parlour.app.othello.games.autosave import Autosave
from parlour.app.othello.games.exports import Exports
from parlour.app.othello.games.files import GameFiles
from parlour.app.othello.games.library.access import LibraryAccess
from parlour.app.othello.play import status
from parlour.app.othello.play.session import Session
from parlour.app.othello.preferences import Preferences
from parlour.othello.players.roster import DEFAULT_OPPONENT, HUMAN
from parlour.support.store import Store

if TYPE_CHECKING:
    from parlour.othello.library import Library


class Othello:
    """Connect to `changed` and `noticed`, call `begin`, and then call `advance` often.

    With no player and no seed it carries on where the last one left off. Otherwise it begins a
    new game, and keeps the old one as an earlier game.
    """

    def __init__(
        self,
        runner: Runner,
        store: Store,
        black: str | None = None,
        white: str | None = None,
        seed: int | None = None,
        *,
        today: Callable[[], datetime.date],
        library: "Library | None" = None,
    ) -> None:
        self.jobs = Jobs(runner)
        self.session = Session(self.jobs, black or HUMAN, white or DEFAULT_OPPONENT, seed, today)
        self.controller = controller = Controller(self.session)
        self.deck = Deck(store, today, controller.noticed)
        self.drills = Drills(controller, self.deck, library)
        self.files = GameFiles(controller)
        self.exports = Exports(controller, self.files)
        self.library = LibraryAccess(controller, library) if library else None
        self.repertoire = RepertoirePage(controller, self.deck, self.library)
        self.changed, self.noticed = controller.changed, controller.noticed
        self.preferences = Preferences(controller, store)
        self._autosave = Autosave(controller, store)
        self._resumes = black is None and white is None and seed is None

    @property
    def title(self) -> str:
        is_study = self.controller.tab is Mode.STUDY
        game = status.title(self.session.study.record) if is_study else ""
        return " - ".join(filter(None, (game, "Othello - Parlour")))

    def begin(self, now: float) -> None:
        self.session.advance(now)
        self.preferences.begin()
        saved = self._autosave.load()
        self.session.coached = bool(saved and saved.coached)
        if saved and not self._resumes:
            self.session.keep(*saved.studies)
        elif saved and (notices := saved.resume(self.session)):
            self.noticed("\n".join(notices))
        self.session.carry_on()
        # Now, since a late notice that saving fails would replace the answer to a first command.
        self._autosave.save()

    def advance(self, now: float) -> None:
        """Receive the jobs' results, and do what is due. `now` is in seconds, from any origin."""
        self.session.advance(now)
        self.controller.advance(now)
        self._autosave.advance(now)

    def close(self) -> None:
        self.session.close()
        if self.library:
            self.library.finish_writing()
        self.jobs.close()
        self._autosave.close()
