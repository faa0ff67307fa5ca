START = """
def estimate(to_dot, between):
    if not to_dot:
        return 0
"""

TREE = f"""{START}
    inside, outside, total = [0], set(range(1, len(to_dot))), min(to_dot)
    while outside:
        link, dot = min((between[i][j], j) for i in inside for j in outside)
        inside.append(dot)
        outside.remove(dot)
        total += link
    return total
"""

EXACT = """
from functools import cache

@cache
def onward(first, between):
    rest = [dot for dot in range(len(between)) if dot != first]
    table = tuple(tuple(between[i][j] for j in rest) for i in rest)
    return min((between[first][dot] + onward(n, table) for n, dot in enumerate(rest)), default=0)

def estimate(to_dot, between):
    table = tuple(map(tuple, between))
    return min((moves + onward(dot, table) for dot, moves in enumerate(to_dot)), default=0)
"""

RIGHT = [TREE, EXACT]
WRONG = {
    "sum": (f"{START}    return sum(to_dot)", "overestimates"),
    "farthest and tree": (TREE.replace("min(to_dot)", "max(to_dot)"), "overestimates"),
    "jumpy": (f"{START}    return max(to_dot) * (len(to_dot) % 2)", "not consistent"),
    "counts dots": (f"{START}    return len(to_dot)", "too low"),
    "farthest": (f"{START}    return max(to_dot)", "too low"),
}
