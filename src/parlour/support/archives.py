"""Reading users' zips in memory, within limits. Every refusal is a `ParlourError`."""

import io
import zipfile
import zlib

from parlour.errors import ParlourError

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


def open_zip(content: bytes, max_files: int, max_bytes: int, max_ratio: int) -> zipfile.ZipFile:
    """Unpacked, it may hold `max_bytes`, and beyond its first MiB `max_ratio` times its size."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except ZIP_ERRORS as error:
        raise ParlourError("The zip is damaged or cut off.") from error
    if len(archive.infolist()) > max_files:
        raise ParlourError(f"The zip holds more than the limit of {max_files:,} files.")
    limit_bytes = min(max_bytes, (1 << 20) + max_ratio * len(content))
    if sum(member.file_size for member in archive.infolist()) > limit_bytes:
        raise ParlourError(f"The zip would unpack to more than its limit of {limit_bytes:,} bytes.")
    return archive


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit_bytes: int) -> bytes:
    if member.file_size > limit_bytes:
        raise ParlourError(f"The file is larger than the limit of {limit_bytes:,} bytes.")
    # Python cannot unpack the other methods a bounded piece at a time.
    if member.flag_bits & 1 or member.compress_type not in (0, zipfile.ZIP_DEFLATED):
        raise ParlourError("The file has a password or a rare compression: unpack it first.")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except ZIP_ERRORS as error:
        raise ParlourError("The file is damaged within the zip.") from error


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that a system adds unasked."""
    return (name.startswith(".") and name != "..") or name == "__MACOSX"
