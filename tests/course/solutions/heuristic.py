CORNERS = """
def evaluate(board, my_moves, their_moves):
    worth = {"X": 1, "O": -1, ".": 0}
    offered = bool({"a1", "a8", "h1", "h8"} & set(their_moves))
    total = len(my_moves) - len(their_moves) - 35 * offered
    for row, inward in (0, 1), (7, 6):
        for column, across in (0, 1), (7, 6):
            total += 40 * worth[board[row][column]]
            if board[row][column] == ".":
                total -= 18 * worth[board[inward][across]]
                total -= 5 * (worth[board[row][across]] + worth[board[inward][column]])
    return total
"""

FRONTIER = """
def evaluate(board, my_moves, their_moves):
    columns = ["".join(column) for column in zip(*board)]
    lines = " ".join(board + columns)
    edges = [board[0], board[7], columns[0], columns[7]]
    edges += [edge[::-1] for edge in edges]
    diagonals = [board[y][x] + board[abs(y - 1)][abs(x - 1)] for x in (0, 7) for y in (0, 7)]
    def worth(disc):
        anchored = sum(8 + len(edge) - len(edge.lstrip(disc)) for edge in edges if edge[0] == disc)
        frontier = lines.count(disc + ".") + lines.count("." + disc)
        return 3 * anchored - frontier - 25 * diagonals.count("." + disc)
    threats = sum(60 if move[0] in "ah" and move[1] in "18" else 1 for move in their_moves)
    return worth("X") - worth("O") - threats
"""

OURS = """
TOP = [[120, -20, 20, 5], [-20, -40, -5, -5], [20, -5, 15, 3], [5, -5, 3, 3]]
WEIGHTS = [weight for half in TOP + TOP[::-1] for weight in half + half[::-1]]

def evaluate(board, my_moves, their_moves):
    cells = zip("".join(board), WEIGHTS)
    lead = sum(weight if cell == "X" else -weight for cell, weight in cells if cell != ".")
    mine, theirs = len(my_moves), len(their_moves)
    return lead + int(10 * (mine - theirs) / (mine + theirs or 1))
"""

RETURNING = "def evaluate(board, my_moves, their_moves):\n    return "

RIGHT = [CORNERS, FRONTIER]
WRONG = {
    "ours": (OURS, "much like ours"),
    "constant": (RETURNING + "0", "same value"),
    "discs": (RETURNING + "str(board).count('X') - str(board).count('O')", "count discs"),
    "mobility alone": (RETURNING + "len(my_moves) - len(their_moves)", "loses the corners"),
    "sign": (CORNERS.replace("return total", "return -total"), "sign"),
}
