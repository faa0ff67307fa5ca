"""The learner's side: runs their file and answers the judge. Nothing here is trusted."""

import linecache
import sys
import traceback
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from parlour.course.plain import decode, encode

_TRACEBACK_LINES = 12


class Desk:
    """One file of a learner's. `ask_judge` carries a callback to the judge, and its result back."""

    def __init__(self, file_name: str, source: str, ask_judge: Callable[[str], str]) -> None:
        self._file_name, self._source, self._ask_judge = file_name, source, ask_judge
        self._module: ModuleType | None = None

    def answer(self, request: str) -> str:
        try:
            name, argument_lists = decode(request, lambda number: partial(self._call_back, number))
            self._module = self._module or self._load()
            if not callable(function := getattr(self._module, name, None)):
                return encode(["failed", f"{self._file_name} has no function {name}."])
            return encode(["returned", [function(*arguments) for arguments in argument_lists]])
        except (Exception, SystemExit) as error:
            return encode(["failed", _described(error)])

    def _call_back(self, number: int, *arguments: object) -> Any:
        reply = self._ask_judge(encode([number, arguments]))
        return decode(reply, lambda number: partial(self._call_back, number))

    def _load(self) -> ModuleType:
        name, source = self._file_name, self._source
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        module = ModuleType(f"learner_{name.removesuffix('.py')}")
        sys.modules[module.__name__] = module  # dataclasses look their module up
        exec(compile(source, name, "exec"), vars(module))
        return module


def _described(error: BaseException) -> str:
    described = traceback.TracebackException.from_exception(error)
    described.stack[:] = [frame for frame in described.stack if "parlour" not in frame.filename]
    return "\n".join("".join(described.format(chain=False)).splitlines()[-_TRACEBACK_LINES:])
