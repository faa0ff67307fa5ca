"""Each kind of reason: a function of the better line and the worse, which yields what holds."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from parlour.othello import features
from parlour.othello.board import PASS, move_name
from parlour.othello.features import C_SQUARES, EDGES, X_SQUARES
from parlour.othello.ideas import Idea
from parlour.othello.interactive import shown_moves
from parlour.othello.why.line import HORIZON_PLIES, Line
from parlour.support.translation import _, ngettext

_CLEAR_DIFFERENCE = 2
_ENDING_EMPTIES = 16
_COUNTED_EMPTIES = 10
_X_SQUARE_DISCS = 15


class Reason(NamedTuple):
    idea: Idea | None
    weight: float
    """Roughly how many discs such a thing costs."""
    words: str
    marked: int
    """The squares that matter."""
    plies: int
    """How much of the worse line shows it."""
    fields: dict[str, object]


def _wipe_out(good: Line, bad: Line) -> Iterator[Reason]:
    plies = len(bad.moves)
    if plies <= HORIZON_PLIES and not bad.mine(plies) and good.mine(len(good.moves)):
        words = _("After {move}, {opponent} can flip every last disc, which ends the game.")
        yield Reason(Idea.WIPE_OUT, 64, words, bad.flipped(plies - 1), plies, {})


def _lost_corner(good: Line, bad: Line) -> Iterator[Reason]:
    lost, move = bad.corners(1), bad.moves[0]
    if len(lost) - len(bad.corners(0)) <= len(good.corners(1)) - len(good.corners(0)):
        return
    for corner, ply in lost.items():
        if corner in good.moves[1::2] or good.their_moves(1) >> corner & 1 or not good.reaches(ply):
            continue
        idea, marked = Idea.CORNER, 1 << corner
        if corner == good.moves[0]:
            idea = Idea.MISSED_CORNER
            words = _("{move} passes up the corner {corner}, and {opponent} takes it instead.")
        elif bad.their_moves(0) >> corner & 1:
            words = _("{move} leaves the corner {corner} open to {opponent}. {better} stops that.")
        elif ply == 1:
            words = _("{move} lets {opponent} take the corner {corner}, and keep it for good.")
            if X_SQUARES.get(move) == corner:
                words = _(
                    "{move} is an X-square, diagonally next to an empty corner. "
                    "{opponent} flips it, and takes the corner {corner} for good."
                )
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
            words = _(
                "After {move}, {opponent} soon wins the corner {corner}. {better} holds it off."
            )
        weight = max(30 - 3 * ply, _X_SQUARE_DISCS * (idea is Idea.X_SQUARE))
        yield Reason(idea, weight, words, marked, ply + 1, {"corner": move_name(corner)})


def _missed_corner(good: Line, bad: Line) -> Iterator[Reason]:
    won = good.corners(0)
    if len(won) - len(good.corners(1)) <= len(bad.corners(0)) - len(bad.corners(1)):
        return
    for corner, ply in won.items():
        if corner in bad.moves[::2] or not bad.reaches(max(ply, 2)):
            continue
        if ply:
            words = _("{move} misses a way to the corner {corner}: {way}.")
        else:
            words = _("{move} passes up the corner {corner}, where a disc can never be flipped.")
        way = shown_moves(good.moves[: ply + 1])
        fields: dict[str, object] = {"corner": move_name(corner), "way": way}
        yield Reason(Idea.MISSED_CORNER, 20 - 3 * ply, words, 1 << corner, 2, fields)


def _x_square(good: Line, bad: Line) -> Iterator[Reason]:
    """The corner often falls only after the end of the line."""
    move, empty = bad.moves[0], features.empty_squares(bad.boards[0])
    corner, other = (X_SQUARES.get(it, PASS) for it in (move, good.moves[0]))
    is_new_risk = empty >> corner & 1 and not empty >> other & 1 and corner not in good.moves[1::2]
    if is_new_risk and corner not in bad.moves[::2] and empty.bit_count() > _ENDING_EMPTIES:
        words = _(
            "{move} is an X-square, diagonally next to the empty corner {corner}. "
            "{opponent} can aim to flip it and take that corner."
        )
        marked, plies = 1 << move | 1 << corner, bad.corners(1).get(corner, 1) + 1
        fields: dict[str, object] = {"corner": move_name(corner)}
        yield Reason(Idea.X_SQUARE, _X_SQUARE_DISCS, words, marked, plies, fields)


def _their_mobility(good: Line, bad: Line) -> Iterator[Reason]:
    fewer, more = (line.their_moves(1).bit_count() for line in (good, bad))
    if more - fewer < max(_CLEAR_DIFFERENCE, more / 7) or not _lasts(good, bad, _lead_in_moves):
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
    yield Reason(idea, 2 * (more - fewer), words, bad.their_moves(1), 2, fields)


def _own_mobility(good: Line, bad: Line) -> Iterator[Reason]:
    if min(len(good.moves), len(bad.moves)) < 2:
        return
    more, fewer = (line.my_moves(2).bit_count() for line in (good, bad))
    if more - fewer >= max(_CLEAR_DIFFERENCE, more / 4) and _lasts(good, bad, _lead_in_moves):
        words = ngettext(
            "After {move} and the reply, {mover} has {fewer} move. {better} keeps {more}.",
            "After {move} and the reply, {mover} has {fewer} moves to choose from. "
            "{better} keeps {more}.",
            fewer,
        )
        weight = 12 * (more - fewer) / (more + 2)
        fields: dict[str, object] = {"more": more, "fewer": fewer}
        yield Reason(Idea.MOBILITY, weight, words, bad.my_moves(2), 2, fields)


def _wall(good: Line, bad: Line) -> Iterator[Reason]:
    few, many = (features.frontier(it.boards[1]) & it.mine(1) & ~it.mine(0) for it in (good, bad))
    difference = many.bit_count() - few.bit_count()
    if difference >= _CLEAR_DIFFERENCE and _lasts(good, bad, _lead_in_frontier):
        words = _(
            "{move} builds a wall: it adds {many} discs on the outside, where {opponent} can get "
            "at them. {better} adds {few}."
        )
        fields: dict[str, object] = {"many": many.bit_count(), "few": few.bit_count()}
        yield Reason(Idea.WALL, 1.8 * difference, words, many, 2, fields)


def _free_move(good: Line, bad: Line) -> Iterator[Reason]:
    if len(bad.moves) < 2 or (reply := bad.moves[1]) == PASS or good.their_moves(1) >> reply & 1:
        return
    is_quiet = not bad.my_moves(2) & ~bad.my_moves(1) or not (
        bad.flipped(1) & features.frontier(bad.boards[2])
    )
    if is_quiet and _lasts(good, bad, _lead_in_moves):
        words = _(
            "{move} lets {opponent} play {reply}, a spare move that gives little away. "
            "{better} does not allow it."
        )
        if reply == good.moves[0]:
            words = _("{move} leaves {opponent} a spare move at {reply}. Play there first.")
        yield Reason(Idea.TEMPO, 5, words, 1 << reply, 2, {"reply": move_name(reply)})


def _edge(good: Line, bad: Line) -> Iterator[Reason]:
    """An edge move that the reply takes back for good, or wedges in beside."""
    if len(bad.moves) < 3 or (reply := bad.moves[1]) in (PASS, *good.moves[1::2]):
        return
    if not _lasts(good, bad, _lead_in_moves):  # good players give edges away for mobility
        return
    played, end = 1 << bad.moves[0], min(len(bad.moves), HORIZON_PLIES)
    edge = next((it for it in EDGES if it & played and (it & bad.theirs(end)) >> reply & 1), 0)
    taken, beside = bad.flipped(1) & edge, features.around(1 << reply) & edge & bad.mine(2)
    fields: dict[str, object] = {"reply": move_name(reply)}
    if taken & played & bad.theirs(end) and taken != played:
        words = _("{opponent} answers {move} with {reply}, and takes that whole run of edge discs.")
        yield Reason(Idea.EDGE, 5 + 2 * taken.bit_count(), words, taken, 2, fields)
    elif beside & played and beside.bit_count() == 2:
        words = _("{move} leaves a gap on the edge, and {opponent} wedges in at {reply}.")
        yield Reason(Idea.EDGE, 7, words, beside, 2, fields)


def _stable(good: Line, bad: Line) -> Iterator[Reason]:
    end = min(len(good.moves), len(bad.moves), HORIZON_PLIES)
    if _lead_in_stable_discs(good, end) - _lead_in_stable_discs(bad, end) <= _CLEAR_DIFFERENCE:
        return  # the same discs, a move or two later, are no gain
    before = features.stable_discs(bad.boards[0])
    for ply in range(1, min(end, 4) + 1):
        kept, lost = (features.stable_discs(line.boards[ply]) & ~before for line in (good, bad))
        if ply % 2:
            marked, fewer = kept & good.mine(ply), (lost & bad.mine(ply)).bit_count()
            words = _(
                "With {better}, {mover} soon gains {more} discs that can never be flipped. "
                "With {move} it is {fewer}."
            )
        else:
            marked, fewer = lost & bad.theirs(ply), (kept & good.theirs(ply)).bit_count()
            words = _(
                "After {move}, {opponent} soon gains {more} discs that can never be flipped. "
                "After {better} it is {fewer}."
            )
        more = marked.bit_count()
        if more - fewer > _CLEAR_DIFFERENCE:
            fields: dict[str, object] = {"more": more, "fewer": fewer}
            weight = min(2 * (more - fewer) - ply, 12)
            yield Reason(Idea.STABLE, weight, words, marked, max(ply, 2), fields)
            return


def _parity(good: Line, bad: Line) -> Iterator[Reason]:
    board = bad.boards[0]
    if board.empties > _ENDING_EMPTIES:
        return
    region = next(it for it in features.regions(board) if it >> bad.moves[0] & 1)
    size = region.bit_count()
    kept, lost = ([n for n, it in enumerate(x.moves) if region >> it & 1] for x in (good, bad))
    if len(kept) == len(lost) == size and size in (2, 4) and kept[-1] % 2 < lost[-1] % 2:
        words = _(
            "{move} starts on a region of {size} empty squares, so {opponent} gets the last move "
            "there. After {better}, {mover} gets it."
        )
        yield Reason(Idea.PARITY, 8, words, region, lost[-1] + 1, {"size": size})


def _counting(good: Line, bad: Line) -> Iterator[Reason]:
    ends = bad.boards[-1], good.boards[-1]
    if len(bad.moves) <= _COUNTED_EMPTIES and all(it.is_over() for it in ends):
        fewer, more = (32 + it.final_margin(bad.boards[0].turn) // 2 for it in ends)
        words = _(
            "Count it out: {mover} finishes on {fewer} after {move}, and on {more} after {better}."
        )
        if fewer < more:
            yield Reason(Idea.COUNTING, 4, words, 0, len(bad.moves), {"more": more, "fewer": fewer})


def _lasts(good: Line, bad: Line, lead: Callable[[Line, int], int]) -> bool:
    """Whether the mover's lead is greater in the better line, over the turns that follow."""
    plies = range(2, min(len(good.moves), len(bad.moves), HORIZON_PLIES) + 1)
    return sum(lead(good, ply) - lead(bad, ply) for ply in plies) > 0


def _lead_in_moves(line: Line, ply: int) -> int:
    return line.my_moves(ply).bit_count() - line.their_moves(ply).bit_count()


def _lead_in_frontier(line: Line, ply: int) -> int:
    exposed = features.frontier(line.boards[ply])
    return (exposed & line.theirs(ply)).bit_count() - (exposed & line.mine(ply)).bit_count()


def _lead_in_stable_discs(line: Line, ply: int) -> int:
    stable = features.stable_discs(line.boards[ply])
    return (stable & line.mine(ply)).bit_count() - (stable & line.theirs(ply)).bit_count()


KINDS = (
    _wipe_out,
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
