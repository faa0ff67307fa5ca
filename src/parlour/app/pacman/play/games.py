"""What outlasts a game: the settings, the mazes and the high scores. New games start from these."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from typing import Any

from parlour.app.pacman.play.scores import HighScores, Score
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Choices, Setup
from parlour.app.pacman.play.strategies import Strategies
from parlour.app.pacman.saved_mazes import SavedMazes
from parlour.app.pacman.settings import Preferences, Settings
from parlour.errors import ParlourError
from parlour.pacman import Maze, load_maze
from parlour.pacman.maze.changing import todays_maze
from parlour.support.store import Store
from parlour.support.translation import _


class Games:
    """`notify` shows a sentence to the player. Raises `ParlourError` for a refused maze."""

    def __init__(
        self,
        store: Store,
        choices: Choices,
        notify: Callable[[str], None],
        make_strategies: Callable[[], Strategies] = Strategies,
    ) -> None:
        self.make_strategies, self._notify, self._choices = make_strategies, notify, choices
        self.preferences = Preferences(store, notify)
        self.scores, self.mazes = HighScores(store, notify), SavedMazes(store, notify)
        self.preferences.override(**_given(choices, "maze", "ghosts", "difficulty", "agent"))
        self._maze = self._open_saved() if choices.maze is None else self._open_maze(choices.maze)

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def chosen_setup(self) -> Setup:
        chosen = self.settings
        return Setup(self._maze, chosen.ghosts, chosen.difficulty, chosen.speed_percent)

    @property
    def arcade_setup(self) -> Setup:
        return Setup(load_maze())

    @property
    def tour_setup(self) -> Setup:
        return replace(self.chosen_setup, maze=load_maze(), tour=True)

    @property
    def daily_setup(self) -> Setup:
        return replace(self.chosen_setup, maze=todays_maze())

    @property
    def first_setup(self) -> Setup:
        """The game that the choices ask for."""
        choices, setup = self._choices, self.chosen_setup
        if choices.arcade:
            setup = Setup(self._maze) if choices.maze else self.arcade_setup
        if choices.daily or (choices.tour and not choices.maze):
            setup = replace(setup, maze=todays_maze() if choices.daily else load_maze())
        rules = _given(choices, "difficulty", "level", "levels", "lives", "ghost_count")
        rules |= _given(choices, "turn_based", "players", "versus", "tour")
        return replace(setup, **rules, **_given(choices, "ghosts", "agent", "opening", "seed"))

    @property
    def named_code(self) -> set[str | None]:
        """The ghosts and agents that the player has named in this run. No others may be run."""
        return {
            self.settings.ghosts,
            self.settings.agent,
            self._choices.ghosts,
            self._choices.agent,
        }

    def change(self, **values: Any) -> None:
        """Save settings. If a name is refused, nothing is changed."""
        with closing(self.make_strategies()) as strategies:
            if "ghosts" in values:
                strategies.ghosts(values["ghosts"], self._maze)
            if "agent" in values:
                strategies.pilot(values["agent"], self._maze, seed=0)
        if "maze" in values:
            self._maze = self._open_maze(values["maze"])
        self.preferences.change(**values)

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.settings, name)})

    def start(self, setup: Setup) -> Session:
        """Raises `ParlourError` if the setup is refused."""
        if (setup.maze.name, setup.maze.text) == (self._maze.name, self._maze.text):
            self._reopen_maze()
            setup = replace(setup, maze=self._maze)
        return Session(setup, self.make_strategies())

    def enter_score(self, session: Session) -> None:
        """As it stands, so that a game given up keeps what it had earned."""
        now, setup = datetime.now().astimezone(), session.setup
        for player, each in enumerate(session.game.state.standings):
            if each.score and not session.unranked_because:
                game = score_identity(session, player)
                score = Score(each.score, each.level, now, game=game, maze=setup.maze.name)
                self.scores.add(setup.table_name, score)

    def places(self, session: Session) -> dict[int, int]:
        """By player, for those who have a place among the high scores."""
        table = [score.game for score in self.scores.table(session.setup.table_name)]
        games = [score_identity(session, player) for player in range(session.setup.players)]
        return {player: table.index(it) + 1 for player, it in enumerate(games) if it in table}

    def _open_maze(self, source: str) -> Maze:
        maze = self.mazes.load(source)
        maze.require_playable()
        for notice in maze.notices:
            self._notify(notice)
        return maze

    def _reopen_maze(self) -> None:
        """Its file may have been edited between games."""
        try:
            if self.mazes.load(self.settings.maze).text != self._maze.text:
                self._maze = self._open_maze(self.settings.maze)
        except ParlourError as error:
            self._notify(_("The maze stays as it was. {reason}").format(reason=error))

    def _open_saved(self) -> Maze:
        try:
            return self._open_maze(self.settings.maze)
        except ParlourError as error:
            notice = _("The classic maze stands in for the saved one. {reason}")
            self._notify(notice.format(reason=error))
            self.preferences.override(maze=Settings().maze)
            return load_maze()


def score_identity(session: Session, player: int) -> str:
    return f"{session.identity}-{player}" if player else session.identity


def _given(choices: Choices, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(choices, name)) is not None}
