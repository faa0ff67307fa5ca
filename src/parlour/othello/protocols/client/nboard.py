"""An engine that speaks NBoard, as a player."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from parlour.othello.board import Board, Move
from parlour.othello.formats.board_string import parse_board
from parlour.othello.game import Game
from parlour.othello.player import MAX_DEPTH, Choice, Request
from parlour.othello.protocols.client.hints import edax_exact_empties, read_hint, read_score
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
_IDLE = re.compile(r"status\s*|status .* waiting\s*")
_QUICK_ENDING = parse_board(f"-O{'X' * 60}O- X")
_SECONDS_TO_STOP = 1.0
_SECONDS_FOR_LINES = 3.0
_LINE_PLIES = 6
_EXACT_LINE_PLIES = 16  # enough to show who has the last move in a region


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
        self._name = ""
        self._has_moved = False  # since the depth was set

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

        `report` gets the list whenever it changes. An engine that names only first moves, as NTest
        does, is then asked how each line goes on.
        """
        request = request or Request()
        hints: dict[Move, Choice] = {}
        self.prepare()
        with self._conversation() as process:
            with suppress(Silence, Interrupted):
                for hint in self._hints(process, board, len(board.legal_moves()), request):
                    hints.pop(hint.move, None)  # so that ties stand in the engine's latest order
                    hints[hint.move] = hint
                    if report:
                        report(_ranked(hints))
            if not (hints or request.stop.is_set()):
                raise EngineFailure("gave no scores when asked for hints")
            self._end_search(process)
        if self._process and all(len(hint.line) == 1 for hint in hints.values()):
            with self._conversation() as process:
                with suppress(Silence, Interrupted):
                    for hint in self._with_lines(process, board, _ranked(hints), request):
                        hints[hint.move] = hint
                self._end_search(process)
        return _ranked(hints)

    def _hints(
        self, process: EngineProcess, board: Board, count: int, request: Request
    ) -> Iterator[Choice]:
        """Hints for `count` moves as they come. The first is waited for, however late."""
        process.allow(self._timeout_seconds, request.stop)
        self._set_up(process, Game.of(start=board), request)
        if self._name.startswith("ntest") and not self._has_moved:
            # With no book, NTest crashes on a hint unless a move has made it set up its table.
            self._fetch_move(process, Game.of(start=_QUICK_ENDING), request)
            self._set_up(process, Game.of(start=board), request)
        process.send(f"hint {count}")
        deadline = time.monotonic() + (request.max_seconds or self._timeout_seconds)
        solves = self._name.startswith("edax") and board.empties <= edax_exact_empties(
            self._engines_depth
        )
        latest: dict[Move, Choice] = {}
        while not (_IDLE.fullmatch(line := process.receive()) and latest):
            if hint := read_hint(line, board, latest, solves):
                latest[hint.move] = hint
                process.allow(deadline - time.monotonic(), request.stop)
                yield hint

    def _with_lines(
        self, process: EngineProcess, board: Board, ranking: list[Choice], request: Request
    ) -> Iterator[Choice]:
        """The choices with the engine's best replies, for as many as there is time for."""
        deadline = time.monotonic() + _SECONDS_FOR_LINES
        for choice in ranking:
            # A line must be as sure as a proved score. Otherwise a quick search will do.
            is_proved = choice.exact or choice.sign_only
            depth = self._engines_depth if is_proved else min(self._engines_depth, DEFAULT_DEPTH)
            game = Game.of(choice.line, board)
            while len(game.moves) < (_EXACT_LINE_PLIES if choice.exact else _LINE_PLIES):
                if game.board.is_over():
                    break
                if time.monotonic() > deadline:
                    return
                game = game.after_forced_pass()
                brief = Request(request.stop, depth, _SECONDS_FOR_LINES)
                *_, reply = self._hints(process, game.board, 1, brief)
                game = game.play(reply.move)
                yield replace(choice, line=game.moves)

    def _end_search(self, process: EngineProcess) -> None:
        process.allow(_SECONDS_TO_STOP)
        try:
            self._synchronise(process)  # a ping ends the search
        except Silence:
            self.close()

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
        move, self._has_moved = legal_answer(reply["move"], game.board), True
        return Choice(move, read_score(reply["score"]), self._engines_depth, nodes)

    def _set_up(self, process: EngineProcess, game: Game, request: Request) -> None:
        depth = min(self._depth, request.max_depth or self._depth)
        if depth != self._engines_depth:
            self._set_depth(process, depth)
        process.send(f"set game {write_timed_ggf(game, request)}")
        self._synchronise(process)

    def _set_depth(self, process: EngineProcess, depth: int) -> None:
        process.send(f"set depth {depth}")
        self._engines_depth, self._has_moved = depth, False

    def _synchronise(self, process: EngineProcess) -> None:
        """Wait until the engine has dealt with all that was sent, and drop what it has said."""
        self._pings += 1
        process.send(f"ping {self._pings}")
        while (line := process.receive()).split() != ["pong", str(self._pings)]:
            if line.startswith("set myname "):
                self._name = line.removeprefix("set myname ").lower()


def _ranked(hints: dict[Move, Choice]) -> list[Choice]:
    """A bare win or loss cannot be compared with margins, so it follows those of its sign."""
    return sorted(hints.values(), key=lambda it: (-it.sign, it.sign_only, -(it.score or 0)))
