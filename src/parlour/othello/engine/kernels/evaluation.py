"""The learned evaluation: pattern look-ups, mixed by one small layer for each phase of the game.

Each pattern code looks up an embedding of `WIDTH` learned numbers. These are summed over the whole
board, with the two mobilities, and over each side with its two corners. A ReLU drops negative sums,
which lets patterns depend on their neighbours. Each number of empties has its own output weights.
"""

from typing import Annotated

import numpy as np

from parlour.othello.engine.kernels.bits import count_bits, shift_down
from parlour.othello.engine.kernels.compiler import inline_kernel, kernel
from parlour.othello.engine.kernels.lines import legal_moves
from parlour.othello.engine.kernels.memory import Array, record_viewer
from parlour.othello.engine.kernels.moves import final_margin
from parlour.othello.engine.kernels.patterns import (
    FIRST_CORNER_GROUP,
    FIRST_ROW,
    GROUP_SIZE,
    ROW_COUNT,
)
from parlour.othello.engine.kernels.position import (
    Position,
    after_move,
    after_pass,
    count_empties,
)
from parlour.othello.engine.kernels.table import hash_position, signature_of
from parlour.othello.engine.kernels.units import DISC, MAX_SCORE
from parlour.othello.engine.kernels.vectors import (
    Vector,
    joined,
    load,
    sum_of_lanes,
    where_positive,
    widen,
    zeros,
)
from parlour.othello.engine.kernels.worker import EVALUATION_BITS, Worker

WIDTH = 32
HALF_WIDTH = WIDTH // 2
BYTE_BIAS = 128
PHASES = 65
"""One for each number of empty squares."""

MOBILITIES = 64
WORTH_BITS = 10
"""The binary places in an output weight."""


class Network:
    """The weights, as kernels read them."""

    embeddings: Annotated[Array, np.int16, (ROW_COUNT + -ROW_COUNT % 2, HALF_WIDTH)]
    """Two bytes to a lane, each raised by `BYTE_BIAS`. The lower are an embedding's first half."""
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
    """Adding whole lanes and upper bytes gives the lower too, and is quicker than widening each."""
    whole = upper = zeros(HALF_WIDTH, np.int16)
    for pattern in range(group * GROUP_SIZE, (group + 1) * GROUP_SIZE):
        embedding = load(network.embeddings, FIRST_ROW[pattern] + codes[pattern], HALF_WIDTH)
        whole += embedding
        upper += embedding >> 8
    return joined(whole - (upper << 8), upper) - GROUP_SIZE * BYTE_BIAS


@inline_kernel
def _weighted_sum(activations: Vector, worth: Vector) -> int:
    total: int = sum_of_lanes(widen(activations, np.int32) * widen(worth, np.int32))
    return total


@kernel
def _estimate(network: Network, position: Position, own_moves: int, other_moves: int) -> int:
    codes, phase = position.codes, count_empties(position)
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
def _slot(own: int, other: int) -> int:
    return shift_down(hash_position(own, other), 64 - EVALUATION_BITS)


@kernel
def _evaluate_afresh(worker: Worker, position: Position, slot: int, signature: int) -> int:
    network, own, other = network_at(worker.network), position.own, position.other
    own_moves, other_moves = legal_moves(own, other), legal_moves(other, own)
    if own_moves:
        score = _estimate(network, position, own_moves, other_moves)
    elif other_moves:
        score = -_estimate(network, after_pass(position), other_moves, own_moves)
    else:
        score = DISC * final_margin(own, other)
    worker.evaluations[slot] = signature ^ score
    return score


@inline_kernel
def evaluate(worker: Worker, position: Position) -> int:
    """The expected final margin of the side to move, in units of `DISC`."""
    own, other = position.own, position.other
    slot, signature = _slot(own, other), signature_of(own, other)
    score: int = worker.evaluations[slot] ^ signature
    if -MAX_SCORE <= score <= MAX_SCORE:  # another position's entry would give a huge number
        return score
    return _evaluate_afresh(worker, position, slot, signature)


@inline_kernel
def evaluate_move(worker: Worker, position: Position, square: int, flipped: int) -> int:
    """The same for the mover, after a move. Half are known, and need no pattern codes."""
    worker.nodes += 1
    own, other = position.other ^ flipped, position.own | flipped | 1 << square
    slot, signature = _slot(own, other), signature_of(own, other)
    score: int = worker.evaluations[slot] ^ signature
    if -MAX_SCORE <= score <= MAX_SCORE:
        return -score
    return -_evaluate_afresh(worker, after_move(position, square, flipped), slot, signature)
