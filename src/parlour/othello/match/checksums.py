"""Which code a player is, so that its results are never taken for another's."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.book.book import SHIPPED_BOOK
from parlour.othello.heuristics import HEURISTIC
from parlour.othello.players.roster import CLASSIC_OPTIONS, PLAYER, runs_users_code
from parlour.othello.protocols.client.outside import read_folder, read_spec
from parlour.support.source_files import files_used_by
from parlour.support.specs import Spec

OUR_FOLDER = Path(__file__).resolve().parents[1]

Checksums = dict[Path, str]


def checksums_of(spec: str) -> Checksums:
    """Of the files that decide how this player plays. None of them is run."""
    checksums = {}
    with suppress(ParlourError):  # A bad spec is refused when the player is made.
        for file in _files_of(spec):
            with suppress(OSError), file.open("rb") as stream:
                checksums[file] = hashlib.file_digest(stream, "sha256").hexdigest()[:12]
    return checksums


def listed(checksums: Checksums) -> list[str]:
    """Without the folders, which may move and are nobody else's business."""
    return sorted(f"{checksum} {file.name}" for file, checksum in checksums.items())


def first_changed(before: list[str], now: list[str]) -> str | None:
    """The name of a file in which two `listed` checksums differ."""
    return min((entry.partition(" ")[2] for entry in {*before} ^ {*now}), default=None)


def _files_of(text: str) -> set[Path]:
    """`random` and `classic` have none, since their play is fixed by definition."""
    spec = Spec.parse(text)
    match spec.name.lower():
        case "classic" if runs_users_code(text):
            return HEURISTIC.files_of(spec.options(*CLASSIC_OPTIONS).values["heuristic"])
        case "engine" | "level" | "spar":
            values = (option.partition("=")[2].strip() for option in spec.argument.split(","))
            named = map(Path, filter(os.path.isfile, values))
            engine = OUR_FOLDER / "engine"
            return {*engine.rglob("*.py"), *engine.glob("*.npz"), SHIPPED_BOOK, *named}
        case "gtp" | "nboard":
            command, _, options = read_spec(spec, "depth")
            paths = (Path(read_folder(options) or "", word) for word in command)
            files = (path for path in paths if os.path.isfile(path) and path.suffix != ".log")  # noqa: PTH113
            return set().union(*map(files_used_by, files))
    return PLAYER.files_of(text) if runs_users_code(text) else set()
