"""Small turn-based games of Pac-Man for exercises, and pictures of them."""

from random import Random

from parlour.course.exercise import Picture
from parlour.course.exercises._mazes import Floor
from parlour.pacman.agents.model import GhostView, View
from parlour.pacman.grid import Direction
from parlour.pacman.maze.text import parse_maze


def random_chase(dice: Random, floor: Floor, ghosts: int, dots: int) -> View:
    """Pac-Man, the ghosts and the dots, each on a tile of their own."""
    maze = parse_maze(floor.picture({}).text)
    start, *others = dice.sample(sorted(floor.tiles), 1 + ghosts + dots)
    chasers = [GhostView(tile, dice.choice(list(Direction)), False) for tile in others[:ghosts]]
    return View(maze, start, Direction.LEFT, frozenset(others[ghosts:]), tuple(chasers))


def chase_picture(view: View) -> Picture:
    floor = Floor(view.maze.width, view.maze.height, frozenset(view.maze.exits))
    ghosts = [ghost.tile for ghost in view.at_large]
    return floor.picture({".": view.dots, "P": [view.tile], "G": ghosts})
