"""How a player opens: their usual lines, and where those leave the book's best moves."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from parlour.othello.board import Board, Colour, Move, move_name
from parlour.othello.book.book import VARIETY_DISCS, Book
from parlour.othello.game import Game
from parlour.othello.library.findings import Tally
from parlour.othello.library.library import Library
from parlour.othello.library.query import Query
from parlour.othello.library.selection import Selection
from parlour.othello.library.stored import LibraryError
from parlour.othello.opening_names import opening_name
from parlour.othello.symmetry import position_key
from parlour.support.translation import _

LINE_MOVES = 12
USUAL_SHARE = 0.04
"""A line is followed for as long as this share of the games with its colour play it."""

_FEW_GAMES = 10  # up to this many, even a line played once is worth knowing


@dataclass(frozen=True, slots=True)
class Departure:
    """A move that is not among the book's best. `loss_discs` is None if the book lacks it."""

    ply: int
    played: Move
    best: Move
    loss_discs: float | None


@dataclass(frozen=True, slots=True)
class Line:
    """`tally` is of the games that reach its end, in any order of moves."""

    game: Game
    tally: Tally
    departure: Departure | None
    """The player's first."""
    book_plies: int
    """How many of its moves, from the first, were made in positions that the book has."""

    @property
    def verdict(self) -> str:
        if left := self.departure:
            move, best = f"{left.ply + 1}. {move_name(left.played)}", move_name(left.best)
            if left.loss_discs is None:
                return _("{move} is not in the book; best {best}").format(move=move, best=best)
            verdict = _("{move} loses {discs}; best {best}")
            return verdict.format(move=move, discs=f"{left.loss_discs:.1f}", best=best)
        if self.book_plies < len(self.game.moves):
            return _("Follows the book until it ends at move {number}").format(
                number=self.book_plies
            )
        return _("Follows the book")

    def fields(self) -> dict[str, object]:
        """For programs."""
        left = self.departure
        return asdict(self.tally) | {
            "line": self.game.transcript(),
            "opening": opening_name(self.game),
            "book_moves": self.book_plies,
            "departure": left
            and {
                "number": left.ply + 1,
                "played": move_name(left.played),
                "best": move_name(left.best),
                "loss_discs": left.loss_discs,
            },
        }


@dataclass(frozen=True, slots=True)
class Side:
    """A player's games from the usual start with one colour, and their lines, commonest first."""

    colour: Colour
    tally: Tally
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Profile:
    names: tuple[str, ...]
    """All those that matched, the commonest first, since part of a name may fit several people."""
    sides: tuple[Side, ...]


def profile_of(library: Library, query: Query, book: Book) -> Profile:
    """The openings of the query's player. Raises `LibraryError` if no game matches."""
    names: Counter[str] = Counter()
    sides = []
    for colour in [query.colour] if query.colour else Colour:
        games = library.select(replace(query, colour=colour))
        names += games.names(colour)
        tally = games.statistics(Board()).tally
        least = max(2, math.ceil(USUAL_SHARE * tally.games)) if tally.games > _FEW_GAMES else 1
        lines = [
            Line(game, ending, _departure(game, colour, book), _book_plies(game, book))
            for game, ending in _usual_lines(games, Game(), least, set())
        ]
        sides.append(Side(colour, tally, tuple(sorted(lines, key=lambda it: -it.tally.games))))
    if not names:
        raise LibraryError(_("No game matches."))
    return Profile(tuple(name for name, _count in names.most_common()), tuple(sides))


def _usual_lines(
    games: Selection, game: Game, least: int, seen: set[int]
) -> Iterator[tuple[Game, Tally]]:
    """The longest lines from `game` that `least` games played. Of two that meet, one goes on."""
    if (key := position_key(game.board)) in seen:
        return
    seen.add(key)
    found = games.statistics(game.board)
    usual = [each.move for each in found.moves if each.tally.games >= least]
    if usual and len(game.moves) < LINE_MOVES:
        for move in usual:
            yield from _usual_lines(games, game.play(move), least, seen)
    elif game.moves:
        yield game, found.tally


def _departure(game: Game, colour: Colour, book: Book) -> Departure | None:
    for ply, (board, move) in enumerate(zip(game.boards, game.moves, strict=False)):
        if board.turn is colour and (choices := book.moves(board)):
            best = choices[0]
            losses = {it.move: round((best.score or 0) - (it.score or 0), 1) for it in choices}
            if losses.get(move, math.inf) > VARIETY_DISCS:
                return Departure(ply, move, best.move, losses.get(move))
    return None


def _book_plies(game: Game, book: Book) -> int:
    unknown = (ply for ply, board in enumerate(game.boards) if not book.moves(board))
    return next(unknown, len(game.moves))
