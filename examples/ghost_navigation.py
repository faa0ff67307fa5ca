"""A ghost's navigation picks an exit at each junction.

parlour pacman --ghosts navigation=examples/ghost_navigation.py:Tipsy
"""

from parlour.pacman import Dice, Direction, Junction, manhattan_distance


class Tipsy:
    """Heads for its target, but one time in four, or when frightened, takes any exit."""

    def choose(self, junction: Junction, dice: Dice) -> Direction:
        ways = list(junction.exits)
        if junction.frightened or dice.roll(4) == 0:
            return ways[dice.roll(len(ways))]
        return min(ways, key=lambda way: manhattan_distance(junction.exits[way], junction.target))
