"""WTHOR, the French federation's database: games in `.wtb` files, names in `.jou` and `.trn`."""

import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import TypeVar

from parlour.errors import ParlourError
from parlour.othello.board import NotationError
from parlour.othello.formats.readers import GameReader, Notify, unreadable_move
from parlour.othello.record import GameRecord, Result
from parlour.support.reading import read_bytes
from parlour.support.translation import _

NO_SQUARE = 255
MAX_NAME_FILE_BYTES = 2 << 20  # the header can count no more names than fit in this
NAME_SUFFIXES = (".jou", ".trn")

_HEADER = struct.Struct("<4BIHHBBxx")
_GAME = struct.Struct("<HHHBx60s")
_NAME_BYTES = {".jou": 20, ".trn": 26}
# A move is stored as 10 * row + column, both from 1.
_SQUARES = bytes(
    8 * (code // 10 - 1) + code % 10 - 1 if 0 < code // 10 < 9 and 0 < code % 10 < 9 else NO_SQUARE
    for code in range(256)
)
_SOLVED_EMPTIES_AT, _PERFECT_DISCS_AT = 14, 7  # in the header, and in a game

File = TypeVar("File", bound=PurePath)


@dataclass(frozen=True, slots=True)
class Names:
    """The players and tournaments that games refer to by number."""

    players: Sequence[str] = ()
    tournaments: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    """A stored game, not yet replayed. `squares` has no passes, and `NO_SQUARE` where damaged."""

    black: str
    white: str
    event: str
    year: int
    result: Result | None
    squares: bytes
    stored: bytes

    def record(self) -> GameRecord:
        """Raises `NotationError` or `IllegalMoveError`."""
        date = str(self.year or "")
        record = GameRecord(
            black=self.black,
            white=self.white,
            event=self.event,
            date=date,
            stated_result=self.result,
        )
        node = record.root
        for square, code in zip(self.squares, self.stored[-60:], strict=False):
            if square == NO_SQUARE:
                raise unreadable_move(node, str(code))
            node = node.add(square)
        return record


def is_wthor(content: bytes) -> bool:
    """Whether the content begins with WTHOR's date, whose century no text begins with."""
    return len(content) >= 4 and content[0] in (19, 20, 21) and max(content[2:4]) <= 31


def read_entries(content: bytes, names: Names, notify: Notify) -> tuple[list[Entry], str | None]:
    """The whole games of a `.wtb` file, and a sentence if its length is not as its header says.

    Raises `NotationError` for a WTHOR file of another kind.
    """
    promised, year = _read_header(content)
    lacking = [
        suffix
        for suffix, found in zip(NAME_SUFFIXES, (names.players, names.tournaments), strict=True)
        if not found
    ]
    if lacking:
        words = (
            _("Names are missing, since no {first} file lies beside the games.")
            if len(lacking) == 1
            else _("Names are missing, since no {first} file or {last} file lies beside the games.")
        )
        notify(words.format(first=lacking[0], last=lacking[-1]))
    body = content[_HEADER.size :]
    starts = range(0, len(body) - _GAME.size + 1, _GAME.size)[:promised]
    entries = [_entry(body[start : start + _GAME.size], year, names) for start in starts]
    if len(entries) < promised:
        return entries, _("The file is cut off after {done:,} of its {promised:,} games.").format(
            done=len(entries), promised=promised
        )
    if body[promised * _GAME.size :].strip(b"\0\x1a"):
        return entries, _("The file goes on past the {promised:,} games that it declares.").format(
            promised=promised
        )
    return entries, None


def game_readers(content: bytes, names: Names, notify: Notify) -> Iterator[GameReader]:
    entries, damage = read_entries(content, names, notify)
    for entry in entries:
        yield partial(_read_record, entry, content[_SOLVED_EMPTIES_AT])
    if damage:
        yield partial(_refuse, damage)


def find_names(files: Sequence[File], read: Callable[[File], bytes]) -> Names:
    """The names in the first readable `.jou` and `.trn` among `files`, whatever their stems."""
    found: dict[str, list[str]] = {}
    for file in files:
        suffix = file.suffix.lower()
        if suffix in NAME_SUFFIXES and not found.get(suffix):
            try:
                found[suffix] = _read_names(read(file), _NAME_BYTES[suffix])
            except ParlourError:
                continue  # reading the games will say that names are missing
    return Names(*(found.get(suffix, ()) for suffix in NAME_SUFFIXES))


def names_beside(path: Path) -> Names:
    try:
        files = sorted(path.parent.iterdir())
    except OSError:
        return Names()
    return find_names(files, partial(read_bytes, limit_bytes=MAX_NAME_FILE_BYTES))


def _read_header(content: bytes) -> tuple[int, int]:
    if len(content) < _HEADER.size:
        raise NotationError(_("The WTHOR file is cut off within its header."))
    *_date, games, names, year, size, puzzles = _HEADER.unpack_from(content)
    if puzzles:
        raise NotationError(_("WTHOR's puzzle files are not supported."))
    if names and not games:
        raise NotationError(_("This WTHOR file holds only names: choose a .wtb file beside it."))
    if size not in (0, 8):
        raise NotationError(
            _("Only 8x8 boards are supported, not {size}x{size}.").format(size=size)
        )
    return games, year


def _entry(stored: bytes, year: int, names: Names) -> Entry:
    tournament, black, white, black_discs, moves = _GAME.unpack(stored)
    return Entry(
        _name(names.players, black),
        _name(names.players, white),
        _name(names.tournaments, tournament),
        year,
        Result.of(2 * black_discs - 64) if black_discs <= 64 else None,
        moves.rstrip(b"\0").translate(_SQUARES),
        stored,
    )


def _name(names: Sequence[str], index: int) -> str:
    return names[index] if index < len(names) and names[index] != "???" else ""


def _read_names(content: bytes, width: int) -> list[str]:
    if not is_wthor(content):
        return []
    return [
        content[start : start + width].partition(b"\0")[0].decode("latin-1").strip()
        for start in range(_HEADER.size, len(content) - width + 1, width)
    ]


def _read_record(entry: Entry, solved_empties: int, _: Notify) -> GameRecord:
    record, discs = entry.record(), entry.stored[_PERFECT_DISCS_AT]
    if solved_empties and discs <= 64:
        record.tags["TheoreticalScore"] = f"{discs}-{64 - discs} from {solved_empties} empties"
    return record


def _refuse(reason: str, _: Notify) -> GameRecord:
    raise NotationError(reason)
