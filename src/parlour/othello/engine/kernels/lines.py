"""Legal moves and flips, along several lines at once. `othello.board` is their plain twin.

Each comes in two forms. Most processors take the four directions in four lanes. WebAssembly has two
lanes, which must shift alike, so there they hold the board and the board upside down: one step up
in both is a step each way. That leaves the rows, which are done without vectors.
"""

import numpy as np

from parlour.othello.engine.kernels import compiler
from parlour.othello.engine.kernels.bits import shift_down
from parlour.othello.engine.kernels.compiler import inline_kernel
from parlour.othello.engine.kernels.geometry import INSIDE, LANES, RAYS_DOWN, RAYS_UP, STEPS
from parlour.othello.engine.kernels.vectors import (
    Vector,
    has_leading_zeros,
    leading_zeros,
    load,
    mirrored_pair,
    union_of_lanes,
    union_of_pair,
    where_nonzero,
)

_TOP_BIT = -1 << 63
_INNER_COLUMNS = int(INSIDE[0])

_PAIRED_RAYS = np.ascontiguousarray(
    np.stack([RAYS_UP[:, 1:], RAYS_UP[np.arange(64) ^ 56, 1:]], axis=-1)
)


def nearest_stops(place: int, other: int) -> int:
    """In a row of 8, the nearest square on each side of `place` that is not in `other`."""
    above, below = ~other & 0xFF & -2 << place, ~other & (1 << place) - 1
    return above & -above | 1 << below.bit_length() >> 1


def between(place: int, ends: int) -> int:
    marked = ends | 1 << place
    lowest, highest = marked & -marked, 1 << marked.bit_length() - 1
    return (highest - lowest) & ~marked


_ROW_STOPS, _ROW_BETWEEN = (
    np.array([find(place, row) for place in range(8) for row in range(256)], np.uint8)
    for find in (nearest_stops, between)
)


@inline_kernel
def _past_runs_up(own: Vector, flippable: Vector, step: Vector) -> Vector:
    """Grow runs of opposing discs outwards from our own; a move is one step past a run."""
    first = flippable & (own << step)
    # No disc is found twice, so sums are unions. LLVM would rewrite unions into a longer chain.
    near = first + (flippable & (first << step))
    # Runs are at most six long. Growing by adjacent pairs gets from two to six in two rounds.
    pairs = flippable & (flippable << step)
    middle = pairs & (near << (step + step))
    return (near + middle + (pairs & (middle << (step + step)))) << step


@inline_kernel
def _past_runs_down(own: Vector, flippable: Vector, step: Vector) -> Vector:
    first = flippable & (own >> step)
    near = first + (flippable & (first >> step))
    pairs = flippable & (flippable >> step)
    middle = pairs & (near >> (step + step))
    return (near + middle + (pairs & (middle >> (step + step)))) >> step


@inline_kernel
def _flips_up(own: Vector, other: Vector, ray: Vector) -> Vector:
    """Find the ray's nearest square that is not opposing. If it is ours, all before it flip."""
    nearest = ray & own & ~((ray & ~other) - 1)  # subtracting one clears only the lowest bit
    below = nearest - 1
    return ray & (below + (below >> 63))  # if none is ours, adding one turns all ones to zero


@inline_kernel
def moves_in_four_lanes(own: int, other: int) -> int:
    step, flippable = load(STEPS, 0, LANES), load(INSIDE, 0, LANES) & other
    past = _past_runs_up(own, flippable, step) | _past_runs_down(own, flippable, step)
    return union_of_lanes(past) & ~(own | other)


@inline_kernel
def moves_in_two_lanes(own: int, other: int) -> int:
    inner = other & _INNER_COLUMNS
    mine, theirs = mirrored_pair(own), mirrored_pair(other)
    past = _past_runs_up(mine, theirs, 8)
    for step in (7, 9):
        past |= _past_runs_up(mine, theirs & _INNER_COLUMNS, step)
    # Adding a run's first disc to the run carries a bit to just past its end.
    in_rows = (inner + (inner & own << 1)) | _past_runs_down(own, inner, 1)
    return int(union_of_pair(past) | in_rows) & ~(own | other)


@inline_kernel
def flips_in_four_lanes(own: int, other: int, square: int) -> int:
    up = _flips_up(own, other, load(RAYS_UP, square, LANES))

    # The highest bit has no trick like the lowest, but some processors can count their way to it.
    ray, step = load(RAYS_DOWN, square, LANES), load(STEPS, 0, LANES)
    stopped = ray & ~other
    if has_leading_zeros():
        nearest = (_TOP_BIT >> leading_zeros(stopped | 1)) & ray & own
        return union_of_lanes(up | (0 - nearest - nearest) & ray)  # -2x is all the bits above x

    # On the others, smearing the stops downwards covers all but the run.
    for doubling in range(3):
        stopped |= stopped >> (step << doubling)
    run = ray & ~stopped
    down = where_nonzero(run, (run >> step) & ray & own)
    return union_of_lanes(up | down)


@inline_kernel
def flips_in_two_lanes(own: int, other: int, square: int) -> int:
    mine, theirs = mirrored_pair(own), mirrored_pair(other)
    flipped = _flips_up(mine, theirs, load(_PAIRED_RAYS, 3 * square, 2))
    for direction in (1, 2):
        flipped |= _flips_up(mine, theirs, load(_PAIRED_RAYS, 3 * square + direction, 2))
    table, row = 256 * (square & 7), square & 56
    ends = np.int64(_ROW_STOPS[table + (shift_down(other, row) & 0xFF)]) & shift_down(own, row)
    return int(union_of_pair(flipped) | np.int64(_ROW_BETWEEN[table + ends]) << row)


legal_moves = moves_in_two_lanes if compiler.for_webassembly else moves_in_four_lanes
flips = flips_in_two_lanes if compiler.for_webassembly else flips_in_four_lanes
