"""Reading users' files: within a size limit, and in whichever usual encoding they were saved."""

import codecs
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.translation import _

# A wider list would misread short names.
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp932")
# Old programs end a file with Ctrl-Z or zeros, which would make a short one look binary.
_PADDING = b"\x1a\0"


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    """The file's content. Raises `ParlourError` if it is unreadable or past the limit."""
    try:
        with path.open("rb") as stream:
            content = stream.read(limit_bytes + 1)
    except OSError as error:
        raise ParlourError(
            _("Cannot read {path}: {reason}.").format(path=path, reason=error.strerror)
        ) from error
    if len(content) > limit_bytes:
        raise ParlourError(
            _("{path} is larger than the limit of {most:,} bytes.").format(
                path=path, most=limit_bytes
            )
        )
    return content


def decode(content: bytes, encoding: str | None = None) -> str:
    """Text with plain newlines, from `encoding`, or else from Unicode, Windows-1252 or cp932.

    A byte that is no character becomes U+FFFD.
    """
    content = content.removeprefix(codecs.BOM_UTF8)
    if encoding is None:
        import chardet  # here, so that a command which reads no user's file starts sooner

        sample = content.rstrip(_PADDING)
        sample += bytes(-len(sample) % 4 if b"\0" in sample else 0)  # keep a wide character whole
        found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample) + 1)
        encoding = found["encoding"] or "utf-8"
    return content.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text, as `read_bytes` and `decode` give it."""
    return decode(read_bytes(path, limit_bytes))
