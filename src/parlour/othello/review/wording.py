"""A review in words, the same in the terminal, the window and the report."""

from parlour.othello.board import Colour, move_name
from parlour.othello.review.findings import CLEAR_LEAD, MoveReview, Phase, Review, Verdict

MARKS = {None: "", Verdict.INACCURACY: "?!", Verdict.MISTAKE: "?", Verdict.BLUNDER: "??"}
TOTALS_HEADINGS = (*(phase.value.title() for phase in Phase), "Total")


def format_score(score: float, exact: bool) -> str:
    """`+6` if exact, `+6.0` if an estimate."""
    return f"{score:+.{0 if exact else 1}f}"


def format_loss(loss: float, exact: bool) -> str:
    return f"{loss:.{0 if exact else 1}f}"


def describe_discs(loss: float, exact: bool) -> str:
    return f"{'' if exact else 'about '}{format_loss(loss, exact)} discs"


def move_title(move: MoveReview) -> str:
    """`23. g2??`"""
    return f"{move.number}. {move_name(move.move)}{MARKS[move.verdict]}"


def describe_lead(move: MoveReview) -> str:
    """Who stands better after the move: `White +6`."""
    if move.score == 0:
        return "level"
    leader = move.colour if move.score > 0 else move.colour.opponent
    return f"{leader.value} {format_score(abs(move.score), move.exact)}"


def describe_move(move: MoveReview) -> str:
    """What the move lost, and what was better."""
    played = f"{move.colour.value}'s {move_name(move.move)}"
    if move.imposed:
        return f"{played} was imposed."
    if move.loss == 0:
        return f"{played} was best."
    return (
        f"{played} ({format_score(move.score, move.exact)}) lost "
        f"{describe_discs(move.loss, move.exact)}; {move_name(move.best)} "
        f"({format_score(move.best_score, move.exact)}) was better."
    )


def describe_turning_point(review: Review) -> str:
    """For a complete review."""
    if move := review.turning_point:
        return f"The game turned at move {move.number}: {describe_move(move)}"
    if review.moves and abs(review.moves[-1].score) >= CLEAR_LEAD:
        return "No single mistake decided the game."
    return "Neither side let a win slip."


def describe_method(review: Review) -> str:
    text = f"Scores are in discs: estimates at depth {review.depth}"
    if exact := next((move for move in review.moves if move.exact), None):
        text += f", exact from move {exact.number}"
        if exact.number == 1:
            text = "Scores are in discs, and exact"
    if review.imposed:
        text += f". Moves up to {review.imposed} were imposed, and are not counted"
    return f"{text}."


def totals_row(review: Review, colour: Colour) -> list[str]:
    """The discs that one player lost, under `TOTALS_HEADINGS`."""
    totals = (review.totals(colour, phase) for phase in (*Phase, None))
    return [f"{each.loss:.1f}" if each.moves else "-" for each in totals]
