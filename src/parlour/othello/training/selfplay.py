"""Self-play: games that label each of their positions with what the search made of it."""

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import Board
from parlour.othello.engine.kernels.bits import count_bits, first_square, without_first
from parlour.othello.engine.kernels.compiler import entry_point, kernel
from parlour.othello.engine.kernels.lines import flips, legal_moves
from parlour.othello.engine.kernels.memory import Array
from parlour.othello.engine.kernels.root import search_root
from parlour.othello.engine.kernels.units import CERTAIN, INFINITY, LIKELY, MAX_SCORE
from parlour.othello.engine.kernels.worker import Worker
from parlour.othello.engine.team import Team
from parlour.othello.training.plan import Generation

SAMPLE = np.dtype([("own", np.int64), ("other", np.int64), ("score", np.int16)])
"""A position whose side to move has a move, and its label in the search's units."""

_PLIES = 60
_PLY = np.dtype(
    [
        *SAMPLE.descr,
        ("sign", np.int8),  # +1 for Black, -1 for White, 0 after the game's end
        ("strayed", np.bool_),
        ("strays_ahead", np.bool_),
        ("strays_behind", np.bool_),
        ("dice", np.uint16),
    ]
)
_START_OWN, _START_OTHER = Board().own, Board().other
_TABLE_BYTES = 4 << 20


def play_games(
    network: NDArray[np.void], generation: Generation, seed: list[int]
) -> NDArray[np.void]:
    """The samples of a batch of games. The same arguments give the same samples."""
    random = np.random.default_rng(seed)
    plies = _plan_randomness(generation.games, random)
    team = Team(network, _TABLE_BYTES)
    for game in plies:
        team.begin()
        _play(team.leader, game, generation.depth, generation.solved_empties)
    plies["score"] = labels(plies["score"], plies["sign"], plies["strayed"], generation.td_lambda)
    # There are few different openings, so their positions would repeat thousands of times.
    wanted = random.random(plies.shape) < (np.arange(1, _PLIES + 1) / 10) ** 2
    return np.asarray(plies[wanted & (plies["sign"] != 0)][["own", "other", "score"]], SAMPLE)


def labels(scores: Array, signs: Array, strayed: Array, td_lambda: float) -> Array:
    """TD(λ): correct each score by the later changes of score, each `td_lambda` times the last.

    A change that a random move caused is no fault of the earlier scores, and is left out.
    """
    for_black = (scores * signs).astype(np.float64)
    changes = np.diff(for_black) * (~strayed[:, :-1] & (signs[:, 1:] != 0))
    correction = np.zeros(len(scores))
    for ply in reversed(range(changes.shape[1])):
        correction = td_lambda * (changes[:, ply] + correction)
        for_black[:, ply] += correction
    return np.rint(for_black * signs).clip(-MAX_SCORE, MAX_SCORE)


def _plan_randomness(games: int, random: np.random.Generator) -> NDArray[np.void]:
    """Decide which moves are random. A search meets far more bad positions than good ones.

    Every game opens at random, a few for most of their length. Later random moves by whichever
    side is ahead keep a game close; those by the side behind make it lopsided.
    """
    shape = (games, _PLIES)
    longest_opening = random.choice([12, 20, 50], (games, 1), p=[0.6, 0.3, 0.1])
    in_opening = np.arange(_PLIES) < random.integers(4, longest_opening)
    styles = np.array([(0.04, 0.0), (0.15, 0.0), (0.35, 0.03), (0.1, 0.1), (0.0, 0.4)])
    rates = random.choice(styles, games, p=[0.3, 0.35, 0.2, 0.1, 0.05])
    plies = np.zeros(shape, _PLY)
    plies["strays_ahead"] = in_opening | (random.random(shape) < rates[:, :1])
    plies["strays_behind"] = in_opening | (random.random(shape) < rates[:, 1:])
    plies["dice"] = random.integers(0, 1 << 16, shape)
    return plies


@kernel
def _random_square(moves: int, dice: int) -> int:
    for _ in range(dice % count_bits(moves)):
        moves = without_first(moves)
    return first_square(moves)


@entry_point
def _play(worker: Worker, plies: Array, depth: int, solved_empties: int) -> None:
    own, other, sign, score = _START_OWN, _START_OTHER, 1, 0
    for number in range(_PLIES):
        if legal_moves(own, other) == 0:
            own, other, sign, score = other, own, -sign, -score
        moves, empties = legal_moves(own, other), _PLIES - number
        if moves == 0:
            return
        if depth > 2:
            score = search_root(worker, own, other, score, -INFINITY, INFINITY, depth - 2, LIKELY)
        if empties <= solved_empties:
            score = search_root(worker, own, other, score, -INFINITY, INFINITY, empties, CERTAIN)
        else:
            score = search_root(worker, own, other, score, -INFINITY, INFINITY, depth, LIKELY)
        ply, square = plies[number], worker.root_move
        if ply.strays_ahead if score > 0 else ply.strays_behind:
            square = _random_square(moves, ply.dice)
        ply.own, ply.other, ply.score, ply.sign = own, other, score, sign
        ply.strayed = square != worker.root_move
        flipped = flips(own, other, square)
        own, other, sign, score = other ^ flipped, own | flipped | 1 << square, -sign, -score
