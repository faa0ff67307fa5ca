"""What outside engines share, whichever protocol they speak."""

import os
import re
import shlex
import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.othello.board import PASS, Board, Move, NotationError, parse_move
from parlour.othello.game import Game
from parlour.othello.player import MAX_SECONDS, Choice, Request
from parlour.othello.protocols.client.process import EngineFailure, EngineProcess, Interrupted
from parlour.specs import Options, Spec, SpecError

if TYPE_CHECKING:
    from parlour.othello.engine.kernel_cache import Progress

DEFAULT_TIMEOUT_SECONDS = 60.0

_LEADING_OPTIONS = re.compile(r"(?:[a-z]+=[^\s,]*(?:[\s,]+|$))*", re.IGNORECASE)


class OutsidePlayer(ABC):
    """Plays through another program, which starts when needed, and again after any failure.

    It has `timeout_seconds` to start and for each move, on top of any time on its clock.
    """

    def __init__(
        self, command: Sequence[str], timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS
    ) -> None:
        self._command, self._timeout_seconds = command, timeout_seconds
        self._process: EngineProcess | None = None
        self._earlier_cpu_seconds = 0.0

    def prepare(self, progress: "Progress | None" = None) -> None:
        """Start the program, and wait until it is ready. Raises `EngineFailure`."""
        if self._process is None:
            with self._conversation() as process:
                self._greet(process)

    def clear(self) -> None:
        """Have the program forget earlier games, as far as its protocol allows."""
        if self._process is None:
            self.prepare()
        else:
            with self._conversation() as process:
                self._forget(process)

    def choose(self, game: Game, request: Request) -> Choice:
        """The program's move. Raises `EngineFailure`."""
        if game.board.must_pass():
            return Choice(PASS)
        self.prepare()
        try:
            with self._conversation() as process:
                process.allow(self._timeout_seconds + (request.clock_seconds or 0), request.stop)
                return self._fetch_move(process, game, request)
        except Interrupted:  # no engine can be relied on to hurry, so it has been ended
            return Choice(game.board.legal_moves()[0])

    def cpu_seconds(self) -> float:
        """The processor time that the program has used so far."""
        return self._earlier_cpu_seconds + (self._process.cpu_seconds() if self._process else 0)

    def close(self) -> None:
        if self._process:
            self._earlier_cpu_seconds = self.cpu_seconds()
            self._process.close()
            self._process = None

    @abstractmethod
    def _greet(self, process: EngineProcess) -> None:
        """Bring a new process to where it can be asked for a move."""

    @abstractmethod
    def _forget(self, process: EngineProcess) -> None:
        """Make ready for a new game."""

    @abstractmethod
    def _fetch_move(self, process: EngineProcess, game: Game, request: Request) -> Choice:
        """Ask for a move in a position that needs no pass."""

    @contextmanager
    def _conversation(self) -> Iterator[EngineProcess]:
        """One exchange. If it breaks off, the program's state is unknown, so it is ended."""
        try:
            self._process = self._process or EngineProcess(self._command)
            self._process.allow(self._timeout_seconds)
            yield self._process
        except BaseException as error:
            self.close()
            if isinstance(error, EngineFailure):
                raise EngineFailure(f"{Path(self._command[0]).name} {error}.") from None
            raise


def legal_answer(text: str, board: Board) -> Move:
    """The move that an engine named. Raises `EngineFailure` unless it is legal."""
    try:
        move = parse_move(text)
    except NotationError:
        raise EngineFailure(f"answered {text[:40]!r}, which is not a move") from None
    if move not in board.legal_moves():
        raise EngineFailure(f"chose the illegal move {text.lower()} for {board.turn.value}")
    return move


def read_spec(spec: Spec, *known: str) -> tuple[list[str], float, Options]:
    """Read `[key=value,...]COMMAND` as the command, its timeout, and the other `known` options."""
    leading = _LEADING_OPTIONS.match(spec.argument)
    assert leading is not None  # it matches the empty string
    settings = replace(spec, argument=",".join(leading[0].split()))
    options = settings.options(*known, "timeout")
    timeout_seconds = options.number("timeout", DEFAULT_TIMEOUT_SECONDS, 0.01, MAX_SECONDS)
    return _command(spec.name, spec.argument[leading.end() :]), timeout_seconds, options


def _command(protocol: str, text: str) -> list[str]:
    try:
        # On Windows a backslash belongs to a path, and escapes nothing.
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise SpecError(f"Cannot read the command after {protocol}: {error}.") from None
    if not words:
        raise SpecError(f"Name the engine's command, as in '{protocol}:my-engine --its-option'.")
    program = os.path.expanduser(words[0])  # noqa: PTH111, since a Path would drop a leading ./
    if not shutil.which(program):
        raise SpecError(f"There is no program {program!r} to run: give its full path.")
    return [program, *words[1:]]
