"""Checked, versioned JSON: the one way in which Parlour reads and writes its own formats.

A format is a `msgspec.Struct` or a dataclass. Its annotations are the checks, and a `ValueError`
from its `__post_init__` is one more. The keys `version` and `format` belong to this module.

The text goes through the standard `json`, which names the line of a slip and, unlike msgspec's
parser, accepts the lone surrogates that stand for the bytes of an odd file name.
"""

import json
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from parlour.errors import ParlourError
from parlour.support.reading import decode
from parlour.support.translation import _

MAX_BYTES = 32_000_000

Value = TypeVar("Value")


class DamagedError(ValueError):
    """Its message is a clause that names the cause, such as "it is empty"."""


class ForeignError(DamagedError):
    """It does not say that it is of the format wanted."""


class NewerError(Exception):
    """A later Parlour wrote it, so it must be left alone."""


class _Versioned(msgspec.Struct):
    version: int


def dump(
    value: object,
    version: int,
    format_name: str = "",
    indent: int | None = None,
    *,
    accept: Callable[[Any], object] = lambda value: None,
    limit_bytes: int = MAX_BYTES,
) -> bytes:
    """`value` as a JSON object, with a newline after it.

    Nothing is written that could not be read back, so this raises `ParlourError` if the text is
    past the reader's limit, if `load` refuses it, or if `accept` refuses what `load` returns.
    """
    heading = {"format": format_name} if format_name else {}
    content = encode({**heading, "version": version, **msgspec.to_builtins(value)}, indent)
    try:
        if len(content) > limit_bytes:
            raise DamagedError(f"it is larger than the limit of {limit_bytes:,} bytes")
        accept(load(content, type(value), version, format_name))
    except (ValueError, ParlourError) as error:
        cause = str(error).rstrip(".")
        raise ParlourError(
            _("What could not be read back is not saved: {cause}.").format(cause=cause)
        ) from error
    return content


def load(content: bytes | str, kind: type[Value], version: int, format_name: str = "") -> Value:
    """What `dump` wrote, at `version` or before. Raises `DamagedError` or `NewerError`."""
    fields = parse(content)
    if format_name and not (isinstance(fields, dict) and fields.pop("format", "") == format_name):
        raise ForeignError(f"its format is not {format_name}")
    if check(fields, _Versioned).version > version:
        raise NewerError
    del fields["version"]
    return check(fields, kind)


def encode(value: object, indent: int | None = None) -> bytes:
    return f"{json.dumps(msgspec.to_builtins(value), indent=indent)}\n".encode()


def as_text(content: bytes) -> str:
    """We write UTF-8, but an editor may have saved the file in another encoding."""
    is_plain = b"\0" not in content and content.decode(errors="ignore").encode() == content
    return decode(content, "utf-8" if is_plain else None)


def parse(content: bytes | str) -> Any:
    """Unchecked JSON. Raises `DamagedError`."""
    try:
        return json.loads(content if isinstance(content, str) else as_text(content))
    except (ValueError, RecursionError) as error:
        cause = f"it is not valid JSON: {error}" if content.strip() else "it is empty"
        raise DamagedError(cause) from error


def check(fields: Any, kind: type[Value], *, allow_unknown: bool = True) -> Value:
    """Parsed JSON as a `kind`. Raises `DamagedError`, which names the bad field."""
    try:
        value = msgspec.convert(fields, kind)
        if not allow_unknown and (unknown := fields.keys() - msgspec.to_builtins(value).keys()):
            raise ValueError(f"it has the unknown field `{min(unknown)}`")
        return value
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        # It may quote a stranger's text, which must not reach a terminal raw or at any length.
        cause = repr(str(error))[1:-1].replace("`$.", "`").replace(" - at ", " at ")
        cause = cause if len(cause) <= 200 else f"{cause[:120]}…{cause[-80:]}"
        raise DamagedError(cause[:1].lower() + cause[1:]) from error
