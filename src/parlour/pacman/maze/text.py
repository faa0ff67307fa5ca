"""Reading mazes: Berkeley's `.lay` text, extended with a house, a door and tunnels."""

import re
from functools import lru_cache
from importlib import resources
from pathlib import Path

from parlour.errors import ParlourError
from parlour.pacman.grid import DOWN, HALF_TILE, TILE_PIXELS, UP, Direction, Tile, ahead
from parlour.pacman.maze import symbols
from parlour.pacman.maze.drawing import Drawing
from parlour.pacman.maze.generator import DEFAULT_SIZE, generate_maze_text
from parlour.pacman.maze.maze import Exits, House, Maze
from parlour.pacman.pathfinding import reachable
from parlour.support.reading import read_text
from parlour.support.translation import _

MAX_FILE_BYTES = 1_000_000
MAX_GHOSTS = 100
MAX_REMEMBERED_TEXTS = 8

_RANDOM = re.compile(r"random(?::(\d{1,18})(?:[,:](\d{1,9})x(\d{1,9}))?)?")
_BUILT_IN = resources.files("parlour.pacman.maze") / "built_in"


class MazeError(ParlourError):
    """An error in a maze's text, with the tile at fault."""

    def __init__(self, message: str, tile: Tile = (0, 0)) -> None:
        super().__init__(message)
        self.tile = tile


def built_in_mazes() -> list[str]:
    names = (entry.name for entry in _BUILT_IN.iterdir())
    return sorted(name.removesuffix(".lay") for name in names if name.endswith(".lay"))


def load_maze(source: str | Path = "classic") -> Maze:
    """A built-in maze by name, a generated one (`random:7`, `random:7,40x31`) or a maze file.

    Raises `ParlourError` if it is none of these.
    """
    return _parse_once(*find_maze_text(source))


def is_unseeded(source: object) -> bool:
    """Whether it is plain `random`, for which each game takes `random:` and its own seed."""
    return isinstance(source, str) and source.strip().lower() == "random"


def random_maze(seed: int) -> Maze:
    return load_maze(f"random:{seed % 10**18}")


def find_maze_text(source: str | Path) -> tuple[str, str]:
    """The text and the name of what `load_maze` would load."""
    if isinstance(source, str) and source.lower().partition(":")[0] == "random":
        return _generate(source)
    if isinstance(source, str) and source in built_in_mazes():
        return (_BUILT_IN / f"{source}.lay").read_text(encoding="utf-8"), source
    path = Path(source)
    try:
        return read_text(path, MAX_FILE_BYTES), path.name
    except ParlourError as error:
        if not source or isinstance(error.__cause__, FileNotFoundError):
            raise ParlourError(
                _(
                    "There is no maze file {source}, and the built-in mazes are: {choices} and "
                    "random:N."
                ).format(source=source, choices=", ".join(built_in_mazes()))
            ) from error
        raise
    except ValueError as error:
        raise ParlourError(
            _("{source!r} cannot be the name of a maze file.").format(source=source)
        ) from error


def _generate(source: str) -> tuple[str, str]:
    if not (match := _RANDOM.fullmatch(source.lower().replace(" ", ""))):
        raise ParlourError(
            _(
                "{source!r} is not a random maze: write random:7, or random:7,40x31 to set its "
                "size."
            ).format(source=source)
        )
    seed = int(match[1] or 0)
    size = (int(match[2]), int(match[3])) if match[2] else DEFAULT_SIZE
    name = f"random:{seed}" if size == DEFAULT_SIZE else f"random:{seed},{size[0]}x{size[1]}"
    return generate_maze_text(seed, size), name


