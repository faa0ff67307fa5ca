"""Finding what is wrong or odd in a maze's text, by line and column."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from parlour.errors import ParlourError
from parlour.pacman.grid import Direction, Tile, ahead
from parlour.pacman.maze import symbols
from parlour.pacman.maze.drawing import Drawing
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import MazeError, parse_maze
from parlour.pacman.pathfinding import reachable

MAX_PROBLEMS_OF_A_KIND: Final = 10

Severity = Literal["error", "warning"]


class Problem(NamedTuple):
    line: int
    column: int
    """Both count from 1. A problem of the whole maze is placed at its first tile."""
    severity: Severity
    """An error stops the maze from being played; a warning does not."""
    message: str


class Finding(NamedTuple):
    tiles: Sequence[Tile]
    """The tiles that have the problem, or `WHOLE_MAZE`."""
    message: str
    severity: Severity = "warning"


WHOLE_MAZE: Final = ((0, 0),)


def check_maze(text: str, name: str = "untitled") -> list[Problem]:
    """The problems of a maze's text, in reading order."""
    try:
        drawing = Drawing(text, name)
    except ParlourError as error:
        return [Problem(1, 1, "error", str(error))]
    return sorted(problem for each in check_tiles(drawing) for problem in _locate(each, drawing))


def check_tiles(drawing: Drawing) -> list[Finding]:
    """Each kind of problem that the maze has, with all of its tiles. Errors come first."""
    findings = list(_check_symbols(drawing))
    try:
        maze = parse_maze(drawing.text, drawing.name)
    except MazeError as error:
        findings.append(Finding([error.tile], str(error), "error"))
    else:
        findings += _check_play(drawing, maze)
    return sorted((each for each in findings if each.tiles), key=lambda it: it.severity != "error")


def _check_symbols(drawing: Drawing) -> Iterator[Finding]:
    width = drawing.width
    ends = [(len(row.symbols), y) for y, row in enumerate(drawing.rows)]
    short = [(x, y) for x, y in ends if x < width]
    yield Finding(short, f"This row is short of {width} tiles, so it is filled with wall.")
    long = [(width, y) for y, row in enumerate(drawing.rows) if row.symbols[width:].strip()]
    yield Finding(long, f"This row is longer than {width} tiles, so the rest is ignored.")
    for symbol in drawing.unknown_symbols:
        yield Finding(drawing.tiles(symbol), f"The unknown symbol {symbol!r} is read as floor.")
    yield Finding(drawing.tiles(symbols.PACMAN)[1:], "Only the first P counts.")


def _check_play(drawing: Drawing, maze: Maze) -> Iterator[Finding]:
    try:
        maze.require_playable()
    except ParlourError as error:
        yield Finding(maze.pacman_starts[:1] or WHOLE_MAZE, str(error), "error")
    if not maze.pacman_starts:
        return
    area = reachable(maze.exits, maze.pacman_start)

    def cut_off(tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile not in area]

    lost_dots = cut_off(drawing.tiles(symbols.DOTS))
    yield Finding(lost_dots, "Pac-Man cannot reach this dot, so it does not count.")
    yield Finding(cut_off(maze.ghost_starts), "This ghost is walled off from Pac-Man.")
    if maze.house:
        yield Finding(cut_off(maze.house.porch[:1]), "The house is walled off from Pac-Man.")
    elif not maze.ghost_starts:
        yield Finding(WHOLE_MAZE, "There are no ghosts: add a house or a G.")
    blind = {tile for tile in area if _opens_onto_wall(maze, tile)}
    yield Finding(list(blind), "This opening leads nowhere, since the opposite border is wall.")
    yield Finding([tile for tile in area - blind if len(maze.exits[tile]) == 1], "Dead end.")


def _opens_onto_wall(maze: Maze, tile: Tile) -> bool:
    beyond = (ahead(tile, way) for way in Direction if way not in maze.exits[tile])
    return any(not (0 <= x < maze.width and 0 <= y < maze.height) for x, y in beyond)


def _locate(finding: Finding, drawing: Drawing) -> list[Problem]:
    places = sorted(map(drawing.line_and_column, finding.tiles))
    shown, rest = places[:MAX_PROBLEMS_OF_A_KIND], places[MAX_PROBLEMS_OF_A_KIND:]
    problems = [Problem(*place, finding.severity, finding.message) for place in shown]
    if rest:
        message = f"{finding.message} ({len(rest):,} more like it are not listed.)"
        problems[-1] = problems[-1]._replace(message=message)
    return problems
