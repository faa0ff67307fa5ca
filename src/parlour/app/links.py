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
from parlour.support.translation import N_, _

VERSION = 1
MAX_LINK_CHARACTERS = 100_000
MAX_UNPACKED_BYTES = 1_000_000
WORKSHOP_KINDS = ("ghost", "agent", "heuristic", "player")

_PLACES = {"othello": N_("Othello"), "pacman": N_("Pac-Man"), "workshop": N_("the workshop")}
_LINK = re.compile(rf"\s*+<?(?:[^\s#]*+#)?({'|'.join(_PLACES)})=")
_PACKED = re.compile(r"z(\d{1,9})\.(.*)")
_ADDRESS = re.compile(r"https?://[^\s/?#]+[^\s?#]*", re.IGNORECASE)
_DAMAGED = N_("The link is damaged or was cut short. Ask for it again, and copy all of it.")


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
        raise LinkError(_("This is too large for a link. Save it as a file, and send that."))
    return fragment


def read_fields(kind: str, link: str, names: Collection[str]) -> dict[str, str]:
    """The fields of a link of this kind: one named `kind`, and any of `names`."""
    if not (found := _LINK.match(link)):
        words = _("This is not a link to {place}: it has no #{kind}= in it.")
        raise LinkError(words.format(place=_(_PLACES[kind]), kind=kind))
    if found[1] != kind:
        words = _("This link is for {other}, not for {place}.")
        raise LinkError(words.format(other=_(_PLACES[found[1]]), place=_(_PLACES[kind])))
    if len(link) - found.start(1) > MAX_LINK_CHARACTERS:
        raise LinkError(
            _("The link is longer than the limit of {most:,} characters.").format(
                most=MAX_LINK_CHARACTERS
            )
        )
    # Mail breaks long lines, and puts angle brackets round an address.
    fragment = "".join(link[found.start(1) :].split()).removesuffix(">")
    pairs = parse_qsl(fragment, keep_blank_values=True)
    if len(fields := dict(pairs)) < len(pairs):
        raise LinkError(_("The link gives one of its parts twice."))
    _check_version(fields.pop("v", str(VERSION)))
    if packed := _PACKED.fullmatch(fields[kind]):
        _check_version(packed[1])
        fields |= {kind: ""} | _unpack(packed[2])
    if unknown := sorted(fields.keys() - {kind, *names}):
        raise LinkError(
            _("The link has a part that Parlour does not know: {text!r}.").format(
                text=unknown[0][:20]
            )
        )
    return fields


def read_number(name: str, text: str, allowed: range) -> int:
    if not (re.fullmatch(r"-?[0-9]{1,40}", text) and int(text) in allowed):
        raise LinkError(
            _("The link's {name} must be from {least} to {most}, not {text!r}.").format(
                name=name, least=allowed[0], most=allowed[-1], text=text[:20]
            )
        )
    return int(text)


def read_choice(name: str, text: str, known: Collection[str]) -> str:
    """A link names only what is built in: never a file, a plug-in or a program."""
    if text not in known:
        raise LinkError(
            _("The link's {name} must be one of {choices}, not {text!r}.").format(
                name=name, choices=", ".join(known), text=text[:20]
            )
        )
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
                _("{text!r} is not an address such as https://example.org/play/.").format(
                    text=address[:40]
                )
            )
        self._document.update(lambda _: _SavedSite(address))


def _check_version(version: str) -> None:
    if version != str(VERSION):
        is_newer = re.fullmatch(r"[1-9][0-9]*", version)
        raise LinkError(
            _("The link is from a newer Parlour than this one.") if is_newer else _(_DAMAGED)
        )


def _unpack(letters: str) -> dict[str, str]:
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(f"{letters}==")
        content = inflater.decompress(packed, MAX_UNPACKED_BYTES + 1)
        if len(content) > MAX_UNPACKED_BYTES:
            raise LinkError(
                _("The link holds more than the limit of {most:,} bytes.").format(
                    most=MAX_UNPACKED_BYTES
                )
            )
        if not inflater.eof or inflater.unused_data:
            raise LinkError(_(_DAMAGED))
        return msgspec.json.decode(content, type=dict[str, str])
    except (ValueError, zlib.error, msgspec.MsgspecError) as error:
        raise LinkError(_(_DAMAGED)) from error
