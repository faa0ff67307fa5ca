"""A chosen move or a solved position, in the form that programs are given."""

import time
from typing import Any

from parlour.othello.board import Board, move_name
from parlour.othello.engine import Engine
from parlour.othello.player import Choice, Request


def choice_fields(choice: Choice, seconds: float) -> dict[str, object]:
    return {
        "move": move_name(choice.move),
        "score": choice.score,
        "depth": choice.depth,
        "nodes": choice.nodes,
        "seconds": round(seconds, 4),
        "exact": choice.exact,
        "line": [move_name(move) for move in choice.line],
    }


def solution_fields(
    engine: Engine, board: Board, request: Request, wdl: bool, all_moves: bool, line: bool
) -> dict[str, Any]:
    """With `wdl` only the outcome is found. `all_moves` and `line` add keys to the answer."""
    started = time.perf_counter()
    score: float | None = board.final_margin()
    ranking: list[Choice] = []
    if not board.is_over():
        ranking = (
            engine.solve_moves(board, request)
            if all_moves
            else [engine.solve(board, request, outcome_only=wdl)]
        )
        score = ranking[0].score
    assert score is not None
    fields: dict[str, Any] = {
        "empties": board.empties,
        "score": (score > 0) - (score < 0) if wdl else score,
        "move": move_name(ranking[0].move) if ranking else None,
        "nodes": ranking[0].nodes if ranking else 0,
        "seconds": round(time.perf_counter() - started, 4),
    }
    if wdl:
        fields["outcome"] = ("loss", "draw", "win")[fields["score"] + 1]
    if all_moves:
        fields["moves"] = {move_name(choice.move): choice.score for choice in ranking}
    if line:
        first = [choice.move for choice in ranking[:1]]
        rest = engine.perfect_line(board.play(first[0])) if first else ()
        fields["line"] = [move_name(move) for move in (*first, *rest)]
    return fields
