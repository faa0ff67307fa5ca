"""How Pac-Man moves, a pixel at a time."""

from parlour.pacman.grid import HALF_TILE, OPPOSITE, STEPS, TILE_PIXELS
from parlour.pacman.maze.maze import Maze
from parlour.pacman.rules.state import Pacman


def move_pacman(maze: Maze, pacman: Pacman) -> bool:
    """Turn if he wishes to and can, and move one pixel. True if that enters another tile."""
    wish = pacman.wish
    if wish is not pacman.heading and (
        wish in maze.exits[pacman.tile]
        or (wish is OPPOSITE[pacman.heading] and (pacman.dx or pacman.dy))
    ):
        pacman.heading = wish

    # He may turn anywhere in a tile, and then cuts the corner by drifting into the new lane.
    across, down = STEPS[pacman.heading]
    if across and pacman.dy:
        pacman.dy += 1 if pacman.dy < 0 else -1
    elif down and pacman.dx:
        pacman.dx += 1 if pacman.dx < 0 else -1

    past_centre = pacman.dx * across + pacman.dy * down
    if past_centre >= 0 and pacman.heading not in maze.exits[pacman.tile]:
        return False
    pacman.dx += across
    pacman.dy += down
    pacman.pixels_moved += 1
    if past_centre + 1 < HALF_TILE:
        return False
    pacman.tile = maze.exits[pacman.tile][pacman.heading]
    pacman.dx -= across * TILE_PIXELS
    pacman.dy -= down * TILE_PIXELS
    return True
