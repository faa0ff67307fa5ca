PAIRS = """
BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}

def ghost_route(start, heading, target, exits):
    queue, seen = [(start, heading, [])], {(start, heading)}
    while queue:
        tile, heading, moves = queue.pop(0)
        if tile == target:
            return moves
        ways = exits(tile)
        for move, near in ways.items():
            if (move != BACK[heading] or len(ways) == 1) and (near, move) not in seen:
                seen.add((near, move))
                queue.append((near, move, moves + [move]))
"""

EDGES = """
from functools import cache

def ghost_route(start, heading, target, exits):
    exits = cache(exits)
    x, y = {"up": (0, 1), "down": (0, -1), "left": (1, 0), "right": (-1, 0)}[heading]
    ring, used = {((start[0] + x, start[1] + y), start): []}, set()
    while ring:
        used |= ring.keys()
        last, ring = ring, {}
        for (before, tile), moves in last.items():
            if tile == target:
                return moves
            for move, near in reversed(exits(tile).items()):
                if (near != before or len(exits(tile)) == 1) and (tile, near) not in used:
                    ring[tile, near] = [*moves, move]
"""

RIGHT = [PAIRS, EDGES]
WRONG = {
    "tiles alone": (PAIRS.replace("(near, move)", "(near,)"), "pairs of (tile, heading)"),
    "turns back": (PAIRS.replace("len(ways) == 1", "True"), "turns back"),
    "free first move": (
        PAIRS.replace("len(ways) == 1", "len(ways) == 1 or not moves"),
        "turns back",
    ),
    "stuck in dead ends": (PAIRS.replace("len(ways) == 1", "False"), "dead end"),
    "stack": (PAIRS.replace("pop(0)", "pop()"), "shorter route"),
    "forgetful": (PAIRS.replace("seen.add((near, move))", "pass"), "more often than"),
}
