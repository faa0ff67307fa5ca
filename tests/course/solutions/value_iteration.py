LOOPS = """
def worth(outcomes, values, discount):
    return sum(p * (reward + discount * values[to]) for p, to, reward in outcomes)

def values_after(model, discount, sweeps):
    values = {tile: 0 for tile in model}
    for _ in range(sweeps):
        new = dict(values)
        for tile, moves in model.items():
            if moves:
                new[tile] = max(worth(o, values, discount) for o in moves.values())
        values = new
    return values

def best_move(moves, values, discount):
    return max(moves, key=lambda move: worth(moves[move], values, discount))
"""

RECURSIVE = """
def ranked(moves, values, discount):
    table = []
    for name, outcomes in moves.items():
        now = sum(o[0] * o[2] for o in outcomes)
        later = sum(o[0] * values.get(o[1], 0) for o in outcomes)
        table.append((now + discount * later, name))
    return sorted(table)

def values_after(model, discount, sweeps):
    if sweeps == 0:
        return dict.fromkeys(model, 0.0)
    old = values_after(model, discount, sweeps - 1)
    return {at: ranked(model[at], old, discount)[-1][0] for at in reversed(model) if model[at]}

def best_move(moves, values, discount):
    return ranked(moves, values, discount)[-1][1]
"""

RIGHT = [LOOPS, RECURSIVE]
WRONG = {
    "in place": (LOOPS.replace("dict(values)", "values"), "that same sweep"),
    "no discount": (LOOPS.replace("discount * ", ""), "not multiplied by the discount"),
    "discounted reward": (
        LOOPS.replace("(reward + discount * ", "discount * (reward + "),
        "discounted too",
    ),
    "dry": (LOOPS.replace("p * (", "(").replace("in outcomes", "in outcomes[:1]"), "dry"),
    "no chances": (LOOPS.replace("p * (", "("), "their chances"),
    "no reward": (LOOPS.replace("reward + ", ""), "left out"),
    "average": (LOOPS.replace("= max(worth", "= 0.25 * sum(worth"), "average"),
    "from zero": (
        LOOPS.replace("values = new", "values = {t: max(0, new[t]) for t in new}"),
        "starts from 0",
    ),
}
