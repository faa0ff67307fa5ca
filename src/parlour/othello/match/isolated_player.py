"""A user's player in a process of its own, so that a match outlives its loop or its crash."""

from parlour.errors import ParlourError
from parlour.othello.engine.kernel_cache import compile_kernels
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.players.seated import isolate_player
from parlour.support.parallel.isolated import OverranError
from parlour.support.plugins import StrategyError
from parlour.support.progress import Progress

CPU_SECONDS_TO_LOAD = 20
"""To be imported and made, and again for its first `prepare`. A longer clock allows as long."""
SECONDS_BETWEEN_GAMES = 5
"""Likewise for each `clear`, `reseed` and later `prepare`."""
MEMORY_MIB = 4096

_WAIT_PER_CPU_SECOND, _SPARE_SECONDS = 10, 10
_WAIT_PER_SECOND_OFF_CLOCK = 3


def seconds_to_wait(clock_seconds: float, cpu_clock: bool) -> float:
    """Even a processor clock needs a limit: a player that waits for ever uses none of it."""
    return _WAIT_PER_CPU_SECOND * clock_seconds + _SPARE_SECONDS if cpu_clock else clock_seconds


class IsolatedPlayer:
    """With a clock, it is ended when it takes too long, and the call raises `OverranError`."""

    def __init__(
        self, spec: str, clock_seconds: float | None, cpu_clock: bool, in_own_folder: bool = False
    ) -> None:
        self._clock_seconds, self._cpu_clock, self._is_loaded = clock_seconds, cpu_clock, False
        self._process = isolate_player(spec, memory_mib=MEMORY_MIB, in_own_folder=in_own_folder)

    @property
    def has_ended(self) -> bool:
        return self._process.has_ended

    def prepare(self, progress: Progress | None) -> None:
        if self._is_loaded:
            self._pass_on(SECONDS_BETWEEN_GAMES, "prepare", None)
        else:
            if self._clock_seconds:  # or one that uses it would overrun
                compile_kernels(progress)
            self._pass_on(CPU_SECONDS_TO_LOAD, "")  # The first answer comes once it is made.
            self._pass_on(CPU_SECONDS_TO_LOAD, "prepare", None)
            self._is_loaded = True

    def clear(self) -> None:
        self._pass_on(SECONDS_BETWEEN_GAMES, "clear")

    def reseed(self, seed: int) -> None:
        self._pass_on(SECONDS_BETWEEN_GAMES, "reseed", seed)

    def choose(self, game: Game, request: Request) -> Choice:
        seconds, cpu_seconds = request.clock_seconds if self._clock_seconds else None, None
        if seconds is not None and self._cpu_clock:
            seconds, cpu_seconds = seconds_to_wait(seconds, cpu_clock=True), seconds
        try:
            choice: Choice = self._process.call(
                "choose", game, request.clock_seconds, seconds=seconds, cpu_seconds=cpu_seconds
            )
        except ParlourError as error:
            if type(error) is ParlourError:  # such as for an answer that cannot even be printed
                raise StrategyError(str(error)) from None
            raise
        return choice

    def cpu_seconds(self) -> float:
        return self._process.cpu_seconds()

    def close(self) -> None:
        self._process.close()

    def _pass_on(self, least_seconds: float, method: str, *arguments: object) -> None:
        cpu = self._clock_seconds and max(least_seconds, self._clock_seconds)
        seconds = cpu and _WAIT_PER_SECOND_OFF_CLOCK * cpu
        try:
            self._process.call(
                "call_if_present", method, *arguments, seconds=seconds, cpu_seconds=cpu
            )
        except OverranError as error:
            where = f"in its {method}" if method else "while it is being loaded"
            raise OverranError(f"{error} It loops or waits {where}.") from None
