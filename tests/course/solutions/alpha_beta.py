PLAIN = """
def alpha_beta(position, player, depth, moves, score, alpha=-1e9, beta=1e9):
    if depth == 0:
        return score(position)
    other = "O" if player == "X" else "X"
    children = moves(position, player)
    if not children:
        if not moves(position, other):
            return score(position)
        return alpha_beta(position, other, depth, moves, score, alpha, beta)
    for child in children:
        value = alpha_beta(child, other, depth - 1, moves, score, alpha, beta)
        if player == "X":
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if player == "X" else beta
"""

SHUFFLED_NEGAMAX = """
import math, random

def alpha_beta(position, player, depth, moves, score):
    def value(position, sign, depth, alpha, beta):
        if depth == 0 or not (moves(position, "X") or moves(position, "O")):
            return sign * score(position)
        children = moves(position, "X" if sign > 0 else "O")
        if not children:
            return -value(position, -sign, depth, -beta, -alpha)
        random.Random(position).shuffle(children)
        best = -math.inf
        for child in children:
            best = max(best, -value(child, -sign, depth - 1, -beta, -max(alpha, best)))
            if best > beta:
                break
        return best
    sign = 1 if player == "X" else -1
    return sign * value(position, sign, depth, -math.inf, math.inf)
"""

SORTED_BY_SCORE = PLAIN.replace(
    "in children:",
    'in sorted(children, key=score, reverse=player == "X") if depth > 1 else children:',
)

RIGHT = [PLAIN, SHUFFLED_NEGAMAX, SORTED_BY_SCORE]
WRONG = {
    "never": (PLAIN.replace("break", "pass"), "never prunes"),
    "one side": (PLAIN.replace(">= beta", '>= beta and player == "O"'), "only at O's"),
    "lost at a pass": (
        PLAIN.replace("depth, moves, score, alpha, beta)", "depth, moves, score)"),
        "forgotten at a pass",
    ),
    "pass ends": (PLAIN.replace("not moves(position, other)", "True"), "handled as the end"),
    "wrong bound": (PLAIN.replace("alpha if player", "beta if player"), ""),
}
