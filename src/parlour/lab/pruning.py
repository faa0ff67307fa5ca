"""How fast the tree grows with depth under each search, from the same Othello midgames."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from parlour.lab.figures import Figure, geometric_mean
from parlour.lab.trials import run_trials
from parlour.othello.board import PASS, Board, Move
from parlour.othello.classic import Search
from parlour.othello.engine import Engine
from parlour.othello.game import Game
from parlour.othello.heuristics import SQUARE_WEIGHTS, disc_count
from parlour.othello.player import Request
from parlour.support.parallel import Workers
from parlour.support.progress import Progress

MIDGAME_EMPTIES = range(30, 45)
_RANDOM_PLIES = 8
_PLAYING_DEPTH = 2
_MEMORY_MIB = 16

FULL_TREE, BEST_CASE = "b^d", "b^(d/2)"


@dataclass(frozen=True, slots=True)
class Depths:
    """How deep each kind of search goes. They differ a thousandfold in what they can afford."""

    minimax: int
    alpha_beta: int
    engine: int


@dataclass(frozen=True, slots=True)
class PruningRow:
    search: str
    depth: int
    positions: int
    nodes: Figure
    branching: Figure
    """The effective branching factor: the `depth`-th root of the nodes."""
    growth: Figure | None
    """The factor for each of the last two plies. Two, since odd and even depths differ."""


class OrderedSearch(Search):
    """Tries the best squares first: an order that takes no searching to find."""

    def moves(self, board: Board) -> list[Move]:
        return sorted(board.legal_moves(), key=lambda m: 0 if m == PASS else -SQUARE_WEIGHTS[m])


def compare_pruning(
    positions: int,
    depths: Depths,
    seed: int = 0,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> list[PruningRow]:
    """A row for each search and depth, then the same for `FULL_TREE` and `BEST_CASE`."""
    searches: dict[str, _Counter] = {
        "minimax": partial(_minimax_nodes, depths.minimax),
        "alpha-beta": partial(_alpha_beta_nodes, Search, depths.alpha_beta),
        "ordered": partial(_alpha_beta_nodes, OrderedSearch, depths.alpha_beta),
        "engine": partial(_engine_nodes, False, depths.engine),
        "selective": partial(_engine_nodes, True, depths.engine),
    }
    chance = random.Random(seed)
    boards = [midgame(chance) for _ in range(positions)]
    tasks = [(name, counter, board) for board in boards for name, counter in searches.items()]
    counts = defaultdict(list)
    for name, nodes in run_trials(_count, tasks, workers, progress):
        counts[name].append(nodes)
    rows = [row for name, nodes in counts.items() for row in _measured_rows(name, nodes)]
    deepest, width = max(row.depth for row in rows), moves_per_position(boards)
    for name, factor in ((FULL_TREE, width), (BEST_CASE, math.sqrt(width))):
        rows += [_ideal_row(name, depth, positions, factor) for depth in range(1, deepest + 1)]
    return rows


def midgame(chance: random.Random) -> Board:
    """A position with a choice of moves, from a random opening followed by sensible play."""
    while True:
        board, empties = Board(), chance.choice(MIDGAME_EMPTIES)
        for _ in range(_RANDOM_PLIES):
            board = board.play(chance.choice(board.legal_moves()))
        while board.empties > empties and not board.is_over():
            board = board.play(Search().alpha_beta(board, _PLAYING_DEPTH).line[0])
        if len(board.legal_moves()) > 1:
            return board


def moves_per_position(boards: Sequence[Board]) -> float:
    """The b of b^d. It is taken over two plies, since one side often has far more moves."""
    lines = [
        sum(max(1, len(board.play(move).legal_moves())) for move in board.legal_moves())
        for board in boards
    ]
    return math.sqrt(geometric_mean(lines).value)


_Counter = Callable[[Board], list[int]]
"""Gives the nodes of a search to depth 1, then of a fresh one to depth 2, and so on."""


def _count(task: tuple[str, _Counter, Board]) -> tuple[str, list[int]]:
    name, counter, board = task
    return name, counter(board)


def _minimax_nodes(deepest: int, board: Board) -> list[int]:
    # Minimax visits the same nodes under any heuristic, so the cheapest will do.
    searches = [Search(disc_count) for _ in range(deepest)]
    for depth, search in enumerate(searches, 1):
        search.minimax(board, depth)
    return [search.nodes for search in searches]


def _alpha_beta_nodes(kind: type[Search], deepest: int, board: Board) -> list[int]:
    searches = [kind() for _ in range(deepest)]
    for depth, search in enumerate(searches, 1):
        search.alpha_beta(board, depth)
    return [search.nodes for search in searches]


def _engine_nodes(selective: bool, deepest: int, board: Board) -> list[int]:
    engine = Engine(depth=deepest, selective=selective, memory_mib=_MEMORY_MIB)
    nodes = []
    for depth in range(1, deepest + 1):
        engine.clear()
        nodes.append(engine.choose(Game.of(start=board), Request(max_depth=depth)).nodes)
    return nodes


def _measured_rows(search: str, counts: list[list[int]]) -> list[PruningRow]:
    """`counts` has the nodes by position, then by depth."""
    by_depth = dict(enumerate(zip(*counts, strict=True), 1))
    rows = []
    for depth, nodes in by_depth.items():
        branching = geometric_mean([count ** (1 / depth) for count in nodes])
        growth = None
        if earlier := by_depth.get(depth - 2):
            growth = geometric_mean([math.sqrt(a / b) for a, b in zip(nodes, earlier, strict=True)])
        rows.append(PruningRow(search, depth, len(nodes), geometric_mean(nodes), branching, growth))
    return rows


def _ideal_row(name: str, depth: int, positions: int, factor: float) -> PruningRow:
    each_ply = Figure.exactly(factor)
    return PruningRow(name, depth, positions, Figure.exactly(factor**depth), each_ply, each_ply)
