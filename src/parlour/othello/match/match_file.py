"""A match on disk: a line of JSON for its terms, then one for each game."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.formats.typed_text import MAX_LINES
from parlour.othello.match.record import SIDES, Pair, PlayedGame, Terms
from parlour.support.reading import decode, read_bytes
from parlour.support.storage import write_atomically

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
        self._size: int | None = len(self._content)
        """Of the file as we left it; unknown after a write that broke off."""
        self._saved_pairs: int | None = None
        """How many the file holds, once we have written it and so may append to it."""

    def load(self, notify: Callable[[str], None] | None = None) -> list[Pair]:
        """The pairs played so far: none if the file is absent or empty."""
        text = decode(self._content)
        if text.count("\n") > MAX_LINES:
            raise ParlourError(f"{self.path} has too many lines to be a saved match.")
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if not lines:
            return []
        self._check_header(lines[0][1])
        is_torn = not text.endswith("\n") and _json(lines[-1][1]) is None
        whole_lines = lines[1:-1] if is_torn else lines[1:]
        games = [self._game(*line, index) for index, line in enumerate(whole_lines)]
        if notify and (is_torn or len(games) % 2):
            notify(f"The last pair of games in {self.path} was cut off, so it does not count.")
        return list(zip(games[::2], games[1::2], strict=False))

    def save(self, pairs: Sequence[Pair]) -> None:
        """Have the file hold `pairs`, which begin with those of the last call.

        The first call writes it whole, which mends a torn end. Later ones append.
        """
        try:
            if self._size not in (None, self._size_now()):
                raise ParlourError(
                    f"Something else is writing to {self.path}, so this match stops."
                )
            saved, size = self._saved_pairs, self._size or 0
            self._saved_pairs = self._size = None  # Ctrl-C or a full disk may stop us anywhere
            if saved is None:
                size, content = 0, _line(self._header) + _game_lines(pairs)
                write_atomically(self.path, content)
            else:
                self._append(content := _game_lines(pairs[saved:]))
            self._size, self._saved_pairs = size + len(content), len(pairs)
        except OSError as error:
            raise ParlourError(f"Cannot write {self.path}: {error.strerror}.") from error

    def _append(self, content: bytes) -> None:
        with self.path.open("ab") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())

    def _size_now(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def _read(self) -> bytes:
        exists = os.path.exists(self.path)  # noqa: PTH110, since a Path raises in a closed folder
        return read_bytes(self.path, MAX_BYTES) if exists else b""

    def _check_header(self, line: str) -> None:
        header = _json(line)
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


def _json(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _game_lines(pairs: Sequence[Pair]) -> bytes:
    return b"".join(_line(asdict(game)) for pair in pairs for game in pair)


def _line(fields: dict[str, object]) -> bytes:
    return f"{json.dumps(fields)}\n".encode()
