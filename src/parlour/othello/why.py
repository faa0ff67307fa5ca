"""Why one move is worse than another, in a player's terms.

The engine decides which is worse. A reason is a fact that holds in the line after that move and
not in the line after the better one. Of several, the one likely to be worth most is given.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from parlour.othello import features
from parlour.othello.board import PASS, Board, Move, legal_squares, move_name, squares
from parlour.othello.features import C_SQUARES, CORNERS, EDGES, X_SQUARES
from parlour.othello.ideas import Idea
from parlour.othello.interactive import colour_name
from parlour.othello.player import Choice
from parlour.support.translation import _, ngettext

DEPTH = 10
"""Of a search whose lines are long enough to explain by."""
LEAST_LOSS = 2
"""A smaller difference may be the search's own error, and gets no reason."""

_HORIZON_PLIES = 8
"""As far as a person will follow a line."""
_SHOWN_PLIES = 6
_CLEAR_DIFFERENCE = 2
_PARITY_EMPTIES = 16
_COUNTED_EMPTIES = 10


class Explanation(NamedTuple):
    better: Move
    loss: float
    idea: Idea | None
    """None when there is no simple reason, and the sentence gives the line."""
    sentence: str
    squares: tuple[Move, ...]
    """Those that the sentence is about."""
    line: tuple[Move, ...]
    """The worse move, and the best play after it until the idea shows."""


def loss_of(better: Choice, worse: Choice) -> float:
    """In discs, and 0 where only the same outcome is known of both."""
    if better.sign == worse.sign and (better.sign_only or worse.sign_only):
        return 0
    return (better.score or 0) - (worse.score or 0)


def explain(board: Board, better: Choice, worse: Choice) -> Explanation:
    """Both are a search's choices in `board`, with their lines."""
    good, bad, loss = _Line.of(board, better), _Line.of(board, worse), loss_of(better, worse)
    kinds = _KINDS if loss >= LEAST_LOSS else ()
    reasons = (reason for kind in kinds for reason in kind(good, bad))
    plain = _Reason(None, 0, _("Best play after {move} goes {line}."), 0, _SHOWN_PLIES, {})
    reason = max(reasons, key=lambda it: it.weight, default=plain)
    line = bad.moves[: reason.plies]
    sentence = reason.words.format(
        move=move_name(worse.move),
        better=move_name(better.move),
        mover=colour_name(board.turn),
        opponent=colour_name(board.turn.opponent),
        line=" ".join(map(move_name, line)),
        **reason.fields,
    )
    marked = tuple(squares(reason.marked))
    return Explanation(better.move, loss, reason.idea, sentence, marked, line)


class _Reason(NamedTuple):
    idea: Idea | None
    weight: float
    """Roughly how many discs such a thing costs."""
    words: str
    marked: int
    plies: int
    fields: dict[str, object]


@dataclass(frozen=True, slots=True)
class _Line:
    """A pass is a move, so the even plies are the mover's and the odd ones the opponent's."""

    moves: tuple[Move, ...]
    boards: tuple[Board, ...]
    """Before each move, and after the last."""

    @classmethod
    def of(cls, board: Board, choice: Choice) -> "_Line":
        moves = choice.line or (choice.move,)
        return cls(moves, tuple(accumulate(moves, Board.play, initial=board)))

    def mine(self, ply: int) -> int:
        """The mover's discs after so many plies."""
        return self.boards[ply].discs(self.boards[0].turn)

    def theirs(self, ply: int) -> int:
        return self.boards[ply].discs(self.boards[0].turn.opponent)

    def my_moves(self, ply: int) -> int:
        return legal_squares(self.mine(ply), self.theirs(ply))

    def their_moves(self, ply: int) -> int:
        return legal_squares(self.theirs(ply), self.mine(ply))

    def flipped(self, ply: int) -> int:
        return self.boards[ply].other & self.boards[ply + 1].other

    def corners(self, first_ply: int) -> dict[Move, int]:
        """Those that one side takes within the horizon, each with its ply."""
        plies = range(first_ply, min(len(self.moves), _HORIZON_PLIES), 2)
        return {self.moves[ply]: ply for ply in plies if CORNERS >> self.moves[ply] & 1}

    def reaches(self, ply: int) -> bool:
        return ply < len(self.moves) or self.boards[-1].is_over()


def _lost_corner(good: _Line, bad: _Line) -> Iterator[_Reason]:
    lost, move = bad.corners(1), bad.moves[0]
    if len(lost) - len(bad.corners(0)) <= len(good.corners(1)) - len(good.corners(0)):
        return
    for corner, ply in lost.items():
        if corner in good.moves[1::2] or good.their_moves(1) >> corner & 1 or not good.reaches(ply):
            continue
        idea, marked = Idea.CORNER, 1 << corner
        if bad.their_moves(0) >> corner & 1:
            words = _("{move} leaves the corner {corner} open to {opponent}. {better} stops that.")
        elif ply == 1:
            words = _("{move} lets {opponent} take the corner {corner}, and keep it for good.")
            marked |= bad.flipped(1)
        elif X_SQUARES.get(move) == corner:
            idea = Idea.X_SQUARE
            words = _(
                "{move} is an X-square, diagonally next to the empty corner {corner}. "
                "{opponent} soon takes that corner."
            )
        elif C_SQUARES.get(move) == corner:
            idea = Idea.C_SQUARE
            words = _(
                "{move} is a C-square, beside the empty corner {corner}. "
                "{opponent} soon takes that corner."
            )
        else:
            words = _("After {move}, {opponent} soon wins the corner {corner}. {better} holds it off.")
        yield _Reason(idea, 30 - 3 * ply, words, marked, ply + 1, {"corner": move_name(corner)})


