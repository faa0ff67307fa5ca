"""Pac-Man in the terminal: keys in, ticks on time, pictures out."""

import time
from typing import Final

from parlour.app.pacman.commands import DIRECTIONS, Command
from parlour.app.pacman.pacer import Stopwatch
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.setup import Choices
from parlour.support.printing import notice
from parlour.support.store import FolderStore
from parlour.terminal.pacman.keys import QUIT, Keyboard
from parlour.terminal.pacman.screen import Screen
from parlour.terminal.pacman.view import ASCII, UNICODE, Style, draw_game, fits

FRAME_SECONDS: Final = 1 / 30


class TerminalGame:
    """The session in play, and what the keys have asked for."""

    def __init__(self, games: Games, targets: bool) -> None:
        self._games, self.targets = games, targets
        self.session = games.start(games.first_setup)
        self.finished = False
        self._keyboard = Keyboard(games.settings.keys)

    def press(self, key: str) -> None:
        session, command = self.session, self._keyboard.command(key)
        if command in DIRECTIONS:
            session.joystick_at(self._keyboard.seat(key)).tap(DIRECTIONS[command])
            session.paused = False
        elif command is Command.PAUSE:
            session.paused = not session.paused
        elif command is QUIT:
            self.finished = True
        elif command is Command.THOUGHTS:
            self.targets = not self.targets
        elif command is Command.RESTART:
            self._games.enter_score(session)
            self.session = self._games.start(session.setup)

    def run(self, screen: Screen) -> None:
        """Play until the user quits or a signal is caught."""
        glyphs = UNICODE if screen.has_unicode else ASCII
        style = Style(
            glyphs, self._games.settings.palette, self._keyboard.hint(self.session.is_split)
        )
        stopwatch = Stopwatch()
        while not self.finished and not screen.caught_signal:
            started, size, session = time.perf_counter(), screen.size, self.session
            session.paused |= not fits(size)
            screen.show(draw_game(session.game, size, style, session.paused, self.targets))
            self.press(screen.read_key(max(started + FRAME_SECONDS - time.perf_counter(), 0)))
            was_over = self.session.over
            self.session.advance(stopwatch.lap_seconds(time.perf_counter()))
            if self.session.over and not was_over:
                self._games.enter_score(self.session)


def run_terminal_game(choices: Choices, targets: bool) -> None:
    """Raises `ParlourError` if a choice is refused, or there is no terminal to play in."""
    notices: list[str] = []  # They would vanish with the picture, so they wait until it is gone.
    games = Games(FolderStore(), choices, notices.append)
    game, screen = TerminalGame(games, targets), Screen()
    try:
        while True:
            with screen.borrowed():
                try:
                    game.run(screen)
                finally:
                    # Still in the block, since the signal may end the process on leaving it.
                    games.enter_score(game.session)
            if not screen.was_suspended:
                break
            game.session.paused = True
    finally:
        for text in notices:
            notice(text)
    standings = game.session.game.state.standings
    scores = " against ".join(f"{each.score:,} on level {each.level}" for each in standings)
    places = games.places(game.session).values()
    place = f", no. {min(places)} among the high scores" if places else ""
    print(f"Score {scores}{place}.")
