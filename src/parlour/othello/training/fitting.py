"""Fitting the evaluation to labelled positions, and rounding it for the engine."""

import numpy as np
from numpy.typing import NDArray

from parlour.othello.engine.kernels.evaluation import MOBILITIES, PHASES, WIDTH, WORTH_BITS
from parlour.othello.engine.kernels.units import DISC
from parlour.othello.engine.pages import allocate
from parlour.othello.engine.weights import EMBEDDINGS, Weights
from parlour.othello.training import descent
from parlour.othello.training.descent import OWN_MOBILITY, ROWS, SHARED_ROWS, UNIT
from parlour.support.progress import Progress

Table = NDArray[np.float32]

_CHUNK = 100_000
_RATE = 0.05
_COMMON_USES = 3000
"""Rows used more often than this take ever smaller steps."""
_PHASE_RATE = 0.002
_DECAY = 0.001
_IDLE_EMBEDDING = 0.1
_USUAL_STRETCH = 200


def first_table(random: np.random.Generator) -> Table:
    """Embeddings start at zero, so an unseen pattern adds nothing. The rest start at random."""
    table = np.zeros((ROWS, WIDTH), np.float32)
    for block in (descent.SIDE_BIAS, descent.BOARD_BIAS):
        table[block : block + PHASES] = random.normal(0.05, 0.1, WIDTH)
    for block in (descent.SIDE_WORTH, descent.BOARD_WORTH):
        table[block : block + PHASES] = random.normal(0, 0.25, WIDTH)
    return table


def fit(
    start: Table,
    samples: NDArray[np.void],
    epochs: int,
    random: np.random.Generator,
    progress: Progress,
    rate: float = 1.0,
) -> Table:
    """Descend from `start` over shuffled `samples`, at a `rate` that falls steadily to zero."""
    table: Table = allocate(np.float32, start.size).view(np.float32).reshape(start.shape)
    table[:] = start
    _revive_idle_lanes(table, random)
    steps = _steps(samples)
    chunks = np.array_split(samples, max(20, len(samples) // _CHUNK))
    order = np.concatenate([random.permutation(len(chunks)) for _ in range(epochs)])
    for done, number in enumerate(order):
        chunk, pace = chunks[number], np.float32(rate * (1 - done / len(order)))
        descent.descend(chunk, SHARED_ROWS, table, steps * pace, np.empty(len(chunk)))
        progress(done + 1, len(order))
    return table


def errors_in_discs(table: Table, samples: NDArray[np.void]) -> NDArray[np.float64]:
    errors, standing_still = np.empty(len(samples)), np.zeros((ROWS, 2), np.float32)
    descent.descend(samples, SHARED_ROWS, table, standing_still, errors)
    return errors * UNIT / DISC


def keep_phase_means(table: Table, samples: NDArray[np.void]) -> None:
    """Shift the labels so that `table` is right on average at each number of empties.

    Parity is worth more in games with random moves than in real ones, and should not be relearnt.
    """
    empties = empties_of(samples)
    totals = np.bincount(empties, errors_in_discs(table, samples))
    means = totals / np.maximum(np.bincount(empties), 1)
    samples["score"] += np.rint(DISC * means[empties]).astype(np.int16)


def empties_of(samples: NDArray[np.void]) -> NDArray[np.uint8]:
    empty = ~(samples["own"] | samples["other"])
    return np.asarray(np.bitwise_count(empty.view(np.uint64)))


def _revive_idle_lanes(table: Table, random: np.random.Generator) -> None:
    """A lane whose sums are always negative gets no gradient, and decays to nothing."""
    idle = np.abs(table[:OWN_MOBILITY]).max(axis=0) < _IDLE_EMBEDDING
    table[: descent.TEMPO, idle] = first_table(random)[: descent.TEMPO, idle]


def _steps(samples: NDArray[np.void]) -> Table:
    """Each row's rate and decay. Common rows take smaller steps; rare ones stay near zero."""
    uses = np.ones(ROWS)
    descent.count_uses(samples, SHARED_ROWS, uses)
    rates = _RATE / np.sqrt(1 + uses / _COMMON_USES)
    decays = rates * (1 / uses + _DECAY)
    rates[OWN_MOBILITY:], decays[OWN_MOBILITY:] = _PHASE_RATE, 0
    return np.stack([rates, decays], axis=1).astype(np.float32)


def rounded(table: Table) -> Weights:
    """Integer weights. Each lane is stretched to fill a byte, and its output weights shrunk."""
    embeddings = table[:OWN_MOBILITY]
    stretch = 127 / np.maximum(np.abs(embeddings).max(axis=0), _IDLE_EMBEDDING)

    def block(first: int, count: int, scale: NDArray[np.float32]) -> NDArray[np.int16]:
        return np.asarray(np.rint(table[first : first + count] * scale), np.int16)

    worth_scale = (UNIT << WORTH_BITS) / stretch
    tempo = table[descent.TEMPO : descent.TEMPO + PHASES].sum(axis=1)
    return {
        EMBEDDINGS: np.rint(embeddings * stretch).astype(np.int8),
        "own_mobility": block(OWN_MOBILITY, MOBILITIES, stretch),
        "other_mobility": block(descent.OTHER_MOBILITY, MOBILITIES, stretch),
        "side_bias": block(descent.SIDE_BIAS, PHASES, stretch),
        "board_bias": block(descent.BOARD_BIAS, PHASES, stretch),
        "side_worth": block(descent.SIDE_WORTH, PHASES, worth_scale),
        "board_worth": block(descent.BOARD_WORTH, PHASES, worth_scale),
        "tempo": np.rint(tempo * UNIT).astype(np.int16),
    }


def unrounded(weights: Weights) -> Table:
    """A table that evaluates as `weights` do. Their stretch is lost, but any other serves."""
    stretched = (EMBEDDINGS, "own_mobility", "other_mobility", "side_bias", "board_bias")
    blocks: list[NDArray[np.floating]] = [
        weights[name].astype(np.float32) / _USUAL_STRETCH for name in stretched
    ]
    worth_scale = (UNIT << WORTH_BITS) / _USUAL_STRETCH
    blocks += [weights[it].astype(np.float32) / worth_scale for it in ("side_worth", "board_worth")]
    tempo = weights["tempo"].astype(np.float32) / UNIT / WIDTH
    return np.concatenate([*blocks, np.repeat(tempo[:, None], WIDTH, axis=1)], dtype=np.float32)
