"""The ideas that explain a mistake, and the lesson that teaches each."""

from enum import Enum

from parlour.support.translation import N_, _


class Idea(Enum):
    """Its value is stored in the player's record, and printed by `parlour othello why`."""

    CORNER = "corner"
    MISSED_CORNER = "missed-corner"
    X_SQUARE = "x-square"
    C_SQUARE = "c-square"
    GREED = "greed"
    WIPE_OUT = "wipe-out"
    MOBILITY = "mobility"
    WALL = "wall"
    EDGE = "edge"
    STABLE = "stable"
    TEMPO = "tempo"
    PARITY = "parity"
    COUNTING = "counting"

    @property
    def title(self) -> str:
        return _(_TITLES_AND_LESSONS[self][0])

    @property
    def lesson(self) -> str:
        return _TITLES_AND_LESSONS[self][1]


_TITLES_AND_LESSONS = {
    Idea.CORNER: (N_("Giving up a corner"), "corners"),
    Idea.MISSED_CORNER: (N_("Missing a corner"), "corners"),
    Idea.X_SQUARE: (N_("A risky X-square"), "x-squares"),
    Idea.C_SQUARE: (N_("A risky C-square"), "x-squares"),
    Idea.GREED: (N_("Flipping too many"), "fewer"),
    Idea.WIPE_OUT: (N_("Losing every disc"), "fewer"),
    Idea.MOBILITY: (N_("Losing mobility"), "mobility"),
    Idea.WALL: (N_("Building a wall"), "quiet"),
    Idea.EDGE: (N_("Losing an edge"), "edges"),
    Idea.STABLE: (N_("Losing stable discs"), "stable"),
    Idea.TEMPO: (N_("Giving a spare move"), "tempo"),
    Idea.PARITY: (N_("Losing the last move"), "parity"),
    Idea.COUNTING: (N_("Miscounting the ending"), "counting"),
}
