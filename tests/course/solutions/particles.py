DRAWS = """
import random

def after_move(particles, moves):
    return [random.choices(list(moves[p]), list(moves[p].values()))[0] for p in particles]

def after_reading(particles, pacman, reading, noise, tiles):
    def weight(tile):
        distance = abs(tile[0] - pacman[0]) + abs(tile[1] - pacman[1])
        return noise.get(reading - distance, 0)
    weights = [weight(p) for p in particles]
    if not any(weights):
        return random.choices(tiles, k=len(particles))
    return random.choices(particles, weights, k=len(particles))
"""

SYSTEMATIC = """
from bisect import bisect
from itertools import accumulate
from random import random

def after_move(particles, moves):
    moved = []
    for at in particles:
        roll = random()
        for to, odds in moves[at].items():
            roll -= odds
            if roll < 0:
                break
        moved.append(to)
    return moved

def after_reading(particles, pacman, reading, noise, tiles):
    (px, py), n, offset = pacman, len(particles), random()
    sums = list(accumulate(noise.get(reading - abs(x - px) - abs(y - py), 0) for x, y in particles))
    if sums[-1] == 0:
        return [tiles[i % len(tiles)] for i in range(n)]
    return [particles[bisect(sums, (i + offset) / n * sums[-1])] for i in range(n)]
"""

FIT, ODDS = "noise.get(reading - distance, 0)", "list(moves[p].values())"
RIGHT = [DRAWS, SYSTEMATIC]
WRONG = {
    "even": (DRAWS.replace(ODDS, "None"), "equally likely"),
    "likeliest": (DRAWS.replace(ODDS, f"[c == max({ODDS}) for c in {ODDS}]"), "likeliest"),
    "sign": (DRAWS.replace("reading - distance", "distance - reading"), "wrong sign"),
    "no noise": (DRAWS.replace(FIT, "reading == distance"), "is noisy"),
    "any error": (DRAWS.replace(FIT, "reading - distance in noise"), "Every possible error"),
    "each tile once": (
        DRAWS.replace("weights = ", "pool = sorted(set(particles))\n    weights = ")
        .replace("weight(p) for p in particles", "weight(p) for p in pool")
        .replace("(particles, weights", "(pool, weights"),
        "counts once",
    ),
    "no weights": (DRAWS.replace("particles, weights, ", "particles, "), "as they were"),
}
