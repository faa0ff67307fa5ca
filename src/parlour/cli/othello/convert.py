"""`parlour othello convert`, and the writing of games that `library export` shares with it."""

import sys
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.othello.arguments import input_readers
from parlour.cli.output import notice
from parlour.cli.pipes import outliving_pipes
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.othello.record import GameRecord

EXAMPLES = """Examples:
parlour othello convert WTH_2019.wtb --to pgn
parlour othello convert game.pgn --output game.sgf
echo f5d6c3 | parlour othello convert - --to board"""


class Format(StrEnum):
    TRANSCRIPT = "transcript"
    BOARD = "board"
    GGF = "ggf"
    SGF = "sgf"
    PGN = "pgn"


FormatOption = Annotated[
    Format | None,
    typer.Option(
        "--to",
        metavar="FORMAT",
        case_sensitive=False,
        help="transcript, ggf, sgf, pgn, or board for each game's last position.",
    ),
]
OutputOption = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Write here. The suffix can stand in for --to."
    ),
]


def convert(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="Transcripts, boards, GGF, SGF, PGN, WTHOR or a link; - for standard input.",
        ),
    ],
    to: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Convert games to another format.

    The file's format is recognised from its content. Games that cannot be read are listed, the
    others are converted, and the exit status is then 1.
    """
    from parlour.othello.formats.files import read_each
    from parlour.support.outputs import check_outputs

    format_name = chosen_format(to, output)
    check_outputs(output, inputs=[str(file)])
    problems: list[str] = []

    def complain(problem: str) -> None:
        problems.append(problem)
        notice(problem)

    with outliving_pipes(bool(output)):
        write_out(read_each(input_readers(file), complain, notice), format_name, output)
    if problems:
        raise typer.Exit(1)


def chosen_format(to: Format | None, output: Path | None) -> str:
    from parlour.othello.formats.files import format_of

    if to:
        return to.value
    if output:
        return format_of(output)
    raise ParlourError(f"Choose a format with --to: {', '.join(Format)}.")


def write_out(records: Iterator["GameRecord"], format_name: str, output: Path | None) -> bool:
    """Print or save the games, and say whether there were any. No file is made for none."""
    from parlour.othello.formats.files import write_each, write_file

    first = next(records, None)
    if first is None:
        return False
    games = chain([first], records)
    if output:
        write_file(output, games, format_name, notice)
        return True
    for text in write_each(games, format_name, notice):
        # Always UTF-8, as in a saved file, whatever the console would make of an accent.
        sys.stdout.buffer.write(text.encode(errors="replace"))
    return True
