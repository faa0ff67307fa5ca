"""A review in words, the same in the terminal, the page and the report."""

from parlour.othello.board import Colour, move_name
from parlour.othello.interactive import colour_name
from parlour.othello.record import GameRecord
from parlour.othello.review.findings import CLEAR_LEAD, MoveReview, Phase, Review, Verdict
from parlour.support.translation import _, listed

MARKS = {None: "", Verdict.INACCURACY: "?!", Verdict.MISTAKE: "?", Verdict.BLUNDER: "??"}
TOTALS_HEADINGS = (*(phase.value.title() for phase in Phase), "Total")
SUMMARY_HEADINGS = ("Side", *TOTALS_HEADINGS, "Best moves", "Mistakes")
MOVE_HEADINGS = ("Move", "Side", "Score", "Lost", "Better", "Its score", "How sure")


def format_score(score: float, exact: bool) -> str:
    """`+6` if exact, `+6.0` if an estimate."""
    return f"{score:+.{0 if exact else 1}f}"


def format_loss(loss: float, exact: bool) -> str:
    return f"{loss:.{0 if exact else 1}f}"


def describe_discs(loss: float, exact: bool) -> str:
    words = _("{count} discs") if exact else _("about {count} discs")
    return words.format(count=format_loss(loss, exact))


def format_sureness(move: MoveReview) -> str:
    """`exact`, `book`, or an estimate's margin: `±2`, after `unsure` if it covers a mistake."""
    if move.exact:
        return "exact"
    margin = "book" if move.book else f"±{move.margin}" if move.margin else ""
    return f"unsure {margin}" if move.uncertain else margin


def move_title(move: MoveReview) -> str:
    """`23. g2??`"""
    return f"{move.number}. {move_name(move.move)}{MARKS[move.verdict]}"


def describe_verdict(verdict: Verdict) -> str:
    return f"{MARKS[verdict]} {verdict.name.lower()}: {verdict.value}+ discs"


def describe_players(record: GameRecord) -> str:
    names = {Colour.BLACK: record.black, Colour.WHITE: record.white}
    return " v ".join(f"{name} ({it.value})" if name else it.value for it, name in names.items())


def describe_names(record: GameRecord) -> str:
    """The players and the occasion, for a caption. Empty if no player is named."""
    if not (record.black or record.white):
        return ""
    return ", ".join(filter(None, (describe_players(record), *_setting(record))))


def _setting(record: GameRecord) -> tuple[str, str, str]:
    stage = record.tags.get("Round", "").strip("?-")
    return record.event, stage and f"round {stage}", record.date


def describe_occasion(record: GameRecord) -> str:
    """The result, event, round and date, as far as they are known."""
    return ", ".join(filter(None, (str(record.result or "Unfinished"), *_setting(record))))


def describe_standing(move: MoveReview) -> str:
    """`After move 23: White +6`"""
    leader = move.colour if move.score > 0 else move.colour.opponent
    lead = f"{leader.value} {format_score(abs(move.score), move.exact)}"
    return f"After move {move.number}: {lead if move.score else 'level'}"


def describe_move(move: MoveReview) -> str:
    """What the move lost, and what was better."""
    if move.imposed:
        words = _("{colour}'s {move} was imposed.")
    elif move.loss == 0:
        words = (
            _("{colour}'s {move} was best, by the book.")
            if move.book
            else _("{colour}'s {move} was best.")
        )
    elif move.book:
        words = _(
            "{colour}'s {move} ({score}) lost {discs}; {best} ({best_score}) was better, "
            "by the book."
        )
    else:
        words = _("{colour}'s {move} ({score}) lost {discs}; {best} ({best_score}) was better.")
    return _filled(f"{words} {_doubt(move)}".strip(), move)


def describe_roughly(move: MoveReview, is_mistake: bool) -> str:
    if is_mistake:
        return _filled(_("Rough: {colour}'s {move} ({score}) seems to lose {discs}."), move)
    return _filled(_("Rough: {colour}'s {move} ({score}) is no obvious mistake."), move)


def _filled(words: str, move: MoveReview) -> str:
    return words.format(
        number=move.number,
        colour=colour_name(move.colour),
        move=move_name(move.move),
        score=format_score(move.score, move.exact),
        discs=describe_discs(move.loss, move.exact),
        best=move_name(move.best),
        best_score=format_score(move.best_score, move.exact),
        margin=move.margin,
    )


def _doubt(move: MoveReview) -> str:
    if move.uncertain:
        return _("That is uncertain: the estimate may be off by {margin}.")
    return _("The estimate may be off by {margin}.") if move.margin and move.verdict else ""


def describe_turning_point(review: Review, *, hides_answer: bool = False) -> str:
    if review.length and not review.moves:
        return _("The review stopped before it had any scores.")
    if not review.complete:
        words = _("The review stopped after {done} of {count} moves.")
        return words.format(done=len(review.moves), count=review.length)
    if move := review.turning_point:
        if hides_answer:
            words = _("The game turned at move {number}: {colour}'s {move} lost {discs}.")
            return _filled(words, move)
        words = _("The game turned at move {number}: {verdict}")
        return words.format(number=move.number, verdict=describe_move(move))
    if review.moves and abs(review.moves[-1].score) >= CLEAR_LEAD:
        return _("No single mistake decided the game.")
    return _("Neither side let a win slip.")


def describe_method(review: Review) -> str:
    estimated = sum(not move.exact for move in review.moves)
    booked = sum(move.book for move in review.moves)
    kinds = [_("the book's to move {number}").format(number=booked)] if booked else []
    if estimated > booked:
        varies = any(move.margin for move in review.moves)
        words = _("estimates up to depth {depth}") if varies else _("estimates at depth {depth}")
        kinds.append(words.format(depth=review.depth))
    if estimated < len(review.moves):
        kinds.append(_("exact from move {number}").format(number=estimated + 1))
    text = _("Scores are in discs, for the side that moved: {kinds}.")
    text = text.format(kinds=listed(kinds) or _("none yet"))
    if any(move.margin for move in review.moves[booked:]):
        text += " " + _("A loss marked ±2 may well be off by 2.")
    stretch = review.last_stretch_empties
    if any(not move.exact and move.board.empties <= stretch for move in review.moves):
        text += " " + _("The game ended too early for all of its last 20 moves to be solved.")
    if review.imposed:
        words = _("Play was imposed up to move {number}, and is not counted.")
        text += " " + words.format(number=review.imposed)
    return text


def totals_row(review: Review, colour: Colour) -> list[str]:
    """The discs that one player lost, under `TOTALS_HEADINGS`."""
    totals = (review.totals(colour, phase) for phase in (*Phase, None))
    return [f"{each.loss:.1f}" if each.moves else "-" for each in totals]


def summary_row(review: Review, colour: Colour) -> list[str]:
    """One player's game, under `SUMMARY_HEADINGS`."""
    totals = review.totals(colour)
    counts = (f"{totals.best_moves} of {totals.moves}", str(totals.mistakes))
    return [colour.value, *totals_row(review, colour), *counts]


def move_row(move: MoveReview) -> list[str]:
    """One move under `MOVE_HEADINGS`, with blanks where there was nothing better."""
    cells = [move_title(move), move.colour.value, format_score(move.score, move.exact)]
    if move.loss == 0:
        return [*cells, "imposed" if move.imposed else "", "", "", format_sureness(move)]
    better = (move_name(move.best), format_score(move.best_score, move.exact))
    return [*cells, format_loss(move.loss, move.exact), *better, format_sureness(move)]
