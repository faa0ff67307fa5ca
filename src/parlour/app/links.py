"""Links to the site. All that one carries stands after the `#`, so it reaches no server.

A fragment is `KIND=VALUE&NAME=VALUE...`, or the same fields packed: `KIND=z1.BASE64`, which is
JSON under zlib, whose checksum shows a link that was cut short. The 1 is the format's version. A
plain fragment is of version 1 unless a field `v` says otherwise.

Each game makes and reads its own fields, in `app.othello.games.links` and `app.pacman.play.links`.
Every reader takes a whole link or only its fragment, and raises `ParlourError` for what it refuses.
"""

import base64
import json
import re
import zlib
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import msgspec

from parlour.errors import ParlourError
from parlour.support.documents import Document
from parlour.support.store import Store

VERSION = 1
MAX_LINK_CHARACTERS = 100_000
MAX_UNPACKED_BYTES = 1_000_000
WORKSHOP_KINDS = ("ghost", "agent", "heuristic", "player")

_PLACES = {"othello": "Othello", "pacman": "Pac-Man", "workshop": "the workshop"}
_LINK = re.compile(rf"\s*+<?(?:[^\s#]*+#)?({'|'.join(_PLACES)})=")
_PACKED = re.compile(r"z(\d{1,9})\.(.*)")
_ADDRESS = re.compile(r"https?://[^\s/?#]+[^\s?#]*", re.IGNORECASE)
_DAMAGED = "The link is damaged or was cut short. Ask for it again, and copy all of it."


class LinkError(ParlourError):
    """A link that cannot be made or read."""


def kind_of(text: str) -> str | None:
    """`othello`, `pacman` or `workshop` if the text is meant as a link, sound or not."""
    found = _LINK.match(text)
    return found[1] if found else None


def write_fragment(kind: str, fields: Mapping[str, str], *, packed: bool = False) -> str:
    """With its `#`. The first field is named `kind`."""
    if packed:
        content = json.dumps(fields, ensure_ascii=False).encode(errors="replace")
        letters = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
        fragment = f"#{kind}=z{VERSION}.{letters}"
    else:
        content, fragment = b"", f"#{urlencode(fields, safe=':,')}"
    if len(fragment) > MAX_LINK_CHARACTERS or len(content) > MAX_UNPACKED_BYTES:
        raise LinkError("This is too large for a link. Save it as a file, and send that.")
    return fragment


def read_fields(kind: str, link: str, names: Collection[str]) -> dict[str, str]:
    """The fields of a link of this kind: one named `kind`, and any of `names`."""
    if not (found := _LINK.match(link)):
        raise LinkError(f"This is not a link to {_PLACES[kind]}: it has no #{kind}= in it.")
    if found[1] != kind:
        raise LinkError(f"This link is for {_PLACES[found[1]]}, not for {_PLACES[kind]}.")
    if len(link) - found.start(1) > MAX_LINK_CHARACTERS:
        raise LinkError(f"The link is longer than the limit of {MAX_LINK_CHARACTERS:,} characters.")
    # Mail breaks long lines, and puts angle brackets round an address.
    fragment = "".join(link[found.start(1) :].split()).removesuffix(">")
    pairs = parse_qsl(fragment, keep_blank_values=True)
    if len(fields := dict(pairs)) < len(pairs):
        raise LinkError("The link gives one of its parts twice.")
    _check_version(fields.pop("v", str(VERSION)))
    if packed := _PACKED.fullmatch(fields[kind]):
        _check_version(packed[1])
        fields |= {kind: ""} | _unpack(packed[2])
    if unknown := sorted(fields.keys() - {kind, *names}):
        raise LinkError(f"The link has a part that Parlour does not know: {unknown[0][:20]!r}.")
    return fields


def read_number(name: str, text: str, allowed: range) -> int:
    if not (re.fullmatch(r"-?[0-9]{1,40}", text) and int(text) in allowed):
        raise LinkError(
            f"The link's {name} must be from {allowed[0]} to {allowed[-1]}, not {text[:20]!r}."
        )
    return int(text)


def read_choice(name: str, text: str, known: Collection[str]) -> str:
    """A link names only what is built in: never a file, a plug-in or a program."""
    if text not in known:
        raise LinkError(f"The link's {name} must be one of {', '.join(known)}, not {text[:20]!r}.")
    return text


class WorkshopFile(NamedTuple):
    kind: str
    """One of `WORKSHOP_KINDS`."""
    code: str
    """A stranger's, if it came in a link: only the visitor may set it running."""


def workshop_fragment(kind: str, code: str) -> str:
    return write_fragment("workshop", {"workshop": kind, "code": code}, packed=True)


def read_workshop(link: str) -> WorkshopFile:
    """The code is empty if the link names only a kind: `#workshop=ghost`."""
    fields = read_fields("workshop", link, ["code"])
    kind = read_choice("kind", fields["workshop"], WORKSHOP_KINDS)
    return WorkshopFile(kind, fields.get("code", ""))


class _SavedSite(msgspec.Struct):
    address: str = ""


class Site:
    """Where the desktop's links lead. The user names it once, for both games."""

    QUESTION = "The address of the Parlour site that links should lead to:"
    LOCAL = "http://127.0.0.1:8000/"
    """Where `parlour web` serves, to suggest until another is named."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, "site.json", 1, _SavedSite, notify)

    @property
    def address(self) -> str:
        """Empty until one is named."""
        return self._document.load().address

    def name(self, address: str) -> None:
        """Any link to the site will do. Raises `LinkError` if it is no web address."""
        address = address.partition("#")[0].strip()
        if not _ADDRESS.fullmatch(address):
            raise LinkError(
                f"{address[:40]!r} is not an address such as https://example.org/play/."
            )
        self._document.update(lambda _: _SavedSite(address))


def _check_version(version: str) -> None:
    if version != str(VERSION):
        is_newer = re.fullmatch(r"[1-9][0-9]*", version)
        raise LinkError("The link is from a newer Parlour than this one." if is_newer else _DAMAGED)


def _unpack(letters: str) -> dict[str, str]:
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(f"{letters}==")
        content = inflater.decompress(packed, MAX_UNPACKED_BYTES + 1)
        if len(content) > MAX_UNPACKED_BYTES:
            raise LinkError(f"The link holds more than the limit of {MAX_UNPACKED_BYTES:,} bytes.")
        if not inflater.eof or inflater.unused_data:
            raise LinkError(_DAMAGED)
        return msgspec.json.decode(content, type=dict[str, str])
    except (ValueError, zlib.error, msgspec.MsgspecError) as error:
        raise LinkError(_DAMAGED) from error
