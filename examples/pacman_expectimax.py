"""Expectimax: minimax, except that a ghost is taken to move at random, not at its best.

parlour pacman --agent examples/pacman_expectimax.py:Expectimax
"""

from pacman_minimax import Minimax


class Expectimax(Minimax):
    def ghost_value(self, values: list[float]) -> float:
        return sum(values) / len(values)
