"""What a learner's code may import, and the Python in which it is written."""

import __future__

import ast
import builtins
import io
import os
import sys
import tokenize
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

OLDEST_PYTHON = (3, 11)
NOT_A_SOLUTION = "a solution may not use Parlour itself: all that it needs is in its arguments"

_LATER_NAMES = {
    *("itertools.batched", "math.sumprod", "math.fma", "copy.replace", "random.binomialvariate"),
    *("typing.override", "typing.TypeIs", "typing.ReadOnly", "operator.is_none"),
    *(f"heapq.heap{verb}_max" for verb in ("ify", "push", "pop", "pushpop", "replace")),
}
"""What the standard library has gained since then that a solution is likely to use."""


def is_within(path: Any, folder: Path) -> bool:
    return not isinstance(path, int) and Path(os.fsdecode(path)).resolve().is_relative_to(folder)


class Importer:
    """Finds the learner's modules. The standard library comes first, and other libraries never."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: set[str] = set()
        self._modules_before = sys.modules.copy()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] in sys.stdlib_module_names:
            return None
        own = [each for each in path or sys.path if is_within(each, self._folder)]
        if spec := PathFinder.find_spec(name, own):
            self._names.add(name)
            if spec.origin and spec.origin.endswith(".py"):
                spec.loader = _Loader(name, spec.origin, self)
        return spec

    def import_for_learner(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        top = name.partition(".")[0]
        if not (level or top in sys.stdlib_module_names or top in self._names):
            if top == "parlour":
                raise ImportError(NOT_A_SOLUTION)
            if not self.find_spec(top):
                raise ModuleNotFoundError(
                    f"{top} is neither one of your files nor in Python's standard library"
                )
            sys.modules.pop(top, None)  # A library of the marker's may have the same name.
        return __import__(name, globals, locals, fromlist, level)

    def forget(self) -> None:
        for name in self._names:
            sys.modules.pop(name, None)
            if name in self._modules_before:
                sys.modules[name] = self._modules_before[name]
        for place in list(sys.path_importer_cache):
            if place.startswith(str(self._folder)):
                del sys.path_importer_cache[place]


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self._importer = importer

    def exec_module(self, module: ModuleType) -> None:
        imports = {"__import__": self._importer.import_for_learner}
        vars(module)["__builtins__"] = vars(builtins) | imports
        exec(_compile(Path(self.path).read_text("utf-8-sig"), self.path), vars(module))


def _compile(source: str, path: str) -> CodeType:
    """As the oldest Python would, which a teacher may have. The page has a later one."""
    tree = ast.parse(source, path, feature_version=OLDEST_PYTHON)
    _check_names(tree, path)
    if sys.version_info >= (3, 12):
        _check_f_strings(source, path)
    # Later Pythons do not evaluate annotations, so a class may name itself in its methods.
    code: CodeType = compile(tree, path, "exec", __future__.annotations.compiler_flag, True)
    return code


def _check_names(tree: ast.Module, path: str) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id=module), attr=name):
                used = {f"{module}.{name}"}
            case ast.ImportFrom(module=str(module), names=names):
                used = {f"{module}.{each.name}" for each in names}
            case _:
                continue
        if later := used & _LATER_NAMES:
            raise SyntaxError(f"Python 3.11 has no {min(later)}", (path, node.lineno, 1, ""))


def _check_f_strings(source: str, path: str) -> None:
    """`feature_version` misses what Python 3.12 began to allow between an f-string's braces."""
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_END":
            quotes.pop()
        around = quotes[:-1] if kind == "FSTRING_MIDDLE" else quotes
        if around and (
            kind == "COMMENT"
            or "\\" in token.string
            or any(it in token.string or (len(it) == 1 and "\n" in token.string) for it in around)
        ):
            raise SyntaxError(
                "f-string: in Python 3.11, its braces cannot hold its own quotes, "
                "a backslash, a comment or a line break",
                (path, token.start[0], token.start[1] + 1, token.line),
            )
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
