"""Reading users' zips in memory, within limits. Every refusal is a `ParlourError`."""

import io
import zipfile
import zlib

from parlour.errors import ParlourError
from parlour.support.translation import _

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


def open_zip(content: bytes, max_files: int, max_bytes: int, max_ratio: int) -> zipfile.ZipFile:
    """Unpacked, it may hold `max_bytes`, and beyond its first MiB `max_ratio` times its size."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except ZIP_ERRORS as error:
        raise ParlourError(_("The zip is damaged or cut off.")) from error
    if len(archive.infolist()) > max_files:
        raise ParlourError(
            _("The zip holds more than the limit of {most:,} files.").format(most=max_files)
        )
    limit_bytes = min(max_bytes, (1 << 20) + max_ratio * len(content))
    if sum(member.file_size for member in archive.infolist()) > limit_bytes:
        raise ParlourError(
            _("The zip would unpack to more than its limit of {most:,} bytes.").format(
                most=limit_bytes
            )
        )
    return archive


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit_bytes: int) -> bytes:
    if member.file_size > limit_bytes:
        raise ParlourError(
            _("The file is larger than the limit of {most:,} bytes.").format(most=limit_bytes)
        )
    # Python cannot unpack the other methods a bounded piece at a time.
    if member.flag_bits & 1 or member.compress_type not in (0, zipfile.ZIP_DEFLATED):
        raise ParlourError(_("The file has a password or a rare compression: unpack it first."))
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except ZIP_ERRORS as error:
        raise ParlourError(_("The file is damaged within the zip.")) from error


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that a system adds unasked."""
    return (name.startswith(".") and name != "..") or name == "__MACOSX"
