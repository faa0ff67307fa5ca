"""A moment of a game as SVG, for notebooks."""

from parlour.pacman.grid import DOWN, HALF_TILE, LEFT, RIGHT, TILE_PIXELS, UP
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.picture import PACMAN, food, ghost, ghost_shape, placed, whole_svg
from parlour.pacman.rules.state import Ghost, State

_DEGREES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}
_FRIGHTENED_COLOUR = "#2f45f0"


def state_svg(maze: Maze, state: State) -> str:
    actors = (placed(place, shape) for place, shape in actor_shapes(maze, state))
    return whole_svg(maze, food(maze, state.dots) + "".join(actors))


def actor_shapes(maze: Maze, state: State) -> list[tuple[tuple[float, float], str]]:
    """Where Pac-Man and each ghost are, and how they look."""
    pacman = f'<g transform="rotate({_DEGREES[state.pacman.heading]})">{PACMAN}</g>'
    actors = [(state.pacman.position(), pacman)]
    actors += [(each.position(maze), _look(each)) for each in state.ghosts]
    return [((_in_tiles(x), _in_tiles(y)), shape) for (x, y), shape in actors]


def _look(each: Ghost) -> str:
    if each.eaten or each.frightened:
        return ghost_shape("none" if each.eaten else _FRIGHTENED_COLOUR)
    return ghost(each.number)


def _in_tiles(pixels: int) -> float:
    return (pixels - HALF_TILE) / TILE_PIXELS
