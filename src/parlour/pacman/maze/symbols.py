"""What each character of a maze's text stands for."""

from typing import Final

FORMAT_VERSION: Final = 1
HEADER: Final = "parlour-maze"
MAX_SIDE_TILES: Final = 200

WALL: Final = "%"
FLOOR: Final = " "
VISIBLE_FLOOR: Final = "_"
"""For the ends of a row, where spaces could be taken for indentation."""
DOT: Final = "."
ENERGIZER: Final = "o"
PACMAN: Final = "P"
DOOR: Final = "-"
HOUSE_FLOOR: Final = "H"
TUNNEL: Final = "T"
NO_UP_FLOOR: Final = "^"
NO_UP_DOT: Final = "!"
GHOST: Final = "G"

WALLS: Final = "%#"
DOTS: Final = ".o!"
NO_UP: Final = "^!"
GHOSTS: Final = "G1234"
NUMBERED_PACMAN: Final = "0"
NUMBERED_GHOSTS: Final = "G123456789"
"""Where a single 0 stands in for P, as in pacai's boards, every other digit is a ghost."""
WALKABLE: Final = FLOOR + VISIBLE_FLOOR + TUNNEL + PACMAN + GHOSTS + DOTS + NO_UP
KNOWN: Final = WALKABLE + WALLS + DOOR + HOUSE_FLOOR
