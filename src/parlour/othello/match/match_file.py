"""A match or a tournament on disk: a line of JSON for its terms, then one for each game."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from parlour.errors import ParlourError
from parlour.othello.formats.typed_text import MAX_LINES
from parlour.othello.match.checksums import OUR_FOLDER, Checksums, first_changed, listed
from parlour.othello.match.record import SIDES, Pair, PlayedGame, Terms
from parlour.support import versioned
from parlour.support.outputs import write_output
from parlour.support.printing import notice
from parlour.support.reading import read_bytes

FORMAT = "parlour-match"
VERSION = 2
MAX_BYTES = 100_000_000

_IMPOSSIBLE_SECONDS = 1e12
_ON_TIME = "lose_on_time"


class GamesFile:
    """Holds the games that this header describes, in the format `name`, and refuses all else.

    `checksums` has each player's, by its spec. A round is the pairs that share an opening.
    """

    def __init__(
        self,
        path: Path,
        name: str,
        header: dict[str, Any],
        checksums: Mapping[str, Checksums],
        pairs_in_round: int = 1,
    ) -> None:
        self.path, self.noun = path, name.removeprefix("parlour-")
        self._format, self._header, self._checksums = name, header, checksums
        self._pairs_in_round = pairs_in_round
        self._content = self._read()
        self._size: int | None = len(self._content)
        """Of the file as we left it; unknown after a write that broke off."""
        self._saved_pairs: int | None = None
        """How many the file holds, once we have written it and so may append to it."""
        self._holds_more = False
        """Whether it has games that `load` left out."""

    def load(self, notify: Callable[[str], None] | None = None) -> list[Pair]:
        """The pairs played so far: none if the file is absent or empty."""
        text = versioned.as_text(self._content)
        if text.count("\n") > MAX_LINES:
            raise ParlourError(f"{self.path} has too many lines to be a saved {self.noun}.")
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if not lines:
            return []
        header = self._read_header(lines[0][1])
        is_torn = not text.endswith("\n") and not _is_json(lines[-1][1])
        numbered = [self._game(*line) for line in (lines[1:-1] if is_torn else lines[1:])]
        if numbered:
            self._require_same_code(header)
        # Until somebody overruns, the games are the same under either rule.
        is_other_rule = header.get(_ON_TIME) != self._header.get(_ON_TIME)
        if is_other_rule and any(game.overran for _, game in numbered):
            option = "--lose-on-time" if header.get(_ON_TIME) else "--play-on"
            raise ParlourError(
                f"{self.path} holds overruns: go on with {option}, or save elsewhere."
            )
        games = self._in_place(numbered, has_numbers="checksums" in header)
        self._holds_more = len(games) < len(numbered)
        if notify and self._holds_more:
            notify(
                f"Only the first {len(games) // 2 * 2:,} games in {self.path} count: "
                "after them, lines may be missing or out of order."
            )
        elif notify and (is_torn or len(games) % 2):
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
            saved = self._saved_pairs
            content = (self._heading() if saved is None else b"") + _game_lines(pairs, saved or 0)
            size = len(content) + (0 if saved is None else self._size or 0)
            if size > MAX_BYTES or 2 * len(pairs) >= MAX_LINES:  # or it could not be read back
                raise ParlourError(f"{self.path} is as large as a saved {self.noun} may be.")
            self._saved_pairs = self._size = None  # Ctrl-C or a full disk may stop us anywhere
            if saved is None:
                write_output(self.path, content, notice, lambda _: not self._holds_more)
            else:
                self._append(content)
            self._size, self._saved_pairs, self._holds_more = size, len(pairs), False
        except OSError as error:
            raise ParlourError(f"Cannot write {self.path}: {error.strerror}.") from error

    def _heading(self) -> bytes:
        checksums = {spec: listed(each) for spec, each in self._checksums.items()}
        return versioned.dump(self._header | {"checksums": checksums}, VERSION, self._format)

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

    def _read_header(self, line: str) -> dict[str, Any]:
        try:
            header = versioned.load(line, dict[str, Any], VERSION, self._format)
            versioned.check(header.get("checksums", {}), dict[str, list[str]])
        except versioned.DamagedError:
            raise ParlourError(
                f"{self.path} is not a saved {self.noun}: save to another file."
            ) from None
        except versioned.NewerError:
            raise ParlourError(f"{self.path} was saved by a newer version of Parlour.") from None
        for key, value in self._header.items():
            if header.get(key) != value and key != _ON_TIME:
                raise ParlourError(
                    f"{self.path} holds another {self.noun}, in which {key!r} is "
                    f"{json.dumps(header.get(key))[:200]}: repeat its terms, or save elsewhere."
                )
        return header

    def _require_same_code(self, header: dict[str, Any]) -> None:
        for spec, now in self._checksums.items():
            if "checksums" in header:
                name = first_changed(header["checksums"].get(spec, []), listed(now))
            else:
                name = self._changed_since_version_1(now, header.get(f"checksum of {spec}"))
            if name:
                raise ParlourError(
                    f"{self.path} holds games that {spec} played before {name} changed: "
                    "save to another file."
                )

    def _changed_since_version_1(self, now: Checksums, own_checksum: object) -> str | None:
        """That version has at most the checksum of a player's own file, so the rest go by date."""
        if own_checksum and own_checksum not in now.values():
            return "its file"
        others = (file for file, checksum in now.items() if checksum != own_checksum)
        users = (file for file in others if not file.is_relative_to(OUR_FOLDER))
        saved_at = self.path.stat().st_mtime
        return min((file.name for file in users if file.stat().st_mtime > saved_at), default=None)

    def _game(self, line_number: int, line: str) -> tuple[object, PlayedGame]:
        try:
            fields = versioned.check(versioned.parse(line), dict[str, Any])
            number = fields.pop("number", None)
            game = versioned.check(fields, PlayedGame, allow_unknown=False)
            _require_possible(game)
        except versioned.DamagedError as error:
            raise ParlourError(f"Line {line_number} of {self.path} is damaged: {error}.") from error
        return number, game

    def _in_place(
        self, numbered: list[tuple[object, PlayedGame]], has_numbers: bool
    ) -> list[PlayedGame]:
        """Those up to the first gap, since a game's place in the file says who played it.

        Version 1 numbers no games, so a gap shows only in a whole round, as a second opening.
        """
        games, in_round = [game for _, game in numbered], 2 * self._pairs_in_round
        sound = 0
        for index, (number, game) in enumerate(numbered):
            if (
                (has_numbers and number != index + 1)
                or game.black != SIDES[index % 2]
                or game.opening != games[index - index % in_round].opening
            ):
                break
            sound += 1
        return games[: sound if has_numbers or in_round == 2 else sound - sound % in_round]


class MatchFile(GamesFile):
    """Holds the match with these terms and this source of openings."""

    def __init__(
        self, path: Path, terms: Terms, openings: str, checksums: Mapping[str, Checksums]
    ) -> None:
        header = {**asdict(terms), "openings": openings}
        del header["forfeit_errors"]  # so that a match which an error stopped can go on
        del header["in_own_folders"]
        super().__init__(path, FORMAT, header, checksums)


def _require_possible(game: PlayedGame) -> None:
    seconds = (game.cpu_seconds.get(side, -1) for side in SIDES)
    for field, is_possible in {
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


def _game_lines(pairs: Sequence[Pair], first: int) -> bytes:
    games = enumerate((game for pair in pairs[first:] for game in pair), 2 * first + 1)
    return b"".join(versioned.encode({"number": n, **asdict(game)}) for n, game in games)
