PHASE = """
from math import lcm

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0), "stay": (0, 0)}

def find(maze, symbol):
    return [(x, y) for y, row in enumerate(maze) for x, it in enumerate(row) if it == symbol]

def start(maze, patrols):
    return find(maze, "P")[0], frozenset(), 0

def successors(state, maze, patrols):
    here, eaten, turn = state
    ghosts = [(p[turn % len(p)], p[(turn + 1) % len(p)]) for p in patrols]
    later, states = (turn + 1) % lcm(*map(len, patrols)), {}
    for move, (dx, dy) in STEPS.items():
        to = here[0] + dx, here[1] + dy
        symbol = maze[to[1]][to[0]]
        if symbol != "%" and not any(now == to or (was, now) == (to, here) for was, now in ghosts):
            states[move] = to, (eaten | {to} if symbol == "." else eaten), later
    return states

def is_goal(state, maze, patrols):
    return len(state[1]) == "".join(maze).count(".")
"""

PICTURE = """
def start(maze, patrols):
    text = "".join(maze)
    return text.replace("P", " "), text.index("P"), *map(tuple, patrols)

def successors(state, maze, patrols):
    text, at, *loops = state
    w = len(maze[0])
    turned = [loop[1:] + loop[:1] for loop in loops]
    hops = {(a[0][1] * w + a[0][0], b[0][1] * w + b[0][0]) for a, b in zip(loops, turned)}
    ends = dict(zip("stay left right up down".split(), (at, at - 1, at + 1, at - w, at + w)))
    return {
        name: (text[:end] + " " + text[end + 1:], end, *turned)
        for name, end in ends.items()
        if text[end] != "%" and (end, at) not in hops and all(end != b for _, b in hops)
    }

def is_goal(state, maze, patrols):
    return "." not in state[0]
"""

LISTED = PHASE.replace("frozenset()", "()").replace("eaten | {to}", "eaten + (to,)")
BY_TILE = (
    PHASE.replace("frozenset(), 0", "frozenset(), tuple(p[0] for p in patrols)")
    .replace(
        "(p[turn % len(p)], p[(turn + 1) % len(p)]) for p in patrols",
        "(g, p[(p.index(g) + 1) % len(p)]) for g, p in zip(turn, patrols)",
    )
    .replace("(turn + 1) % lcm(*map(len, patrols))", "tuple(now for _, now in ghosts)")
)
ROUTE = (
    PHASE.replace("frozenset(), 0", "frozenset(), 0, ()")
    .replace("turn = state", "turn, route = state")
    .replace("eaten), later", "eaten), later, (*route, move)")
)

RIGHT = [PHASE, PICTURE]
WRONG = {
    "no stay": (PHASE.replace(', "stay": (0, 0)', ""), "never offered"),
    "swap": (PHASE.replace(" or (was, now) == (to, here)", ""), "pass through"),
    "late": (PHASE.replace("now == to or (was, now) == (to, here)", "was == to"), "ghosts were"),
    "timid": (PHASE.replace("(was, now) == (to, here)", "was == to"), "is leaving"),
    "ghosts by tile": (BY_TILE, "cross a tile twice"),
    "counted": (LISTED, "again each time"),
    "whole route": (ROUTE, "whole route"),
    "clock": (PHASE.replace(" % lcm(*map(len, patrols))", ""), "for ever"),
    "order": (LISTED.replace('symbol == "."', 'symbol == "." and to not in eaten'), "orders"),
    "a set": (PHASE.replace("frozenset()", "set()"), "frozenset"),
}
