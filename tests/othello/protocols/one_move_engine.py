"""An NBoard engine with NTest's habits: one-move lines, and a crash on a hint before any move."""

import sys

from parlour.othello import move_name, read_games

has_moved = False
for line in sys.stdin:
    words = line.split()
    if words[0] == "ping":
        print("pong", words[1])
    elif words[:2] == ["set", "depth"]:
        has_moved = False
        print(f"set myname Ntest{words[2]}")
    elif words[:2] == ["set", "game"]:
        moves = read_games(line.removeprefix("set game ")).records[0].end.board.legal_moves()
    elif words[0] == "go":
        has_moved = True
        print("===", move_name(moves[0]))
    elif words[0] == "hint":
        assert has_moved
        for place, move in enumerate(moves[: int(words[1])]):
            print("search", move_name(move), -place, "0 12")
        print("status")
    sys.stdout.flush()
