QUEUE = """
def nearest_dot(start, dots, exits):
    queue, seen = [(start, [])], {start}
    while queue:
        tile, moves = queue.pop(0)
        if tile in dots:
            return moves
        for move, near in exits(tile).items():
            if near not in seen:
                seen.add(near)
                queue.append((near, moves + [move]))
    return None
"""

RINGS = """
def nearest_dot(start, dots, exits):
    came_by, ring = {start: None}, {start}
    while ring and not ring & dots:
        found = {to: (at, move) for at in ring for move, to in exits(at).items()}
        ring = found.keys() - came_by.keys()
        came_by |= {tile: found[tile] for tile in ring}
    if ring:
        tile, moves = max(ring & dots), []
        while came_by[tile]:
            tile, move = came_by[tile]
            moves.append(move)
        return moves[::-1]
"""

RIGHT = [QUEUE, RINGS]
WRONG = {
    "stack": (QUEUE.replace("pop(0)", "pop()"), "not breadth-first"),
    "marks late": (QUEUE.replace("seen.add(near)", "seen.add(tile)"), "when it leaves the queue"),
    "asks twice": (QUEUE.replace("exits(tile).", "(exits(tile) and exits(tile))."), "Ask once"),
    "forgets the start": (
        QUEUE.replace("tile in dots", "moves and tile in dots"),
        "fails only when he starts on a dot",
    ),
    "backwards": (RINGS.replace("[::-1]", ""), "backwards"),
    "tiles for moves": (QUEUE.replace("[move]", "[near]"), "list of moves"),
    "one dot only": (QUEUE.replace("tile in dots", "tile == max(dots)"), "goal"),
    "empty for none": (QUEUE.replace("return None", "return []"), "cut off"),
}
