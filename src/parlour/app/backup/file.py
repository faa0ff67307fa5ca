"""The backup file: a zip of `backup.json`, each blob under `store/`, and perhaps `archive.zip`."""

import io
import re
import zipfile
from typing import NamedTuple

from msgspec import Struct

from parlour import __version__
from parlour.app.backup.merging import take_in, without_new_engines
from parlour.errors import ParlourError
from parlour.support import archives, versioned
from parlour.support.store import MAX_BLOB_BYTES, Store
from parlour.support.translation import _

VERSION, FORMAT = 1, "parlour-backup"
SUFFIX = ".parlour"
"""Not `.zip`, which Safari would unpack."""
MAX_FILE_BYTES = 500_000_000

_MAX_BLOBS, _MAX_RATIO = 60_000, 200
_HEADING, _ARCHIVE, _FOLDER = "backup.json", "archive.zip", "store/"
_BLOB_NAME = re.compile(r"\w[\w.-]{0,200}\.json", re.ASCII)


class _Heading(Struct):
    parlour: str
    """The version that wrote it. A later one's blobs may mean what this one cannot merge."""


class Backup(NamedTuple):
    blobs: dict[str, bytes]
    archive: bytes
    """Othello's archive of games, which is too large for a store. Empty if there is none."""


class Restored(NamedTuple):
    is_changed: bool
    damaged: list[str]
    """The names of the blobs that could not be taken in."""
    engines: list[str]
    """The names of the outside engines that were left out."""


def write_backup(store: Store, archive: bytes = b"") -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(_HEADING, versioned.dump(_Heading(__version__), VERSION, FORMAT))
        for name in filter(_BLOB_NAME.fullmatch, store.names()):
            if (blob := store.read(name)) is not None:
                file.writestr(_FOLDER + name, blob)
        if archive:
            file.writestr(_ARCHIVE, archive, zipfile.ZIP_STORED)
    return content.getvalue()


def read_backup(content: bytes, name: str) -> Backup:
    """All of it or, raising `ParlourError`, none."""
    try:
        return _unpack(archives.open_zip(content, _MAX_BLOBS, MAX_FILE_BYTES, _MAX_RATIO))
    except versioned.NewerError:
        refusal = _("{name} is from a newer Parlour, so nothing was restored.")
    except (KeyError, ValueError, ParlourError):
        refusal = _("{name} is not a whole backup of Parlour, so nothing was restored.")
    raise ParlourError(refusal.format(name=name))


def restore(store: Store, backup: Backup) -> Restored:
    """A backup may be anyone's, so it adds no command for Parlour to run."""
    is_changed, damaged, engines = False, [], []
    for name, content in backup.blobs.items():
        try:
            safe, left_out = without_new_engines(store, name, content)
            is_changed |= take_in(store, name, safe)
            engines += left_out
        except ValueError:
            damaged.append(name)
    return Restored(is_changed, damaged, engines)


def _unpack(file: zipfile.ZipFile) -> Backup:
    def member(name: str, limit_bytes: int = MAX_BLOB_BYTES) -> bytes:
        return archives.unpack(file, file.getinfo(name), limit_bytes)

    heading = versioned.load(member(_HEADING), _Heading, VERSION, FORMAT)
    if _release(heading.parlour) > _release(__version__):
        raise versioned.NewerError
    names = [it.removeprefix(_FOLDER) for it in file.namelist() if it.startswith(_FOLDER)]
    if not all(map(_BLOB_NAME.fullmatch, filter(None, names))):
        raise ValueError("a name is not a blob's")
    archive = member(_ARCHIVE, MAX_FILE_BYTES) if _ARCHIVE in file.namelist() else b""
    return Backup({name: member(_FOLDER + name) for name in names if name}, archive)


def _release(version: str) -> list[int]:
    return [int(number) for number in version.split(".")[:2]]
