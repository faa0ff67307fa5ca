"""The files that a user's code depends on, found without running it."""

import ast
import importlib.util
import itertools
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.reading import read_bytes

MAX_SOURCE_BYTES = 10_000_000

_NAME = re.compile(r"[^\0\n]{1,255}")
_WRITING_MODE = re.compile(r"[wax][bt+]{0,2}")


def files_used_by(script: Path) -> set[Path]:
    """It, and each file nearby that it imports or names in a string, and so on for those.

    It errs towards too many, but misses a file whose name is worked out as the code runs.
    """
    script = script.resolve()
    search_path = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    folders = {script.parent.parent, Path.cwd(), *map(Path, search_path)}
    files, names, tried = set[Path](), set[str](), set[tuple[Path, str]]()
    found = {script}
    while found:
        files |= found
        folders |= {file.parent for file in found}
        names.update(name for file in found if file.suffix == ".py" for name in _names_in(file))
        # A folder that the code names may be one that it puts on the search path.
        named = {folder / name for folder in folders for name in names}
        places = set(itertools.product(folders | set(filter(os.path.isdir, named)), names)) - tried
        tried |= places
        paths = (folder / name for folder, name in places)
        found = {path.resolve() for path in paths if os.path.isfile(path)} - files  # noqa: PTH113
    return files


def files_of_module(name: str) -> set[Path]:
    """The same for a module in the working directory. Of an installed one, its package's code."""
    if local := [path for path in map(Path, _module_files(name)) if os.path.isfile(path)]:  # noqa: PTH113
        return set().union(*map(files_used_by, local))
    with suppress(ImportError, ValueError):
        if spec := importlib.util.find_spec(name.partition(".")[0]):
            folders = map(Path, spec.submodule_search_locations or ())
            files = {file for folder in folders for file in folder.rglob("*.py")}
            return files | ({Path(spec.origin or "")} if spec.has_location else set())
    return set()


def _names_in(script: Path) -> Iterator[str]:
    """The paths that it may mean. A file that it only writes, such as a log, is no part of it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(read_bytes(script, MAX_SOURCE_BYTES))))
    except (ParlourError, SyntaxError, ValueError, RecursionError, MemoryError):
        return  # Loading it will say why.
    written = {inner for node in nodes if _opens_to_write(node) for inner in ast.walk(node)}
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                yield from (file for each in aliases for file in _module_files(each.name))
            case ast.ImportFrom(module=module, names=aliases):
                for each in aliases:
                    yield from _module_files(f"{module or ''}.{each.name}")
            case ast.Constant(value=str(text)) if _NAME.fullmatch(text) and node not in written:
                yield from () if text.endswith(".log") else (text, *_module_files(text))


def _module_files(name: str) -> Iterator[str]:
    parts = itertools.takewhile(str.isidentifier, name.lstrip(".").split("."))
    for stem in itertools.accumulate(parts, "{}/{}".format):
        yield from (f"{stem}.py", f"{stem}/__init__.py")


def _opens_to_write(node: ast.AST) -> bool:
    if not (isinstance(node, ast.Call) and ast.unparse(node.func).endswith("open")):
        return False
    arguments = [*node.args, *(each.value for each in node.keywords)]
    constants = (each.value for each in arguments if isinstance(each, ast.Constant))
    return any(_WRITING_MODE.fullmatch(str(each)) for each in constants)
