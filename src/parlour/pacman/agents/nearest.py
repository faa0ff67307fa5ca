"""The simplest agent with a purpose, and the search it runs."""

import math
from collections import deque
from collections.abc import Callable, Container, Iterable

from parlour.pacman.agents.model import View
from parlour.pacman.grid import OPPOSITE, Direction, Tile


class NearestAgent:
    """Goes for the nearest dot by breadth-first search, and takes no notice of ghosts."""

    def choose(self, view: View) -> Direction:
        ways = view.legal_moves()
        way = way_to_nearest(view, view.dots, ways)
        return ways[0] if way is None else way


def way_to_nearest(
    view: View,
    goals: Container[Tile],
    ways: Iterable[Direction],
    is_open: Callable[[Tile, int], bool] = lambda tile, steps: True,
    sight_tiles: float = math.inf,
) -> Direction | None:
    """Which of `ways` starts the shortest path to a goal, if any does. Turning back loses a tie.

    The path keeps to tiles that are open after the steps it takes to get there. The search
    gives up once it has seen `sight_tiles`.
    """
    exits, back = view.maze.exits, OPPOSITE[view.heading]
    forward_first = sorted(ways, key=lambda way: way is back)
    frontier = deque((way, exits[view.tile][way], 1) for way in forward_first)
    seen = {view.tile, *(tile for _, tile, _ in frontier)}
    while frontier and len(seen) < sight_tiles:
        way, tile, steps = frontier.popleft()
        if not is_open(tile, steps):
            continue
        if tile in goals:
            return way
        for neighbour in exits[tile].values():
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append((way, neighbour, steps + 1))
    return None
