DICTS = """
from collections import defaultdict
from math import log, sqrt

def search(root, rounds, c, children, playout):
    visits, wins = defaultdict(int), defaultdict(float)
    for _ in range(rounds):
        path = [root]
        while options := children(path[-1]):
            if fresh := [each for each in options if not visits[each]]:
                path.append(fresh[0])
                break
            n = visits[path[-1]]
            bounds = {k: wins[k] / visits[k] + c * sqrt(log(n) / visits[k]) for k in options}
            path.append(max(bounds, key=bounds.get))
        result = playout(path[-1])
        for position in reversed(path):
            visits[position] += 1
            wins[position] += result
            result = 1 - result
    return max(children(root), key=visits.get)
"""

NODES = """
import math, random

class Node:
    def __init__(self, name, children):
        self.name, self.untried, self.kids, self.n, self.w = name, children(name), [], 0, 0
        random.shuffle(self.untried)

def search(root, rounds, c, children, playout):
    def visit(node, is_new=False):
        if is_new or not (node.untried or node.kids):
            score = playout(node.name)
        elif node.untried:
            node.kids.append(Node(node.untried.pop(), children))
            score = 1 - visit(node.kids[-1], True)
        else:
            spread = c * math.log(sum(kid.n for kid in node.kids)) ** 0.5
            random.shuffle(node.kids)
            score = 1 - visit(max(node.kids, key=lambda kid: kid.w / kid.n + spread / kid.n ** 0.5))
        node.n, node.w = node.n + 1, node.w + score
        return score

    tree = Node(root, children)
    while tree.n < rounds:
        visit(tree)
    return sorted(tree.kids, key=lambda kid: kid.n)[-1].name
"""

RIGHT = [DICTS, NODES]
WRONG = {
    "no flip": (DICTS.replace("1 - result", "result"), "unchanged"),
    "wrong side": (DICTS.replace("= playout", "= 1 - playout"), "player to move"),
    "only the leaf": (DICTS.replace("1 - result", "0"), "not to the positions above"),
    "greedy": (DICTS.replace("+ c *", "+ 0 *"), "only the share"),
    "total wins": (DICTS.replace("wins[k] / visits[k]", "wins[k]"), "without dividing"),
    "no log": (DICTS.replace("log(n)", "n"), "log(N)"),
    "no root": (DICTS.replace("c * sqrt", "c * "), "square root"),
    "no c": (DICTS.replace("+ c *", "+"), "multiplied by c"),
    "all rounds": (DICTS.replace("n = visits[path[-1]]", "n = visits[root]"), "root's visits"),
}
