"""Reading mazes: Berkeley's `.lay` text, extended with a house, a door and tunnels."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib import resources
from pathlib import Path

from parlour.errors import ParlourError
from parlour.pacman.generator import DEFAULT_SIZE, generate_maze_text
from parlour.pacman.grid import DOWN, HALF_TILE, TILE_PIXELS, UP, Direction, Tile, ahead
from parlour.pacman.maze import Exits, House, Maze
from parlour.pacman.pathfinding import reachable
from parlour.pacman.symbols import (
    DOOR,
    DOTS,
    ENERGIZER,
    FORMAT_VERSION,
    GHOSTS,
    HEADER,
    HOUSE_FLOOR,
    KNOWN,
    MAX_SIDE_TILES,
    NO_UP,
    PACMAN,
    SOLID,
    TUNNEL,
    WALL,
    WALLS,
)
from parlour.reading import read_text

MAX_FILE_BYTES = 1_000_000
MAX_GHOSTS = 100

_HEADER = re.compile(rf"{HEADER}\s+(\d{{1,9}})")
_RANDOM = re.compile(r"random(?::(\d{1,18})(?:[,:](\d{1,9})x(\d{1,9}))?)?")
_BUILT_IN = resources.files("parlour.pacman") / "mazes"


def built_in_mazes() -> list[str]:
    names = (entry.name for entry in _BUILT_IN.iterdir())
    return sorted(name.removesuffix(".lay") for name in names if name.endswith(".lay"))


def load_maze(source: str | Path = "classic") -> Maze:
    """A built-in maze by name, a generated one (`random:7`, `random:7,40x31`) or a maze file.

    Raises `ParlourError` if it is none of these.
    """
    if isinstance(source, str) and source.lower().partition(":")[0] == "random":
        return _generate(source)
    if isinstance(source, str) and source in built_in_mazes():
        return _load_built_in(source)
    path = Path(source)
    try:
        text = read_text(path, MAX_FILE_BYTES)
    except ParlourError as error:
        if isinstance(error.__cause__, FileNotFoundError):
            names = ", ".join(built_in_mazes())
            raise ParlourError(
                f"There is no maze file {source}, and the built-in mazes are: {names}."
            ) from error
        raise
    return parse_maze(text, path.name)


def _generate(source: str) -> Maze:
    if not (match := _RANDOM.fullmatch(source.lower().replace(" ", ""))):
        raise ParlourError(
            f"{source!r} is not a random maze: write random:7, or random:7,40x31 to set its size."
        )
    seed = int(match[1] or 0)
    size = (int(match[2]), int(match[3])) if match[2] else DEFAULT_SIZE
    name = f"random:{seed}" if size == DEFAULT_SIZE else f"random:{seed},{size[0]}x{size[1]}"
    return parse_maze(generate_maze_text(seed, size), name)


@cache
def _load_built_in(name: str) -> Maze:
    return parse_maze((_BUILT_IN / f"{name}.lay").read_text(encoding="utf-8"), name)


def parse_maze(text: str, name: str = "untitled") -> Maze:
    """The maze drawn in `text`, which need not be playable. Raises `ParlourError`."""
    rows = _square_off(_drawn_lines(text, name), name)
    width, height = len(rows[0]), len(rows)
    places: dict[str, list[Tile]] = defaultdict(list)
    for row, line in enumerate(rows):
        for column, symbol in enumerate(line):
            places[symbol].append((column, row))

    def marked(symbols: str) -> frozenset[Tile]:
        return frozenset(tile for symbol in symbols for tile in places.get(symbol, ()))

    floor = marked("".join(symbol for symbol in places if symbol not in SOLID))
    exits = {tile: _exits(tile, floor, width, height) for tile in sorted(floor)}
    starts = tuple(places[PACMAN])
    dots = marked(DOTS) & reachable(exits, starts[0]) if starts else marked(DOTS)
    return Maze(
        name=name,
        text=text,
        width=width,
        height=height,
        exits=exits,
        dots=dots,
        energizers=dots & marked(ENERGIZER),
        tunnel=marked(TUNNEL),
        no_up=marked(NO_UP),
        pacman_starts=starts,
        ghost_starts=_ghost_starts(places, name),
        house=_house(marked(HOUSE_FLOOR), tuple(places[DOOR]), floor, name),
        notices=_notices(places, len(marked(DOTS) - dots)),
    )


def _drawn_lines(text: str, name: str) -> list[str]:
    """The lines that draw the maze: no header, blank lines or shared indentation."""
    plain = text.replace("\N{NO-BREAK SPACE}", " ").replace("\x1a", "")
    lines = [line for line in plain.splitlines() if line.strip()]
    if lines and (header := _HEADER.fullmatch(lines[0].strip())):
        if int(header[1]) > FORMAT_VERSION:
            raise ParlourError(f"The maze {name} needs a newer version of Parlour.")
        del lines[0]
    if not lines:
        raise ParlourError(f"The maze {name} is empty.")
    if "\0" in text:
        raise ParlourError(f"The maze {name} is not a text file.")
    return textwrap.dedent("\n".join(lines)).split("\n")


def _square_off(lines: list[str], name: str) -> list[str]:
    """Rows of one width: surplus wall is cut off, and short rows are filled with wall."""
    width = max(len(lines[0].strip()), *(len(line.strip().rstrip(WALLS)) for line in lines))
    if max(width, len(lines)) > MAX_SIDE_TILES:
        raise ParlourError(
            f"The maze {name} is {width}x{len(lines)} tiles, "
            f"past the limit of {MAX_SIDE_TILES}x{MAX_SIDE_TILES}."
        )
    # Spaces at the ends are floor only in a row that would be too short without them.
    rows = (line if len(line.strip()) < width else line.strip() for line in lines)
    return [row[:width].ljust(width, WALL) for row in rows]


def _exits(tile: Tile, floor: frozenset[Tile], width: int, height: int) -> Exits:
    exits = {}
    for direction in Direction:
        column, row = ahead(tile, direction)
        neighbour = column % width, row % height
        if neighbour in floor and neighbour != tile:
            exits[direction] = neighbour
    return exits


def _ghost_starts(places: Mapping[str, list[Tile]], name: str) -> tuple[Tile, ...]:
    """In Berkeley's order: by number, where G is 1, then from the left, then from the bottom."""
    order = sorted(
        (1 if symbol == "G" else int(symbol), column, -row)
        for symbol in GHOSTS
        for column, row in places.get(symbol, ())
    )
    if len(order) > MAX_GHOSTS:
        raise ParlourError(f"The maze {name} has more than the limit of {MAX_GHOSTS} ghosts.")
    return tuple((column, -row) for _, column, row in order)


