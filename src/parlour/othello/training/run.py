"""A training run: play, fit and calibrate, generation by generation, resumable at every file."""

import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.engine.kernels.evaluation import PHASES
from parlour.othello.engine.kernels.units import DISC
from parlour.othello.engine.weights import (
    MAX_WEIGHTS_BYTES,
    Weights,
    pack_weights,
    unpack_network,
    unpack_weights,
)
from parlour.othello.training import calibration, fitting, selfplay
from parlour.othello.training.plan import FIRST_REFINEMENT, PLAN, Generation
from parlour.support import versioned
from parlour.support.parallel import Workers
from parlour.support.reading import read_bytes
from parlour.support.storage import write_atomically

VERSION = 1
PHASE_EMPTIES = 10
_BATCH_GAMES = 2000
_CALIBRATION_BATCH = 25
_ANALYSIS_DEPTH = 24
_MAX_SETTINGS_BYTES = 1 << 16

StepProgress = Callable[[str, float, float], None]
"""Receives (what is being done, done, total)."""


class _Settings(msgspec.Struct, omit_defaults=True):
    seed: int
    scale: float
    start: str = ""
    """The checksum of the weights that the run began from, if any."""


class Report(NamedTuple):
    generation: int
    games: int
    errors: dict[str, float]
    """The mean error in discs on held-out games, by a range of empties such as "21-30"."""
    weights: Path


