"""All of a library's games, as a column for each of their fields, and its stored form.

That form is `MAGIC`, a version, a CRC-32 of the rest, and the `Table` in MessagePack.
"""

import copy
import struct
import zlib
from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from parlour.othello.board import PASS, Board
from parlour.othello.library import bulk, masks
from parlour.othello.library.stored import LibraryError, StoredGame
from parlour.othello.record import Result
from parlour.support.translation import _

MAGIC = b"\x89Parlour library"
VERSION = 2
HEADER = struct.Struct(f"<{len(MAGIC)}sII")

Value = TypeVar("Value", bound=Hashable)
Answer = TypeVar("Answer")

_REMEMBERED = 200


@dataclass
class Field(Generic[Value]):
    """One value for each game. Most recur, so a game has only a code: its place in `values`."""

    values: list[Value] = field(default_factory=list)
    codes: list[int] = field(default_factory=list)

    def __getitem__(self, place: int) -> Value:
        return self.values[self.codes[place]]

    def code(self, value: Value) -> int:
        if (code := self._known.setdefault(value, len(self.values))) == len(self.values):
            self.values.append(value)
        return code

    def where(self, is_wanted: Callable[[Value], object]) -> int:
        return masks.where(self.codes, list(map(is_wanted, self.values)))

    def forget_unused(self) -> None:
        if len(used := sorted(set(self.codes))) < len(self.values):
            new_codes = {code: place for place, code in enumerate(used)}
            self.values = [self.values[code] for code in used]
            self.codes = [new_codes[code] for code in self.codes]
            vars(self).pop("_known", None)

    @cached_property
    def _known(self) -> dict[Value, int]:
        return {value: code for code, value in enumerate(self.values)}


@dataclass(eq=False)
class Table:
    """The games are in the order of their ids, and a game's `place` is its number in that order.

    Readers share a table, so only a `copy` is changed. An id is never used twice.
    """

    next_id: int = 1
    published: str = ""
    """In a browser: which of the libraries that its site has published it last took in."""
    ids: list[int] = field(default_factory=list)
    black: Field[str] = field(default_factory=Field)
    white: Field[str] = field(default_factory=Field)
    event: Field[str] = field(default_factory=Field)
    date: Field[str] = field(default_factory=Field)
    start: Field[Board] = field(default_factory=Field)
    result: Field[Result | None] = field(default_factory=Field)
    finished: Field[bool] = field(default_factory=Field)
    notes: Field[str] = field(default_factory=Field)
    is_own: Field[bool] = field(default_factory=Field)
    origins: list[int] = field(default_factory=list)
    squares: list[bytes] = field(default_factory=lambda: [b""] * bulk.STEPS)
    """As `bulk.columns_of` gives them."""
    fingerprints: list[int] = field(default_factory=list)
    keys: list[bytes] = field(default_factory=lambda: [b""] * 2 * bulk.STEPS)
    """As `bulk.keys_of` gives them. A table that is only to be imported lacks these last two."""

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, place: int) -> StoredGame:
        values = [each[place] for each in self._fields]
        return StoredGame._make([*values, self.origins[place], self.line(place)])

    def line(self, place: int) -> bytes:
        return bytes([column[place] for column in self.squares]).strip(bytes([PASS]))

    def place_of(self, game_id: int) -> int:
        place = bisect_left(self.ids, game_id)
        if self.ids[place : place + 1] != [game_id]:
            raise LibraryError(_("The library has no game {number}.").format(number=game_id))
        return place

    def remembered(self, work: Callable[..., Answer], *arguments: Hashable) -> Answer:
        """`work(self, *arguments)`, which is not done again soon."""
        if len(self._answers) > _REMEMBERED:
            self._answers.clear()
        answer: Answer | None = self._answers.get((work, arguments))
        if answer is None:
            answer = self._answers[work, arguments] = work(self, *arguments)
        return answer

    def extend(self, games: Sequence[StoredGame], indexed: bool = True) -> None:
        self.ids += range(self.next_id, self.next_id + len(games))
        self.next_id += len(games)
        for number, each in enumerate(self._fields):
            each.codes += [each.code(game[number]) for game in games]
        self.origins += [game.origin for game in games]
        starts, lines = [game.start for game in games], [game.squares for game in games]
        self.squares = list(map(bytes.__add__, self.squares, bulk.columns_of(starts, lines)))
        if indexed:
            self.fingerprints += [game.fingerprint() for game in games]
            self.keys = list(map(bytes.__add__, self.keys, bulk.keys_of(starts, lines)))

    def amend(self, place: int, game: StoredGame) -> None:
        """Change what is said of a game, whose moves must stay."""
        for each, value in zip(self._fields, game, strict=False):
            each.codes[place] = each.code(value)
        self.fingerprints[place] = game.fingerprint()

    def remove(self, place: int) -> None:
        for each in self._lists:
            del each[place]
        for columns in (self.squares, self.keys):
            columns[:] = [column[:place] + column[place + 1 :] for column in columns]

    def copy(self) -> "Table":
        twin = replace(self)
        for name, value in vars(twin).items():
            is_field = isinstance(value, Field)
            value = Field(value.values[:], value.codes[:]) if is_field else copy.copy(value)
            setattr(twin, name, value)
        return twin

    def to_bytes(self) -> bytes:
        for each in self._fields:
            each.forget_unused()
        body = msgspec.msgpack.encode(self)
        return HEADER.pack(MAGIC, VERSION, zlib.crc32(body)) + body

    @classmethod
    def from_bytes(cls, content: bytes, name: str, indexed: bool = True) -> "Table":
        """Raises `LibraryError`, which calls the content by `name`."""
        magic, version, checksum = HEADER.unpack(content[: HEADER.size].ljust(HEADER.size))
        if magic != MAGIC:
            raise LibraryError(
                _("{name} is not a library of Parlour's, and was left alone.").format(name=name)
            )
        if version > VERSION:
            raise LibraryError(
                _("The library {name} needs a newer Parlour, and was left alone.").format(name=name)
            )
        body = memoryview(content)[HEADER.size :]
        try:
            table = msgspec.msgpack.decode(body, type=cls)
        except msgspec.DecodeError as error:
            raise damaged(name) from error
        if checksum != zlib.crc32(body) or not table._is_sound():
            raise damaged(name)
        if indexed and len(table.fingerprints) != len(table):
            raise LibraryError(
                _("{name} is a packed library, which can only be imported.").format(name=name)
            )
        return table

    @cached_property
    def _answers(self) -> dict[Hashable, Any]:
        return {}

    @property
    def _fields(self) -> list[Field[Any]]:
        """In the order of a `StoredGame`."""
        names = [self.black, self.white, self.event, self.date]
        return [*names, self.start, self.result, self.finished, self.notes, self.is_own]

    @property
    def _lists(self) -> list[list[int]]:
        return [self.ids, self.origins, *(it.codes for it in self._fields), self.fingerprints]

    def _is_sound(self) -> bool:
        """A checksum says nothing of a file that someone has made up."""
        return (
            len(self.squares) == bulk.STEPS
            and {*map(len, [*self._lists[:-1], *self.squares])} == {len(self)}
            and all(set(it.codes) <= set(range(len(it.values))) for it in self._fields)
            and all(min(it.own, it.other) >= 0 == it.own & it.other for it in self.start.values)
        )


def damaged(name: object) -> LibraryError:
    return LibraryError(_("The library {name} is damaged, and was left alone.").format(name=name))
