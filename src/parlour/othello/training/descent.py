"""Stochastic gradient descent on the evaluation, in floating point.

All weights are rows of one table: first the patterns' embeddings, then the blocks named below.
"""

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits
from parlour.othello.engine.kernels.compiler import entry_point, inline_kernel
from parlour.othello.engine.kernels.evaluation import MOBILITIES, PHASES, WIDTH
from parlour.othello.engine.kernels.lines import legal_moves
from parlour.othello.engine.kernels.memory import Array, on_stack
from parlour.othello.engine.kernels.patterns import (
    FIRST_CORNER_GROUP,
    FIRST_ROW,
    GROUP_SIZE,
    PATTERN_COUNT,
    shared_rows,
)
from parlour.othello.engine.kernels.position import CODES_PER_PLY, position_of
from parlour.othello.engine.kernels.units import DISC
from parlour.othello.engine.kernels.vectors import (
    Vector,
    load,
    store,
    sum_of_lanes,
    where_positive,
    zeros,
)

SHARED_ROWS = shared_rows()
OWN_MOBILITY = int(SHARED_ROWS.max()) + 1
OTHER_MOBILITY = OWN_MOBILITY + MOBILITIES
SIDE_BIAS, BOARD_BIAS, SIDE_WORTH, BOARD_WORTH, TEMPO, ROWS = (
    OTHER_MOBILITY + MOBILITIES + block * PHASES for block in range(6)
)

UNIT = 16 * DISC
"""The score that an output of one stands for."""

_MAX_ERROR = 0.75
"""Larger errors count as this much (Huber's loss), so that a few tactical shocks do not rule."""

_SIDES_FLOATS = 4 * WIDTH


@inline_kernel
def _find_rows(own: int, other: int, shared: Array, rows: Array) -> None:
    codes = position_of(own, other, on_stack(CODES_PER_PLY, np.uint16)).codes
    for pattern in range(PATTERN_COUNT):
        rows[pattern] = shared[FIRST_ROW[pattern] + codes[pattern]]


@inline_kernel
def _group_sum(table: Array, rows: Array, group: int) -> Vector:
    total = load(table, rows[group * GROUP_SIZE], WIDTH)
    for member in range(1, GROUP_SIZE):
        total += load(table, rows[group * GROUP_SIZE + member], WIDTH)
    return total


@inline_kernel
def _nudge(table: Array, steps: Array, row: int, gradient: Vector) -> None:
    weights = load(table, row, WIDTH)
    store(table, row, weights - weights * steps[row, 1] - gradient * steps[row, 0])


@entry_point
def count_uses(samples: Array, shared: Array, uses: Array) -> None:
    """Add up how often each pattern row occurs."""
    rows = on_stack(PATTERN_COUNT, np.int64)
    for index in range(len(samples)):
        _find_rows(samples[index].own, samples[index].other, shared, rows)
        for pattern in range(PATTERN_COUNT):
            uses[rows[pattern]] += 1


@entry_point
def descend(samples: Array, shared: Array, table: Array, steps: Array, errors: Array) -> None:
    """Learn from each sample in turn, and note its error. `steps` has each row's rate and decay."""
    rows = on_stack(PATTERN_COUNT, np.int64)
    sides = on_stack(_SIDES_FLOATS, np.float32)
    for index in range(len(samples)):
        own, other = samples[index].own, samples[index].other
        _find_rows(own, other, shared, rows)
        phase = count_bits(~(own | other))
        board_rows = (
            BOARD_BIAS + phase,
            OWN_MOBILITY + count_bits(legal_moves(own, other)),
            OTHER_MOBILITY + count_bits(legal_moves(other, own)),
        )

        # Forwards, as in `evaluation`.
        board = load(table, board_rows[0], WIDTH)
        board += load(table, board_rows[1], WIDTH) + load(table, board_rows[2], WIDTH)
        active_sides = zeros(WIDTH, np.float32)
        for turn in range(4):
            side = _group_sum(table, rows, turn) + _group_sum(
                table, rows, FIRST_CORNER_GROUP + turn
            )
            board += side
            side += _group_sum(table, rows, FIRST_CORNER_GROUP + (turn + 1) % 4)
            side += load(table, SIDE_BIAS + phase, WIDTH)
            store(sides, turn, side)
            active_sides += where_positive(side, side)
        active_board = where_positive(board, board)
        side_worth = load(table, SIDE_WORTH + phase, WIDTH)
        board_worth = load(table, BOARD_WORTH + phase, WIDTH)
        tempo = load(table, TEMPO + phase, WIDTH)
        output = sum_of_lanes(active_sides * side_worth + active_board * board_worth + tempo)
        errors[index] = output - samples[index].score / UNIT

        # Backwards: each weight moves against its share of the error.
        error = max(-_MAX_ERROR, min(errors[index], _MAX_ERROR))
        _nudge(table, steps, SIDE_WORTH + phase, active_sides * error)
        _nudge(table, steps, BOARD_WORTH + phase, active_board * error)
        _nudge(table, steps, TEMPO + phase, zeros(WIDTH, np.float32) + error / WIDTH)
        board_blame = where_positive(board_worth * error, board)
        for row in board_rows:
            _nudge(table, steps, row, board_blame)
        for turn in range(4):
            blame = where_positive(side_worth * error, load(sides, turn, WIDTH))
            previous_blame = where_positive(side_worth * error, load(sides, (turn + 3) % 4, WIDTH))
            _nudge(table, steps, SIDE_BIAS + phase, blame)
            for member in range(GROUP_SIZE):
                _nudge(table, steps, rows[turn * GROUP_SIZE + member], board_blame + blame)
                corner_row = rows[(FIRST_CORNER_GROUP + turn) * GROUP_SIZE + member]
                _nudge(table, steps, corner_row, board_blame + blame + previous_blame)
