"""What several Othello commands take: a position, a player and a seed."""

import re
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from parlour.cli.output import notice

if TYPE_CHECKING:
    from parlour.othello import Game

PLAYER_HELP = (
    "level:1 to level:10, engine:depth=N, engine:seconds=S, classic:depth=N, random, "
    "gtp:COMMAND, nboard:COMMAND or your own file.py:Class"
)

PositionArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="POSITION",
        help="A transcript such as f5d6c3, or 64 cells (X, O, -) and the side to move.",
    ),
]
SeedOption = Annotated[
    int | None, typer.Option(metavar="N", help="Make the players' chance repeatable.")
]

_OPTION_OR_NUMBER = re.compile(r"--|--?[a-z][a-z-]{0,30}(=.*)?|-[\d.]{1,20}", re.DOTALL)


class PositionCommand(TyperCommand):
    """Register a command with `cls=PositionCommand` to let its position begin with `-`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # A leading space hides a board from the option parser, and means nothing in a position.
        return super().parse_args(ctx, [f" {arg}" if _is_board(arg) else arg for arg in args])


def read_position(words: list[str]) -> "Game":
    """The game that a `PositionArgument` gives. Left unquoted, it arrives in several words."""
    from parlour.othello import parse_position

    return parse_position(" ".join(words), notice)


def _is_board(argument: str) -> bool:
    return argument.startswith("-") and not _OPTION_OR_NUMBER.fullmatch(argument)
