WALKING = """
WAYS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

def flips(board, square, player):
    def at(x, y):
        return board[y][x] if 0 <= x < len(board[0]) and 0 <= y < len(board) else "#"
    foe = "O" if player == "X" else "X"
    if at(*square) != ".":
        return []
    found = []
    for across, down in WAYS:
        x, y, run = square[0] + across, square[1] + down, []
        while at(x, y) == foe:
            run.append((x, y))
            x, y = x + across, y + down
        if at(x, y) == player:
            found += run
    return found

def legal_moves(board, player):
    squares = [(x, y) for y in range(len(board)) for x in range(len(board[0]))]
    return [square for square in squares if flips(board, square, player)]
"""

PATTERNS = """
import itertools, re

def cells(board):
    return {(x, y): cell for y, row in enumerate(board) for x, cell in enumerate(row)}

def flips(board, square, player):
    grid, found = cells(board), set()
    for across, down in itertools.product((1, 0, -1), repeat=2):
        ray = [(square[0] + n * across, square[1] + n * down) for n in range(10)]
        line = "".join(grid.get(place, "#") for place in ray)
        if match := re.match("[.]O+X" if player == "X" else "[.]X+O", line):
            found.update(ray[1 : match.end() - 1])
    return found

def legal_moves(board, player):
    return (list(square) for square in cells(board) if flips(board, square, player))
"""

RIGHT = [WALKING, PATTERNS]
WRONG = {
    "wraps": (
        WALKING.replace("0 <= x", "-len(board[0]) <= x").replace("0 <= y", "-len(board) <= y"),
        "wraps round",
    ),
    "unclosed": (WALKING.replace("if at(x, y) == player", "if run"), "closes it"),
    "taken": (WALKING.replace('at(*square) != "."', "False"), "not empty"),
    "straight": (WALKING.replace("if x or y", "if abs(x + y) == 1"), "diagonals"),
    "one line": (WALKING.replace("found += run", "found = run or found"), "one direction"),
    "swapped": (WALKING.replace("[square for", "[square[::-1] for"), "swapped"),
}
