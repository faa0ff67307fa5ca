MEASURED = """
BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}

def best_moves(exits, heading, pacman, frightened):
    ways = {move: tile for move, tile in exits.items() if move != BACK[heading]} or exits
    away = {move: abs(x - pacman[0]) + abs(y - pacman[1]) for move, (x, y) in ways.items()}
    best = (max if frightened else min)(away.values(), default=0)
    return [move for move in ways if away[move] == best]
"""

BY_SIDE = """
def best_moves(exits, heading, pacman, frightened):
    def nears(move):
        axis = move in ("up", "down")
        gap = pacman[axis] - exits[move][axis]
        return gap <= 0 if move in ("up", "left") else gap >= 0

    ways = {m for m in exits if {m, heading} not in ({"up", "down"}, {"left", "right"})}
    return {move for move in ways if nears(move) != frightened} or ways or set(exits)
"""

SQUARES = MEASURED.replace("]) + abs", "]) ** 2 + abs").replace("]) for", "]) ** 2 for")

RIGHT = [MEASURED, BY_SIDE]
WRONG = {
    "turns back": (MEASURED.replace(" if move != BACK[heading]", ""), "turns back"),
    "stuck": (MEASURED.replace(" or exits", ""), "must turn back"),
    "fearless": (MEASURED.replace("max if", "min if"), "frightened one"),
    "straight line": (SQUARES, "straight line"),
    "one of a tie": (MEASURED.replace("== best]", "== best][:1]"), "left out"),
    "a bare move": (MEASURED.replace("== best]", "== best][0]"), "in a list"),
}
