"""Where Parlour keeps its files, and how it writes them without risking the old copy."""

import os
import uuid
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
    """Replace `path` in one step, so that a crash or a full disk leaves the old file whole."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ParlourError(f"Cannot write {path}: {error.strerror}.") from error
