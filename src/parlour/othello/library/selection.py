"""Some of the library's games, found once for several questions about them."""

import json

import numpy as np

from parlour.othello.board import Board
from parlour.othello.library import index, rows
from parlour.othello.library.database import transaction
from parlour.othello.library.library import Library
from parlour.othello.library.query import Query, matching_ids
from parlour.othello.library.rows import GameSummary


class Selection:
    """The games that match a query. Finding them reads every game's row, which is the slow part."""

    def __init__(self, library: Library, query: Query) -> None:
        self._library = library
        with transaction(library.path) as connection:
            self._ids = matching_ids(connection, query)

    def statistics(self, board: Board) -> index.Statistics:
        with transaction(self._library.path) as connection:
            return index.statistics(connection, board, self._ids)

    def games(self, through: Board | None, limit: int) -> tuple[int, list[GameSummary]]:
        """How many reach a position, or how many there are, and the last `limit` added."""
        with transaction(self._library.path) as connection:
            ids = index.visits_to(connection, through, self._ids)["game"] if through else self._ids
            if ids is None:
                return self._library.count(), self._library.search(limit=limit)
            found = connection.execute(
                "SELECT * FROM games WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id DESC",
                [json.dumps(np.sort(ids)[::-1][:limit].tolist())],
            )
            return len(ids), list(map(rows.summary_of, found))
