"""The learner's side: runs their file and answers the judge. Nothing here is trusted."""

import builtins
import linecache
import sys
import traceback
from collections.abc import Callable, Mapping
from functools import partial
from types import ModuleType
from typing import Any

from parlour.course.plain import decode, encode

NOT_A_SOLUTION = "a solution may not use Parlour itself: all that it needs is in its arguments"

_TRACEBACK_LINES = 12


class Desk:
    """Runs one of a learner's `files`, which may import the others.

    `ask_judge` carries a callback to the judge, and its result back.
    """

    def __init__(
        self, file_name: str, files: Mapping[str, str], ask_judge: Callable[[str], str]
    ) -> None:
        self._file_name, self._files, self._ask_judge = file_name, files, ask_judge
        self._modules: dict[str, ModuleType] = {}

    def answer(self, request: str) -> str:
        try:
            name, argument_lists = self._decode(request)
            if not callable(function := getattr(self._load(self._file_name), name, None)):
                return encode(["failed", f"{self._file_name} has no function {name}."])
            return encode(["returned", [function(*arguments) for arguments in argument_lists]])
        except (Exception, SystemExit) as error:
            return encode(["failed", self._described(error)])

    def _decode(self, text: str) -> Any:
        return decode(text, lambda number: partial(self._call_back, number))

    def _call_back(self, number: int, *arguments: object) -> Any:
        return self._decode(self._ask_judge(encode([number, arguments])))

    def _load(self, name: str) -> ModuleType:
        if name not in self._modules:
            source = self._files[name]
            linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
            module = self._modules[name] = ModuleType(f"learner_{name.removesuffix('.py')}")
            sys.modules[module.__name__] = module  # dataclasses look their module up
            names = vars(module)
            names.update(__file__=name, __builtins__=vars(builtins) | {"__import__": self._import})
            try:
                exec(compile(source, name, "exec"), names)
            except BaseException:
                del self._modules[name]
                raise
        return self._modules[name]

    def _import(self, name: str, *details: Any, **named: Any) -> ModuleType:
        if name.partition(".")[0] == "parlour":
            raise ImportError(NOT_A_SOLUTION)
        if f"{name}.py" in self._files and name not in sys.stdlib_module_names:
            return self._load(f"{name}.py")
        return __import__(name, *details, **named)

    def _described(self, error: BaseException) -> str:
        described = traceback.TracebackException.from_exception(error)
        described.stack[:] = [frame for frame in described.stack if frame.filename in self._files]
        return "\n".join("".join(described.format(chain=False)).splitlines()[-_TRACEBACK_LINES:])
