"""Everything behind the window's glass: settings, scores, sound, and the game or the demo."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

from parlour.errors import ParlourError
from parlour.gui.pacman.devices.sound import Speaker, drone_for, effects_for
from parlour.gui.pacman.play.demo import Demo
from parlour.gui.pacman.play.joystick import Joystick
from parlour.gui.pacman.play.scores import HighScores, Score
from parlour.gui.pacman.play.session import Session, Setup
from parlour.gui.pacman.play.settings import Preferences, Settings
from parlour.pacman import Game, Maze, load_maze
from parlour.pacman.agents import find_agent
from parlour.pacman.steering import find_preset
from parlour.plugins import StrategyError


class Cabinet:
    """`notify` shows a sentence to the player, and `ticked` follows each tick of a session.

    `maze` stands in for the saved one, and raises `ParlourError` if it cannot be played.
    """

    def __init__(
        self,
        notify: Callable[[str], None],
        ticked: Callable[[Game], None],
        maze: str | None = None,
    ) -> None:
        self.notify, self._ticked = notify, ticked
        self.preferences, self.scores = Preferences(notify), HighScores(notify)
        if maze is None:
            self._maze = self._open_saved_maze()
        else:
            self._maze = self._open_maze(maze)
            self.preferences.override(maze=maze)
        self.joystick, self.speaker = Joystick(), Speaker()
        self.session: Session | None = None
        self.best_points = 0
        """The score to beat in this session."""
        self.place: int | None = None
        """The place that this session took among the high scores."""
        self._scored = False
        self.demo = Demo(self._maze, self.settings.ghosts)
        self._set_volume()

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

    def change(self, **values: Any) -> None:
        """Save settings and act on them. If a name is refused, nothing is changed."""
        if "ghosts" in values:
            find_preset(values["ghosts"])
        if "agent" in values:
            find_agent(values["agent"])
        if "maze" in values:
            self._maze = self._open_maze(values["maze"])
        self.preferences.change(**values)
        if values.keys() & {"maze", "ghosts"}:
            self.demo = Demo(self._maze, self.settings.ghosts)
        self._set_volume()

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.settings, name)})

    def start(self, setup: Setup, **changes: Any) -> None:
        session = Session(replace(setup, **changes), self.joystick, self._after_tick)
        self.leave()
        table = self.scores.table(setup.table_name)
        self.session, self.best_points = session, table[0].points if table else 0
        self.place, self._scored = None, False
        self.speaker.play("overture")

    def leave(self) -> None:
        """End the session. A game given up keeps the score that it had earned."""
        self._enter_score()
        self.session = None
        self.joystick.centre()
        self.speaker.hush()

    def advance(self, seconds: float, in_menu: bool) -> bool:
        """Let time pass. True if the demo moved."""
        session = self.session
        if session is None:
            return self.demo.advance(seconds)
        running = not (in_menu or session.paused or session.over)
        if running:
            with self.guarded():
                session.advance(seconds)
        self.speaker.set_drone(drone_for(session.game) if running else None)
        return False

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.report(error)

    def report(self, error: Exception) -> None:
        """Turn a refusal, or a crash in someone's own strategy, into a notice and a pause."""
        if isinstance(error, StrategyError):
            print(error, file=sys.stderr)  # where it stays, and can be copied
        if isinstance(error, ParlourError):
            self.notify(str(error))
        else:
            traceback.print_exception(error)
            self.notify(f"{type(error).__name__}: {error}. The traceback is in the terminal.")
        if self.session:
            self.session.paused = True

    def _after_tick(self, game: Game) -> None:
        for effect in effects_for(game):
            self.speaker.play(effect)
        if game.over:
            self._enter_score()
        self._ticked(game)

    def _enter_score(self) -> None:
        session = self.session
        if session and session.game.state.score and not (self._scored or session.unranked_because):
            state, self._scored = session.game.state, True
            score = Score(state.score, state.level, datetime.now().astimezone())
            self.place = self.scores.add(session.setup.table_name, score)

    def _set_volume(self) -> None:
        self.speaker.set_volume(0 if self.settings.muted else self.settings.volume_percent)

    def _open_maze(self, source: str) -> Maze:
        maze = load_maze(source)
        maze.require_playable()
        for notice in maze.notices:
            self.notify(notice)
        return maze

    def _open_saved_maze(self) -> Maze:
        try:
            return self._open_maze(self.settings.maze)
        except (ParlourError, ValueError) as error:  # The latter is for a name no file can have.
            self.notify(f"The classic maze stands in for the saved one. {error}")
            self.preferences.override(maze=Settings.maze)
            return load_maze()
