PLAIN = """
def minimax(position, player, depth, moves, score):
    if depth == 0:
        return score(position)
    other = "O" if player == "X" else "X"
    children = moves(position, player)
    if not children:
        if not moves(position, other):
            return score(position)
        return minimax(position, other, depth, moves, score)
    values = [minimax(child, other, depth - 1, moves, score) for child in children]
    return max(values) if player == "X" else min(values)
"""

NEGAMAX = """
def minimax(position, player, depth, moves, score):
    def value(position, sign, depth):
        if depth == 0 or not (moves(position, "X") or moves(position, "O")):
            return sign * score(position)
        children = moves(position, "X" if sign > 0 else "O")[::-1]
        if not children:
            return -value(position, -sign, depth)
        return max(-value(child, -sign, depth - 1) for child in children)
    sign = 1 if player == "X" else -1
    return sign * value(position, sign, depth)
"""

RIGHT = [PLAIN, NEGAMAX]
WRONG = {
    "pass ends": (PLAIN.replace("not moves(position, other)", "True"), "handled as the end"),
    "pass costs": (PLAIN.replace("other, depth,", "other, depth - 1,"), "uses up depth"),
    "always max": (PLAIN.replace("min(values)", "max(values)"), "O wants the lowest"),
    "same player": (PLAIN.replace("child, other", "child, player"), "changes hands"),
    "for the mover": (NEGAMAX.replace("sign * value", "value"), "not turned back"),
    "unturned": (NEGAMAX.replace("sign * score", "score").replace("sign * v", "v"), "O's turn"),
}
