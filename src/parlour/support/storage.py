"""Where Parlour keeps its files, and how it writes them without risking the old copy."""

import os
import platform
import re
import shutil
import time
import uuid
import zlib
from contextlib import suppress
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.translation import _

_ABANDONED_SECONDS = 86_400
_DRAFT_NAME = re.compile(r"\.(?:(?P<machine>[0-9a-f]{8})-(?P<process>\d{1,9})-)?[0-9a-f]{32}\.part")


def data_folder() -> Path:
    """The folder for settings, scores and games. It may not exist yet."""
    import platformdirs  # here, since a browser has no such folders

    return Path(os.environ.get("PARLOUR_DATA") or platformdirs.user_data_path("parlour", False))


def cache_folder() -> Path:
    """The folder for what can be made again, such as compiled kernels. It may not exist yet."""
    import platformdirs

    return Path(os.environ.get("PARLOUR_CACHE") or platformdirs.user_cache_path("parlour", False))


def write_atomically(path: Path, content: bytes, limit_bytes: int | None = None) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves the old file whole.

    A link is followed, and the file keeps its permissions. A pipe or device is simply written to.
    `limit_bytes` is the most that the file's reader accepts.
    """
    if limit_bytes and len(content) > limit_bytes:
        raise ParlourError(
            _("Cannot write {path}: it would pass {most:,} bytes.").format(
                path=path, most=limit_bytes
            )
        )
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except BrokenPipeError:
        raise  # The reader has had enough, which is no refusal.
    except OSError as error:
        raise ParlourError(
            _("Cannot write {path}: {reason}.").format(path=path, reason=error.strerror)
        ) from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{_machine()}-{os.getpid()}-{uuid.uuid4().hex}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(path.parent)
    try:
        with draft.open("xb") as stream:
            with suppress(OSError):  # There may be no old file, or no permissions on this disk.
                shutil.copymode(path, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that is killed as it writes cannot tidy up, so the next writer does."""
    for draft in folder.glob(".*.part"):
        with suppress(OSError):  # It may be another user's, or have just been renamed.
            if _is_abandoned(draft):
                draft.unlink()


def _is_abandoned(draft: Path) -> bool:
    if not (name := _DRAFT_NAME.fullmatch(draft.name)):
        return False
    if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
        return True
    import psutil

    return name["machine"] == _machine() and not psutil.pid_exists(int(name["process"]))


def _machine() -> str:
    """A folder may be shared with another machine, whose processes cannot be seen from here."""
    return f"{zlib.crc32(os.fsencode(platform.node())):08x}"
