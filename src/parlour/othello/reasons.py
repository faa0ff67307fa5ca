"""Why one move is better than another, in a player's terms.

The engine decides which is better. A reason is a fact about the two moves, given only if the
engine's lines bear it out. It need not be the whole cause of the difference.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from parlour.othello.board import PASS, Board, Colour, Move, legal_squares, move_name
from parlour.othello.features import CORNERS, Feature, frontier, open_corners, regions, stable_discs
from parlour.othello.player import Choice

_HORIZON_PLIES = 4
"""How far along the lines an advantage must last, if they reach so far."""
_CLEAR_DIFFERENCE = 2
_PARITY_EMPTIES = 16
_SHOWN_PLIES = 6


class Reason(NamedTuple):
    feature: Feature | None
    """None when there is no simple reason, and the text gives the lines."""
    text: str


@dataclass(frozen=True, slots=True)
class _Line:
    moves: tuple[Move, ...]
    boards: tuple[Board, ...]
    """Before each move, and after the last."""

    @classmethod
    def of(cls, board: Board, choice: Choice) -> "_Line":
        moves = choice.line or (choice.move,)
        return cls(moves, tuple(accumulate(moves, Board.play, initial=board)))

    @property
    def name(self) -> str:
        return move_name(self.moves[0])

    @property
    def mover(self) -> Colour:
        return self.boards[0].turn

    def words(self, plies: int = _SHOWN_PLIES) -> str:
        return " ".join(map(move_name, self.moves[:plies]))


def reason_for(board: Board, better: Choice, worse: Choice) -> Reason:
    """The plainest reason to prefer `better`. Both are a search's choices in `board`."""
    good, bad = _Line.of(board, better), _Line.of(board, worse)
    lines = f"There is no simple reason. Compare {good.words()} with {bad.words()}."
    kinds = (_corners, _parity, _stability, _mobility, _frontier)
    return next((reason for kind in kinds for reason in kind(good, bad)), Reason(None, lines))


def _corners(good: _Line, bad: _Line) -> Iterator[Reason]:
    # A pass is a move, so the mover's are the even plies and the opponent's the odd ones.
    if len(good.moves) > 1 and not open_corners(good.boards[1]):
        for ply in range(1, min(len(bad.moves), _HORIZON_PLIES), 2):
            if _is_corner(corner := bad.moves[ply]) and not any(map(_is_corner, good.moves[1::2])):
                yield Reason(
                    Feature.CORNERS,
                    f"{bad.name} gives up the corner {move_name(corner)}: "
                    f"{bad.mover.opponent.value} takes it in the line {bad.words(ply + 1)}.",
                )
    if _is_corner(good.moves[0]) and len(bad.moves) > 2 and good.moves[0] not in bad.moves[::2]:
        yield Reason(Feature.CORNERS, f"{good.name} takes a corner, and can never be turned.")


def _parity(good: _Line, bad: _Line) -> Iterator[Reason]:
    board = good.boards[0]
    if board.empties > _PARITY_EMPTIES:
        return
    odd, even = (next(it for it in regions(board) if it >> x.moves[0] & 1) for x in (good, bad))
    if odd.bit_count() % 2 and not even.bit_count() % 2:
        plies = [ply for ply, move in enumerate(good.moves) if odd >> move & 1]
        if len(plies) == odd.bit_count() and plies[-1] % 2 == 0:
            yield Reason(
                Feature.PARITY,
                f"{good.name} plays into an odd region, of {_count(odd.bit_count(), 'square')}, "
                f"and {good.mover.value} gets the last move there. "
                f"{bad.name} plays into an even one, of {even.bit_count()}.",
            )


def _stability(good: _Line, bad: _Line) -> Iterator[Reason]:
    def stable(board: Board, colour: Colour) -> int:
        return (stable_discs(board) & board.discs(colour)).bit_count()

    more, fewer = (stable(line.boards[1], line.mover) for line in (good, bad))
    if more - fewer >= _CLEAR_DIFFERENCE and _leads_later(good, bad, stable):
        yield Reason(
            Feature.STABLE,
            f"{good.name} makes sure of {more} stable discs for {good.mover.value}, "
            f"against {fewer} after {bad.name}.",
        )


def _mobility(good: _Line, bad: _Line) -> Iterator[Reason]:
    def moves(board: Board, colour: Colour) -> int:
        return legal_squares(board.discs(colour), board.discs(colour.opponent)).bit_count()

    opponent = good.mover.opponent
    fewer, more = (moves(line.boards[1], opponent) for line in (good, bad))
    if more - fewer >= _CLEAR_DIFFERENCE and _leads_later(good, bad, moves):
        yield Reason(
            Feature.MOBILITY,
            f"{good.name} leaves {opponent.value} {_count(fewer, 'move')}, "
            f"against {more} after {bad.name}.",
        )


def _frontier(good: _Line, bad: _Line) -> Iterator[Reason]:
    def exposed(board: Board, colour: Colour) -> int:
        return (frontier(board) & board.discs(colour)).bit_count()

    fewer, more = (exposed(line.boards[1], line.mover) for line in (good, bad))
    if more - fewer >= _CLEAR_DIFFERENCE and _leads_later(bad, good, exposed):
        yield Reason(
            Feature.FRONTIER,
            f"{good.name} leaves {good.mover.value} {_count(fewer, 'frontier disc')} "
            f"(next to an empty square), against {more} after {bad.name}.",
        )


def _leads_later(first: _Line, second: _Line, count: Callable[[Board, Colour], int]) -> bool:
    """Whether, after the replies, the mover's lead in `count` is greater in the first line."""
    ply, mover = min(len(first.moves), len(second.moves), _HORIZON_PLIES), first.mover

    def lead(line: _Line) -> int:
        return count(line.boards[ply], mover) - count(line.boards[ply], mover.opponent)

    return ply > 1 and lead(first) > lead(second)


def _is_corner(move: Move) -> bool:
    return move != PASS and bool(CORNERS >> move & 1)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
