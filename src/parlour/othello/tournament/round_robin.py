"""A tournament's order of play: in each round, every two players share that round's opening."""

import itertools
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.engine.kernel_cache import compile_kernels
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.othello.match.checksums import checksums_of
from parlour.othello.match.match_file import GamesFile
from parlour.othello.match.record import SIDES, Pair, Side, Terms
from parlour.othello.match.referee import Pairing
from parlour.othello.match.runner import Contest, describe_openings, try_player
from parlour.othello.tournament.entrants import Entrant
from parlour.support.parallel import Workers
from parlour.support.parallel.isolated import ProcessEndedError
from parlour.support.plugins import StrategyError
from parlour.support.progress import Progress

FORMAT = "parlour-tournament"
MAX_GAMES = 100_000
SILENT_SECONDS = 5


class Tournament(Contest):
    """Errors and overruns forfeit. `openings`, `path` and the rest are as for a `Match`."""

    def __init__(
        self,
        entrants: Sequence[Entrant],
        clock_seconds: float,
        cpu_clock: bool = False,
        seed: int = 0,
        openings: Sequence[Game] | None = None,
        path: Path | None = None,
        notify: Callable[[str], None] | None = None,
        must_save: bool = True,
    ) -> None:
        self.entrants, self.clock_seconds, self._cpu_clock = entrants, clock_seconds, cpu_clock
        self.meetings = list(itertools.combinations(entrants, 2))
        self.absent: dict[Entrant, str] = {}
        """Those that `prepare` could not load, each with the reason."""
        header = {
            "players": [each.spec for each in entrants],
            "clock_seconds": clock_seconds,
            "cpu_clock": cpu_clock,
            "seed": seed,
            "openings": describe_openings(openings),
        }
        checksums = {each.spec: checksums_of(each.spec) for each in entrants}
        file = GamesFile(path, FORMAT, header, checksums, len(self.meetings)) if path else None
        super().__init__(seed, openings, checksums, file, notify, must_save)

    def meeting(self, number: int) -> tuple[Entrant, Entrant]:
        """Who are A and B in `pairs[number]`."""
        return self.meetings[number % len(self.meetings)]

    def pair_count(self, rounds: int) -> int:
        """Raises `ParlourError` if that is too many."""
        count = rounds * len(self.meetings)
        if 2 * count > MAX_GAMES:
            raise ParlourError(f"That makes {2 * count:,} games, past the limit of {MAX_GAMES:,}.")
        return count

    def prepare(self, progress: Progress | None = None) -> None:
        """Try each player once. A mistyped name is refused, but code that fails only forfeits."""
        if any(each.file for each in self.entrants):
            compile_kernels(progress)  # first, so that no entrant is blamed for the wait
        for entrant in sorted(self.entrants, key=lambda each: each.file is not None):
            waiting = f"Waiting for {entrant.name}, which is slow to start."
            reminder = threading.Timer(SILENT_SECONDS, self._notify or str, [waiting])
            reminder.start()
            try:
                try_player(self._terms(entrant, entrant), "a", progress)
            except ParlourError as error:
                if not (entrant.file or isinstance(error, StrategyError | ProcessEndedError)):
                    raise
                self.absent[entrant] = str(error)
            finally:
                reminder.cancel()
        self._prepare_openings(progress)

    def play(
        self,
        rounds: int,
        workers: Workers | None = None,
        report: Callable[[Pair], None] | None = None,
    ) -> None:
        """However it ends, the finished pairs are in `pairs` and in the file."""
        if numbers := range(len(self.pairs), self.pair_count(rounds)):
            self._run(self._pairings(numbers), workers, report)

    def _terms(self, a: Entrant, b: Entrant) -> Terms:
        sides = Side(a.spec, self.clock_seconds), Side(b.spec, self.clock_seconds)
        own = tuple(each.spec for each in (a, b) if each.in_own_folder)
        return Terms(
            *sides, self._seed, cpu_clock=self._cpu_clock, forfeit_errors=True, in_own_folders=own
        )

    def _pairings(self, numbers: range) -> Iterator[Pairing]:
        run_id, per_round = uuid.uuid4().hex, len(self.meetings)
        openings = self._openings_after(self.pairs[::per_round])
        opening = parse_transcript(self.pairs[-1][0].opening) if self.pairs else Game()
        for number in numbers:
            if number % per_round == 0:
                opening = next(openings)
            meeting = self.meeting(number)
            seated = zip(SIDES, meeting, strict=True)
            absent = {side: self.absent[each] for side, each in seated if each in self.absent}
            checksums = {each.spec: self._checksums[each.spec] for each in meeting}
            yield Pairing(run_id, self._terms(*meeting), number, opening, checksums, absent=absent)
