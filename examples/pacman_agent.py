"""A Pac-Man agent picks a way each time he enters a tile.

parlour pacman --agent examples/pacman_agent.py:Explorer
"""

from collections import Counter

from parlour.pacman import Direction, Tile, View


class Explorer:
    """Steps onto whichever neighbouring tile he has visited least."""

    def __init__(self) -> None:
        self.visits: Counter[Tile] = Counter()

    def choose(self, view: View) -> Direction:
        self.visits[view.tile] += 1
        return min(view.legal_moves(), key=lambda way: self.visits[view.successor(0, way).tile])
