"""`parlour pacman path`: breadth-first search between two tiles."""

import re
from typing import Annotated

import typer

from parlour.cli.output import JsonFlag, result
from parlour.cli.pacman.options import MazeArgument, open_maze
from parlour.errors import ParlourError

EXAMPLES = """Examples:

parlour pacman path classic --to 1,1

parlour pacman path classic --from 1,14 --to 26,14 --json"""

_TILE = re.compile(r"\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*")


def path(
    maze: MazeArgument,
    target: Annotated[str, typer.Option("--to", metavar="COL,ROW", help="0,0 is the top left.")],
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="COL,ROW", help="Pac-Man's start, unless given."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the shortest path between two tiles, by breadth-first search."""
    from parlour.pacman import shortest_path

    board = open_maze(maze, to_play=False)
    first = board.pacman_start if start is None else _parse_tile(start)
    last = _parse_tile(target)
    if first not in board.exits:
        raise ParlourError(f"A path cannot start at {_show(first)}, which is not a floor tile.")
    tiles = shortest_path(board, first, last)
    if tiles is None:
        text = f"No path from {_show(first)} to {_show(last)}."
        result({"length": None, "path": None}, text, as_json)
    else:
        moves = len(tiles) - 1
        text = f"{moves} move{'' if moves == 1 else 's'}: {' '.join(map(_show, tiles))}"
        result({"length": moves, "path": tiles}, text, as_json)


def _parse_tile(text: str) -> tuple[int, int]:
    if not (match := _TILE.fullmatch(text)):
        raise ParlourError(f"{text!r} is not a tile: write its column and row, such as 1,29.")
    return int(match[1]), int(match[2])


def _show(tile: tuple[int, int]) -> str:
    return f"{tile[0]},{tile[1]}"
