"""A user's player in a process of its own, so that a match outlives its loop or its crash."""

from parlour.errors import ParlourError
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.players.seated import isolate_player
from parlour.support.parallel.isolated import OverranError
from parlour.support.plugins import StrategyError
from parlour.support.progress import Progress

CPU_SECONDS_TO_LOAD, SECONDS_TO_LOAD = 20, 60
"""To import its file and make it. Slower work belongs in its `prepare`."""
SECONDS_TO_PREPARE = 300
"""Enough for a player that is built on the engine to compile it."""
MEMORY_MIB = 4096

_WAIT_PER_CPU_SECOND, _SPARE_SECONDS = 10, 10


def seconds_to_wait(clock_seconds: float, cpu_clock: bool) -> float:
    """Even a processor clock needs a limit: a player that waits for ever uses none of it."""
    return _WAIT_PER_CPU_SECOND * clock_seconds + _SPARE_SECONDS if cpu_clock else clock_seconds


class IsolatedPlayer:
    """If `timed`, it is ended when its clock runs out, and `choose` raises `OverranError`."""

    def __init__(self, spec: str, timed: bool, cpu_clock: bool) -> None:
        self._timed, self._cpu_clock = timed, cpu_clock
        self._process = isolate_player(spec, memory_mib=MEMORY_MIB)

    @property
    def has_ended(self) -> bool:
        return self._process.has_ended

    def prepare(self, progress: Progress | None) -> None:
        try:  # The first answer comes once it is made.
            self._process.call(
                "call_if_present", "", seconds=SECONDS_TO_LOAD, cpu_seconds=CPU_SECONDS_TO_LOAD
            )
        except OverranError as error:
            raise OverranError(f"{error} It loops or waits while it is being loaded.") from None
        self._pass_on("prepare", None)

    def clear(self) -> None:
        self._pass_on("clear")

    def reseed(self, seed: int) -> None:
        self._pass_on("reseed", seed)

    def choose(self, game: Game, request: Request) -> Choice:
        seconds, cpu_seconds = request.clock_seconds if self._timed else None, None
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

    def _pass_on(self, method: str, *arguments: object) -> None:
        self._process.call("call_if_present", method, *arguments, seconds=SECONDS_TO_PREPARE)