@dataclass(frozen=True)
class Training:
    """A run that lives in `folder`. `scale` multiplies the number of games in each generation.

    Given weights to `start` from, it begins at `FIRST_REFINEMENT`.
    """

    folder: Path
    seed: int
    scale: float
    workers: Workers
    progress: StepProgress
    start: Path | None = None

    def run(self, generations: int) -> Iterator[Report]:
        """Do whatever the folder still lacks of the first `generations`, and report on each."""
        table = fitting.first_table(np.random.default_rng([self.seed]))
        first, weights = 1, pack_weights(_uncalibrated(table))
        if self.start:
            if generations < FIRST_REFINEMENT:
                raise ParlourError(f"A run from weights begins at generation {FIRST_REFINEMENT}.")
            first, weights = FIRST_REFINEMENT, _load_weights(self.start)
        self._claim_folder(f"{zlib.crc32(weights):08x}" if self.start else "")
        for number, generation in enumerate(PLAN[first - 1 : generations], first):
            previous = unpack_weights(weights, "The last generation's file")
            if number == FIRST_REFINEMENT:
                table = fitting.unrounded(previous)
            self._play(number, generation, weights)
            table = self._fit(number, generation, table)
            held_out = _load_samples(self._batches(number)[0])
            path = self.folder / f"generation-{number}" / "weights.npz"
            if not path.exists():
                write_atomically(
                    path, self._calibrate(number, previous | fitting.rounded(table), held_out)
                )
            weights = _load_weights(path)
            yield Report(number, self._games(number), _errors_by_phase(table, held_out), path)

    def _claim_folder(self, start: str) -> None:
        path = self.folder / "training.json"
        settings = _Settings(self.seed, self.scale, start)
        if not path.exists():
            write_atomically(path, versioned.dump(settings, VERSION))
        elif _load_settings(path) != settings:
            raise ParlourError(
                f"{self.folder} holds a run with another seed, scale or start (see {path.name}): "
                "repeat its options to resume it, or choose another folder."
            )

    def _games(self, number: int) -> int:
        return max(20, round(PLAN[number - 1].games * self.scale))

    def _batches(self, number: int) -> list[Path]:
        """The first is held out of every fit."""
        count = max(5, self._games(number) // _BATCH_GAMES)
        return [self.folder / f"generation-{number}" / f"games-{it}.npy" for it in range(count)]

    def _play(self, number: int, generation: Generation, weights: bytes) -> None:
        batches, games = self._batches(number), self._games(number)
        missing = [index for index, path in enumerate(batches) if not path.exists()]
        tasks = [
            (
                generation._replace(games=len(range(it, games, len(batches)))),
                [self.seed, number, it],
            )
            for it in missing
        ]
        results = self.workers.map(partial(_play_batch, weights), tasks) if tasks else ()
        for done, samples in enumerate(results):
            _save(batches[missing[done]], samples)
            so_far = len(batches) - len(missing) + done + 1
            self.progress(f"Generation {number}: playing", so_far, len(batches))

    def _fit(self, number: int, generation: Generation, start: fitting.Table) -> fitting.Table:
        path = self.folder / f"generation-{number}" / "table.npy"
        if not path.exists():
            numbers = range(number - generation.history + 1, number + 1)
            batches = [batch for it in numbers for batch in self._batches(it)[1:]]
            samples = np.concatenate([_load_samples(batch) for batch in batches])
            random = np.random.default_rng([self.seed, number])
            random.shuffle(samples.view(f"S{samples.itemsize}"))  # many times faster as strings
            if number == FIRST_REFINEMENT:
                fitting.keep_phase_means(start, samples)
            progress = partial(self.progress, f"Generation {number}: fitting")
            _save(
                path,
                fitting.fit(start, samples, generation.epochs, random, progress, generation.rate),
            )
        return _load(path, lambda it: (it.dtype, it.shape) == (start.dtype, start.shape))

    def _calibrate(self, number: int, weights: Weights, samples: NDArray[np.void]) -> bytes:
        """The weights with spreads of their own. Until then, the last generation's serve."""
        generation = PLAN[number - 1]
        shuffled = np.random.default_rng([self.seed, number]).permutation(samples)
        boards = calibration.pick_boards(shuffled, min(1000, 20 + self._games(number) // 600))
        tasks = [
            boards[it:][:_CALIBRATION_BATCH] for it in range(0, len(boards), _CALIBRATION_BATCH)
        ]
        gaps = []
        for batch in self.workers.map(partial(_measure, pack_weights(weights), generation), tasks):
            gaps.append(batch)
            self.progress(f"Generation {number}: fitting ProbCut", len(gaps), len(tasks))
        return pack_weights(weights | calibration.fit_spreads(np.concatenate(gaps)))


def _uncalibrated(table: fitting.Table) -> Weights:
    """Whole weights, with spreads so wide that ProbCut seldom cuts."""
    wide = np.full((PHASES, PHASES), 16 * DISC, np.int16)
    return fitting.rounded(table) | {"spread": wide, "static_spread": wide}


def _play_batch(weights: bytes, task: tuple[Generation, list[int]]) -> NDArray[np.void]:
    return selfplay.play_games(unpack_network(weights, "The last generation's file"), *task)


def _measure(weights: bytes, generation: Generation, boards: list[Board]) -> calibration.Gaps:
    network = unpack_network(weights, "This generation's file")
    # A generation that searches deeply is near the end of the plan, where analysis is prepared for.
    deepest = _ANALYSIS_DEPTH if generation.depth > 4 else 2 * generation.depth + 2
    solved_empties = generation.solved_empties + 6
    return calibration.measure_gaps(network, boards, deepest, solved_empties)


def _errors_by_phase(table: fitting.Table, samples: NDArray[np.void]) -> dict[str, float]:
    errors = np.abs(fitting.errors_in_discs(table, samples))
    phases = (fitting.empties_of(samples) - 1) // PHASE_EMPTIES * PHASE_EMPTIES
    return {
        f"{first + 1}-{first + PHASE_EMPTIES}": round(float(errors[phases == first].mean()), 2)
        for first in np.unique(phases)
    }


def _save(path: Path, array: NDArray[Any]) -> None:
    content = io.BytesIO()
    np.save(content, array)
    write_atomically(path, content.getvalue())


def _load(path: Path, is_fit: Callable[[NDArray[Any]], bool]) -> NDArray[Any]:
    """The kernels check no bounds, so an array of another kind must never reach them."""
    with suppress(OSError, ValueError, EOFError), path.open("rb") as stream:
        if is_fit(array := np.lib.format.read_array(stream)):
            return np.ascontiguousarray(array)
    raise ParlourError(f"{path} is damaged: delete it, and it will be made again.")


def _load_samples(path: Path) -> NDArray[np.void]:
    def are_positions(samples: NDArray[Any]) -> bool:
        is_list = (samples.dtype, samples.ndim) == (selfplay.SAMPLE, 1)
        return is_list and not (samples["own"] & samples["other"]).any()

    return _load(path, are_positions)


def _load_weights(path: Path) -> bytes:
    content = read_bytes(path, MAX_WEIGHTS_BYTES)
    try:
        unpack_weights(content, str(path))
    except ParlourError as error:
        raise ParlourError(f"{error} If it is damaged, delete it to have it made again.") from None
    return content


def _load_settings(path: Path) -> _Settings:
    try:
        return versioned.load(read_bytes(path, _MAX_SETTINGS_BYTES), _Settings, VERSION)
    except versioned.DamagedError as error:
        raise ParlourError(
            f"{path} is damaged ({error}): delete it, and resume with the run's own seed and scale."
        ) from None
    except versioned.NewerError:
        raise ParlourError(f"{path} is from a newer Parlour, so the run is left alone.") from None
