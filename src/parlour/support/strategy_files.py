"""Finding the players or agents in a folder, without running any of their code."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.reading import read_bytes
from parlour.support.source_files import MAX_SOURCE_BYTES

_IMPORT = re.compile(rb"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, ]+))", re.MULTILINE)


def strategy_files(folder: Path, noun: str, notify: Callable[[str], None]) -> list[Path]:
    """Its Python files and those one folder down, except what the others only import."""
    found = (
        path.relative_to(folder)
        for depth in ("", "*/")
        for path in folder.glob(f"{depth}*.[pP][yY]")
    )
    paths = sorted(path for path in found if not any(map(_is_hidden, path.parts)))
    sources = {path: source_of(folder / path) for path in paths}
    imported = {
        path.with_name(f"{module.decode()}.py")
        for path, source in sources.items()
        for groups in _IMPORT.findall(source)
        for module in re.findall(rb"\w+", b" ".join(groups))
    }
    files = []
    for path, source in sources.items():
        if path in imported and b"def choose(" not in source:
            notify(f"{folder / path} is left out: it has no {noun}, and another file imports it.")
        else:
            files.append(folder / path)
    if not files:
        raise ParlourError(f"The folder {folder} has no Python files.")
    return files


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__"))


def source_of(path: Path) -> bytes:
    with suppress(ParlourError):  # A file that cannot be read will forfeit, saying why.
        return read_bytes(path, MAX_SOURCE_BYTES)
    return b""
