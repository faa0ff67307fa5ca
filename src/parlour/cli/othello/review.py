"""`parlour othello review`."""

import os
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.othello.arguments import input_readers, printable
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, notice, progress_bar, result
from parlour.cli.pipes import outliving_pipes
from parlour.errors import ParlourError
from parlour.support.outputs import check_outputs, write_report

if TYPE_CHECKING:
    from parlour.othello.formats.readers import GameReader
    from parlour.othello.record import GameRecord
    from parlour.othello.review import Review

EXAMPLES = """Examples:

parlour othello review f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6

parlour othello review game.pgn --html review.html

parlour othello review WTH_2019.wtb --game 12 --save reviewed.pgn --json
"""

_FILE_NAME = re.compile(r"\.[a-z]{2,4}$", re.IGNORECASE)
_WIDTH = 79
_FORMATS_WITH_TAGS = ("ggf", "sgf", "pgn")

GameArgument = Annotated[
    list[str],
    typer.Argument(metavar="GAME", help="A transcript, a file, or - for standard input."),
]
NumberOption = Annotated[
    int | None, typer.Option("--game", metavar="N", help="Which game of a collection, from 1.")
]


def review(
    game: GameArgument,
    number: NumberOption = None,
    imposed: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=60, help="Opening moves not to count: 8 in XOT."),
    ] = None,
    depth: Annotated[
        int | None,
        typer.Option(metavar="N", help="Most moves to look ahead in the midgame."),
    ] = None,
    threads: Annotated[
        int | None,
        typer.Option(metavar="N", help="Threads to search with: one for each core, up to 4."),
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report.")] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the game and its review as GGF, SGF or PGN."),
    ] = None,
    summary: Annotated[
        bool, typer.Option("--summary", help="Print only the totals and the turning point.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Score every move of a game, and find where it was lost."""
    source = " ".join(game).strip()
    with outliving_pipes(bool(html or save)):
        readers = readers_of(source)
        record = pick(readers, number)
        if not record.game.transcript():
            raise ParlourError("This is a position with no moves: try `parlour othello best`.")
        _check_targets(source, len(readers), html, save)
        if imposed is not None:
            record.imposed_moves = imposed
        found = review_of(record, depth, threads)
        _show(found, record, summary, as_json)
        _write(found, record, html, save)


def _show(review: "Review", record: "GameRecord", summary: bool, as_json: bool) -> None:
    from parlour.othello.review import wording
    from parlour.othello.review.fields import move_fields, summary_fields

    if not (summary or as_json):
        print(_line(wording.MOVE_HEADINGS))
    for move in () if summary else review.moves:
        result(move_fields(move), _line(wording.move_row(move)), as_json)
    if summary or not as_json:
        gap = "" if summary else "\n"
        result(summary_fields(review, record), gap + _summary_text(review, record), as_json)


def _is_file(source: str) -> bool:
    # Unlike Path.exists, this takes a long transcript for no file, and not for an error.
    return os.path.exists(source)  # noqa: PTH110


def readers_of(source: str) -> "list[GameReader]":
    from parlour.app.links import kind_of
    from parlour.othello.formats.files import NoGamesError, text_readers

    if source == "-" or kind_of(source) or _is_file(source) or _FILE_NAME.search(source):
        return input_readers(Path(source))
    try:
        return text_readers(source, notice)
    except NoGamesError:
        raise ParlourError(f"{source[:60]!r} is neither a file nor moves like f5d6.") from None


def pick(readers: "list[GameReader]", number: int | None, doing: str = "Reviewing") -> "GameRecord":
    from parlour.othello.formats.readers import check_result

    count = len(readers)
    if number is None:
        number = 1
        if count > 1:
            notice(f"{doing} the first of {count:,} games. Choose another with --game.")
    if not 1 <= number <= count:
        raise ParlourError(f"There is no game {number}: the last is number {count}.")
    record = readers[number - 1](notice)
    check_result(record, notice)
    return record


def _check_targets(source: str, games: int, html: Path | None, save: Path | None) -> None:
    """Refuse now, before the search, a file that would lose the review or the user's games."""
    from parlour.othello.formats import SUFFIXES

    if save and SUFFIXES.get(save.suffix.lower()) not in _FORMATS_WITH_TAGS:
        raise ParlourError("Only a .ggf, .sgf or .pgn file can hold a review.")
    check_outputs(html, save)
    check_outputs(html, save if games > 1 else None, inputs=[source])


def review_of(record: "GameRecord", depth: int | None, threads: int | None = None) -> "Review":
    from parlour.othello.review import DEFAULT_DEPTH, Reviewer
    from parlour.othello.review.examination import MAX_WORKERS
    from parlour.othello.review.saved import reusable_review
    from parlour.support.parallel.workers import core_count

    if depth is None and (saved := reusable_review(record, notice)):
        notice("This review was saved with the game. Give --depth to search afresh.")
        return saved
    count = min(core_count(), MAX_WORKERS) if threads is None else threads
    reviewer = Reviewer(DEFAULT_DEPTH if depth is None else depth, count)
    with compile_progress() as progress:
        reviewer.prepare(progress)
    with progress_bar("Reviewing") as advance:
        for found in reviewer.review(record.game, record.imposed_moves):
            advance(found.length - found.rough, found.length)
    return found


def _write(review: "Review", record: "GameRecord", html: Path | None, save: Path | None) -> None:
    from parlour.othello.formats.files import write_file
    from parlour.othello.review import keep_review
    from parlour.othello.review.report import html_report

    if html:
        write_page(html, html_report(review, record), "game")
    if save:
        keep_review(review, record)
        write_file(save, [record], notify=notice)
        notice(f"Wrote {save}.")


def write_page(path: Path, content: str | bytes, kind: str) -> None:
    write_report(path, content, kind)
    notice(f"Wrote {path}.")


def _summary_text(review: "Review", record: "GameRecord") -> str:
    from parlour.othello import Colour
    from parlour.othello.review import wording

    title = f"{wording.describe_players(record)}: {wording.describe_occasion(record)}"
    fill = textwrap.TextWrapper(_WIDTH).fill
    return "\n".join(
        [
            fill(printable(title)),
            fill(wording.describe_turning_point(review)),
            "",
            _line(("Discs lost", *wording.SUMMARY_HEADINGS[1:])),
            *(_line(wording.summary_row(review, colour)) for colour in Colour),
            "",
            fill(wording.describe_method(review)),
        ]
    )


def _line(cells: Sequence[str]) -> str:
    return f"{cells[0]:10}{''.join(f'{cell:>11}' for cell in cells[1:])}".rstrip()
