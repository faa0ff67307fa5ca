"""The likely replies that a repertoire has no answer to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from parlour.app.jobs import Context
from parlour.othello.board import Board, Colour, Move
from parlour.othello.book.book import shipped_book
from parlour.othello.game import Game
from parlour.othello.repertoire import Repertoire, from_f5
from parlour.othello.symmetry import position_key

if TYPE_CHECKING:
    from parlour.othello.library import Library, Query
    from parlour.othello.library.selection import Selection

COMMON_SHARE = 0.05
GOOD_DISCS = 2
LISTED_GAPS = 100


class Gap(NamedTuple):
    game: Game
    """It ends with the reply."""
    evidence: str
    """How often the reply is played, or how good it is."""


class Gaps(NamedTuple):
    listed: list[Gap]
    """The most pressing first."""
    total: int
    source: str
    """A sentence on where the replies come from."""


class _Reply(NamedTuple):
    move: Move
    evidence: str
    rank: tuple[float, ...]


def find_gaps(
    colour: Colour, lines: Iterable[str], games: tuple[Library, Query] | None, context: Context
) -> Gaps:
    """A job. It uses the book if there are no `games`, or if none matches."""
    repertoire = Repertoire(colour, lines)
    book = f"the opening book's moves within {GOOD_DISCS} discs of its best"
    if not games:
        return _gaps(repertoire, _good_moves, context, f"These are {book}.")
    from parlour.othello.library import Query
    from parlour.othello.library.selection import Selection

    library, query = games
    if not (count := library.count(query)):
        reason = (
            "No game matches the library's filter" if library.count() else "The library is empty"
        )
        return _gaps(repertoire, _good_moves, context, f"{reason}, so these are {book}.")
    which = "" if query == Query() else " that match its filter"
    source = (
        f"These are played at least {COMMON_SHARE:.0%} of the time in the library's games{which} "
        f"({count:,})."
    )
    common_moves = partial(_common_moves, Selection(library, query))
    return _gaps(repertoire, common_moves, context, source)


def _gaps(
    repertoire: Repertoire,
    replies: Callable[[Board], Iterable[_Reply]],
    context: Context,
    source: str,
) -> Gaps:
    found = []
    for game in repertoire.turns(repertoire.colour.opponent):
        if context.should_stop():
            break
        for reply in replies(game.board):
            if not repertoire.answers((after := game.play(reply.move)).board):
                found.append((reply.rank, Gap(Game.of(from_f5(after.moves)), reply.evidence)))
    by_position: dict[int, Gap] = {}
    for _, gap in sorted(found, key=lambda each: each[0]):
        by_position.setdefault(position_key(gap.game.board), gap)
    return Gaps([*by_position.values()][:LISTED_GAPS], len(by_position), source)


def _common_moves(selection: Selection, board: Board) -> Iterator[_Reply]:
    statistics = selection.statistics(board)
    for each in statistics.moves:
        games = each.tally.games
        if (share := games / statistics.tally.games) >= COMMON_SHARE:
            evidence = f"{games:,} game{'s' * (games != 1)}, {share:.0%}"
            yield _Reply(each.move, evidence, (-games, -board.empties))


def _good_moves(board: Board) -> Iterator[_Reply]:
    choices = shipped_book().moves(board)
    for choice in choices:
        if (loss := round((choices[0].score or 0) - (choice.score or 0), 1)) <= GOOD_DISCS:
            yield _Reply(
                choice.move, f"{loss} off best" if loss else "Best", (-board.empties, loss)
            )
