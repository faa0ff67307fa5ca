"""The names that players commonly give to openings."""

from functools import cache

from parlour.othello.board import Board
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.othello.symmetry import position_key
from parlour.support.translation import N_, _

LINES = {
    N_("Parallel"): "f5f4",
    N_("Perpendicular"): "f5d6",
    N_("Ganglion"): "f5d6c3g5",
    N_("Tiger"): "f5d6c3d3c4",
    N_("Aubrey"): "f5d6c3d3c4b3",
    N_("Brightwell"): "f5d6c3d3c4f4e3",
    N_("Leader's Tiger"): "f5d6c3d3c4f4e6",
    N_("Stephenson"): "f5d6c3d3c4f4f6",
    N_("Kung"): "f5d6c3d3c4f4f6b4",
    N_("Comp'Oth"): "f5d6c3d3c4f4f6f3",
    N_("No-Kung"): "f5d6c3d3c4f4f6g5",
    N_("Rose-Bill"): "f5d6c3d3c4f4c5b3c2",
    N_("Central Rose-Bill"): "f5d6c3d3c4f4c5b3c2b4",
    N_("Nicolet"): "f5d6c3d3c4f4c5b3c2e3",
    N_("Tamenori"): "f5d6c3d3c4f4c5b3c2e6",
    N_("Ishii"): "f5d6c3d3c4f4c5b4b5c6f3e6e3",
    N_("Mainline Tiger"): "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3",
    N_("Cat"): "f5d6c4d3c5",
    N_("Sakaguchi"): "f5d6c4d3c5f4e3f3c2c6",
    N_("Berner"): "f5d6c4d3c5f4e3f3c2b4b3",
    N_("Italian"): "f5d6c4d3e6",
    N_("No-Cat"): "f5d6c4g5",
    N_("Swallow"): "f5d6c4g5c6",
    N_("Horse"): "f5d6c5f4d3",
    N_("Shaman"): "f5d6c5f4e3c6f3",
    N_("Inoue"): "f5d6c5f4e3c6e6",
    N_("Iago"): "f5d6c5f4e3c6e6f6",
    N_("Bhagat"): "f5d6c5f4e3c6d7",
    N_("Mimura"): "f5d6c5f4e3d3",
    N_("Ralle"): "f5d6c5f4e3c6d3f3",
    N_("Rose"): "f5d6c5f4e3c6d3f6e6d7",
    N_("Greenberg"): "f5d6c5f4e3c6d3f6e6d7e7",
    N_("Flat"): "f5d6c5f4e3c6d3f6e6d7g4",
    N_("Rotating Flat"): "f5d6c5f4e3c6d3f6e6d7g4c4",
    N_("Rose-Birth"): "f5d6c5f4e3c6d3f6e6d7g3c4",
    N_("Rose-Birdie"): "f5d6c5f4e3c6d3f6e6d7g3c4b4",
    N_("Diagonal"): "f5f6",
    N_("Wing"): "f5f6d3f4",
    N_("Semi-Wing"): "f5f6c4f4",
    N_("Buffalo"): "f5f6e6f4c3",
    N_("Cow"): "f5f6e6f4e3",
    N_("Bat"): "f5f6e6f4e3c5g5",
    N_("Rose-v-Toth"): "f5f6e6f4e3c5c4",
    N_("Tanida"): "f5f6e6f4e3c5c4e7",
    N_("Chimney"): "f5f6e6f4e3d6",
    N_("Rocket"): "f5f6e6f4g3",
    N_("Raccoon Dog"): "f5f6e6f4g4",
    N_("Heath"): "f5f6e6f4g5",
    N_("Heath-Chimney"): "f5f6e6f4g5d6",
    N_("Heath-Bat"): "f5f6e6f4g5e7e3",
    N_("Iwasaki"): "f5f6e6f4g5e7d7",
    N_("Snake"): "f5f6e6f4g6",
    N_("X-square"): "f5f6e6f4g7",
}


def opening_name(game: Game) -> str | None:
    """The name of the latest named position in `game`, however it was turned or reached."""
    names = _names()
    depths = {empties for empties, _ in names}
    named = (names.get(_key(board)) for board in reversed(game.boards) if board.empties in depths)
    return next(filter(None, named), None)


def shown_opening(game: Game) -> str:
    """`opening_name` in the reader's language, or else empty."""
    return _(name) if (name := opening_name(game)) else ""


@cache
def _names() -> dict[tuple[int, int], str]:
    return {_key(parse_transcript(line).board): name for name, line in LINES.items()}


def _key(board: Board) -> tuple[int, int]:
    return board.empties, position_key(board)
