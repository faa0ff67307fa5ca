"""The games that the user has narrowed the library to."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from parlour.othello.board import Colour
from parlour.othello.players.roster import SPAR

if TYPE_CHECKING:
    from parlour.othello.library import Query


@dataclass(frozen=True, slots=True)
class Filter:
    """As in `Query`, except that a colour is ignored until someone is named."""

    player: str = ""
    colour: Colour | None = None
    opponent: str = ""
    since: int | None = None
    until: int | None = None

    @property
    def has_player(self) -> bool:
        return bool(_words(self.player))

    def query(self, text: str = "") -> Query:
        from parlour.othello.library import Query

        named = self.has_player or _words(self.opponent)
        return Query(text=text, **asdict(self if named else replace(self, colour=None)))

    def sparring_spec(self, text: str, level: int) -> str:
        """The player that opens as these games do, with whichever colour it is given."""
        options = asdict(self) | {"colour": None, "text": text, "level": level}
        texts = {key: _words(str(value)) for key, value in options.items() if value is not None}
        return f"{SPAR}:" + ",".join(f"{key}={value}" for key, value in texts.items() if value)


def _words(text: str) -> str:
    """A search ignores commas, and a spec has none inside a value."""
    return " ".join(text.replace(",", " ").split())
