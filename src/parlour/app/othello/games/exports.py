"""The files that can be made of a game, and a sheet of problems of a file of positions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from parlour.app.jobs import Context
from parlour.app.othello.study.reviewing import review_of
from parlour.app.othello.study.study import Study
from parlour.othello.board import Board
from parlour.othello.engine.engine import Engine
from parlour.othello.formats import write_file
from parlour.othello.player import Request
from parlour.othello.review.report import html_report
from parlour.othello.review.wording import describe_names
from parlour.othello.sharing import problem_sheet
from parlour.othello.sharing.diagrams import numbered_svg
from parlour.support.translation import _


class Export(NamedTuple):
    label: str
    note: str
    name: str
    write: Callable[[Path], object]


def exports_of(study: Study, notify: Callable[[str], None]) -> Iterator[Export]:
    """`notify` hears of what a format leaves out."""
    record, review = study.record, review_of(study.record)
    save = partial(write_file, records=[record], notify=notify)
    whole = _("With variations, comments and review")
    yield Export("SGF", whole, "game.sgf", save)
    yield Export("PGN", whole, "game.pgn", save)
    yield Export("GGF", _("The main line and the names"), "game.ggf", save)
    yield Export(_("Transcript"), _("Only the main line's moves"), "game.txt", save)
    page = text_writer(lambda: html_report(review, record))
    yield Export(_("Web page"), _("A board to step through, and the review"), "game.html", page)
    diagram = text_writer(lambda: numbered_svg(study.node.game(), describe_names(record)))
    yield Export(_("Numbered diagram"), _("The moves up to the board"), "diagram.svg", diagram)
    if review and review.puzzles:
        sheet = text_writer(lambda: problem_sheet.mistakes_sheet(review, record))
        yield Export(_("Problems"), _("The mistakes, to print"), "problems.html", sheet)


def text_writer(make: Callable[[], str]) -> Callable[[Path], object]:
    return lambda path: path.write_bytes(make().encode(errors="replace"))


def answered_sheet(boards: Sequence[Board], context: Context) -> str:
    """A job."""
    engine = context.cache.get(Engine)
    engine.prepare(context.compiling)
    request = Request(context.stop, max_seconds=problem_sheet.ANSWER_SECONDS)
    return problem_sheet.positions_sheet(boards, engine, request)
