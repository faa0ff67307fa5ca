"""Sets of games as masks: integers whose bit n stands for game n.

One `&` of two masks answers a question for every game at once, so plain Python is fast enough.
A column is a `bytes` with one byte for each game.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

_BIT_DIGITS = [bytes(b"01"[value >> bit & 1] for value in range(256)) for bit in range(8)]
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def everything(count: int) -> int:
    return (1 << count) - 1


def where(codes: Sequence[int], is_wanted: Sequence[object]) -> int:
    """The games whose code, as a place in `is_wanted`, finds something true there."""
    digits = [b"01"[bool(each)] for each in is_wanted]
    return _of_digits(bytes(map(digits.__getitem__, codes))) if any(is_wanted) else 0


@lru_cache(maxsize=512)
def holding(column: bytes, value: int) -> int:
    """The games that have `value` in the column."""
    return _of_digits(column.translate(b"0" * value + b"1" + b"0" * (255 - value)))


def bits_of(column: bytes) -> list[int]:
    """For each bit of a byte, from the lowest, the games that have it set."""
    return [_of_digits(column.translate(digits)) for digits in _BIT_DIGITS]


def column_of(masks: Sequence[int], count: int, weight: Callable[[int], int]) -> bytes:
    """For each game, the sum of `weight(n)` over the masks n that hold it: at most 255."""
    total = sum(
        weight(number) * int.from_bytes(f"{mask:b}".encode().translate(_DIGIT_VALUES))
        for number, mask in enumerate(masks)
    )
    return total.to_bytes(count, "little")


def last_first(mask: int) -> Iterator[int]:
    """The numbers of the games, from the highest."""
    digits, found = f"{mask:b}", -1
    while (found := digits.find("1", found + 1)) >= 0:
        yield len(digits) - 1 - found


def _of_digits(digits: bytes) -> int:
    return int(digits[::-1] or b"0", 2)
