"""Pac-Man in the terminal: keys in, ticks on time, pictures out."""

import time
from collections.abc import Callable
from typing import Final

from parlour.cli.pacman.terminal_screen import Screen
from parlour.cli.pacman.terminal_view import ASCII, UNICODE, draw_game, fits
from parlour.gui.pacman.play.pacer import Pacer
from parlour.pacman import Direction, Game
from parlour.pacman.agents import AgentFactory, Pilot

FRAME_SECONDS: Final = 1 / 30

STEERING_KEYS: Final = {
    key: direction
    for direction, letters in zip(Direction, ("wk", "sj", "ah", "dl"), strict=True)
    for key in (f"KEY_{direction.name}", *letters)
}
PAUSE_KEYS: Final = ("p", " ", "KEY_ESCAPE")
QUIT_KEYS: Final = ("q", "KEY_CTRL_D")


class Session:
    """One sitting: the game in play, and what the keys have asked for."""

    def __init__(
        self, new_game: Callable[[], Game], agent: AgentFactory | None, targets: bool
    ) -> None:
        self._new_game, self._agent = new_game, agent
        self.targets = targets
        self.finished = False
        self._pacer = Pacer()
        self._wish: Direction | None = None
        self._restart()

    def press(self, key: str) -> None:
        if key in STEERING_KEYS:
            self._wish, self.paused = STEERING_KEYS[key], False
        elif key in PAUSE_KEYS:
            self.paused = not self.paused
        elif key in QUIT_KEYS:
            self.finished = True
        elif key == "t":
            self.targets = not self.targets
        elif key == "r":
            self._restart()

    def advance(self, elapsed_seconds: float) -> None:
        if self.paused:
            return
        for _ in range(self._pacer.ticks_for(elapsed_seconds)):
            self.game.tick(self._pilot.wish(self.game) if self._pilot else self._wish)
            self._wish = None

    def _restart(self) -> None:
        self.game = self._new_game()
        self._pilot = Pilot(self._agent, self.game.seed) if self._agent else None
        self._wish = None
        self.paused = False


def play_session(session: Session) -> None:
    """Play until the user quits. Raises `ParlourError` if there is no terminal to play in."""
    screen = Screen()
    while not session.finished:
        with screen.borrowed():
            _run(session, screen)
        if not screen.was_suspended:
            break
        session.paused = True
    state = session.game.state
    print(f"Score {state.score:,} on level {state.level}.")


def _run(session: Session, screen: Screen) -> None:
    glyphs = UNICODE if screen.has_unicode else ASCII
    while not session.finished and not screen.caught_signal:
        started, size = time.perf_counter(), screen.size
        session.paused |= not fits(size)
        screen.show(draw_game(session.game, size, glyphs, session.paused, session.targets))
        session.press(screen.read_key(max(started + FRAME_SECONDS - time.perf_counter(), 0)))
        session.advance(time.perf_counter() - started)
