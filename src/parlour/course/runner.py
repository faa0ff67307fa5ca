"""The learner's side: runs their file and answers the judge. Nothing here is trusted."""

import importlib
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from parlour.course.plain import decode, encode
from parlour.course.rules import watching, working_in
from parlour.support.private_paths import without_folders

HALT = "halt"
"""The judge's answer to a callback that it refuses."""

_TRACEBACK_LINES = 12


class _Halt(BaseException):
    """Unwinds the learner's code, past any `except Exception` of theirs."""


class Runner:
    """`ask_judge` carries a callback to the judge, and its result back."""

    def __init__(self, ask_judge: Callable[[Any], object]) -> None:
        self._ask_judge = ask_judge
        self._stack = ExitStack()

    def open(self, folder: Path, path: str) -> None:
        """Answer from this file of a learner's `scratch_folder`, until `close`."""
        self._folder, self._file = folder, folder / path
        self._stack.enter_context(working_in(folder, self._file))

    def close(self) -> None:
        self._stack.close()

    def answer(self, request: str) -> str:
        try:
            with watching(self._folder):
                name, argument_lists = self._decode(request)
                module = importlib.import_module(self._file.stem)
                if not callable(function := getattr(module, name, None)):
                    return encode(["failed", f"{self._file.name} has no function {name}."])
                return encode(["returned", [function(*arguments) for arguments in argument_lists]])
        except _Halt:
            return HALT
        except (Exception, SystemExit) as error:
            return encode(["failed", self._described(error)])

    def _decode(self, text: str) -> Any:
        return decode(text, lambda number: partial(self._call_back, number))

    def _call_back(self, number: int, *arguments: object) -> Any:
        question = encode([number, arguments])
        with watching(None):
            answer = str(self._ask_judge(question))
        if answer == HALT:
            raise _Halt
        return self._decode(answer)

    def _described(self, error: BaseException) -> str:
        described = traceback.TracebackException.from_exception(error)
        own = str(self._folder)
        described.stack[:] = [frame for frame in described.stack if frame.filename.startswith(own)]
        lines = "".join(described.format(chain=False)).splitlines()[-_TRACEBACK_LINES:]
        return without_folders("\n".join(lines), self._folder)
