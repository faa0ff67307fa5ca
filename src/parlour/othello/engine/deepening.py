"""Iterative deepening: each search orders the next one's moves, and leaves an answer to stop on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from parlour.othello.board import PASS, Board, Move
from parlour.othello.engine.kernels.units import BOLD, CERTAIN, DISC, INFINITY, LIKELY, NEARLY_SURE
from parlour.othello.engine.limits import Limits
from parlour.othello.engine.searcher import Searcher, SearchStoppedError
from parlour.othello.player import Choice
from parlour.othello.symmetry import equivalent_moves, move_image

_HANDOVER = 10
"""Deepening jumps to the end from this many moves short of it: the solver is that much faster."""

_TIMED_HANDOVER = 5
"""A search that may be stopped goes deeper first, to have a better move to fall back on."""

_MIN_WARMED_EMPTIES = 18
"""From here up, selective searches to the end more than pay for the moves that they order."""

_MIN_AVERAGED_DEPTH = 6
"""A search favours whoever moves last in it. From here, the mean of two depths is the truer."""


class Iteration(NamedTuple):
    depth: int
    certainty: int


def iterations(empties: int, limits: Limits, selective: bool) -> list[Iteration]:
    """Deeper and deeper midgame searches, then ever more certain searches to the end."""
    certainty = BOLD if selective else CERTAIN
    if limits.depth is not None and empties > max(limits.depth, limits.exact_empties):
        return [Iteration(depth, certainty) for depth in range(1, limits.depth + 1)]
    may_be_cut_short = limits.seconds is not None or limits.nodes is not None
    deepest = max(1, empties - (_TIMED_HANDOVER if may_be_cut_short else _HANDOVER))
    plan = [Iteration(depth, certainty) for depth in range(1, deepest + 1)]
    if selective and empties >= _MIN_WARMED_EMPTIES:
        passes = (BOLD, LIKELY, NEARLY_SURE) if may_be_cut_short else (LIKELY, NEARLY_SURE)
        plan += [Iteration(empties, each) for each in passes]
    return [*plan, Iteration(empties, CERTAIN)]


def best_moves(
    searcher: Searcher, board: Board, plan: list[Iteration], outcome_only: bool = False
) -> Iterator[list[Choice]]:
    """The best move after each iteration, alone in a list, until the plan or budget ends.

    Its line is left to `with_line`, which takes longer than a shallow search.
    """
    score, choice = 0, Choice(board.legal_moves()[0])
    for iteration in plan:
        limit = 1 if outcome_only and iteration.depth >= board.empties else INFINITY
        previous = score
        try:
            score = searcher.search(board, *iteration, score, -limit, limit)
        except SearchStoppedError:
            move = _root_move(searcher, board, choice.move)
            if move != choice.move:  # the unfinished iteration has already found a better one
                yield [replace(choice, move=move, line=(move,))]
            return
        is_averaged = iteration.certainty == BOLD and iteration.depth >= _MIN_AVERAGED_DEPTH
        estimate = (score + previous) // 2 if is_averaged else score
        move = _root_move(searcher, board, choice.move)
        choice = _choice(searcher, board, move, estimate, iteration)
        if limit == 1:
            choice = replace(choice, score=(score > 0) - (score < 0))
        yield [choice]


def all_moves(searcher: Searcher, board: Board, plan: list[Iteration]) -> Iterator[list[Choice]]:
    """Every move's score after each iteration, best first. All in one list are of equal depth.

    Of equivalent moves only the first is searched, so that they cannot differ.
    """
    twins = {move: equivalent_moves(board, move) for move in board.legal_moves()}
    scores = {move: 0 for move in twins if move == min(twins[move])}
    for iteration in plan:
        try:
            for move, guess in scores.items():
                depth = iteration.depth if move == PASS else iteration.depth - 1
                scores[move] = -searcher.search(
                    board.play(move), depth, iteration.certainty, -guess
                )
        except SearchStoppedError:
            return
        ranking = sorted(scores, key=lambda move: -scores[move])
        choices = [_choice(searcher, board, move, scores[move], iteration) for move in ranking]
        choices = [with_line(searcher, board, choice) for choice in choices]
        yield [
            replace(choice, move=twin, line=tuple(move_image(it, symmetry) for it in choice.line))
            for choice in choices
            for twin, symmetry in sorted(twins[choice.move].items())
        ]


def _root_move(searcher: Searcher, board: Board, otherwise: Move) -> Move:
    return otherwise if otherwise == PASS or searcher.root_move is None else searcher.root_move


def _choice(
    searcher: Searcher, board: Board, move: Move, score: int, iteration: Iteration
) -> Choice:
    depth = min(iteration.depth, board.empties)
    exact = depth == board.empties and iteration.certainty == CERTAIN
    discs = score // DISC if exact else round(score / DISC, 2)
    return Choice(move, discs, depth, searcher.nodes, exact, (move,))


def with_line(searcher: Searcher, board: Board, choice: Choice) -> Choice:
    """Add the expected play, as far as the table remembers it."""
    line, horizon = [choice.move], board.empties - choice.depth
    while (board := board.play(line[-1])).empties > horizon:
        legal = board.legal_moves()
        reply = legal[0] if len(legal) == 1 else searcher.remembered_move(board)
        if reply is None or reply not in legal:
            break
        line.append(reply)
    return replace(choice, line=tuple(line))
