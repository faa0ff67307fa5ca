"""What the coach says and draws, given the scores of a position's moves."""

from collections.abc import Sequence

from parlour.othello import features
from parlour.othello.board import Board, Colour, Move, legal_squares, move_name, squares
from parlour.othello.board_picture import score_text
from parlour.othello.features import Feature
from parlour.othello.interactive import colour_name
from parlour.othello.player import Choice
from parlour.othello.reasons import reason_for
from parlour.support.translation import N_, _

SERIOUS_DISCS = 6
FEATURE_NAMES = {
    Feature.CORNERS: N_("Corners"),
    Feature.MOBILITY: N_("Mobility"),
    Feature.FRONTIER: N_("Frontier"),
    Feature.PARITY: N_("Parity"),
    Feature.STABLE: N_("Stable discs"),
}

_NOTICEABLE_DISCS = 0.5


def explanation(board: Board, ranking: Sequence[Choice], played: Move | None = None) -> str:
    """Why the best move beats the one `played`, or else the best of those that are worse."""
    best = ranking[0]
    if len(board.legal_moves()) == 1:
        return _("{move} is the only move.").format(move=_scored(best))
    worse = [each for each in ranking if _loss(best, each) >= _NOTICEABLE_DISCS]
    if not worse:
        if len(ranking) < len(board.legal_moves()):
            words = _("{move} is the best of the moves scored so far. The line is {line}.")
        elif any(it.sign_only for it in ranking):
            words = _(
                "{move} is as good as any, though not every margin is known. The line is {line}."
            )
        else:
            words = _("{move} is as good as any. The line is {line}.")
        line = " ".join(map(move_name, best.line or (best.move,)))
        return words.format(move=_scored(best), line=line)
    rival = next((each for each in worse if each.move == played), worse[0])
    verdict = _("{move} beats {other}.").format(move=_scored(best), other=_scored(rival))
    return f"{verdict} {reason_for(board, best, rival).text}"


def warning(board: Board, ranking: Sequence[Choice], move: Move) -> str:
    """Nothing, unless `move` loses many discs or is proved to spoil the outcome."""
    best, played = ranking[0], next((it for it in ranking if it.move == move), ranking[0])
    loss, exact = _loss(best, played), best.exact and played.exact
    if exact and played.sign < best.sign > 0:
        words = _("{move} loses {loss:.0f} discs, and the win; {best} is better.")
    elif exact and played.sign < best.sign:
        words = _("{move} loses {loss:.0f} discs, and the draw; {best} is better.")
    elif loss < SERIOUS_DISCS:
        return ""
    elif exact:
        words = _("{move} loses {loss:.0f} discs; {best} is better.")
    else:
        words = _("{move} loses about {loss:.0f} discs; {best} is better.")
    verdict = words.format(move=move_name(move), loss=loss, best=move_name(best.move))
    return f"{verdict} {reason_for(board, best, played).text}"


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


def _scored(choice: Choice) -> str:
    return f"{move_name(choice.move)} ({score_text(choice)})"


def _loss(best: Choice, other: Choice) -> float:
    if best.sign == other.sign and (best.sign_only or other.sign_only):
        return 0
    return (best.score or 0) - (other.score or 0)
