"""The games that the user has narrowed the archive to."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from urllib.parse import parse_qsl, urlencode

from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.library import Query
from parlour.othello.players.roster import SPAR
from parlour.support.translation import _


@dataclass(frozen=True, slots=True)
class Filter:
    """As in `Query`, except that a colour is ignored until someone is named."""

    text: str = ""
    player: str = ""
    colour: Colour | None = None
    opponent: str = ""
    since: int | None = None
    until: int | None = None

    @classmethod
    def of(cls, fields: Mapping[str, str]) -> "Filter":
        """From a form or an address. Raises `ParlourError`."""
        since, until = (_year(fields.get(name, "")) for name in ("since", "until"))
        if since and until and since > until:
            refusal = _("The years run backwards, from {since} to {until}.")
            raise ParlourError(refusal.format(since=since, until=until))
        text, player, opponent = (fields.get(it, "") for it in ("text", "player", "opponent"))
        colour = Colour.__members__.get(fields.get("colour", "").upper())
        return cls(text, _words(player), colour, _words(opponent), since, until)

    @classmethod
    def in_address(cls, rest: str) -> "Filter":
        return cls.of(dict(parse_qsl(rest)))

    @property
    def fields(self) -> dict[str, str]:
        given = asdict(self) | {"colour": self.colour and self.colour.name.lower()}
        return {name: str(value) for name, value in given.items() if value}

    @property
    def for_address(self) -> str:
        return urlencode(self.fields)

    @property
    def query(self) -> Query:
        is_named = self.player or self.opponent
        return Query(**asdict(self if is_named else replace(self, colour=None)))

    def sparring_spec(self, level: int) -> str:
        """The player that opens as these games do, with whichever colour it is given."""
        options = replace(self, colour=None).fields | {"level": str(level)}
        texts = {name: _words(value) for name, value in options.items()}
        return f"{SPAR}:" + ",".join(f"{name}={value}" for name, value in texts.items() if value)


def _words(text: str) -> str:
    """A search ignores commas, and a spec has none inside a value."""
    return " ".join(text.replace(",", " ").split())


def _year(text: str) -> int | None:
    text = unicodedata.normalize("NFKC", text).strip()
    if text and not re.fullmatch("[0-9]{4}", text):
        raise ParlourError(_("Write a year with four digits, such as 2019."))
    return int(text) if text else None
