"""Minimax on the tile-step model: Pac-Man maximises, and each ghost in turn minimises.

parlour pacman --agent examples/pacman_minimax.py:Minimax
"""

import math

from parlour.pacman import OPPOSITE, Direction, View, path_length

PACMAN = 0
CAUGHT = -10_000


class Minimax:
    depth = 3
    """In rounds: a move by Pac-Man, and one by each ghost."""
    step_cost = 0
    """What a round costs. With any cost, he hurries to an end that he thinks certain."""

    def __init__(self, depth: int | None = None, step_cost: int | None = None) -> None:
        """Options follow the name, as in `pacman_minimax.py:Minimax,depth=2`."""
        self.depth, self.step_cost = depth or self.depth, step_cost or self.step_cost

    def choose(self, view: View) -> Direction:
        plies = self.depth * view.agent_count
        # The first of equals wins, and he would dither if that could be the way back.
        ways = sorted(view.legal_moves(), key=lambda way: way is OPPOSITE[view.heading])
        return max(ways, key=lambda way: self.value(view.successor(PACMAN, way), 1, plies))

    def value(self, view: View, ply: int, plies: int) -> float:
        if view.over or ply == plies:
            return evaluate(view) - self.step_cost * math.ceil(ply / view.agent_count)
        agent = ply % view.agent_count
        # A ghost that is in the house has no move, and passes.
        views = [view.successor(agent, way) for way in view.legal_moves(agent)] or [view]
        values = [self.value(each, ply + 1, plies) for each in views]
        return max(values) if agent == PACMAN else self.ghost_value(values)

    def ghost_value(self, values: list[float]) -> float:
        return min(values)


def evaluate(view: View) -> float:
    """The score, less a little for each step to the nearest dot."""
    if view.caught:
        return view.score + CAUGHT
    lengths = (path_length(view.maze, dot, view.tile) for dot in view.dots)
    return view.score - min(lengths, default=0) / 10
