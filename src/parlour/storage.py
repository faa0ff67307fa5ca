"""Where Parlour keeps its files, and how it writes them without risking the old copy."""

import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

import platformdirs

from parlour.errors import ParlourError


def data_folder() -> Path:
    """The folder for settings, scores and games. It may not exist yet."""
    return Path(os.environ.get("PARLOUR_DATA") or platformdirs.user_data_path("parlour", False))


def cache_folder() -> Path:
    """The folder for what can be made again, such as compiled kernels. It may not exist yet."""
    return Path(os.environ.get("PARLOUR_CACHE") or platformdirs.user_cache_path("parlour", False))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves the old file whole.

    A link is followed, and the file keeps its permissions. A pipe or device is simply written to.
    """
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except BrokenPipeError:
        raise  # The reader has had enough, which is no refusal.
    except OSError as error:
        raise ParlourError(f"Cannot write {path}: {error.strerror}.") from error


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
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
