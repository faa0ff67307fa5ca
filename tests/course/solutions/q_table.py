COIN = """
import random

def choose(row, exploration):
    if random.random() < exploration:
        return random.choice(list(row))
    return max(row, key=row.get)

def episode(q, tile, step, rate, discount, exploration):
    is_over = False
    while not is_over:
        move = choose(q[tile], exploration)
        reached, reward, is_over = step(move)
        target = reward + discount * max(q[reached].values())
        q[tile][move] += rate * (target - q[tile][move])
        tile = reached
    return q
"""

WEIGHTED = """
from random import choices

def choose(row, exploration):
    top = [name for name in row if row[name] == max(row.values())]
    odds = [exploration / len(row) + (name in top) * (1 - exploration) / len(top) for name in row]
    return choices(list(row), odds)[0]

def episode(q, tile, step, rate, discount, exploration):
    action = choose(q[tile], exploration)
    after, paid, done = step(action)
    sample = paid if done else paid + discount * sorted(q[after].values())[-1]
    q = {**q, tile: {**q[tile], action: (1 - rate) * q[tile][action] + rate * sample}}
    return q if done else episode(q, after, step, rate, discount, exploration)
"""

RIGHT = [COIN, WEIGHTED]
WRONG = {
    "greedy": (COIN.replace("< exploration", "< 0"), "never explores"),
    "greedy in episodes": (COIN.replace("q[tile], exploration", "q[tile], 0"), "although"),
    "random": (COIN.replace("< exploration", "< 1"), "Every move is picked at random"),
    "swapped": (COIN.replace("< exploration", "> exploration"), "swapped"),
    "only others": (COIN.replace("list(row)", "sorted(row, key=row.get)[:-1]"), "leaves out"),
    "by name": (COIN.replace("row, key=row.get", "row"), "by its name"),
    "no discount": (COIN.replace("discount * ", ""), "discount"),
    "no rate": (COIN.replace("rate * ", ""), "replaces"),
    "no gap": (COIN.replace("(target - q[tile][move])", "target"), "less the old value"),
    "old tile": (COIN.replace("q[reached]", "q[tile]"), "tile left"),
    "average": (COIN.replace("max(q[reached]", "0.25 * sum(q[reached]"), "average"),
    "last move": (COIN.replace("target = ", "if is_over: break\n        target = "), "last move"),
}
