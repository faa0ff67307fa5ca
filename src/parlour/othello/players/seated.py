"""A player as it is seated in a process of its own by a match."""

from pathlib import Path

from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.players.roster import ask, call_if_present, make_player
from parlour.support.neighbours import neighbours_in
from parlour.support.parallel.isolated import Isolated


class SeatedPlayer:
    def __init__(self, spec: str, seed: int | None, in_own_folder: bool = False) -> None:
        if in_own_folder:
            folder = Path(spec).resolve().parent
            neighbours_in(folder).working_directory = str(folder)
        self._spec, self._player = spec, make_player(spec, seed)

    def call_if_present(self, method: str, *arguments: object) -> None:
        call_if_present(self._player, method, *arguments)

    def choose(self, game: Game, clock_seconds: float | None) -> Choice:
        return ask(self._player, game, Request(clock_seconds=clock_seconds), self._spec)

    def close(self) -> None:
        self.call_if_present("close")


def isolate_player(
    spec: str, seed: int | None = None, memory_mib: int | None = None, in_own_folder: bool = False
) -> Isolated:
    """A `SeatedPlayer` in a new process. With `in_own_folder`, `spec` is just a file."""
    return Isolated(
        f"The player {spec}", SeatedPlayer, spec, seed, in_own_folder, memory_mib=memory_mib
    )