def _house(
    tiles: frozenset[Tile], door: tuple[Tile, ...], floor: frozenset[Tile], name: str
) -> House | None:
    if not tiles and not door:
        return None
    porch = tuple(ahead(tile, UP) for tile in door)
    in_one_piece = len(door) == 1 or (len(door) == 2 and door[1] == (door[0][0] + 1, door[0][1]))
    opens = floor.issuperset(porch) and tiles.issuperset(ahead(tile, DOWN) for tile in door)
    if not (in_one_piece and opens):
        raise ParlourError(
            f"The house in the maze {name} needs one door ({DOOR}), one or two tiles wide, "
            f"with floor above it and house ({HOUSE_FLOOR}) below it."
        )
    columns, rows = zip(*tiles, strict=True)
    spare_columns = min(door[0][0] - min(columns), max(columns) - door[-1][0], 2)
    depth_pixels = 2 * TILE_PIXELS + (max(rows) - door[0][1] - 1) * HALF_TILE
    return House(tiles, door, porch, depth_pixels, spare_columns * TILE_PIXELS)


def _notices(places: Mapping[str, list[Tile]], unreachable_dots: int) -> tuple[str, ...]:
    notices = []
    if len(places[PACMAN]) > 1:
        notices.append(f"The maze has {len(places[PACMAN])} P marks; the first one counts.")
    if unreachable_dots:
        notices.append(f"Dots that Pac-Man cannot reach do not count: {unreachable_dots} here.")
    if unknown := sorted(set(places) - set(KNOWN)):
        notices.append(f"Unknown symbols are read as floor: {', '.join(map(repr, unknown))}.")
    return tuple(notices)
