PUSH = """
def after_move(belief, moves):
    new = {tile: 0 for tile in belief}
    for a in belief:
        for b, chance in moves[a].items():
            new[b] += belief[a] * chance
    return new

def after_reading(belief, pacman, reading, noise):
    new = {}
    for tile in belief:
        distance = abs(tile[0] - pacman[0]) + abs(tile[1] - pacman[1])
        new[tile] = belief[tile] * noise.get(reading - distance, 0)
    total = sum(new.values())
    if total == 0:
        return {tile: 1 / len(new) for tile in new}
    return {tile: new[tile] / total for tile in new}
"""

PULL = """
def after_move(belief, moves):
    return {to: sum(p * moves[at].get(to, 0) for at, p in belief.items()) for to in moves}

def after_reading(belief, pacman, reading, noise):
    px, py = pacman
    joint = [
        ((x, y), p * odds)
        for error, odds in noise.items()
        for (x, y), p in belief.items()
        if p and abs(x - px) + abs(y - py) + error == reading
    ] or [(at, 1) for at in belief]
    return {at: p / sum(p for _, p in joint) for at, p in joint}
"""

FIT = "noise.get(reading - distance, 0)"
RIGHT = [PUSH, PULL]
WRONG = {
    "backwards": (PULL.replace("moves[at].get(to", "moves[to].get(at"), "backwards"),
    "even": (PUSH.replace("* chance", "/ len(moves[a])"), "equally likely"),
    "likeliest": (PUSH.replace("* chance", "* (chance == max(moves[a].values()))"), "likeliest"),
    "overwritten": (PUSH.replace("+= belief", "= belief"), "only the last"),
    "sign": (PUSH.replace("reading - distance", "distance - reading"), "wrong sign"),
    "no noise": (PUSH.replace(FIT, "(reading == distance)"), "is noisy"),
    "any error": (PUSH.replace(FIT, "(reading - distance in noise)"), "Every possible error"),
    "no prior": (PUSH.replace("belief[tile] * ", ""), "before the reading"),
    "not scaled": (PUSH.replace(" / total", ""), "not scaled"),
}
