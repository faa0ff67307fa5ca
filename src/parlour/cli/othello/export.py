"""`parlour othello export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.othello import review
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import notice
from parlour.cli.pipes import outliving_pipes
from parlour.errors import ParlourError
from parlour.support.outputs import check_outputs

if TYPE_CHECKING:
    from parlour.othello.formats.readers import GameReader

EXAMPLES = """Examples:

parlour othello export game.pgn --html game.html --diagram game.svg --picture game.png

parlour othello export positions.obf --problems sheet.html
"""


def export(
    game: review.GameArgument,
    number: review.NumberOption = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page to step through the game.")
    ] = None,
    diagram: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a numbered diagram, as SVG.")
    ] = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the last position, as PNG.")
    ] = None,
    problems: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the game's mistakes, or positions, to print."),
    ] = None,
) -> None:
    """Make a web page, a numbered diagram, a picture or a sheet of problems."""
    from parlour.othello.board_picture import BoardPicture
    from parlour.othello.review.report import html_report
    from parlour.othello.review.saved import reusable_review
    from parlour.othello.review.wording import describe_names
    from parlour.othello.sharing.diagrams import board_png, numbered_svg

    if not (html or diagram or picture or problems):
        raise ParlourError("Say what to write: --html, --diagram, --picture or --problems.")
    source = " ".join(game).strip()
    check_outputs(html, diagram, picture, problems, inputs=[source])
    with outliving_pipes(True):
        readers = review.readers_of(source)
        if html or diagram or picture:
            record = review.pick(readers, number, "Exporting")
            if html:
                page = html_report(reusable_review(record, notice), record)
                review.write_page(html, page, "game")
            if diagram:
                svg = numbered_svg(record.game, describe_names(record))
                review.write_page(diagram, svg, "diagram")
            if picture:
                game_so_far = record.game.after_forced_pass()
                shown = BoardPicture(game_so_far.board, game_so_far.last_square)
                review.write_page(picture, board_png(shown), "picture")
        if problems:
            review.write_page(problems, _sheet(readers, number), "problems")


def _sheet(readers: "list[GameReader]", number: int | None) -> str:
    from parlour.othello import Engine, Request
    from parlour.othello.formats.files import read_each
    from parlour.othello.sharing import problem_sheet as sheets

    def refuse(problem: str) -> None:
        raise ParlourError(problem)

    record = review.pick(readers, 1 if number is None else number)
    if not sheets.are_positions([record]):
        record = review.pick(readers, number)
        return sheets.mistakes_sheet(review.review_of(record, None), record)
    records = [record] if number else list(read_each(readers, refuse, notice))
    if not sheets.are_positions(records):
        raise ParlourError("The file has both positions and games: choose one with --game.")
    engine = Engine()
    with compile_progress() as progress:
        engine.prepare(progress)
    request = Request(max_seconds=sheets.ANSWER_SECONDS)
    return sheets.positions_sheet([each.start for each in records], engine, request)
