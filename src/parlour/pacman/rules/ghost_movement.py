"""How ghosts move: straight on, until they reach a waypoint, where they turn or change activity.

The waypoints are each tile's centre and edge or, in the house, the end of the ghost's track.
"""

from typing import Final

from parlour.pacman.ghosts.atlas import NO_PATH, atlas_of
from parlour.pacman.grid import (
    DOWN,
    HALF_TILE,
    LEFT,
    OPPOSITE,
    RIGHT,
    TILE_PIXELS,
    UP,
    Direction,
    Tile,
)
from parlour.pacman.maze.maze import House, Maze
from parlour.pacman.rules import house
from parlour.pacman.rules.levels import EYES_PACE, STILL, TICKS_PER_SECOND, Level
from parlour.pacman.rules.state import (
    BLINKY,
    CLYDE,
    ENTERING,
    GHOST_NAMES,
    INKY,
    LEAVING,
    PINKY,
    RETURNING,
    ROAMING,
    WAITING,
    Ghost,
    State,
)
from parlour.pacman.rules.steering import Steering

HARMLESS_TICKS: Final = 2 * TICKS_PER_SECOND


def starting_ghosts(maze: Maze) -> list[Ghost]:
    """A house's four ghosts, then any that the maze places in the open."""
    ghosts = []
    porch = maze.house.porch[0] if maze.house else None
    if maze.house and porch:
        ghosts = [Ghost(number, porch, porch) for number in range(len(GHOST_NAMES))]
        _step_onto_porch(maze, maze.house, ghosts[BLINKY])
        for number in (PINKY, INKY, CLYDE):
            ghosts[number].activity = WAITING
            ghosts[number].waypoint = maze.house.track_pixels(ghosts[number].seat)
    for start in maze.ghost_starts:
        way = _open_way(maze, start, LEFT)
        home = porch if porch and atlas_of(maze).distance(start, porch) != NO_PATH else start
        ghosts.append(Ghost(len(ghosts), home, start, heading=way, plan=way))
    return ghosts


def set_pace(maze: Maze, level: Level, state: State, ghost: Ghost) -> None:
    """Give a roaming ghost its speed, which depends on tunnels, fright and Elroy."""
    if ghost.activity is not ROAMING:
        return
    if ghost.tile in maze.tunnel:
        ghost.pace = level.tunnel_pace
    elif ghost.frightened:
        ghost.pace = level.frightened_pace
    else:
        ghost.pace = level.ghost_paces[state.elroy if ghost.number == BLINKY else 0]


def send_home(ghost: Ghost) -> None:
    ghost.activity, ghost.pace = RETURNING, EYES_PACE
    ghost.frightened = ghost.must_reverse = False


def pass_waypoint(
    maze: Maze, level: Level, state: State, ghost: Ghost, steering: Steering, no_up: bool = False
) -> None:
    """Turn, enter the next tile or change activity, now that the ghost is at its waypoint.

    `no_up` is whether a ghost that a person steers must heed the maze's no-up tiles.
    """
    if ghost.activity is ROAMING or ghost.activity is RETURNING:
        if ghost.waypoint:
            ghost.tile = maze.exits[ghost.tile][ghost.heading]
            ghost.offset -= TILE_PIXELS
            ghost.waypoint = 0
            set_pace(maze, level, state, ghost)
        elif ghost.activity is RETURNING and maze.house and ghost.tile in maze.house.porch:
            ghost.activity, ghost.heading = ENTERING, DOWN
            ghost.offset, ghost.waypoint = 0, maze.house.track_pixels(ghost.seat)
        else:
            if ghost.activity is RETURNING and ghost.tile == ghost.home:
                ghost.activity, ghost.harmless_until = ROAMING, state.clock + HARMLESS_TICKS
                set_pace(maze, level, state, ghost)
            _turn(maze, state, ghost, steering, no_up)
    elif ghost.activity is ENTERING:
        ghost.activity, ghost.pace, ghost.offset = WAITING, STILL, 0
        if ghost.number not in (PINKY, INKY, CLYDE):
            house.release(state, ghost)
        house.release_if_due(state, level)
    elif ghost.activity is LEAVING and maze.house:
        _step_onto_porch(maze, maze.house, ghost)
        set_pace(maze, level, state, ghost)
        house.release_if_due(state, level)


def _turn(maze: Maze, state: State, ghost: Ghost, steering: Steering, no_up: bool) -> None:
    """At a tile's centre: take the planned exit, and plan for the tile ahead."""
    exits = maze.exits[ghost.tile]
    if not exits:
        ghost.offset = 0  # Walled in.
        return
    ghost.waypoint = HALF_TILE
    wish = state.ghost_wish
    if wish is not None and ghost.number == BLINKY and ghost.activity is ROAMING:
        if no_up and wish is UP and ghost.tile in maze.no_up and not ghost.frightened:
            wish = ghost.heading
        # A tile early is too soon for a hand, so a person may change the plan until now.
        ghost.plan = _steered_way(maze, ghost.tile, ghost.heading, wish)
    else:
        wish = None
    if ghost.must_reverse and OPPOSITE[ghost.heading] in exits:
        ghost.plan = OPPOSITE[ghost.heading]
    ghost.must_reverse = False
    ghost.heading = ghost.plan
    tile = exits[ghost.heading]
    onward = maze.onward(tile, ghost.heading)
    if len(onward) == 1:
        (ghost.plan,) = onward
    elif wish is None:
        ghost.plan = steering.steer(maze, state, ghost, tile, onward)
    else:
        ghost.plan = _steered_way(maze, tile, ghost.heading, wish)


def _steered_way(maze: Maze, tile: Tile, heading: Direction, wish: Direction) -> Direction:
    """Like any ghost it neither turns back nor stops: as wished, straight on, or the first exit."""
    onward = maze.onward(tile, heading)
    return next(way for way in (wish, heading, *onward) if way in onward)


def _step_onto_porch(maze: Maze, home: House, ghost: Ghost) -> None:
    """A ghost leaves to the left, or to the right if the mode changed while it was inside."""
    way, ghost.tile = (RIGHT, home.porch[-1]) if ghost.must_reverse else (LEFT, home.porch[0])
    ghost.activity, ghost.must_reverse = ROAMING, False
    ghost.heading, ghost.plan = way, _open_way(maze, ghost.tile, way)
    ghost.offset, ghost.waypoint = -home.shift_pixels, 0


def _open_way(maze: Maze, tile: Tile, preferred: Direction) -> Direction:
    exits = maze.exits[tile]
    return preferred if preferred in exits else next(iter(exits), preferred)
