"""Fitting ProbCut: how far a shallow search's score strays from a deep one's."""

import itertools

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import ALL_SQUARES, Board
from parlour.othello.engine.kernels.evaluation import PHASES
from parlour.othello.engine.kernels.pruning import PROBE_DEPTH
from parlour.othello.engine.kernels.units import CERTAIN, DISC, LIKELY
from parlour.othello.engine.team import Team
from parlour.othello.engine.weights import Weights

_TABLE_BYTES = 16 << 20
_DEEPEST_UNSELECTIVE = 10
_MOST_EMPTIES = 50
_FEWEST_EMPTIES = 8
_WIDEST_LEAD = 24 * DISC

Gaps = NDArray[np.int64]
"""Rows of (empties, shallow depth, deep depth, difference of scores)."""


def pick_boards(samples: NDArray[np.void], count: int) -> list[Board]:
    """The first positions that are undecided enough for a search to spend its time on."""
    boards = (
        Board(int(own) & ALL_SQUARES, int(other) & ALL_SQUARES)
        for own, other, score in samples
        if abs(score) <= _WIDEST_LEAD
    )
    in_range = (board for board in boards if _FEWEST_EMPTIES <= board.empties <= _MOST_EMPTIES)
    return list(itertools.islice(in_range, count))


def measure_gaps(
    network: NDArray[np.void], boards: list[Board], deepest: int, solved_empties: int
) -> Gaps:
    """Search each board to each depth, and to the end where that is quick.

    The searches are unselective as far as that can be afforded.
    """
    team = Team(network, _TABLE_BYTES)
    gaps = []
    for board in boards:
        team.begin()
        depths = list(range(min(deepest + 1, board.empties)))
        depths += [board.empties] * (board.empties <= solved_empties)
        scores, score = {}, 0
        for depth in depths:
            is_affordable = depth <= _DEEPEST_UNSELECTIVE or depth == board.empties
            score = scores[depth] = team.search(
                board, depth, CERTAIN if is_affordable else LIKELY, score
            )
        for shallow, deep in itertools.combinations(depths, 2):
            if 2 * shallow <= deep + 2:
                gaps.append((board.empties, shallow, deep, scores[deep] - scores[shallow]))
    return np.array(gaps, np.int64).reshape(-1, 4)


def fit_spreads(gaps: Gaps) -> Weights:
    """A smooth model of the gaps' standard deviation, which also covers unmeasured depths."""
    terms = _terms(*gaps[:, :3].T)
    squares = gaps[:, 3] ** 2 + 1.0
    # Maximum likelihood for normal errors whose log-variance is linear, by Fisher scoring.
    slopes = np.linalg.lstsq(terms, np.full(len(terms), np.log(squares.mean())))[0]
    for _ in range(30):
        surprise = np.minimum(squares / np.exp(terms @ slopes), 25) - 1
        slopes += 0.5 * np.linalg.lstsq(terms, surprise)[0]

    empties, depth = np.indices((PHASES, PHASES))
    empties = empties.clip(_FEWEST_EMPTIES, _MOST_EMPTIES)

    def spread(shallow: NDArray[np.int64]) -> NDArray[np.int16]:
        deviation = np.exp(_terms(empties, shallow, depth) @ slopes / 2)
        return np.asarray(np.rint(deviation).clip(DISC // 2, 16 * DISC), np.int16)

    return {"spread": spread(PROBE_DEPTH), "static_spread": spread(0 * PROBE_DEPTH)}


def _terms(
    empties: NDArray[np.int64], shallow: NDArray[np.int64], deep: NDArray[np.int64]
) -> NDArray[np.float64]:
    phase, further = empties / 30, np.maximum(deep - shallow, 1)
    terms = [phase**0, phase, phase**2, np.log1p(shallow), np.log(further), 1 / further]
    return np.stack(terms, axis=-1)
