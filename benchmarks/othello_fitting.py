"""Let players of fixed strength meet the fitting opponent, and print a table in Markdown.

Every game is played out. Half of the players begin as newcomers, and colours alternate.
"""

import argparse
import random
from itertools import count
from statistics import mean

from parlour.othello.board import Colour, Move, flipped_discs
from parlour.othello.game import Game
from parlour.othello.player import Player, Request
from parlour.othello.players.fitting import (
    FIRST_RATING,
    NEWCOMER_RATING,
    FittingPlayer,
    Outcome,
    ratings,
)
from parlour.othello.players.levels import LevelPlayer
from parlour.othello.players.roster import RandomPlayer, ask

SETTLING_GAMES = 5


class Greedy:
    """Flips the most discs."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game, request: Request) -> Move:
        board, moves = game.board, game.board.legal_moves()
        self._random.shuffle(moves)
        return max(moves, key=lambda it: flipped_discs(board.own, board.other, it).bit_count())


def margin(player: Player, colour: Colour, rating: int, seed: int) -> int:
    game, opponent = Game(), FittingPlayer(rating, seed)
    while not game.board.is_over():
        game = game.play(ask(player if game.board.turn is colour else opponent, game).move)
    return game.board.final_margin(colour)


def score(margins: list[int]) -> str:
    return f"{mean((it > 0) + (it == 0) / 2 for it in margins):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="*", default=range(1, 8))
    parser.add_argument("--players", type=int, default=6, help="of each level")
    parser.add_argument("--games", type=int, default=20, help="for each player")
    parser.add_argument("--first-games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seeds = count(options.seed * 1_000_000)
    print("| Level | Score from game 6 | In games 6 to 10 | Mean last rating |\n|---|---|---|---|")
    for level in options.levels:
        settled, early, last = [], [], []
        for number in range(options.players):
            first, outcomes = (NEWCOMER_RATING, FIRST_RATING)[number % 2], list[Outcome]()
            player = LevelPlayer(level, next(seeds))
            for played in range(options.games):
                rating, colour = ratings(first, outcomes)[-1], list(Colour)[played % 2]
                outcomes.append(Outcome(rating, margin(player, colour, rating, next(seeds))))
            settled += [it.margin for it in outcomes[SETTLING_GAMES:]]
            early += [it.margin for it in outcomes[SETTLING_GAMES : 2 * SETTLING_GAMES]]
            last.append(ratings(first, outcomes)[-1])
        print(f"| {level} | {score(settled)} | {score(early)} | {mean(last):.0f} |", flush=True)
    for name, make in (("Flipping the most discs", Greedy), ("Playing at random", RandomPlayer)):
        margins = [
            margin(make(next(seeds)), Colour.BLACK, NEWCOMER_RATING, next(seeds))
            for _ in range(options.first_games)
        ]
        print(
            f"{name} scores {score(margins)} in a newcomer's first game, by {mean(margins):+.0f}."
        )


if __name__ == "__main__":
    main()
