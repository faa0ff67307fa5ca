"""Who plays each side, who could, and what a game's record calls them."""

import datetime
from collections.abc import Callable

from parlour.app.othello.players import PRESETS, is_stock_name, player_name
from parlour.othello.board import Colour
from parlour.othello.players.roster import is_human
from parlour.othello.record import GameRecord, Result


class Lineup:
    def __init__(self, black: str, white: str, today: Callable[[], datetime.date]) -> None:
        self.specs = {Colour.BLACK: black, Colour.WHITE: white}
        self.withheld: dict[Colour, str] = {}
        """The outside players of a saved session, which wait for the user to choose them."""
        self.engines: dict[str, str] = {}
        """The specs of the outside engines that the user has set up, by name."""
        self._today = today
        self._signatures: set[str] = set()

    @property
    def humans(self) -> set[Colour]:
        return {colour for colour, spec in self.specs.items() if is_human(spec)}

    @property
    def offered(self) -> dict[str, str]:
        """The specs for a player's card, by their labels."""
        return PRESETS | self.engines

    def sign(self, record: GameRecord, result: Result | None = None) -> None:
        """Name the present players, except where the user has typed a name."""
        names = {spec: name for name, spec in self.engines.items()}
        seated = [names.get(self.specs[it]) or player_name(self.specs[it]) for it in Colour]
        self._signatures.update(seated, self.withheld.values(), self.engines)
        record.black, record.white = (
            player if is_stock_name(name) or name in self._signatures else name
            for name, player in zip((record.black, record.white), seated, strict=True)
        )
        record.date = record.date or self._today().isoformat()
        record.stated_result = result
