"""A match on disk: a line of JSON for its terms, then one for each game."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.formats.typed_text import MAX_LINES
from parlour.othello.match.record import SIDES, Pair, PlayedGame, Terms
from parlour.reading import decode, read_bytes
from parlour.storage import write_atomically

FORMAT = "parlour-match"
VERSION = 1
MAX_BYTES = 100_000_000

_IMPOSSIBLE_SECONDS = 1e12


class MatchFile:
    """Holds the match with these terms and this source of openings, and refuses any other file."""

    def __init__(self, path: Path, terms: Terms, openings: str) -> None:
        self.path = path
        self._header = {"format": FORMAT, "version": VERSION, **asdict(terms), "openings": openings}
        del self._header["forfeit_errors"]  # so that a match which an error stopped can go on
        self._content = self._read()
        self._lines = [_line(self._header)]  # kept, so that a save encodes only the new games

    def load(self) -> list[Pair]:
        """The pairs played so far: none if the file is absent or empty."""
        text = decode(self._content)
        if text.count("\n") > MAX_LINES:
            raise ParlourError(f"{self.path} has too many lines to be a saved match.")
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if not lines:
            return []
        self._check_header(lines[0][1])
        games = [self._game(*line, index) for index, line in enumerate(lines[1:])]
        return list(zip(games[::2], games[1::2], strict=False))

    def save(self, pairs: Sequence[Pair]) -> None:
        """Write all the pairs, which begin with those of the last call."""
        if self._read() != self._content:
            raise ParlourError(f"Something else is writing to {self.path}, so this match stops.")
        games = [game for pair in pairs for game in pair]
        self._lines += [_line(asdict(game)) for game in games[len(self._lines) - 1 :]]
        content = b"".join(self._lines)
        earlier, self._content = self._content, content
        try:
            write_atomically(self.path, content)
        except BaseException:  # Ctrl-C may come before the file is replaced, or just after
            self._content = content if self._read() == content else earlier
            raise

    def _read(self) -> bytes:
        return read_bytes(self.path, MAX_BYTES) if self.path.exists() else b""

    def _check_header(self, line: str) -> None:
        try:
            header = json.loads(line)
        except (ValueError, RecursionError):
            header = None
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise ParlourError(f"{self.path} is not a saved match: save to another file.")
        if isinstance(version := header.get("version"), int) and version > VERSION:
            raise ParlourError(f"{self.path} was saved by a newer version of Parlour.")
        for key, value in self._header.items():
            if header.get(key) != value:
                raise ParlourError(
                    f"{self.path} holds another match, in which {key!r} is "
                    f"{json.dumps(header.get(key))[:200]}: repeat its terms, or save elsewhere."
                )

    def _game(self, line_number: int, line: str, index: int) -> PlayedGame:
        try:
            game = PlayedGame(**json.loads(line))
            is_sound = (
                game.black == SIDES[index % 2]
                and game.margin in range(-64, 65)
                and game.moves.startswith(game.opening)
                and game.moves.isascii()
                and all(0 <= game.cpu_seconds[side] < _IMPOSSIBLE_SECONDS for side in SIDES)
                and isinstance(game.overran, list)
                and game.forfeited in (*SIDES, None)
            )
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
            is_sound = False
        if not is_sound:
            raise ParlourError(f"Line {line_number} of {self.path} is damaged.")
        return game


def _line(fields: dict[str, object]) -> bytes:
    return f"{json.dumps(fields)}\n".encode()
