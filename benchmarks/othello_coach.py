"""How often the coach has a reason for a greedy move in real games, and how often it interrupts."""

import argparse
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import mean

from othello_fitting import Greedy

from parlour.othello.board import Colour
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine
from parlour.othello.formats.files import file_readers
from parlour.othello.game import Game
from parlour.othello.player import Player, Request
from parlour.othello.players.fitting import POINTS_PER_LEVEL, FittingPlayer
from parlour.othello.players.levels import LevelPlayer
from parlour.othello.players.roster import ask
from parlour.othello.why import DEPTH, explain
from parlour.othello.why.teaching import Mistake, may_stop

ERROR_DISCS = 8
FIRST_MOVE, LAST_MOVE = 10, 45
ENGINE = Engine(certainty=ANALYSIS_CERTAINTY)


def judge(game: Game, player: Player) -> Mistake:
    ranking = ENGINE.score_moves(game.board, Request(max_depth=DEPTH))
    return Mistake.of(game.board, ranking, ask(player, game).move)


def measure_reasons(file: Path, games: int, seed: int) -> None:
    """One position from each game."""
    chance, errors = random.Random(seed), []
    for read in chance.sample(file_readers(file, print), games):
        game = read(print).game.until(chance.randint(FIRST_MOVE, LAST_MOVE) - 1)
        if len(game.board.legal_moves()) > 1:
            errors.append(judge(game, Greedy(seed)))
    errors = [it for it in errors if it.why.loss >= ERROR_DISCS]
    ideas = Counter(it.why.idea and it.why.idea.value for it in errors)
    print(f"{1 - ideas[None] / len(errors):.1%} of {len(errors)} errors have an idea: {ideas}")
    # If reasons could be found for anything, the better move would get them too.
    swapped = [
        explain(it.board, replace(it.played, score=ERROR_DISCS), replace(it.better, score=0))
        for it in errors
    ]
    print(f"With the two moves swapped, {mean(bool(it.idea) for it in swapped):.1%} have one.")


def count_stops(player: Player, rating: int, seed: int) -> int:
    """Against an opponent of that rating, with every move kept."""
    game, opponent, stops = Game(), FittingPlayer(rating, seed), list[int]()
    while not (board := game.board).is_over():
        mover = player if board.turn is Colour.BLACK else opponent
        if mover is player and len(board.legal_moves()) > 1 and may_stop(board.empties, stops):
            mistake = judge(game, player)
            stops += [board.empties] * mistake.is_worth_a_stop(rating)
            game = game.play(mistake.played.move)
        else:
            game = game.play(ask(mover, game).move)
    return len(stops)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="of real games; WTH_1995.wtb was used in tuning")
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--levels", type=int, nargs="*", default=[0, 1, 3, 5], help="0 is greedy")
    parser.add_argument("--games", type=int, default=10, help="for each level")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.positions:
        measure_reasons(options.file, options.positions, options.seed)
    for level in options.levels:
        seeds = range(options.seed, options.seed + options.games)
        players = {it: LevelPlayer(level, it) if level else Greedy(it) for it in seeds}
        stops = [count_stops(players[it], level * POINTS_PER_LEVEL, it) for it in seeds]
        print(f"Level {level} is stopped {mean(stops):.1f} times a game: {stops}", flush=True)


if __name__ == "__main__":
    main()
