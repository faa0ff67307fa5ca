"""What the coach says and draws, given the scores of a position's moves."""

from collections.abc import Sequence
from itertools import chain

from parlour.othello import features
from parlour.othello.board import Board, Colour, Move, legal_squares, move_name, squares
from parlour.othello.features import Feature
from parlour.othello.interactive import colour_name, shown_moves
from parlour.othello.player import Choice
from parlour.othello.why import explain, loss_of
from parlour.othello.why.teaching import Mistake
from parlour.support.translation import N_, _

FEATURE_NAMES = {
    Feature.CORNERS: N_("Corners"),
    Feature.MOBILITY: N_("Mobility"),
    Feature.FRONTIER: N_("Frontier"),
    Feature.PARITY: N_("Parity"),
    Feature.STABLE: N_("Stable discs"),
}

_NOTICEABLE_DISCS = 0.5


def rival(board: Board, ranking: Sequence[Choice], played: Move | None = None) -> Mistake | None:
    """What to set the best move against: the one `played`, or else the best with a clear fault."""
    worse = [it.move for it in ranking if loss_of(ranking[0], it) >= _NOTICEABLE_DISCS]
    mistakes = (Mistake.of(board, ranking, it) for it in ([played] if played in worse else worse))
    first = next(mistakes, None)
    return first and next((it for it in chain([first], mistakes) if it.why.idea), first)


def best_move(board: Board, ranking: Sequence[Choice], played: Move | None = None) -> str:
    """Why the best move beats its `rival`."""
    best, mistake = ranking[0], rival(board, ranking, played)
    if len(board.legal_moves()) == 1:
        words = _("{move} is the only move.")
    elif mistake and (mistake.why.idea or mistake.played.move == played):
        return _("{move} is best. {reason}").format(
            move=move_name(best.move), reason=mistake.why.sentence
        )
    elif mistake:
        words = _("{move} is best. The line is {line}.")
    elif len(ranking) < len(board.legal_moves()):
        words = _("{move} is the best of the moves scored so far. The line is {line}.")
    elif any(it.sign_only for it in ranking):
        words = _("{move} is as good as any, though not every margin is known. The line is {line}.")
    else:
        words = _("{move} is as good as any. The line is {line}.")
    line = shown_moves(best.line or (best.move,))
    return words.format(move=move_name(best.move), line=line)


def reason(board: Board, ranking: Sequence[Choice], better: Move, worse: Move) -> str:
    """For a verdict that another search has given. Nothing unless this one bears it out."""
    choices = {it.move: it for it in ranking}
    if not choices.keys() >= {better, worse}:
        return ""
    found = explain(board, choices[better], choices[worse])
    return found.sentence if found.idea else ""


def cost(mistake: Mistake) -> str:
    """As discs at the end: a loss of margin can be more than the board holds."""
    if mistake.spoils_outcome and mistake.better.sign > 0:
        words = _("It throws away the win. {best} is better.")
    elif mistake.spoils_outcome:
        words = _("It throws away the draw. {best} is better.")
    elif mistake.is_exact:
        words = _("{best} is better: {more} discs at the end, not {fewer}.")
    else:
        words = _("{best} is better: about {more} discs at the end, not {fewer}.")
    more, fewer = (int(32.5 + (it.score or 0) / 2) for it in (mistake.better, mistake.played))
    return words.format(best=move_name(mistake.better.move), more=more, fewer=fewer)


def drawing(board: Board, feature: Feature | None) -> tuple[list[Move], str]:
    """The squares to shade for a feature, and what they mean."""
    match feature:
        case None:
            return [], ""
        case Feature.CORNERS:
            shaded = features.open_corners(board) | features.corner_givers(board)
            words = _("Shaded: corners that {mover} can take, and moves that let {other} take one.")
        case Feature.MOBILITY:
            shaded = legal_squares(board.own, board.other)
            words = _("Shaded: {mover}'s moves, {count} to {other}'s {replies}.")
        case Feature.FRONTIER:
            shaded = features.frontier(board)
            words = _("Shaded: discs next to an empty square. Black {black}, White {white}.")
        case Feature.PARITY:
            shaded = sum(each for each in features.regions(board) if each.bit_count() % 2)
            words = _("Shaded: regions with an odd number of empty squares.")
        case Feature.STABLE:
            shaded = features.stable_discs(board)
            words = _("Shaded: discs that can never be turned. Black {black}, White {white}.")
    return list(squares(shaded)), words.format(
        mover=colour_name(board.turn),
        other=colour_name(board.turn.opponent),
        count=shaded.bit_count(),
        replies=legal_squares(board.other, board.own).bit_count(),
        black=(shaded & board.discs(Colour.BLACK)).bit_count(),
        white=(shaded & board.discs(Colour.WHITE)).bit_count(),
    )
