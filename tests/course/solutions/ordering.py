MEMORY = """
def order_moves(moves, killer, history):
    return sorted(moves, key=lambda move: (move != killer, -history[move]))
"""

SQUARES = """
RANKS = ["0423", "4533", "2312", "3322"]

def order_moves(moves, killer, history):
    def rank(move):
        column, row = "abcdefgh".index(move[0]), int(move[1]) - 1
        return RANKS[min(row, 7 - row)][min(column, 7 - column)]
    return sorted(moves, key=rank)
"""

RETURNING = "def order_moves(moves, killer, history):\n    return "

RIGHT = [MEMORY, SQUARES]
WRONG = {
    "unchanged": (RETURNING + "moves", "too little"),
    "alphabetical": (RETURNING + "sorted(moves)", "too little"),
    "backwards": (SQUARES.replace("key=rank", "key=rank, reverse=True"), "worse than chance"),
    "sorted in place": (RETURNING + "moves.sort()", "returns None"),
    "killer twice": (RETURNING + "[killer] + moves if killer else moves", "repeated"),
}
