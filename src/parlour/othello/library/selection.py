"""Some of a library's games, found once for several questions about them."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from parlour.othello.board import PASS, Board, Colour, parse_move
from parlour.othello.library import masks
from parlour.othello.library.findings import GameSummary, MoveStatistics, Statistics, Tally
from parlour.othello.library.positions import games_through
from parlour.othello.library.query import Query, matching
from parlour.othello.library.stored import StoredGame
from parlour.othello.library.table import Table
from parlour.othello.record import Result, year_of
from parlour.othello.symmetry import equivalent_moves, move_image

_CUSTOMARY_FIRST_MOVE = parse_move("f5")
_WINNERS = (Colour.BLACK, None, Colour.WHITE)
_MARGIN_OFFSET = 128


class _Results(NamedTuple):
    """Masks of all the games, from which any tally is a few counts of bits."""

    by_winner: list[int]
    with_margin: int
    margin_bits: list[int]
    """Those of Black's margin plus `_MARGIN_OFFSET`."""


class Selection:
    """The games that matched a query when it was made. Later changes do not show in it."""

    def __init__(self, table: Table, query: Query) -> None:
        self._table, self._games = table, matching(table, query)

    def __len__(self) -> int:
        return self._games.bit_count()

    def __iter__(self) -> Iterator[StoredGame]:
        """In the order in which they were added."""
        return map(self._table.__getitem__, sorted(masks.last_first(self._games)))

    def summaries(self, limit: int, offset: int = 0) -> list[GameSummary]:
        """The last added first."""
        first, last = (max(0, min(each, len(self))) for each in (offset, offset + limit))
        return list(map(self._summary, islice(masks.last_first(self._games), first, last)))

    def names(self, colour: Colour) -> Counter[str]:
        players = self._table.black if colour is Colour.BLACK else self._table.white
        return Counter(map(players.__getitem__, masks.last_first(self._games)))

    def statistics(self, board: Board) -> Statistics:
        reached = games_through(self._table, board)
        through = {symmetry: games & self._games for symmetry, games in reached.items()}
        whole = self._tally(sum(through.values()))  # A game reaches only one of the images.
        if board.must_pass():
            return Statistics(whole, (MoveStatistics(PASS, (), whole),) if whole.games else ())
        column = self._table.squares[64 - board.empties]
        waiting = sorted(board.legal_moves(), key=lambda move: move != _CUSTOMARY_FIRST_MOVE)
        moves = []
        while waiting:
            twins = equivalent_moves(board, waiting[0])
            first, *others = (move for move in waiting if move in twins)
            waiting = [move for move in waiting if move not in twins]
            if played := sum(
                games & masks.holding(column, move_image(move, symmetry))
                for symmetry, games in through.items()
                if games
                for move in twins
            ):
                moves.append(MoveStatistics(first, tuple(others), self._tally(played)))
        return Statistics(whole, tuple(sorted(moves, key=lambda each: -each.tally.games)))

    def _summary(self, place: int) -> GameSummary:
        table = self._table
        names = table.black[place], table.white[place], table.event[place], table.date[place]
        ending = table.result[place], table.finished[place]
        return GameSummary(table.ids[place], *names, year_of(table.date[place]), *ending)

    def _tally(self, games: int) -> Tally:
        by_winner, with_margin, margin_bits = self._table.remembered(_results)
        black_wins, draws, white_wins = ((games & each).bit_count() for each in by_winner)
        total = sum((games & each).bit_count() << bit for bit, each in enumerate(margin_bits))
        known = (games & with_margin).bit_count()
        mean = (total - known * _MARGIN_OFFSET) / known if known else None
        return Tally(games.bit_count(), black_wins, draws, white_wins, mean)


def _results(table: Table) -> _Results:
    winners, margins = (
        bytes(map(list(map(byte_of, table.result.values)).__getitem__, table.result.codes))
        for byte_of in (_winner_byte, _margin_byte)
    )
    return _Results(
        [masks.holding(winners, place) for place in range(len(_WINNERS))],
        masks.everything(len(table)) ^ masks.holding(margins, 0),
        masks.bits_of(margins),
    )


def _winner_byte(result: Result | None) -> int:
    return _WINNERS.index(result.winner) if result else len(_WINNERS)


def _margin_byte(result: Result | None) -> int:
    """0 if it is not known."""
    margin = result.black_margin if result else None
    return 0 if margin is None or abs(margin) >= _MARGIN_OFFSET else margin + _MARGIN_OFFSET