def _missed_corner(good: _Line, bad: _Line) -> Iterator[_Reason]:
    won = good.corners(0)
    if len(won) - len(good.corners(1)) <= len(bad.corners(0)) - len(bad.corners(1)):
        return
    for corner, ply in won.items():
        if corner in bad.moves[::2] or not bad.reaches(max(ply, 2)):
            continue
        if ply:
            words = _("{better} soon wins the corner {corner}, by {way}. {move} misses that.")
        else:
            words = _("{move} passes up the corner {corner}, where a disc can never be flipped.")
        way = " ".join(map(move_name, good.moves[: ply + 1]))
        fields: dict[str, object] = {"corner": move_name(corner), "way": way}
        yield _Reason(Idea.MISSED_CORNER, 20 - 3 * ply, words, 1 << corner, 2, fields)


def _x_square(good: _Line, bad: _Line) -> Iterator[_Reason]:
    """The corner may fall only after the line's end, but the disc must still be there to aim at."""
    move, empty = bad.moves[0], features.empty_squares(bad.boards[0])
    corner, other = (X_SQUARES.get(it, PASS) for it in (move, good.moves[0]))
    if empty >> corner & 1 and not empty >> other & 1 and corner not in bad.moves[::2]:
        if corner not in good.moves[1::2] and bad.boards[0].empties > _PARITY_EMPTIES:
            words = _(
                "{move} is an X-square, diagonally next to the empty corner {corner}. "
                "{opponent} can aim to flip it and take that corner."
            )
            marked = 1 << move | 1 << corner
            yield _Reason(Idea.X_SQUARE, 15, words, marked, 4, {"corner": move_name(corner)})


def _their_mobility(good: _Line, bad: _Line) -> Iterator[_Reason]:
    fewer, more = (line.their_moves(1).bit_count() for line in (good, bad))
    if more - fewer < _CLEAR_DIFFERENCE or not _lasts(good, bad, _lead_in_moves):
        return
    few, many = (line.flipped(0).bit_count() for line in (good, bad))
    if many - few >= _CLEAR_DIFFERENCE:
        idea = Idea.GREED
        words = _(
            "{move} flips {many} discs, which leaves {opponent} {more} moves to choose from. "
            "{better} flips only {few}, and leaves {fewer}."
        )
    else:
        idea = Idea.MOBILITY
        words = _("{move} leaves {opponent} {more} moves to choose from. {better} leaves {fewer}.")
    fields: dict[str, object] = {"many": many, "few": few, "more": more, "fewer": fewer}
    yield _Reason(idea, 2 * (more - fewer), words, bad.their_moves(1), 2, fields)


def _own_mobility(good: _Line, bad: _Line) -> Iterator[_Reason]:
    if min(len(good.moves), len(bad.moves)) < 2:
        return
    more, fewer = (line.my_moves(2).bit_count() for line in (good, bad))
    if more - fewer >= _CLEAR_DIFFERENCE and _lasts(good, bad, _lead_in_moves):
        words = ngettext(
            "After {move} and the reply, {mover} has {fewer} move left. {better} keeps {more}.",
            "After {move} and the reply, {mover} has {fewer} moves left. {better} keeps {more}.",
            fewer,
        )
        weight = 12 * (more - fewer) / (more + 2)
        fields: dict[str, object] = {"more": more, "fewer": fewer}
        yield _Reason(Idea.MOBILITY, weight, words, bad.my_moves(2), 2, fields)


def _wall(good: _Line, bad: _Line) -> Iterator[_Reason]:
    few, many = (features.frontier(it.boards[1]) & it.mine(1) & ~it.mine(0) for it in (good, bad))
    difference = many.bit_count() - few.bit_count()
    if difference >= _CLEAR_DIFFERENCE and _lasts(good, bad, _lead_in_frontier):
        words = _(
            "{move} adds {many} discs to {mover}'s wall: they touch empty squares, "
            "where {opponent} may play. {better} adds {few}."
        )
        fields: dict[str, object] = {"many": many.bit_count(), "few": few.bit_count()}
        yield _Reason(Idea.WALL, 1.8 * difference, words, many, 2, fields)


def _free_move(good: _Line, bad: _Line) -> Iterator[_Reason]:
    if len(bad.moves) < 2 or (reply := bad.moves[1]) == PASS or good.their_moves(1) >> reply & 1:
        return
    is_quiet = not bad.my_moves(2) & ~bad.my_moves(1) or not (
        bad.flipped(1) & features.frontier(bad.boards[2])
    )
    if is_quiet and _lasts(good, bad, _lead_in_moves):
        words = _(
            "{move} lets {opponent} play {reply}, a quiet move that gives little away. "
            "After {better}, that move is not there."
        )
        yield _Reason(Idea.TEMPO, 5, words, 1 << reply, 2, {"reply": move_name(reply)})


