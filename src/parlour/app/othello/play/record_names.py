"""Writing the players, the date and the result into the record of a game played here."""

import datetime
from collections.abc import Callable

from parlour.app.othello.play.players import is_stock_name, player_name
from parlour.app.othello.play.session_state import SessionState
from parlour.othello.board import Colour
from parlour.othello.record import GameRecord, Result


class RecordNames:
    def __init__(self, session: SessionState, today: Callable[[], datetime.date]) -> None:
        self._session, self._today = session, today
        self._given: set[str] = set()

    def write(self, record: GameRecord, result: Result | None = None) -> None:
        """Name the present players, except where the user has typed a name."""
        session = self._session
        names = {spec: name for name, spec in session.engines.items()}
        seated = [names.get(session.specs[it]) or player_name(session.specs[it]) for it in Colour]
        self._given.update(seated, session.withheld.values(), session.engines)
        record.black, record.white = (
            player if is_stock_name(name) or name in self._given else name
            for name, player in zip((record.black, record.white), seated, strict=True)
        )
        record.date = record.date or self._today().isoformat()
        record.stated_result = result
