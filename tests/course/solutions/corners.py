START = """
from itertools import pairwise, permutations

def apart(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def estimate(tile, corners):
    if not corners:
        return 0
    away = [apart(tile, corner) for corner in corners]
"""

EVERY_ORDER = f"""{START}
    return min(sum(apart(*leg) for leg in pairwise([tile, *o])) for o in permutations(corners))
"""

SIDES = f"""{START}
    short, long = sorted(max(axis) - min(axis) for axis in zip(*corners))
    return min(away) + long + short * (2 if len(corners) == 4 else 1)
"""

NEAREST_FIRST = f"""{START}
    first = corners.pop(away.index(min(away)))
    return min(away) + estimate(first, corners)
"""

RIGHT = [EVERY_ORDER, SIDES]
WRONG = {
    "sum": (f"{START}    return sum(away)", "overestimates"),
    "nearest first": (NEAREST_FIRST, "overestimates"),
    "not zero at the end": (EVERY_ORDER.replace("return 0", "return 1"), "overestimates"),
    "jumpy": (f"{START}    return max(away) * (len(corners) % 2)", "not consistent"),
    "farthest": (f"{START}    return max(away)", "too low"),
    "zero": (f"{START}    return 0", "too low"),
}
