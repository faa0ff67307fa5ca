"""Iterative deepening: each search orders the next one's moves, and leaves an answer to stop on."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from parlour.othello.board import PASS, Board, Move
from parlour.othello.engine.kernels.evaluation import DISC, INFINITY
from parlour.othello.engine.kernels.pruning import BOLD, CERTAIN, LIKELY, NEARLY_SURE
from parlour.othello.engine.limits import Limits
from parlour.othello.engine.team import SearchStoppedError, Team
from parlour.othello.player import Choice

_HANDOVER = 12
"""The solver's nodes are so cheap that reaching the end costs no more than stopping this short."""

_TIMED_HANDOVER = 8
"""A search that may be stopped goes deeper first, to have a better move to fall back on."""

_MIN_WARMED_EMPTIES = 18
"""From here up, selective searches to the end more than pay for the moves that they order."""


class Stage(NamedTuple):
    depth: int
    certainty: int


def stages(empties: int, limits: Limits, selective: bool) -> list[Stage]:
    """Deeper and deeper midgame searches, then ever more certain searches to the end."""
    certainty = BOLD if selective else CERTAIN
    if limits.depth is not None and empties > max(limits.depth, limits.exact_empties):
        return [Stage(depth, certainty) for depth in range(1, limits.depth + 1)]
    may_be_cut_short = limits.seconds is not None or limits.nodes is not None
    deepest = max(1, empties - (_TIMED_HANDOVER if may_be_cut_short else _HANDOVER))
    plan = [Stage(depth, certainty) for depth in range(1, deepest + 1)]
    if selective and empties >= _MIN_WARMED_EMPTIES:
        plan += [Stage(empties, LIKELY), Stage(empties, NEARLY_SURE)]
    return [*plan, Stage(empties, CERTAIN)]


def best_moves(
    team: Team, board: Board, plan: list[Stage], outcome_only: bool = False
) -> Iterator[list[Choice]]:
    """The best move after each stage, alone in a list, until the plan ends or the team stops."""
    score, choice = 0, Choice(board.legal_moves()[0])
    for stage in plan:
        limit = 1 if outcome_only and stage.depth >= board.empties else INFINITY
        try:
            score = team.search(board, *stage, guess=score, limit=limit)
        except SearchStoppedError:
            move = _root_move(team, board, choice.move)
            if move != choice.move:  # the unfinished stage has already found a better one
                yield [replace(choice, move=move, line=(move,))]
            return
        choice = _choice(team, board, _root_move(team, board, choice.move), score, stage)
        if limit == 1:
            choice = replace(choice, score=(score > 0) - (score < 0), line=(choice.move,))
        yield [choice]


def all_moves(team: Team, board: Board, plan: list[Stage]) -> Iterator[list[Choice]]:
    """Every move's score after each stage, best first. All in one list are of equal depth."""
    scores = dict.fromkeys(board.legal_moves(), 0)
    for stage in plan:
        try:
            for move, guess in scores.items():
                depth = stage.depth if move == PASS else stage.depth - 1
                scores[move] = -team.search(board.play(move), depth, stage.certainty, -guess)
        except SearchStoppedError:
            return
        ranking = sorted(scores, key=lambda move: -scores[move])
        yield [_choice(team, board, move, scores[move], stage) for move in ranking]


def _root_move(team: Team, board: Board, otherwise: Move) -> Move:
    return otherwise if otherwise == PASS or team.root_move is None else team.root_move


def _choice(team: Team, board: Board, move: Move, score: int, stage: Stage) -> Choice:
    depth = min(stage.depth, board.empties)
    exact = depth == board.empties and stage.certainty == CERTAIN
    discs = score // DISC if exact else round(score / DISC, 2)
    return Choice(move, discs, depth, team.nodes, exact, _line(team, board, move, depth))


def _line(team: Team, board: Board, move: Move, depth: int) -> tuple[Move, ...]:
    """The expected play, as far as the table remembers it."""
    line, horizon = [move], board.empties - depth
    while (board := board.play(line[-1])).empties > horizon:
        legal = board.legal_moves()
        reply = legal[0] if len(legal) == 1 else team.remembered_move(board)
        if reply is None or reply not in legal:
            break
        line.append(reply)
    return tuple(line)
