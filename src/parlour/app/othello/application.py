"""The parts of Othello that outlast any one screen."""

import datetime
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import structs

from parlour.app.jobs import Jobs, Runner
from parlour.app.othello.daily.results import Puzzles
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.mistakes import add_own_mistakes
from parlour.app.othello.drill.repertoire.lines import Repertoires
from parlour.app.othello.games.files import GameReader
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.my_games import MyGames
from parlour.app.othello.games.stored import Match
from parlour.app.othello.learn.moments import Moments
from parlour.app.othello.learn.player_record import PlayerRecord
from parlour.app.othello.lessons.progress import LessonProgress
from parlour.app.othello.play.players import HUMAN_NAME, Players
from parlour.app.othello.play.setup import Setup
from parlour.app.othello.preferences import Preferences
from parlour.app.othello.study.reviewing import Reviews
from parlour.app.signals import Signal
from parlour.othello.board import Board
from parlour.othello.game import Game
from parlour.othello.players.roster import FIT
from parlour.othello.record import GameRecord
from parlour.support.store import Store

if TYPE_CHECKING:
    from parlour.app.othello.games.library.archive import Archive


class Othello:
    """`asked_for` has the players that the command line or the workshop names."""

    def __init__(
        self,
        runner: Runner,
        store: Store,
        notify: Callable[[str], None],
        *,
        runs_programs: bool = False,
        asked_for: Collection[str] = (),
        cores: int = 1,
        today: Callable[[], datetime.date] = datetime.date.today,
    ) -> None:
        self.finished: Signal[[GameRecord]] = Signal()
        """A game has just been played out, resigned or lost on time."""
        self.archive_changed: Signal[[]] = Signal()
        self._store, self._notify = store, notify
        self.jobs = Jobs(runner)
        self.preferences = preferences = Preferences(store, notify, runs_programs)
        self.players = Players(lambda: preferences.engines, asked_for)
        self.games = MyGames(store, notify, self.players.name_of, preferences.recognise_xot, today)
        self.record = PlayerRecord(store, notify)
        self.moments = Moments(self.jobs, self.record)
        self.reader = GameReader(self.jobs)
        self.reviews = Reviews(self.jobs, self.games, cores)
        self.deck = deck = Deck(store, today, notify)
        self.lessons, self.puzzles = LessonProgress(store, notify), Puzzles(store, notify)
        self.repertoires = Repertoires(deck)
        self.reviews.reviewed.connect(
            lambda record: notify(add_own_mistakes(deck, record, self.own_name))
        )

    @cached_property
    def archive(self) -> "Archive":
        from parlour.app.othello.games.library.archive import Archive  # Playing does not need it.

        return Archive(self.jobs, self._store, self._notify, self.archive_changed)

    def archive_played_games(self) -> None:
        """From now on, each as it ends, and again with its review."""

        def add_if_played(record: GameRecord) -> None:
            if record.result and HUMAN_NAME in (record.black, record.white):
                self.archive.add(record)

        self.finished.connect(lambda record: self.archive.add(record))
        self.reviews.reviewed.connect(add_if_played)

    @property
    def own_name(self) -> str:
        return self.preferences.choices.own_name

    @property
    def setup(self) -> Setup:
        """As it was last chosen, unless that opponent may not start by itself."""
        setup = self.preferences.choices.setup
        is_allowed = self.players.is_allowed(setup.opponent)
        return setup if is_allowed else replace(setup, opponent=FIT)

    def fitted(self, spec: str) -> str:
        """The fitting opponent gets the player's rating, and keeps it for the whole game."""
        return f"{FIT}:rating={self.record.rating}" if spec == FIT else spec

    def begin(self, match: Match, opening: Game | None = None) -> MyGame:
        black, white = map(self.fitted, match.players)
        is_even = not opening or opening.start == Board()
        match = structs.replace(match, players=(black, white), is_rated=is_even)
        return self.games.begin(match, opening)

    def welcome_newcomer(self) -> None:
        """Turn the coach on, and make the first game one that can be won."""
        self.preferences.change(coached=True, setup=Setup())
        self.record.begin_as_newcomer()

    @property
    def compiled_fraction(self) -> float | None:
        """How far the engine's first compile has come, while anything waits for it."""
        fractions = (lane.compiled_fraction for lane in self.jobs.lanes)
        return max((each for each in fractions if each is not None), default=None)
