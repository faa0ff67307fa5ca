"""`parlour othello rate`."""

from typing import Annotated

import typer

from parlour.cli.othello.arguments import PLAYER_HELP, RunSeedOption
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, progress_bar, result

EXAMPLES = """Examples:

parlour othello rate level:3

parlour othello rate mcts:playouts=50 --games 64 --json
"""


def rate(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help=f"{PLAYER_HELP}.")],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="Games on the ladder, before the endgames.")
    ] = 512,
    seed: RunSeedOption = 0,
    as_json: JsonFlag = False,
) -> None:
    """Give a player's Elo on a fixed ladder, where random play is 0, and its losses in endgames."""
    from parlour.othello.ladder.rungs import Ladder
    from parlour.othello.ladder.trial import one_by_one, rate_contestant
    from parlour.othello.players.roster import open_player

    with compile_progress() as compiling:
        ladder = Ladder(compiling)
    with open_player(player, seed) as contestant, progress_bar("Rating") as progress:
        rating = rate_contestant(one_by_one(contestant, player), ladder, games, seed, progress)
    fields = {
        "player": player,
        "elo": rating.elo,
        "elo_low": rating.interval[0],
        "elo_high": rating.interval[1],
        "ladder": rating.ladder,
        "games": rating.games,
        "discs_lost": rating.discs_lost,
        "opponents": [each._asdict() for each in rating.opponents],
    }
    result(fields, str(rating), as_json)
