"""A player as it is seated in a process of its own by a match."""

from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.players.roster import ask, call_if_present, make_player
from parlour.support.parallel.isolated import Isolated


class SeatedPlayer:
    def __init__(self, spec: str, seed: int | None) -> None:
        self._spec, self._player = spec, make_player(spec, seed)

    def call_if_present(self, method: str, *arguments: object) -> None:
        call_if_present(self._player, method, *arguments)

    def choose(self, game: Game, clock_seconds: float | None) -> Choice:
        return ask(self._player, game, Request(clock_seconds=clock_seconds), self._spec)

    def close(self) -> None:
        self.call_if_present("close")


def isolate_player(spec: str, seed: int | None = None, memory_mib: int | None = None) -> Isolated:
    """A `SeatedPlayer` in a new process."""
    return Isolated(f"The player {spec}", SeatedPlayer, spec, seed, memory_mib=memory_mib)
