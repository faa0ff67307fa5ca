"""Reading users' files: within a size limit, and in whichever usual encoding they were saved."""

import codecs
from pathlib import Path

from parlour.errors import ParlourError

# UTF-32's marks come first because its little-endian one begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    """The file's content. Raises `ParlourError` if it is unreadable or past the limit."""
    try:
        with path.open("rb") as stream:
            content = stream.read(limit_bytes + 1)
    except OSError as error:
        raise ParlourError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > limit_bytes:
        raise ParlourError(f"{path} is larger than the limit of {limit_bytes:,} bytes.")
    return content


def decode(content: bytes) -> str:
    """Text with plain newlines, from UTF-8, UTF-16, UTF-32 or else Windows-1252."""
    try:
        text = content.decode(_unicode_encoding(content))
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text, as `read_bytes` and `decode` give it."""
    return decode(read_bytes(path, limit_bytes))


def _unicode_encoding(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 gives itself away: Latin text has a zero in every other byte.
    sample = content[:200]
    for zeros, encoding in ((sample[1::2], "utf-16-le"), (sample[0::2], "utf-16-be")):
        if zeros.count(0) > 0.8 * len(zeros) > 0:
            return encoding
    return "utf-8-sig"
