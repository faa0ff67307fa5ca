"""The transposition table, which all threads share without locks.

A bucket is one cache line of four entries, and an entry is two words: its data, and a 64-bit
signature of the position xor that data. If two threads' writes interleave, the words no longer
match and the entry is simply not found. Bucket and signature come from separate hashes.
"""

from typing import NamedTuple

from parlour.othello.engine.kernels.bits import mix, shift_down, wrapping_product
from parlour.othello.engine.kernels.compiler import entry_point, inline_kernel, kernel
from parlour.othello.engine.kernels.memory import CACHE_LINE_BYTES, words_at
from parlour.othello.engine.kernels.units import INFINITY, NO_MOVE
from parlour.othello.engine.kernels.worker import Worker

_BUCKET_WORDS = CACHE_LINE_BYTES // 8


class Entry(NamedTuple):
    """Bounds on a position's score, from a search of this depth and certainty."""

    lower: int
    upper: int
    move: int
    certainty: int
    depth: int
    age: int


@inline_kernel
def hash_position(own: int, other: int) -> int:
    """Quick, and good enough in its upper half to choose a slot."""
    # The constants here and below are arbitrary.
    turned = other << 32 | shift_down(other, 32)
    return wrapping_product(own, 0x5851F42D4C957F2D) ^ wrapping_product(turned, 0x2545F4914F6CDD1D)


@inline_kernel
def signature_of(own: int, other: int) -> int:
    return mix(own ^ 0x369DEA0F31A53F85, other ^ 0x61C8864680B583EB)


@inline_kernel
def bucket_address(worker: Worker, own: int, other: int) -> int:
    # A 32-bit fraction of the bucket count: any table size works, without a division.
    fraction = shift_down(hash_position(own, other), 32)
    return worker.table + CACHE_LINE_BYTES * shift_down(fraction * worker.bucket_count, 32)


@inline_kernel
def _packed(entry: Entry) -> int:
    bounds = (entry.lower + INFINITY) | (entry.upper + INFINITY) << 16
    return bounds | entry.move << 32 | entry.certainty << 40 | entry.depth << 44 | entry.age << 52


@inline_kernel
def _unpacked(data: int) -> Entry:
    lower, upper = (data & 0xFFFF) - INFINITY, (data >> 16 & 0xFFFF) - INFINITY
    return Entry(lower, upper, data >> 32 & 0xFF, data >> 40 & 0xF, data >> 44 & 0xFF, data >> 52)


@inline_kernel
def look_up(worker: Worker, own: int, other: int) -> Entry:
    """The position's entry, or one that says nothing."""
    bucket, signature = words_at(bucket_address(worker, own, other)), signature_of(own, other)
    for slot in range(0, _BUCKET_WORDS, 2):
        data = bucket[slot]
        if bucket[slot + 1] ^ data == signature:
            return _unpacked(data)
    return Entry(-INFINITY, INFINITY, NO_MOVE, 0, 0, 0)


@inline_kernel
def _merged(old: Entry, new: Entry) -> Entry:
    """Keep the better search's bounds, or both if they are of one kind and agree."""
    if (old.depth, old.certainty) > (new.depth, new.certainty):
        return Entry(old.lower, old.upper, old.move, old.certainty, old.depth, new.age)
    lower, upper = new.lower, new.upper
    same_kind = old.depth == new.depth and old.certainty == new.certainty
    if same_kind and old.lower <= upper and lower <= old.upper:
        lower, upper = max(lower, old.lower), min(upper, old.upper)
    # A search that failed low has not found out which move is best.
    move = old.move if new.lower == -INFINITY and old.move != NO_MOVE else new.move
    return Entry(lower, upper, move, new.certainty, new.depth, new.age)


@kernel
def remember(worker: Worker, own: int, other: int, entry: Entry) -> None:
    """Update the position's entry, or replace the bucket's stalest and shallowest."""
    bucket, signature = words_at(bucket_address(worker, own, other)), signature_of(own, other)
    victim, least_worth = 0, INFINITY
    for slot in range(0, _BUCKET_WORDS, 2):
        data = bucket[slot]
        old = _unpacked(data)
        if bucket[slot + 1] ^ data == signature:
            victim, entry = slot, _merged(old, entry)
            break
        worth = old.depth + (64 if old.age == entry.age else 0)
        if worth < least_worth:
            victim, least_worth = slot, worth
    data = _packed(entry)
    bucket[victim], bucket[victim + 1] = data, data ^ signature


@entry_point
def remembered_move(worker: Worker, own: int, other: int) -> int:
    return look_up(worker, own, other).move
