"""What several Othello commands take: a position, an input file, a player and a seed."""

import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from parlour.cli.output import notice
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.app.othello.study.study import Study
    from parlour.othello import Game
    from parlour.othello.formats.readers import GameReader

STANDARD_INPUT = Path("-")
PLAYER_HELP = (
    "level:1 to level:10, fit, engine:depth=N, engine:seconds=S, classic:depth=N, mcts, "
    "random, gtp:COMMAND, nboard:COMMAND or your own file.py:Class"
)

PositionArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="POSITION",
        help="A transcript such as f5d6c3, 64 cells (X, O, -) and the side to move, or a link.",
    ),
]
PlayerOption = Annotated[
    str, typer.Option("--player", metavar="PLAYER", help=f"Who chooses the moves: {PLAYER_HELP}.")
]
ThreadsOption = Annotated[int, typer.Option(metavar="N", help="Threads to search with.")]
SeedOption = Annotated[
    int | None, typer.Option(metavar="N", help="Make the players' chance repeatable.")
]
RunSeedOption = Annotated[
    int, typer.Option(metavar="N", min=0, help="Decides all that the games leave to chance.")
]

_OPTION_OR_NUMBER = re.compile(r"--|--?[a-z][a-z-]{0,30}(=.*)?|-[\d.]{1,20}", re.DOTALL)


class PositionCommand(TyperCommand):
    """Register a command with `cls=PositionCommand` to let its position begin with `-`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # A leading space hides a board from the option parser, and means nothing in a position.
        return super().parse_args(ctx, [f" {arg}" if _is_board(arg) else arg for arg in args])


def read_position(words: list[str]) -> "Game":
    """The game that a `PositionArgument` gives. Left unquoted, it arrives in several words.

    Transcripts omit passes, so one that is due at the end is played. A board states its side.
    """
    from parlour.othello import parse_position

    text = " ".join(words)
    study = linked_study(text)
    game = study.node.game() if study else parse_position(text, notice)
    if game.moves and game.board.must_pass():
        notice(f"{game.board.turn.value} has no move and passes.")
        return game.after_forced_pass()
    return game


def linked_study(text: str) -> "Study | None":
    """None unless `text` is meant as a link. A file of that very name comes first."""
    from parlour.app.links import kind_of

    if not kind_of(text) or os.path.exists(text):  # noqa: PTH110, since Path refuses long names
        return None
    from parlour.app.othello.games.links import read_othello

    return read_othello(text)


def read_input(file: Path) -> bytes:
    """The content of a file of games or positions, or of `STANDARD_INPUT`, or a link's board."""
    from parlour.othello.formats.files import MAX_FILE_BYTES
    from parlour.support.reading import read_bytes

    if study := linked_study(str(file)):
        return str(study.node.board).encode()
    if file != STANDARD_INPUT:
        return read_bytes(file, MAX_FILE_BYTES)
    content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise ParlourError(f"The input is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
    return content


def input_readers(file: Path) -> "list[GameReader]":
    """A reader for each game in a file, a link or `STANDARD_INPUT`."""
    from parlour.othello.formats import files, wthor

    if study := linked_study(str(file)):
        return [lambda notify: study.record]
    if file == STANDARD_INPUT:
        return files.content_readers(read_input(file), wthor.Names, notice)
    return files.file_readers(file, notice)


def printable(text: str) -> str:
    """Without control characters: names from other people's files must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _is_board(argument: str) -> bool:
    return argument.startswith("-") and not _OPTION_OR_NUMBER.fullmatch(argument)
