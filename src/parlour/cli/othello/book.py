"""`parlour othello book` and `extend-book`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.othello.arguments import PositionArgument, input_readers, read_position
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, notice, progress_bar, result
from parlour.cli.workers import SchedulerOption, WorkersOption
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.othello import Game

EXAMPLES = """Examples:

parlour othello book f5d6

parlour othello book f5d6c3d3c4 --book mine.book --json
"""

EXTEND_EXAMPLES = """Examples:

parlour othello extend-book mine.book my-games.pgn

parlour othello extend-book mine.book --size 25000
"""


def book(
    position: PositionArgument,
    file: Annotated[
        Path | None, typer.Option("--book", metavar="FILE", help="A book of your own.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the opening book's moves, best first. Scores are for the side to move."""
    from parlour.othello.board import move_name
    from parlour.othello.book.book import load_book, shipped_book

    choices = (load_book(file) if file else shipped_book()).moves(read_position(position).board)
    for choice in choices:
        move = move_name(choice.move)
        result({"move": move, "score": choice.score}, f"{move}  {choice.score:+.1f}", as_json)
    if not choices:
        notice("This position is not in the book.")


def extend_book(
    file: Annotated[
        Path, typer.Argument(metavar="BOOK", help="Your book. Repeat the command to resume.")
    ],
    games: Annotated[
        list[Path] | None,
        typer.Argument(metavar="GAMES", help="Files of games whose positions are to be added."),
    ] = None,
    size: Annotated[
        int,
        typer.Option(metavar="N", min=0, help="Then add the best lines, up to so many positions."),
    ] = 0,
    moves: Annotated[
        int, typer.Option(metavar="N", min=0, max=40, help="Go no further into a game.")
    ] = 24,
    min_games: Annotated[
        int, typer.Option(metavar="N", min=1, help="Add only what so many games reach.")
    ] = 1,
    depth: Annotated[
        int, typer.Option(metavar="N", min=2, max=40, help="How deep to search each position.")
    ] = 22,
    deepen: Annotated[
        bool, typer.Option("--deepen", help="Last, search again where the book is shallower.")
    ] = False,
    empty: Annotated[
        bool, typer.Option("--empty", help="Begin a new book with nothing, not with Parlour's.")
    ] = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Add positions to an opening book of your own, along games or along the best lines."""
    from parlour.othello.book.book import SHIPPED_BOOK, Book, load_book, save_book
    from parlour.othello.book.growing import Growth
    from parlour.othello.engine.kernel_cache import compile_kernels
    from parlour.support.outputs import sole_writer
    from parlour.support.parallel import Workers

    if not (games or size or deepen):
        raise ParlourError("Name files of games to follow, a --size to grow to, or --deepen.")
    with sole_writer(file):
        own = load_book(file) if file.exists() else Book() if empty else load_book(SHIPPED_BOOK)
        before = len(own.entries)
        with compile_progress() as progress:
            compile_kernels(progress)
        growth = Growth(own, moves, depth, Workers(workers, scheduler))
        with progress_bar("Searching") as progress:
            for done, total in growth.rounds(_games_in(games or []), min_games, size, deepen):
                save_book(own, file)
                progress(done, total)
        if not file.exists():
            save_book(own, file)
    count, added = len(own.entries), len(own.entries) - before
    text = f"{file} holds {count:,} positions, {added:,} of them new."
    result({"book": str(file), "positions": count, "added": added}, text, as_json)


def _games_in(files: list[Path]) -> "Iterator[Game]":
    for file in files:
        for number, read in enumerate(input_readers(file), 1):
            try:
                yield read(notice).game
            except ParlourError as error:
                notice(f"{file}: game {number} is left out. {error}")
