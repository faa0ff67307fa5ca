"""What lives in a submission's own process. Its rules stop shortcuts, not a determined attacker."""

import os
import random
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from parlour.course.desk import NOT_A_SOLUTION, Desk
from parlour.support.parallel.resident import ask_caller

_PARLOUR = Path(__file__).resolve().parents[1]
_WRITING = os.O_WRONLY | os.O_RDWR
_FORBIDDEN = frozenset(
    {
        *("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork"),
        *("os.kill", "os.killpg", "socket.connect", "socket.bind"),
        *("os.remove", "os.rename", "os.rmdir", "os.truncate", "os.link", "os.symlink"),
    }
)


class ExamRoom:
    def __init__(self, files: Mapping[str, str]) -> None:
        self._files = files
        self._desks: dict[str, Desk] = {}
        sys.dont_write_bytecode = True
        sys.addaudithook(_invigilate)

    def answer(self, file_name: str, request: str) -> str:
        if file_name not in self._desks:
            random.seed(0)  # so that marking again gives the same marks
            self._desks[file_name] = Desk(file_name, self._files, _ask_judge)
        return self._desks[file_name].answer(request)


def _ask_judge(question: str) -> str:
    return str(ask_caller(question))


def _invigilate(event: str, details: tuple[Any, ...]) -> None:
    if event in _FORBIDDEN:
        raise PermissionError(f"a solution may not use {event}")
    if event == "open" and not isinstance(details[0], int):
        path, _, flags = details
        if Path(os.fsdecode(path)).resolve().is_relative_to(_PARLOUR):
            raise PermissionError(NOT_A_SOLUTION)
        if flags & _WRITING and path != os.devnull:
            raise PermissionError("a solution may not write files")
