RECURSIVE = """
def expectimax(state, rounds, ghosts, care, moves, score):
    def value(state, agent, rounds):
        if agent > ghosts:
            agent, rounds = 0, rounds - 1
        children = moves(state, agent) if rounds else []
        if not children:
            return score(state)
        values = [value(child, agent + 1, rounds) for child in children]
        if agent == 0:
            return max(values)
        return care * min(values) + (1 - care) * (sum(values) / len(values))
    return value(state, 0, rounds)
"""

LAYERS = """
def expectimax(state, rounds, ghosts, care, moves, score):
    layer, parents = [state], []
    for agent in list(range(ghosts + 1)) * rounds:
        families = [(parent, agent, moves(parent, agent)) for parent in layer]
        parents += [family for family in families if family[2]]
        layer = [child for _, _, children in families for child in children]
    known = {}
    for parent, agent, children in reversed(parents):
        values = sorted(known[it] if it in known else score(it) for it in children)
        chances = [(1 - care) / len(values)] * len(values)
        chances[0] += care
        known[parent] = sum(c * v for c, v in zip(chances, values)) if agent else values[-1]
    return known[state]
"""

RIGHT = [RECURSIVE, LAYERS]
WRONG = {
    "minimax": (RECURSIVE.replace("sum(values) / len(values)", "min(values)"), "the minimum"),
    "no care": (RECURSIVE.replace("min(values)", "sum(values) / len(values)"), "care is ignored"),
    "sum": (RECURSIVE.replace(" / len(values)", ""), "not divided"),
    "floored": (RECURSIVE.replace(" / ", " // "), "rounded down"),
    "one ghost short": (RECURSIVE.replace("agent > ghosts", "agent >= ghosts"), "last ghost"),
    "plies": (LAYERS.replace("in list(range(ghosts + 1)) * rounds", "in range(rounds)"), "round"),
}
