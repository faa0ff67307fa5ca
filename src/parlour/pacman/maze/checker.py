"""Finding what is wrong or odd in a maze's text, by line and column."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from parlour.errors import ParlourError
from parlour.pacman.grid import Direction, Tile, ahead
from parlour.pacman.maze import symbols
from parlour.pacman.maze.drawing import Drawing
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import MAX_GHOSTS, MazeError, parse_maze
from parlour.pacman.pathfinding import reachable
from parlour.support.translation import N_, _

MAX_PROBLEMS_OF_A_KIND: Final = 10

Severity = Literal["error", "warning"]

_CROWD = N_("There are too many ghosts. Paint over some with Floor.")
_DOOR = N_("The House needs one Door, one or two tiles wide, with floor above and House below.")
_NO_PACMAN = N_("Place Pac-Man, with the Pac-Man tool.")
_NO_DOT = N_("Pac-Man can reach no dot. Draw one with the Dot tool, or open a way.")
_NO_GHOST = N_("There are no ghosts. Add one with the Ghost tool, or draw a House.")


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
    in_editor: str = ""
    """What to say where there are tools and no symbols, if `message` will not do."""

    @property
    def advice(self) -> str:
        """For the editor, in the reader's language."""
        return _(self.in_editor or self.message)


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
        is_crowded = len(drawing.tiles(drawing.ghost_symbols)) > MAX_GHOSTS
        findings.append(Finding([error.tile], str(error), "error", _CROWD if is_crowded else _DOOR))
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
    yield Finding(drawing.tiles(symbols.PACMAN)[1:], N_("Only the first Pac-Man counts."))


def _check_play(drawing: Drawing, maze: Maze) -> Iterator[Finding]:
    try:
        maze.require_playable()
    except ParlourError as error:
        advice = _NO_DOT if maze.pacman_starts else _NO_PACMAN
        yield Finding(maze.pacman_starts[:1] or WHOLE_MAZE, str(error), "error", advice)
    if not maze.pacman_starts:
        return
    area = reachable(maze.exits, maze.pacman_start)

    def cut_off(tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile not in area]

    lost_dots = cut_off(drawing.tiles(symbols.DOTS))
    yield Finding(lost_dots, N_("Pac-Man cannot reach this dot, so it does not count."))
    yield Finding(cut_off(maze.ghost_starts), N_("This ghost is walled off from Pac-Man."))
    if maze.house:
        yield Finding(cut_off(maze.house.porch[:1]), N_("The house is walled off from Pac-Man."))
    elif not maze.ghost_starts:
        yield Finding(WHOLE_MAZE, "There are no ghosts: add a house or a G.", in_editor=_NO_GHOST)
    blind = {tile for tile in area if _opens_onto_wall(maze, tile)}
    yield Finding(list(blind), N_("This opening leads nowhere, since the opposite border is wall."))
    yield Finding([tile for tile in area - blind if len(maze.exits[tile]) == 1], N_("Dead end."))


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