def _edge(good: _Line, bad: _Line) -> Iterator[_Reason]:
    end = min(len(good.moves), len(bad.moves), _HORIZON_PLIES)
    for ply in range(1, min(end, 4), 2):
        reply = bad.moves[ply]
        for edge in (it for it in EDGES if it >> reply & 1):
            beside = features.around(1 << reply) & edge
            taken = bad.flipped(ply) & edge & bad.theirs(end)
            if reply in good.moves[1::2] or not bad.theirs(end) >> reply & 1:
                continue
            fields: dict[str, object] = {"reply": move_name(reply)}
            if taken and not taken & good.theirs(end):
                words = _("After {move}, {opponent} plays {reply} and takes {mover}'s discs on that edge.")
                yield _Reason(Idea.EDGE, 4 + taken.bit_count(), words, taken, ply + 1, fields)
            elif (beside & bad.mine(ply + 1)).bit_count() == 2:
                words = _("After {move}, {opponent} wedges in at {reply}, between two of {mover}'s edge discs.")
                yield _Reason(Idea.EDGE, 7, words, beside | 1 << reply, ply + 1, fields)


def _stable(good: _Line, bad: _Line) -> Iterator[_Reason]:
    for ply in range(1, min(len(good.moves), len(bad.moves), _SHOWN_PLIES) + 1):
        kept, lost = (features.stable_discs(line.boards[ply]) for line in (good, bad))
        if ply % 2:
            marked, fewer = kept & good.mine(ply), (lost & bad.mine(ply)).bit_count()
            words = _(
                "{better} leads to {more} discs of {mover}'s that can never be flipped. "
                "{move} leads to {fewer}."
            )
        else:
            marked, fewer = lost & bad.theirs(ply), (kept & good.theirs(ply)).bit_count()
            words = _(
                "After {move}, {opponent} gets {more} discs that can never be flipped. "
                "After {better} it is {fewer}."
            )
        more = marked.bit_count()
        if more - fewer > _CLEAR_DIFFERENCE and _lasts(good, bad, _lead_in_stable_discs):
            fields: dict[str, object] = {"more": more, "fewer": fewer}
            yield _Reason(Idea.STABLE, 2 * (more - fewer) - ply, words, marked, max(ply, 2), fields)
            return


def _parity(good: _Line, bad: _Line) -> Iterator[_Reason]:
    board = bad.boards[0]
    if board.empties > _PARITY_EMPTIES:
        return
    region = next(it for it in features.regions(board) if it >> bad.moves[0] & 1)
    size = region.bit_count()
    kept, lost = ([n for n, it in enumerate(x.moves) if region >> it & 1] for x in (good, bad))
    if len(kept) == len(lost) == size and size in (2, 4) and kept[-1] % 2 < lost[-1] % 2:
        words = _(
            "{move} starts on a region of {size} empty squares, so {opponent} gets the last move "
            "there. After {better}, {mover} gets it."
        )
        yield _Reason(Idea.PARITY, 8, words, region, lost[-1] + 1, {"size": size})


def _counting(good: _Line, bad: _Line) -> Iterator[_Reason]:
    ends = bad.boards[-1], good.boards[-1]
    if len(bad.moves) <= _COUNTED_EMPTIES and all(it.is_over() for it in ends):
        fewer, more = (32 + it.final_margin(bad.boards[0].turn) // 2 for it in ends)
        words = _("Count it out: {mover} finishes on {fewer} after {move}, and on {more} after {better}.")
        if fewer < more:
            yield _Reason(Idea.COUNTING, 4, words, 0, len(bad.moves), {"more": more, "fewer": fewer})


def _lasts(good: _Line, bad: _Line, lead: Callable[[_Line, int], int]) -> bool:
    """Whether the mover's lead is greater in the better line, over the turns that follow."""
    plies = range(2, min(len(good.moves), len(bad.moves), _HORIZON_PLIES) + 1)
    return sum(lead(good, ply) - lead(bad, ply) for ply in plies) > 0


def _lead_in_moves(line: _Line, ply: int) -> int:
    return line.my_moves(ply).bit_count() - line.their_moves(ply).bit_count()


def _lead_in_frontier(line: _Line, ply: int) -> int:
    exposed = features.frontier(line.boards[ply])
    return (exposed & line.theirs(ply)).bit_count() - (exposed & line.mine(ply)).bit_count()


def _lead_in_stable_discs(line: _Line, ply: int) -> int:
    stable = features.stable_discs(line.boards[ply])
    return (stable & line.mine(ply)).bit_count() - (stable & line.theirs(ply)).bit_count()


_KINDS = (
    _lost_corner,
    _missed_corner,
    _x_square,
    _their_mobility,
    _own_mobility,
    _wall,
    _free_move,
    _edge,
    _stable,
    _parity,
    _counting,
)
