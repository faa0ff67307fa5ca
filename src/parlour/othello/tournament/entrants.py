"""Who plays in a tournament. Finding them runs none of their code."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.players.roster import runs_users_code
from parlour.support.plugins import MAX_SOURCE_BYTES, source_file, split_options
from parlour.support.reading import read_bytes

MAX_PLAYERS = 200

_IMPORT = re.compile(rb"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w, ]+))", re.MULTILINE)


class Entrant(NamedTuple):
    name: str
    spec: str

    @property
    def file(self) -> Path | None:
        return source_file(split_options(self.spec)[0])

    def checksum(self) -> str | None:
        """Of its file, if it has one."""
        return hashlib.sha256(_source(self.file)).hexdigest()[:12] if self.file else None


def find_entrants(specs: Sequence[str], notify: Callable[[str], None]) -> list[Entrant]:
    """Each spec is a player, or a folder whose files are."""
    entrants: list[Entrant] = []
    for spec in map(str.strip, specs):
        is_folder = runs_users_code(spec) and os.path.isdir(spec)  # noqa: PTH112 (it can raise)
        entrants += _in_folder(Path(spec), notify) if is_folder else [Entrant(spec, spec)]
    if not 2 <= len(entrants) <= MAX_PLAYERS:
        raise ParlourError(f"A tournament needs 2 to {MAX_PLAYERS} players, not {len(entrants)}.")
    [(commonest, count)] = Counter(each.spec for each in entrants).most_common(1)
    if count > 1:
        raise ParlourError(f"The player {commonest} is entered twice.")
    uses = Counter(each.name for each in entrants)
    return [each if uses[each.name] == 1 else Entrant(each.spec, each.spec) for each in entrants]


def _in_folder(folder: Path, notify: Callable[[str], None]) -> list[Entrant]:
    """Its Python files and those one folder down, except what the others only import."""
    found = (
        path.relative_to(folder)
        for depth in ("", "*/")
        for path in folder.glob(f"{depth}*.[pP][yY]")
    )
    paths = sorted(path for path in found if not any(map(_is_hidden, path.parts)))
    sources = {path: _source(folder / path) for path in paths}
    imported = {
        path.with_name(f"{module.decode()}.py")
        for path, source in sources.items()
        for groups in _IMPORT.findall(source)
        for module in re.findall(rb"\w+", b" ".join(groups))
    }
    entrants = []
    for path, source in sources.items():
        if path in imported and b"def choose(" not in source:
            notify(f"{folder / path} is left out: it has no player, and another file imports it.")
        else:
            entrants.append(Entrant(path.with_suffix("").as_posix(), (folder / path).as_posix()))
    if not entrants:
        raise ParlourError(f"The folder {folder} has no Python files.")
    return entrants


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__"))


def _source(path: Path) -> bytes:
    with suppress(ParlourError):  # A file that cannot be read will forfeit, saying why.
        return read_bytes(path, MAX_SOURCE_BYTES)
    return b""
