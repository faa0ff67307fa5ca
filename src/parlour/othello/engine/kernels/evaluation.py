"""The learned evaluation: pattern look-ups, mixed by one small layer for each phase of the game.

Each pattern code looks up an embedding of `WIDTH` learned numbers. These are summed over the whole
board, with the two mobilities, and over each side with its two corners. A ReLU drops negative sums,
which lets patterns depend on their neighbours. Each number of empties has its own output weights.
"""

from typing import Annotated

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel
from parlour.othello.engine.kernels.memory import Array, on_stack, record_viewer
from parlour.othello.engine.kernels.moves import final_margin, legal_moves
from parlour.othello.engine.kernels.patterns import (
    CODE_LANES,
    FIRST_CORNER_GROUP,
    FIRST_ROW,
    GROUP_SIZE,
    ROW_COUNT,
)
from parlour.othello.engine.kernels.position import (
    Position,
    after_pass,
    count_empties,
    store_codes,
)
from parlour.othello.engine.kernels.units import DISC, MAX_SCORE
from parlour.othello.engine.kernels.vectors import (
    Vector,
    load,
    sum_of_lanes,
    where_positive,
    widen,
    zeros,
)

WIDTH = 32
PHASES = 65
"""One for each number of empty squares."""

MOBILITIES = 64
WORTH_BITS = 10
"""The binary places in an output weight."""


class Network:
    """The weights, as kernels read them."""

    embeddings: Annotated[Array, np.int8, (ROW_COUNT + -ROW_COUNT % 2, WIDTH)]
    own_mobility: Annotated[Array, np.int16, (MOBILITIES, WIDTH)]
    other_mobility: Annotated[Array, np.int16, (MOBILITIES, WIDTH)]
    side_bias: Annotated[Array, np.int16, (PHASES, WIDTH)]
    board_bias: Annotated[Array, np.int16, (PHASES, WIDTH)]
    side_worth: Annotated[Array, np.int16, (PHASES, WIDTH)]
    board_worth: Annotated[Array, np.int16, (PHASES, WIDTH)]
    tempo: Annotated[Array, np.int16, PHASES]
    """What having the move is worth by itself."""
    spread: Annotated[Array, np.int16, (PHASES, PHASES)]
    """By empties and depth: the standard error of ProbCut's shallow search."""
    static_spread: Annotated[Array, np.int16, (PHASES, PHASES)]
    """The same for the evaluation alone."""


network_at = record_viewer(Network)


@inline_kernel
def _group_sum(network: Network, codes: Array, group: int) -> Vector:
    total = zeros(WIDTH, np.int16)
    for pattern in range(group * GROUP_SIZE, (group + 1) * GROUP_SIZE):
        row = FIRST_ROW[pattern] + codes[pattern]
        total += widen(load(network.embeddings, row, WIDTH), np.int16)
    return total


@inline_kernel
def _weighted_sum(activations: Vector, worth: Vector) -> int:
    total: int = sum_of_lanes(widen(activations, np.int32) * widen(worth, np.int32))
    return total


@kernel
def _estimate(network: Network, position: Position, own_moves: int, other_moves: int) -> int:
    codes = on_stack(CODE_LANES, np.uint16)
    store_codes(position, codes)
    phase = count_empties(position)
    board = load(network.board_bias, phase, WIDTH)
    board += load(network.own_mobility, count_bits(own_moves), WIDTH)
    board += load(network.other_mobility, count_bits(other_moves), WIDTH)
    sides = zeros(WIDTH, np.int16)
    first_corner = corner = _group_sum(network, codes, FIRST_CORNER_GROUP)
    for turn in range(4):
        side = _group_sum(network, codes, turn) + corner
        board += side
        corner = (
            _group_sum(network, codes, FIRST_CORNER_GROUP + turn + 1) if turn < 3 else first_corner
        )
        side += corner + load(network.side_bias, phase, WIDTH)
        sides += where_positive(side, side)
    total = _weighted_sum(sides, load(network.side_worth, phase, WIDTH))
    total += _weighted_sum(where_positive(board, board), load(network.board_worth, phase, WIDTH))
    score: int = (total >> WORTH_BITS) + network.tempo[phase]
    return max(1 - MAX_SCORE, min(score, MAX_SCORE - 1))


@inline_kernel
def evaluate(network: Network, position: Position) -> int:
    """The expected final margin of the side to move, in units of `DISC`."""
    own_moves = legal_moves(position.own, position.other)
    other_moves = legal_moves(position.other, position.own)
    if own_moves:
        return _estimate(network, position, own_moves, other_moves)
    if other_moves:
        return -_estimate(network, after_pass(position), other_moves, own_moves)
    return DISC * final_margin(position.own, position.other)
