"""How often a review's marks on moves 34 to 36 of close games are wrong, by exact solves.

Solving takes some 25 s a game, so the results are kept in a file: a line of JSON for each game,
with its transcript and Black's exact margin after 33 to 36 moves.
"""

import argparse
import json
import time
from itertools import islice
from pathlib import Path

from parlour.othello import PASS, Colour, Engine, Game, parse_position
from parlour.othello.formats import read_file
from parlour.othello.review import Reviewer

FIRST, LAST = 34, 36
CLOSE = 6


def after(game, moves):
    """The game from the position after that many moves."""
    ply = [ply for ply, move in enumerate(game.moves) if move != PASS][moves]
    return Game.of(game.moves[ply:], game.boards[ply])


def solved_games(file, cache):
    """Full games that were close after move 36: first those in the cache."""
    rows = [json.loads(line) for line in cache.read_text().splitlines()] if cache.exists() else []
    yield from rows
    known, engine = {row["game"] for row in rows}, Engine()

    def margin(game, moves):
        board = after(game, moves).start
        return engine.solve(board).score * (1 if board.turn is Colour.BLACK else -1)

    for game in (record.game for record in read_file(file).records):
        if game.board.empties or game.transcript() in known or abs(margin(game, LAST)) > CLOSE:
            continue
        black = {str(moves): margin(game, moves) for moves in range(LAST, FIRST - 2, -1)}
        row = {"game": game.transcript(), "black": black}
        with cache.open("a") as lines:
            print(json.dumps(row), file=lines)
        yield row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--games", type=int, default=50)
    arguments = parser.parse_args()
    reviewer, results, seconds = Reviewer(), [], 0
    reviewer.prepare()
    for row in islice(solved_games(arguments.file, arguments.cache), arguments.games):
        # A review goes backwards, so earlier moves would change nothing here.
        started = time.process_time()
        *_, review = reviewer.review(after(parse_position(row["game"]), FIRST - 1))
        seconds += time.process_time() - started
        for number, move in zip(range(FIRST, LAST + 1), review.moves, strict=False):
            loss = abs(row["black"][str(number)] - row["black"][str(number - 1)])
            results.append((loss, move))
    perfect = [move for loss, move in results if loss == 0]
    errors = [move for loss, move in results if loss >= 4]
    slips = [move for loss, move in results if loss == 2]
    within = sum(abs(loss - move.loss) <= (move.margin or 0) for loss, move in results)
    print(f"Perfect moves marked: {sum(bool(it.verdict) for it in perfect)} of {len(perfect)}")
    print(f"Errors of 4 or more missed: {sum(not it.verdict for it in errors)} of {len(errors)}")
    print(f"Errors of 2 missed: {sum(not it.verdict for it in slips)} of {len(slips)}")
    print(f"Losses right to within their margin: {within} of {len(results)}")
    print(f"Processor time from move {FIRST} on: {3 * seconds / len(results):.1f} s a game")


if __name__ == "__main__":
    main()
