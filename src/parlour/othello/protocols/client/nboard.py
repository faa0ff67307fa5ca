"""An engine that speaks NBoard, as a player."""

import math
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from parlour.othello.board import Board, IllegalMoveError, parse_move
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
from parlour.othello.protocols.client.process import (
    EngineFailure,
    EngineProcess,
    Interrupted,
    Silence,
)
from parlour.othello.protocols.ggf_clock import write_timed_ggf
from parlour.support.specs import Spec

DEFAULT_DEPTH = 12

# The fields are set apart by slashes, or in Edax by spaces.
_MOVE_REPLY = re.compile(r"===(?!=)\s*(?P<move>[^\s/]*)[\s/]?(?P<score>[^\s/]*)")
_NODES = re.compile(r"nodestats +(\d{1,18})\b")
_HINT = re.compile(
    r"(?P<source>search|book) +(?P<line>\S+) +(?P<score>[^\s,]+)\S* +\S+ +(?P<depth>\S+)"
)
_SQUARE = re.compile(r"[a-h][1-8]", re.IGNORECASE)
_IDLE = re.compile(r"status\s*|status .* waiting\s*")
_SECONDS_TO_STOP = 1.0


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

    def score_moves(
        self,
        board: Board,
        request: Request | None = None,
        report: Callable[[list[Choice]], None] | None = None,
    ) -> list[Choice]:
        """The engine's hints, best first: it may leave moves out. Raises `EngineFailure`.

        `report` gets the list whenever it changes.
        """
        request = request or Request()
        hints: dict[int, Choice] = {}

        def ranking() -> list[Choice]:
            return sorted(hints.values(), key=lambda choice: -(choice.score or 0))

        self.prepare()
        with self._conversation() as process:
            self._set_up(process, Game.of(start=board), request)
            process.send(f"hint {len(board.legal_moves())}")
            deadline = time.monotonic() + (request.max_seconds or self._timeout_seconds)
            process.allow(self._timeout_seconds, request.stop)
            try:
                while not (_IDLE.fullmatch(line := process.receive()) and hints):
                    if hint := _read_hint(line, board):
                        hints[hint.move] = hint
                        process.allow(deadline - time.monotonic(), request.stop)
                        if report:
                            report(ranking())
            except Silence:
                if not hints:
                    raise EngineFailure("gave no scores when asked for hints") from None
            except Interrupted:
                pass
            process.allow(_SECONDS_TO_STOP)
            try:
                self._synchronise(process)  # a ping ends the search
            except Silence:
                self.close()
        return ranking()

    def _greet(self, process: EngineProcess) -> None:
        process.send("nboard 2")
        self._forget(process)

    def _forget(self, process: EngineProcess) -> None:
        self._set_depth(process, self._depth)  # on which NTest starts a fresh table
        self._synchronise(process)

    def _fetch_move(self, process: EngineProcess, game: Game, request: Request) -> Choice:
        self._set_up(process, game, request)
        process.send("go")
        nodes = 0
        while not (reply := _MOVE_REPLY.match(line := process.receive())):
            if counted := _NODES.match(line):
                nodes = int(counted[1])
        move = legal_answer(reply["move"], game.board)
        return Choice(move, _score(reply["score"]), self._engines_depth, nodes)

    def _set_up(self, process: EngineProcess, game: Game, request: Request) -> None:
        depth = min(self._depth, request.max_depth or self._depth)
        if depth != self._engines_depth:
            self._set_depth(process, depth)
        process.send(f"set game {write_timed_ggf(game, request)}")
        self._synchronise(process)

    def _set_depth(self, process: EngineProcess, depth: int) -> None:
        process.send(f"set depth {depth}")
        self._engines_depth = depth

    def _synchronise(self, process: EngineProcess) -> None:
        """Wait until the engine has dealt with all that was sent, and drop what it has said."""
        self._pings += 1
        process.send(f"ping {self._pings}")
        while process.receive().split() != ["pong", str(self._pings)]:
            pass


def _read_hint(text: str, board: Board) -> Choice | None:
    """What a line such as `search F5D6 -1.50 0 12` says. Its line is kept as far as it is legal."""
    hint = _HINT.match(text)
    if not hint or (score := _score(hint["score"])) is None:
        return None
    if not (squares := _SQUARE.findall(hint["line"])):
        return None
    game = Game.of([legal_answer(squares[0], board)], board)
    with suppress(IllegalMoveError):
        for square in squares[1:]:
            game = game.after_forced_pass().play(parse_move(square))
    # A bare percentage, as in 100% or 100%W, is the certainty of a search to the end.
    moves_ahead = re.match(r"\d{1,2}(?![\d%])", hint["depth"])
    depth = int(moves_ahead[0]) if moves_ahead else board.empties
    exact, book = hint["depth"] == "100%", hint["source"] == "book"
    return Choice(game.moves[0], score, depth, 0, exact, game.moves, book)


def _score(text: str) -> float | None:
    try:
        score = float(text)
    except ValueError:
        return None
    return score if math.isfinite(score) else None
