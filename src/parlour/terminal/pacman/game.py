"""Pac-Man in the terminal: keys in, ticks on time, pictures out."""

import time
from datetime import datetime
from typing import Final

from parlour.app.pacman.commands import DIRECTIONS, Command
from parlour.app.pacman.front_end import FrontEnd
from parlour.app.pacman.play.games import Choices, Host
from parlour.support.printing import notice
from parlour.support.store import FolderStore
from parlour.terminal.pacman.keys import QUIT, Keyboard
from parlour.terminal.pacman.screen import Screen
from parlour.terminal.pacman.view import ASCII, UNICODE, Style, draw_game, fits

FRAME_SECONDS: Final = 1 / 30


class TerminalGame:
    """The session in play, and what the keys have asked for."""

    def __init__(self, host: Host, targets: bool) -> None:
        self._host, self.targets = host, targets
        self.session = host.start(host.first_setup)
        self.finished = False
        self._keyboard = Keyboard(host.settings.keys)

    def press(self, key: str) -> None:
        session, command = self.session, self._keyboard.command(key)
        if command in DIRECTIONS:
            self._host.joystick_at(self._keyboard.seat(key)).tap(DIRECTIONS[command])
            session.paused = False
        elif command is Command.PAUSE:
            session.paused = not session.paused
        elif command is QUIT:
            self.finished = True
        elif command is Command.MINDS:
            self.targets = not self.targets
        elif command is Command.RESTART:
            self.session = self._host.start(session.setup)

    def run(self, screen: Screen) -> None:
        """Play until the user quits or a signal is caught."""
        glyphs = UNICODE if screen.has_unicode else ASCII
        style = Style(
            glyphs, self._host.settings.palette, self._keyboard.hint(self.session.is_split)
        )
        while not self.finished and not screen.caught_signal:
            started, size, session = time.perf_counter(), screen.size, self.session
            session.paused |= not fits(size)
            screen.show(draw_game(session.game, size, style, session.paused, self.targets))
            self.press(screen.read_key(max(started + FRAME_SECONDS - time.perf_counter(), 0)))
            self._host.advance(time.perf_counter())


def run_terminal_game(choices: Choices, targets: bool) -> None:
    """Raises `ParlourError` if a choice is refused, or there is no terminal to play in."""
    notices: list[str] = []  # They would vanish with the picture, so they wait until it is gone.
    host = Host(FrontEnd(FolderStore(), datetime.now), choices, notices.append)
    game, screen = TerminalGame(host, targets), Screen()
    try:
        while host.session:
            with screen.borrowed():
                try:
                    game.run(screen)
                finally:
                    # Still in the block, since the signal may end the process on leaving it.
                    if not screen.was_suspended:
                        host.leave()
            game.session.paused = True
            host.suspend()
    finally:
        for text in notices:
            notice(text)
    standings = game.session.game.state.standings
    scores = " against ".join(f"{each.score:,} on level {each.level}" for each in standings)
    place = f", no. {host.place} among the high scores" if host.place else ""
    print(f"Score {scores}{place}.")
