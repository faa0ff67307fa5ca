"""A game and its review as one HTML page, which needs no other file."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from parlour.othello.board import Colour
from parlour.othello.formats.transcript import write_transcript
from parlour.othello.pictures import describe_turn
from parlour.othello.record import GameRecord
from parlour.othello.review import wording
from parlour.othello.review.findings import MoveReview, Review
from parlour.othello.review.graph import VERDICT_COLOURS
from parlour.othello.review.pictures import board_svg, graph_svg
from parlour.othello.sharing.game_viewer import viewer_html
from parlour.support.pages import whole_page

KEY_MISTAKES = 6


def html_report(review: Review | None, record: GameRecord | None = None) -> str:
    """The page for a review, a record or both. `record` has the names, comments and variations."""
    record = record or (GameRecord.of(review.game) if review else GameRecord())
    marks = {move.number: wording.MARKS[move.verdict] for move in review.moves} if review else {}
    title = wording.describe_players(record)
    style = files(__package__).joinpath("report.css").read_text("utf-8")
    body = f"""<h1>{escape(title)}</h1>
<p class="muted">{escape(wording.describe_occasion(record))}</p>
{viewer_html(record, marks)}
{_findings(review) if review else ""}
<h2>Transcript</h2>
<p class="transcript">{write_transcript(record.game)}</p>"""
    return whole_page(f"{title}: Othello {'review' if review else 'game'}", style, body)


def _findings(review: Review) -> str:
    return f"""<p class="turning-point">{wording.describe_turning_point(review)}</p>
{graph_svg(review)}
<p class="muted">{_legend()}</p>
<h2>Discs lost</h2>
<div class="wide"><table>{_row(wording.SUMMARY_HEADINGS, "th")}{_totals(review)}</table></div>
{_key_mistakes(review)}
<h2>Every move</h2>
<div class="wide"><table class="moves">{_row(wording.MOVE_HEADINGS, "th")}
{"".join(map(_move_row, review.moves))}</table></div>
<p class="muted">Reviewed by Parlour. {wording.describe_method(review)}</p>"""


def _row(cells: Iterable[str], tag: str = "td", attributes: str = "") -> str:
    return f"<tr{attributes}>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>\n"


def _legend() -> str:
    return " &nbsp; ".join(
        f'<span style="color: {shade}">&#9679;</span> {wording.describe_verdict(verdict)}'
        for verdict, shade in VERDICT_COLOURS.items()
    )


def _totals(review: Review) -> str:
    return "".join(_row(wording.summary_row(review, colour)) for colour in Colour)


def _ink(move: MoveReview) -> str:
    return f' style="color: {VERDICT_COLOURS[move.verdict]}"' if move.verdict else ""


def _move_row(move: MoveReview) -> str:
    return _row(wording.move_row(move), attributes=f' id="move-{move.number}"{_ink(move)}')


def _key_mistakes(review: Review) -> str:
    """The turning point and the costliest others, in the order played."""
    turning_point = review.turning_point
    ranked = sorted(review.mistakes, key=lambda move: (move != turning_point, -move.loss))
    figures = [
        _figure(move, move == turning_point)
        for move in review.mistakes
        if move in ranked[:KEY_MISTAKES]
    ]
    if not figures:
        return ""
    key = '<p class="muted">The move played is ringed in red, and the better one in blue.</p>'
    return f"<h2>Key mistakes</h2>\n{key}\n{''.join(figures)}"


def _figure(move: MoveReview, is_turning_point: bool) -> str:
    badge = '<span class="badge">turning point</span>' if is_turning_point else ""
    return (
        f"<figure>{board_svg(move)}<figcaption><b{_ink(move)}>{wording.move_title(move)}</b>"
        f"{badge}<p>{describe_turn(move.board)}. {wording.describe_move(move)}</p>"
        "</figcaption></figure>"
    )
