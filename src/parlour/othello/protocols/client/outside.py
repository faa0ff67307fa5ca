"""What outside engines share, whichever protocol they speak."""

import os
import re
import shlex
import shutil
import sys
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
from parlour.support.specs import Spec, SpecError, SpecOptions

if TYPE_CHECKING:
    from parlour.support.progress import Progress

DEFAULT_TIMEOUT_SECONDS = 60.0

_OPTION = re.compile(r"""([a-z]+)=(?:"([^"]*)"|'([^']*)'|([^\s,]*))(?:[\s,]+|$)""", re.IGNORECASE)


class OutsidePlayer(ABC):
    """Plays through another program, which starts when needed, and again after any failure.

    It has `timeout_seconds` to start and for each move, on top of any time on its clock. It
    runs in `folder`, and hears of its clock only if `tells_clock`.
    """

    def __init__(
        self,
        command: Sequence[str],
        timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS,
        folder: Path | None = None,
        tells_clock: bool = True,
    ) -> None:
        self._command, self._timeout_seconds = command, timeout_seconds
        self._folder, self._tells_clock = folder, tells_clock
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
                if not self._tells_clock:
                    request = replace(request, clock_seconds=None, increment_seconds=0.0)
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
            self._process = self._process or EngineProcess(self._command, self._folder)
            self._process.allow(self._timeout_seconds)
            yield self._process
        except BaseException as error:
            process = self._process
            self.close()
            if isinstance(error, EngineFailure):
                message = f"{Path(self._command[0]).name} {error}."
                if process and (line := process.last_error_line()):
                    message += f" Its last line of errors was {line[:200]!r}."
                raise EngineFailure(message) from None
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


def read_spec(spec: Spec, *known: str) -> tuple[list[str], float, SpecOptions]:
    """Read `[key=value,...]COMMAND` as the command, its timeout, and all its options.

    `known` names the options that the protocol adds to those of every engine.
    """
    settings, rest = [], spec.argument
    while option := _OPTION.match(rest):
        settings.append((option[1].lower(), option[2] or option[3] or option[4] or ""))
        rest = rest[option.end() :]
    # Only the keys are checked this way, since a quoted value may hold a comma.
    keys = ",".join(f"{key}=" for key, _ in settings)
    replace(spec, argument=keys).options(*known, "timeout", "folder", "clock")
    options = SpecOptions(spec.name, dict(settings))
    timeout_seconds = options.number("timeout", DEFAULT_TIMEOUT_SECONDS, 0.01, MAX_SECONDS)
    return _command(spec.name, rest, read_folder(options)), timeout_seconds, options


def read_folder(options: SpecOptions) -> Path | None:
    if "folder" not in options.values:
        return None
    folder = os.path.expanduser(options.values["folder"])  # noqa: PTH111, since a Path raises
    if not os.path.isdir(folder):  # noqa: PTH112, likewise
        raise SpecError(f'There is no folder {folder!r}. Put one that has spaces in "quotes".')
    return Path(folder).absolute()


def read_tells_clock(options: SpecOptions) -> bool:
    return options.choice("clock", True, {"on": True, "off": False})


def split_command(text: str, platform: str = sys.platform) -> list[str]:
    """The words of a command, quoted as is usual on `platform`. Raises `ValueError`."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if platform == "win32":  # where a backslash or an apostrophe is just part of a path
        words.quotes, words.escape = '"', ""
    return list(words)


def _command(protocol: str, text: str, folder: Path | None) -> list[str]:
    try:
        words = split_command(text)
    except ValueError as error:
        raise SpecError(f"Cannot read the command after {protocol}: {error}.") from None
    if not words:
        raise SpecError(f"Name the engine's command, as in '{protocol}:my-engine --its-option'.")
    program = os.path.expanduser(words[0])  # noqa: PTH111, since a Path would drop a leading ./
    found = (folder and shutil.which(str(folder / program))) or shutil.which(program)
    if not found:
        raise SpecError(f"There is no program {program!r} to run: give its full path.")
    return [str(Path(found).absolute()), *words[1:]]