def parse_maze(text: str, name: str = "untitled") -> Maze:
    """The maze drawn in `text`, which need not be playable. Raises `ParlourError`."""
    drawing = Drawing(text, name)
    walkable = {*symbols.WALKABLE, *drawing.ghost_symbols, *drawing.unknown_symbols}
    floor = frozenset(drawing.tiles(sorted(walkable)))
    exits = {tile: _exits(tile, floor, drawing.width, drawing.height) for tile in sorted(floor)}
    starts = tuple(drawing.tiles(symbols.PACMAN))
    all_dots = frozenset(drawing.tiles(symbols.DOTS))
    dots = all_dots & reachable(exits, starts[0]) if starts else all_dots
    return Maze(
        name=name,
        text=text,
        width=drawing.width,
        height=drawing.height,
        exits=exits,
        dots=dots,
        energizers=dots.intersection(drawing.tiles(symbols.ENERGIZER)),
        tunnel=frozenset(drawing.tiles(symbols.TUNNEL)),
        no_up=frozenset(drawing.tiles(symbols.NO_UP)),
        pacman_starts=starts,
        ghost_starts=_ghost_starts(drawing),
        house=_house(drawing, floor),
        notices=_notices(drawing, len(all_dots - dots)),
    )


# Games that are given the very same `Maze` share the distances worked out for it.
_parse_once = lru_cache(MAX_REMEMBERED_TEXTS)(parse_maze)


def _exits(tile: Tile, floor: frozenset[Tile], width: int, height: int) -> Exits:
    exits = {}
    for direction in Direction:
        column, row = ahead(tile, direction)
        neighbour = column % width, row % height
        if neighbour in floor and neighbour != tile:
            exits[direction] = neighbour
    return exits


def _ghost_starts(drawing: Drawing) -> tuple[Tile, ...]:
    """In Berkeley's order: by number, where G is 1, then from the left, then from the bottom."""
    order = sorted(
        (1 if symbol == "G" else int(symbol), column, -row)
        for symbol in drawing.ghost_symbols
        for column, row in drawing.tiles(symbol)
    )
    starts = tuple((column, -row) for _, column, row in order)
    if len(starts) > MAX_GHOSTS:
        raise MazeError(
            _("The maze {name} has more than the limit of {most} ghosts.").format(
                name=drawing.name, most=MAX_GHOSTS
            ),
            starts[MAX_GHOSTS],
        )
    return starts


def _house(drawing: Drawing, floor: frozenset[Tile]) -> House | None:
    tiles, door = frozenset(drawing.tiles(symbols.HOUSE_FLOOR)), tuple(drawing.tiles(symbols.DOOR))
    if not tiles and not door:
        return None
    porch = tuple(ahead(tile, UP) for tile in door)
    in_one_piece = len(door) == 1 or (len(door) == 2 and door[1] == (door[0][0] + 1, door[0][1]))
    astray = [
        tile for tile in door if ahead(tile, UP) not in floor or ahead(tile, DOWN) not in tiles
    ]
    if astray or not in_one_piece:
        raise MazeError(
            _(
                "The house in the maze {name} needs one door ({door}), one or two tiles wide, "
                "with floor above it and house ({house}) below it."
            ).format(name=drawing.name, door=symbols.DOOR, house=symbols.HOUSE_FLOOR),
            (astray or door)[-1] if door else min(tiles),
        )
    columns, rows = zip(*tiles, strict=True)
    spare_columns = min(door[0][0] - min(columns), max(columns) - door[-1][0], 2)
    depth_pixels = 2 * TILE_PIXELS + (max(rows) - door[0][1] - 1) * HALF_TILE
    return House(tiles, door, porch, depth_pixels, spare_columns * TILE_PIXELS)


def _notices(drawing: Drawing, unreachable_dots: int) -> tuple[str, ...]:
    notices = []
    if (starts := len(drawing.tiles(symbols.PACMAN))) > 1:
        notices.append(
            _("The maze has {starts} P marks; the first one counts.").format(starts=starts)
        )
    if unreachable_dots:
        notices.append(
            _("Dots that Pac-Man cannot reach do not count: {unreachable_dots} here.").format(
                unreachable_dots=unreachable_dots
            )
        )
    if unknown := drawing.unknown_symbols:
        notices.append(
            _("Unknown symbols are read as floor: {names}.").format(
                names=", ".join(map(repr, unknown))
            )
        )
    return tuple(notices)
