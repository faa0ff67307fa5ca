"""An engine that speaks NBoard, as a player."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

from parlour.othello.game import Game
from parlour.othello.player import MAX_DEPTH, Choice, Request
from parlour.othello.protocols.client.outside import (
    DEFAULT_TIMEOUT_SECONDS,
    OutsidePlayer,
    legal_answer,
    read_folder,
    read_spec,
    read_tells_clock,
)
from parlour.othello.protocols.client.process import EngineProcess
from parlour.othello.protocols.ggf_clock import write_timed_ggf
from parlour.support.specs import Spec

DEFAULT_DEPTH = 12

# The fields are set apart by slashes, or in Edax by spaces.
_MOVE_REPLY = re.compile(r"===(?!=)\s*(?P<move>[^\s/]*)[\s/]?(?P<score>[^\s/]*)")


class NBoardPlayer(OutsidePlayer):
    """Has the engine search to `depth`, or as far as its clock allows."""

    def __init__(
        self,
        command: Sequence[str],
        timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS,
        depth: int = DEFAULT_DEPTH,
        folder: Path | None = None,
        tells_clock: bool = True,
    ) -> None:
        super().__init__(command, timeout_seconds, folder, tells_clock)
        self._depth = self._engines_depth = depth
        self._pings = 0

    @classmethod
    def from_spec(cls, spec: Spec) -> "NBoardPlayer":
        command, timeout_seconds, options = read_spec(spec, "depth")
        depth = options.integer("depth", DEFAULT_DEPTH, 1, MAX_DEPTH)
        return cls(command, timeout_seconds, depth, read_folder(options), read_tells_clock(options))

    def _greet(self, process: EngineProcess) -> None:
        process.send("nboard 2")
        self._forget(process)

    def _forget(self, process: EngineProcess) -> None:
        self._set_depth(process, self._depth)  # on which NTest starts a fresh table
        self._synchronise(process)

    def _fetch_move(self, process: EngineProcess, game: Game, request: Request) -> Choice:
        depth = min(self._depth, request.max_depth or self._depth)
        if depth != self._engines_depth:
            self._set_depth(process, depth)
        process.send(f"set game {write_timed_ggf(game, request)}")
        self._synchronise(process)
        process.send("go")
        while not (reply := _MOVE_REPLY.match(process.receive())):
            pass
        return Choice(legal_answer(reply["move"], game.board), _score(reply["score"]), depth)

    def _set_depth(self, process: EngineProcess, depth: int) -> None:
        process.send(f"set depth {depth}")
        self._engines_depth = depth

    def _synchronise(self, process: EngineProcess) -> None:
        """Wait until the engine has dealt with all that was sent, and drop what it has said."""
        self._pings += 1
        process.send(f"ping {self._pings}")
        while process.receive().split() != ["pong", str(self._pings)]:
            pass


def _score(text: str) -> float | None:
    try:
        score = float(text)
    except ValueError:
        return None
    return score if math.isfinite(score) else None
