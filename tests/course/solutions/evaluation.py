NEAREST = """
def evaluate(maze, pacman, ghosts):
    gap = min(abs(x - pacman[0]) + abs(y - pacman[1]) for (x, y), _ in ghosts)
    dots = "".join(maze).count(".")
    if not dots:
        return 10**6
    ring, seen, away = [pacman], {pacman}, 0
    while not any(maze[y][x] == "." for x, y in ring):
        near = {t for x, y in ring for t in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]}
        ring = [(x, y) for x, y in near - seen if maze[y][x] != "%"]
        seen, away = seen | near, away + 1
    return -100 * dots - away - 5000 * max(0, 2 - gap)
"""

SCENT = """
from functools import cache

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

@cache
def scents(maze):
    todo = [(x, y) for y, row in enumerate(maze) for x, it in enumerate(row) if it == "."]
    scent = dict.fromkeys(todo, 1)
    for x, y in todo:
        for dx, dy in WAYS.values():
            if maze[y + dy][x + dx] != "%" and (x + dx, y + dy) not in scent:
                scent[x + dx, y + dy] = 0.9 * scent[x, y]
                todo.append((x + dx, y + dy))
    return scent

def evaluate(maze, pacman, ghosts):
    risk = 0
    for (x, y), heading in ghosts:
        back = -WAYS[heading][0], -WAYS[heading][1]
        step = pacman[0] - x, pacman[1] - y
        risk += 2 * (step == (0, 0)) + (step in WAYS.values() and step != back)
    return scents(tuple(maze)).get(pacman, 99) - sum(row.count(".") for row in maze) - 9 * risk
"""

RIGHT = [NEAREST, SCENT]
WRONG = {
    "constant": ("def evaluate(*_): return 0", "same score"),
    "sign": (NEAREST + "good = evaluate\ndef evaluate(*it): return -good(*it)", "sign is wrong"),
    "fearless": (NEAREST.replace("5000", "0"), "beside a ghost"),
    "never eats": (NEAREST.replace("-100 * dots", ""), "eating a dot"),
}
