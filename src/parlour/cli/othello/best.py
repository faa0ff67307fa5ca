"""`parlour othello best`."""

import time

from parlour.cli.othello.arguments import PlayerOption, PositionArgument, SeedOption, read_position
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, result

EXAMPLES = """Examples:

parlour othello best f5d6c3

parlour othello best f5d6c3 --player classic:depth=5 --json
"""


def best(
    position: PositionArgument,
    player: PlayerOption = "engine",
    seed: SeedOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Pick a move in a position. The score is for the side to move."""
    from parlour.othello.board import move_name
    from parlour.othello.players.roster import ask, open_player
    from parlour.othello.solution import choice_fields

    game = read_position(position)
    with compile_progress() as progress, open_player(player, seed, progress) as chooser:
        started = time.perf_counter()
        choice = ask(chooser, game, name=player)
        seconds = time.perf_counter() - started

    text = move_name(choice.move)
    if choice.score is not None:
        text += (
            f"  score {choice.score:+g} for {game.board.turn.value}  depth {choice.depth}"
            f"  {choice.nodes:,} nodes  {seconds:.2f} s"
        )
    result(choice_fields(choice, seconds), text, as_json)
