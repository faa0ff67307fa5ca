"""What the coach says and draws, given the scores of a position's moves."""

from collections.abc import Sequence

from parlour.othello import features
from parlour.othello.board import Board, Colour, Move, legal_squares, move_name, squares
from parlour.othello.board_picture import score_text
from parlour.othello.features import Feature
from parlour.othello.player import Choice
from parlour.othello.reasons import reason_for

SERIOUS_DISCS = 6
DRAWINGS = {"Draw nothing": None} | {f"Draw {each.value}": each for each in Feature}

_NOTICEABLE_DISCS = 0.5


def explanation(board: Board, ranking: Sequence[Choice], played: Move | None = None) -> str:
    """Why the best move beats the one `played`, or else the best of those that are worse."""
    best = ranking[0]
    verdict = f"{move_name(best.move)} ({score_text(best)})"
    if len(board.legal_moves()) == 1:
        return f"{verdict} is the only move."
    worse = [each for each in ranking if _loss(best, each) >= _NOTICEABLE_DISCS]
    if not worse:
        line = " ".join(map(move_name, best.line or (best.move,)))
        unknown = ", though not every margin is known" * any(it.sign_only for it in ranking)
        return f"{verdict} is as good as any{unknown}. The line is {line}."
    rival = next((each for each in worse if each.move == played), worse[0])
    reason = reason_for(board, best, rival)
    return f"{verdict} beats {move_name(rival.move)} ({score_text(rival)}). {reason.text}"


def warning(board: Board, ranking: Sequence[Choice], move: Move) -> str:
    """Nothing, unless `move` loses many discs or is proved to spoil the outcome."""
    best, played = ranking[0], next(each for each in ranking if each.move == move)
    loss, exact = _loss(best, played), best.exact and played.exact
    if loss < SERIOUS_DISCS and not (exact and played.sign < best.sign):
        return ""
    cost = f"{move_name(move)} loses {'' if exact else 'about '}{loss:.0f} discs"
    if exact and played.sign < best.sign:
        cost += f", and the {'win' if best.sign > 0 else 'draw'}"
    return f"{cost}; {move_name(best.move)} is better. {reason_for(board, best, played).text}"


def drawing(board: Board, feature: Feature | None) -> tuple[list[Move], str]:
    """The squares to shade for a feature, and what they mean."""
    mover, opponent = board.turn.value, board.turn.opponent.value

    def tally(discs: int) -> str:
        return ", ".join(f"{it.value} {(discs & board.discs(it)).bit_count()}" for it in Colour)

    match feature:
        case None:
            return [], ""
        case Feature.CORNERS:
            shaded = features.open_corners(board) | features.corner_givers(board)
            legend = f"corners that {mover} can take, and moves that let {opponent} take one"
        case Feature.MOBILITY:
            shaded = legal_squares(board.own, board.other)
            theirs = legal_squares(board.other, board.own).bit_count()
            legend = f"{mover}'s moves, {shaded.bit_count()} to {opponent}'s {theirs}"
        case Feature.FRONTIER:
            shaded = features.frontier(board)
            legend = f"discs next to an empty square. {tally(shaded)}"
        case Feature.PARITY:
            shaded = sum(each for each in features.regions(board) if each.bit_count() % 2)
            legend = "regions with an odd number of empty squares"
        case Feature.STABLE:
            shaded = features.stable_discs(board)
            legend = f"discs that can never be turned. {tally(shaded)}"
    return list(squares(shaded)), f"Shaded: {legend}."


def _loss(best: Choice, other: Choice) -> float:
    if best.sign == other.sign and (best.sign_only or other.sign_only):
        return 0
    return (best.score or 0) - (other.score or 0)
