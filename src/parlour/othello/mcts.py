"""Monte Carlo tree search, written to be read.

It knows the rules and nothing else. It judges a position by a playout: random moves to the end of
the game. One playout says little, so it grows a tree, and spends most playouts on the lines that
have done best so far. As in `classic`, a result is for the side to move: 1, 0 or -1.
"""

import math
import random
import time
from dataclasses import dataclass, field

from parlour.othello.board import Board, Move
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request

DEFAULT_PLAYOUTS = 200
MAX_PLAYOUTS = 1_000_000
DEFAULT_EXPLORATION = 1.0


@dataclass
class Tree:
    """A position, the playouts that have passed through it, and the moves tried from it."""

    board: Board
    playouts: int = 0
    total: int = 0
    branches: dict[Move, "Tree"] = field(default_factory=dict)

    @property
    def mean(self) -> float:
        return self.total / self.playouts

    def grow(self, exploration: float, chance: random.Random) -> int:
        """Go down to a new position or the game's end, and count one playout on the way back."""
        if self.playouts == 0 or self.board.is_over():
            result = play_out(self.board, chance)
        else:
            result = -self.select(exploration, chance).grow(exploration, chance)
        self.playouts += 1
        self.total += result
        return result

    def select(self, exploration: float, chance: random.Random) -> "Tree":
        """Try every move once. After that, take the one that may be best: the rule called UCB1."""
        if untried := [move for move in self.board.legal_moves() if move not in self.branches]:
            move = chance.choice(untried)
            self.branches[move] = Tree(self.board.play(move))
            return self.branches[move]

        def promise(branch: Tree) -> float:
            # Doubt shrinks as a move is tried, and slowly grows while it is passed over.
            doubt = math.sqrt(math.log(self.playouts) / branch.playouts)
            return -branch.mean + exploration * doubt

        return max(self.branches.values(), key=promise)

    def favourite(self) -> Move:
        """The move tried most. The best mean may rest on a few lucky playouts."""
        return max(self.branches, key=lambda move: self.branches[move].playouts)


def play_out(board: Board, chance: random.Random) -> int:
    """Finish the game at random."""
    side = board.turn
    while moves := board.legal_moves():
        board = board.play(chance.choice(moves))
    margin = board.final_margin(side)
    return (margin > 0) - (margin < 0)


@dataclass
class MctsPlayer:
    """Grows a new tree for each move. More `exploration` makes it wider, and less, deeper."""

    playouts: int = DEFAULT_PLAYOUTS
    exploration: float = DEFAULT_EXPLORATION
    chance: random.Random = field(default_factory=random.Random)

    def reseed(self, seed: int) -> None:
        self.chance.seed(seed)

    def choose(self, game: Game, request: Request) -> Choice:
        """The choice's `score` is its playouts' mean result, and `nodes` counts all playouts."""
        deadline = time.monotonic() + request.seconds_allowed(game.board.empties)
        tree = Tree(game.board, playouts=1)  # The root needs none: only its moves are compared.
        for _ in range(self.playouts):
            tree.grow(self.exploration, self.chance)
            if request.stop.is_set() or time.monotonic() > deadline:
                break
        move = tree.favourite()
        score = round(-tree.branches[move].mean, 2) + 0  # Adding 0 turns -0.0 into 0.0.
        return Choice(move, score, depth=1, nodes=tree.playouts - 1, line=(move,))
