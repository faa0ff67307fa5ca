"""Moving in a turn-based game: a whole tile at once, which the screen then catches up with."""

from typing import Final

from parlour.pacman.grid import OPPOSITE, STEPS, TILE_PIXELS, Direction
from parlour.pacman.maze.maze import Maze
from parlour.pacman.rules.state import ROAMING, Ghost, Pacman, State
from parlour.pacman.rules.steering import Steering

TURN_TICKS: Final = TILE_PIXELS
"""Those who moved slide a pixel a tick."""


def line_up(maze: Maze, state: State) -> None:
    """Centre everyone on a tile. No ghost waits in the house."""
    state.pacman.dx = 0
    for ghost in state.ghosts:
        ghost.activity, ghost.offset = ROAMING, 0
        # A ghost never turns back, so with its back to a wall it may start by any exit.
        ways = (way for way in Direction if OPPOSITE[way] not in maze.exits[ghost.tile])
        ghost.heading = ghost.plan = next(ways, ghost.heading)


def step_pacman(maze: Maze, pacman: Pacman, way: Direction) -> None:
    pacman.tile, pacman.heading = maze.exits[pacman.tile][way], way
    pacman.dx, pacman.dy = (-TILE_PIXELS * step for step in STEPS[way])


def step_ghost(maze: Maze, state: State, ghost: Ghost, steering: Steering) -> None:
    exits = maze.onward(ghost.tile, ghost.heading)
    if not exits:
        return  # Walled in.
    way = next(iter(exits))
    if len(exits) > 1:
        way = steering.steer(maze, state, ghost, ghost.tile, exits)
    ghost.tile, ghost.offset = exits[way], -TILE_PIXELS
    ghost.heading = ghost.plan = way


def slide(state: State) -> None:
    """Draw everyone a pixel nearer to the centre of the tile that they are already on."""
    state.clock += 1
    pacman = state.pacman
    if pacman.dx or pacman.dy:
        across, down = STEPS[pacman.heading]
        pacman.dx, pacman.dy = pacman.dx + across, pacman.dy + down
        pacman.pixels_moved += 1
    for ghost in state.ghosts:
        ghost.offset = min(ghost.offset + 1, 0)
