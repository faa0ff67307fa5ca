"""A match or a tournament on disk: a line of JSON for its terms, then one for each game."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from parlour.errors import ParlourError
from parlour.othello.formats.typed_text import MAX_LINES
from parlour.othello.match.record import SIDES, Pair, PlayedGame, SideName, Terms
from parlour.support import versioned
from parlour.support.reading import read_bytes
from parlour.support.storage import write_atomically

FORMAT = "parlour-match"
VERSION = 1
MAX_BYTES = 100_000_000

_IMPOSSIBLE_SECONDS = 1e12


class GamesFile:
    """Holds the games that this header describes, in the format `name`, and refuses all else."""

    def __init__(self, path: Path, name: str, version: int, header: dict[str, Any]) -> None:
        self.path, self.noun = path, name.removeprefix("parlour-")
        self._format, self._version, self._header = name, version, header
        self._content = self._read()
        self._size: int | None = len(self._content)
        """Of the file as we left it; unknown after a write that broke off."""
        self._saved_pairs: int | None = None
        """How many the file holds, once we have written it and so may append to it."""

    def load(self, notify: Callable[[str], None] | None = None) -> list[Pair]:
        """The pairs played so far: none if the file is absent or empty."""
        text = versioned.as_text(self._content)
        if text.count("\n") > MAX_LINES:
            raise ParlourError(f"{self.path} has too many lines to be a saved {self.noun}.")
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if not lines:
            return []
        self._check_header(lines[0][1])
        is_torn = not text.endswith("\n") and not _is_json(lines[-1][1])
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
                    f"Something else is writing to {self.path}, so this {self.noun} stops."
                )
            saved, size = self._saved_pairs, self._size or 0
            self._saved_pairs = self._size = None  # Ctrl-C or a full disk may stop us anywhere
            if saved is None:
                size, content = (
                    0,
                    versioned.dump(self._header, self._version, self._format) + _game_lines(pairs),
                )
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
        try:
            header = versioned.load(line, dict[str, Any], self._version, self._format)
        except versioned.DamagedError:
            raise ParlourError(
                f"{self.path} is not a saved {self.noun}: save to another file."
            ) from None
        except versioned.NewerError:
            raise ParlourError(f"{self.path} was saved by a newer version of Parlour.") from None
        for key, value in self._header.items():
            if header.get(key) != value:
                raise ParlourError(
                    f"{self.path} holds another {self.noun}, in which {key!r} is "
                    f"{json.dumps(header.get(key))[:200]}: repeat its terms, or save elsewhere."
                )

    def _game(self, line_number: int, line: str, index: int) -> PlayedGame:
        try:
            game = versioned.check(versioned.parse(line), PlayedGame, allow_unknown=False)
            _require_possible(game, SIDES[index % 2])
        except versioned.DamagedError as error:
            raise ParlourError(f"Line {line_number} of {self.path} is damaged: {error}.") from error
        return game


class MatchFile(GamesFile):
    """Holds the match with these terms and this source of openings."""

    def __init__(self, path: Path, terms: Terms, openings: str) -> None:
        header = {**asdict(terms), "openings": openings}
        del header["forfeit_errors"]  # so that a match which an error stopped can go on
        super().__init__(path, FORMAT, VERSION, header)


def _require_possible(game: PlayedGame, black: SideName) -> None:
    seconds = (game.cpu_seconds.get(side, -1) for side in SIDES)
    for field, is_possible in {
        "black": game.black == black,
        "margin": abs(game.margin) <= 64,
        "moves": game.moves.startswith(game.opening) and game.moves.isascii(),
        "cpu_seconds": all(0 <= each < _IMPOSSIBLE_SECONDS for each in seconds),
    }.items():
        if not is_possible:
            raise versioned.DamagedError(f"its `{field}` cannot be right")


def _is_json(line: str) -> bool:
    try:
        versioned.parse(line)
    except versioned.DamagedError:
        return False
    return True


def _game_lines(pairs: Sequence[Pair]) -> bytes:
    return b"".join(versioned.encode(game) for pair in pairs for game in pair)
