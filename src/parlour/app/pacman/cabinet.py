"""What the window adds to a `Host`: sound, the demo, and errors turned into notices."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from parlour.app.pacman.demo import Demo
from parlour.app.pacman.host import Choices, Host
from parlour.app.pacman.session import Session, Setup
from parlour.errors import ParlourError
from parlour.gui.pacman.devices.sound import Speaker, drone_for, effects_for
from parlour.gui.pacman.isolated_minds import IsolatedMinds
from parlour.pacman import Game
from parlour.support.plugins import StrategyError


class Cabinet(Host):
    """`ticked` follows each tick of a session."""

    make_minds = IsolatedMinds

    def __init__(
        self, notify: Callable[[str], None], choices: Choices, ticked: Callable[[Game], None]
    ) -> None:
        super().__init__(notify, choices)
        self._ticked, self.speaker = ticked, Speaker()
        self.demo = Demo(self._maze, self.settings.ghosts)
        self._set_volume()

    def change(self, **values: Any) -> None:
        """Save settings and act on them. If a name is refused, nothing is changed."""
        with closing(self.make_minds()) as minds:
            if "ghosts" in values:
                minds.ghosts(values["ghosts"], self._maze)
            if "agent" in values:
                minds.pilot(values["agent"], self._maze, seed=0)
        if "maze" in values:
            self._maze = self._open_maze(values["maze"])
        self.preferences.change(**values)
        if values.keys() & {"maze", "ghosts"}:
            self.demo = Demo(self._maze, self.settings.ghosts)
        self._set_volume()

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.settings, name)})

    def start(self, setup: Setup) -> Session:
        session = super().start(setup)
        self.speaker.play("overture")
        return session

    def leave(self) -> None:
        super().leave()
        self.speaker.hush()

    def advance(self, seconds: float, in_menu: bool) -> bool:
        """Let time pass. True if the picture changed other than by a session's tick."""
        session = self.session
        if session is None:
            return self.demo.advance(seconds)
        running = not (in_menu or session.paused or session.over)
        if running:
            with self.guarded():
                session.advance(seconds)
        self.speaker.set_drone(drone_for(session.game) if running else None)
        return running and session.paused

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
        super()._after_tick(game)
        self._ticked(game)

    def _set_volume(self) -> None:
        self.speaker.set_volume(0 if self.settings.muted else self.settings.volume_percent)
