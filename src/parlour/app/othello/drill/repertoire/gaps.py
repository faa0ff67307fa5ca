"""The likely replies that a repertoire has no answer to."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from parlour.app.jobs import Context
from parlour.othello.board import Board, Colour, Move
from parlour.othello.book.book import shipped_book
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.othello.library import Library, LibraryError, Query
from parlour.othello.library.selection import Selection
from parlour.othello.opening_names import LINES
from parlour.othello.repertoire import Repertoire, from_f5
from parlour.othello.symmetry import position_key
from parlour.support.translation import _, ngettext

COMMON_SHARE = 0.05
ENOUGH_GAMES = 20
"""With fewer in a position, a common reply may never have come up."""
GOOD_DISCS = 3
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
    """A job. Without `games`, or where there are too few, it uses the book and named openings."""
    repertoire = Repertoire(colour, lines)
    selection = None
    with suppress(LibraryError):  # The archive's own screen says why it cannot be used.
        selection = games[0].select(games[1]) if games else None
    if games and selection:
        source = _("Played at least {share} of the time in the archive's games ({count}).")
        if games[1] != Query():
            source = _("Played at least {share} of the time in the filter's games ({count}).")
        source = source.format(share=f"{COMMON_SHARE:.0%}", count=f"{len(selection):,}")
        # What one opponent plays is wanted however few their games are.
        enough = ENOUGH_GAMES if games[1] == Query() else 0
        return _gaps(repertoire, partial(_common_moves, selection, enough), context, source)
    source = _("In named openings, or within {discs} discs of the book's best.")
    return _gaps(repertoire, _likely_moves, context, source.format(discs=GOOD_DISCS))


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
    for _rank, gap in sorted(found, key=lambda each: each[0]):
        by_position.setdefault(position_key(gap.game.board), gap)
    return Gaps([*by_position.values()][:LISTED_GAPS], len(by_position), source)


def _common_moves(selection: Selection, enough: int, board: Board) -> Iterator[_Reply]:
    statistics = selection.statistics(board)
    for each in statistics.moves:
        games = each.tally.games
        if (share := games / statistics.tally.games) >= COMMON_SHARE:
            words = ngettext("{count} game, {share}", "{count} games, {share}", games)
            evidence = words.format(count=f"{games:,}", share=f"{share:.0%}")
            yield _Reply(each.move, evidence, (-games, -board.empties))
    if statistics.tally.games < enough:
        yield from _likely_moves(board)


def _likely_moves(board: Board) -> Iterator[_Reply]:
    """People favour some moves that the book does not, and those have earned names."""
    scores = {choice.move: choice.score or 0 for choice in shipped_book().moves(board)}
    for move in board.legal_moves():
        loss = round(max(scores.values()) - scores[move], 1) if move in scores else None
        if loss is not None and loss <= GOOD_DISCS:
            evidence = _("{discs} off best").format(discs=loss) if loss else _("Best")
            yield _Reply(move, evidence, (0, -board.empties, loss))
        elif position_key(board.play(move)) in _named_positions():
            yield _Reply(move, _("In a named opening"), (0, -board.empties, GOOD_DISCS))


@cache
def _named_positions() -> set[int]:
    return {position_key(it) for line in LINES.values() for it in parse_transcript(line).boards}
