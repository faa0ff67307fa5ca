"""`parlour othello why`."""

from typing import Annotated

import typer

from parlour.cli.othello.arguments import PositionArgument, read_position
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, result

EXAMPLES = """Examples:

parlour othello why f5f6e6f4 g7

parlour othello why f5f6e6f4 g7 --json
"""


def why(
    position: PositionArgument,
    move: Annotated[str, typer.Argument(metavar="MOVE", help="The move to judge, such as g7.")],
    as_json: JsonFlag = False,
) -> None:
    """Say what a move loses, and why."""
    from parlour.othello.board import move_name, parse_move
    from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine
    from parlour.othello.player import Request
    from parlour.othello.why import DEPTH, explain

    board, played = read_position(position).board, parse_move(move)
    board.play(played)  # which gives the reason if it is illegal
    engine = Engine(certainty=ANALYSIS_CERTAINTY)
    with compile_progress() as progress:
        engine.prepare(progress)
    ranking = engine.score_moves(board, Request(max_depth=DEPTH))
    found = explain(board, ranking[0], next(it for it in ranking if it.move == played))
    loss = round(found.loss, 1)
    fields = {
        "loss": loss,
        "better": move_name(found.better) if loss else None,
        "idea": found.idea and found.idea.value,
        "sentence": found.sentence,
        "line": [move_name(it) for it in found.line],
    }
    cost = f"{'' if ranking[0].exact else 'about '}{loss:g} discs; {fields['better']} is better"
    lines = [f"{move_name(played)} loses {cost if loss else 'nothing'}.", found.sentence]
    if found.idea:
        lines.append(f"{found.idea.title}: {' '.join(map(move_name, found.line))}")
    result(fields, "\n".join(lines), as_json)
