"""Saved settings, high scores and the game in play: all of Pac-Man that needs no menus."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from parlour.app.pacman.front_end import FrontEnd
from parlour.app.pacman.pacer import Stopwatch
from parlour.app.pacman.play.joystick import Joystick
from parlour.app.pacman.play.scores import HighScores, Score
from parlour.app.pacman.play.session import Session, Setup
from parlour.app.pacman.saved_mazes import SavedMazes
from parlour.app.pacman.settings import Preferences, Settings
from parlour.errors import ParlourError
from parlour.pacman import Game, Maze, load_maze
from parlour.pacman.maze.changing import todays_maze


@dataclass(frozen=True)
class Choices:
    """What the command line asks for, in place of the saved settings and for this run alone."""

    maze: str | None = None
    """Anything that `SavedMazes.load` takes."""
    ghosts: str | None = None
    seed: int | None = None
    difficulty: str | None = None
    level: int | None = None
    arcade: bool = False
    agent: str | None = None
    lives: int | None = None
    ghost_count: int | None = None
    turn_based: bool = False
    levels: int | None = None
    opening: int | None = None
    players: int | None = None
    versus: bool = False
    tour: bool = False
    daily: bool = False


class Host:
    """Starts one session after another, and enters their scores.

    `notify` shows a sentence to the player. Raises `ParlourError` if the chosen maze is refused.
    """

    def __init__(
        self, front_end: FrontEnd, choices: Choices, notify: Callable[[str], None]
    ) -> None:
        self.notify, self._front_end, self._choices = notify, front_end, choices
        self.preferences = Preferences(front_end.store, notify)
        self.scores = HighScores(front_end.store, notify)
        self.shelf = SavedMazes(front_end.store, notify)
        self.preferences.override(**_given(choices, "maze", "ghosts", "difficulty", "agent"))
        self._maze = self._open_saved() if choices.maze is None else self._open_maze(choices.maze)
        self.joystick, self._stopwatch = Joystick(), Stopwatch()
        self.second_joystick = Joystick()
        self.session: Session | None = None
        self.best_points = 0
        """The score to beat in this session."""
        self.places: dict[int, int] = {}
        """The place among the high scores that each player took in this session, if any."""
        self._scored = False

    @property
    def place(self) -> int | None:
        """The best of `places`."""
        return min(self.places.values(), default=None)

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
        return replace(self.chosen_setup, maze=todays_maze(self._front_end.calendar()))

    @property
    def first_setup(self) -> Setup:
        """The game that the choices ask for."""
        choices, setup = self._choices, self.chosen_setup
        if choices.arcade:
            setup = Setup(self._maze) if choices.maze else self.arcade_setup
        if choices.daily or (choices.tour and not choices.maze):
            setup = replace(setup, maze=self.daily_setup.maze if choices.daily else load_maze())
        rules = _given(choices, "difficulty", "level", "levels", "lives", "ghost_count")
        rules |= _given(choices, "turn_based", "players", "versus", "tour")
        return replace(setup, **rules, **_given(choices, "ghosts", "agent", "opening", "seed"))

    def joystick_at(self, seat: int) -> Joystick:
        """Seat 1 is the second keys, gamepad or thumb. Alone or in turns, both seats are one."""
        is_second = seat and self.session and self.session.is_split
        return self.second_joystick if is_second else self.joystick

    def start(self, setup: Setup) -> Session:
        """Raises `ParlourError` if the setup is refused, and then the present session goes on."""
        if is_chosen_maze := setup.maze is self._maze:
            setup = replace(setup, maze=self._reopen_maze())
        minds = self._front_end.make_minds()
        session = Session(setup, self.joystick, self._after_tick, minds, self.second_joystick)
        if is_chosen_maze:
            self._maze = setup.maze
        self.leave()
        table = self.scores.table(setup.table_name)
        self.session, self.best_points = session, table[0].points if table else 0
        self.places, self._scored = {}, False
        return session

    def leave(self) -> None:
        """End the session. A game given up keeps the score that it had earned."""
        self._enter_score()
        if self.session:
            self.session.minds.close()
        self.session = None
        self.joystick.centre()
        self.second_joystick.centre()

    def advance(self, now: float) -> None:
        """Play the ticks that are due. `now` is in seconds, on any steady clock."""
        self._spend(self._stopwatch.lap_seconds(now))

    def suspend(self) -> None:
        """Nobody is looking, so the time until the next `advance` does not count."""
        self._stopwatch.stop()

    def _spend(self, seconds: float) -> None:
        if self.session:
            self.session.advance(seconds)

    def _after_tick(self, game: Game) -> None:
        self._front_end.ticked(game)
        if game.over:
            self._enter_score()

    def _enter_score(self) -> None:
        session = self.session
        if session is None or self._scored or session.unranked_because:
            return
        now, self._scored = self._front_end.calendar().astimezone(), True
        # The better score goes in first, so that the other cannot move it from its place.
        standings = enumerate(session.game.state.standings)
        for player, each in sorted(standings, key=lambda entry: -entry[1].score):
            game = f"{session.identity}-{player}" if player else session.identity
            score = Score(each.score, each.level, now, game=game)
            if each.score and (place := self.scores.add(session.setup.table_name, score)):
                self.places[player] = place

    def _open_maze(self, source: str) -> Maze:
        maze = self.shelf.load(source)
        maze.require_playable()
        for notice in maze.notices:
            self.notify(notice)
        return maze

    def _reopen_maze(self) -> Maze:
        """The chosen maze as its file is now, since it may have been edited between games."""
        try:
            if self.shelf.load(self.settings.maze).text != self._maze.text:
                return self._open_maze(self.settings.maze)
        except ParlourError as error:
            self.notify(f"The maze stays as it was. {error}")
        return self._maze

    def _open_saved(self) -> Maze:
        try:
            return self._open_maze(self.settings.maze)
        except ParlourError as error:
            self.notify(f"The classic maze stands in for the saved one. {error}")
            self.preferences.override(maze=Settings().maze)
            return load_maze()


def _given(choices: Choices, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(choices, name)) is not None}
