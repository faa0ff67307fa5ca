VECTORS = """
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

def fit(tile, size):
    return tuple(max(0, min(at, side - 1)) for at, side in zip(tile, size))

def ahead(tile, heading, count):
    return [at + count * step for at, step in zip(tile, STEPS[heading])]

def pinky(pacman, heading, size):
    return fit(ahead(pacman, heading, 4), size)

def inky(pacman, heading, blinky, size):
    return fit([2 * p - b for p, b in zip(ahead(pacman, heading, 2), blinky)], size)

def clyde(pacman, ghost, size):
    far = sum((p - g) ** 2 for p, g in zip(pacman, ghost)) > 64
    return pacman if far else (0, size[1] - 1)
"""

MIRRORED = """
from math import dist

def pinky(pacman, heading, size):
    x, y = pacman
    x += 4 * ((heading == "right") - (heading == "left"))
    y += 4 * ((heading == "down") - (heading == "up"))
    return [sorted([0, x, size[0] - 1])[1], sorted([0, y, size[1] - 1])[1]]

def inky(pacman, heading, blinky, size):
    return pinky((2 * pacman[0] - blinky[0], 2 * pacman[1] - blinky[1]), heading, size)

def clyde(pacman, ghost, size):
    return (0, size[1] - 1) if dist(pacman, ghost) <= 8 else pacman
"""

RIGHT = [VECTORS, MIRRORED]
WRONG = {
    "rows upward": (VECTORS.replace('-1), "down": (0, 1', '1), "down": (0, -1'), "count downward"),
    "off the grid": (VECTORS.replace("side - 1", "side"), "off the grid"),
    "far pivot": (VECTORS.replace("heading, 2", "heading, 4"), "two tiles ahead"),
    "bold at eight": (VECTORS.replace("> 64", ">= 64"), "exactly 8"),
    "manhattan": (VECTORS.replace("(p - g) ** 2", "8 * abs(p - g)"), "straight line"),
    "top corner": (VECTORS.replace("(0, size[1] - 1)", "(0, 0)"), "bottom left"),
}
