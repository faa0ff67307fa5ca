"""`parlour othello explain`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.othello.arguments import PositionArgument, read_position
from parlour.cli.output import JsonFlag, result
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.othello import Board
    from parlour.othello.explain import Branch, Explanation

EXAMPLES = """Examples:

parlour othello explain f5d6c3

parlour othello explain f5d6c3 --player classic:depth=4 --plies 4
"""

_MOVE_COLUMN = 30


def explain(
    position: PositionArgument,
    player: Annotated[
        str, typer.Option("--player", metavar="PLAYER", help="Such as classic:depth=4,pruning=off.")
    ] = "classic",
    plies: Annotated[
        int, typer.Option(metavar="N", min=0, help="How many levels of the tree to print.")
    ] = 2,
    as_json: JsonFlag = False,
) -> None:
    """Show why the classic player chooses its move: its sums and its search tree."""
    from parlour.othello import ClassicPlayer, make_player
    from parlour.othello import explain as explaining

    board = read_position(position).board
    chooser = make_player(player) if player.strip().lower().startswith("classic") else None
    if not isinstance(chooser, ClassicPlayer):
        raise ParlourError("Only the classic player can be explained: try classic:depth=3.")
    explanation = explaining.explain(board, chooser)
    result(explanation.fields(plies), "\n".join(_lines(explanation, plies)), as_json)


def _lines(explanation: "Explanation", plies: int) -> Iterator[str]:
    leaf = explanation.root.line()[-1].board
    yield explanation.summary()
    yield f"\nAt the end of that line (X is Black), for {explanation.colour.value}:\n"
    yield from _board_lines(leaf, explanation.weighs(leaf))
    yield ""
    for term in explanation.terms(leaf):
        yield f"{term.name:15}{term.value:+7}   {term.working}"
    yield f"{'Score':15}{explanation.root.score:+7}"
    if plies:
        yield f"\n{explanation.rule()} A * marks each choice.\n"
        yield f"{'Move':{_MOVE_COLUMN}}{'Score':>10}{'Alpha':>8}{'Beta':>8}"
        yield from _tree_lines(explanation.root, plies, "")


def _board_lines(board: "Board", with_weights: bool) -> Iterator[str]:
    from parlour.othello.heuristics import SQUARE_WEIGHTS

    cells = [
        f"{cell}{SQUARE_WEIGHTS[square]:+}" if with_weights and cell != "-" else cell
        for square, cell in enumerate(str(board)[:64])
    ]
    rows = {" ": list("abcdefgh")} | {
        str(row + 1): cells[8 * row : 8 * row + 8] for row in range(8)
    }
    for name, row in rows.items():
        yield f"{name}  {''.join(f'{cell:6}' for cell in row)}".rstrip()


def _tree_lines(branch: "Branch", plies: int, indent: str) -> Iterator[str]:
    for child in branch.children if plies else ():
        mark = " *" if child is branch.best else ""
        name = f"{indent}{branch.board.turn.value} {child.name}{mark}"
        score, alpha, beta = child.figures()
        yield f"{name:{_MOVE_COLUMN}}{score:>10}{alpha:>8}{beta:>8}".rstrip()
        yield from _tree_lines(child, plies - 1, f"{indent}|  ")
