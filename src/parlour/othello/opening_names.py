"""The names that players commonly give to openings."""

from functools import cache

from parlour.othello.board import Board
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.othello.symmetry import position_key

LINES = {
    "Parallel": "f5f4",
    "Perpendicular": "f5d6",
    "Ganglion": "f5d6c3g5",
    "Tiger": "f5d6c3d3c4",
    "Aubrey": "f5d6c3d3c4b3",
    "Brightwell": "f5d6c3d3c4f4e3",
    "Leader's Tiger": "f5d6c3d3c4f4e6",
    "Stephenson": "f5d6c3d3c4f4f6",
    "Kung": "f5d6c3d3c4f4f6b4",
    "Comp'Oth": "f5d6c3d3c4f4f6f3",
    "No-Kung": "f5d6c3d3c4f4f6g5",
    "Rose-Bill": "f5d6c3d3c4f4c5b3c2",
    "Central Rose-Bill": "f5d6c3d3c4f4c5b3c2b4",
    "Nicolet": "f5d6c3d3c4f4c5b3c2e3",
    "Tamenori": "f5d6c3d3c4f4c5b3c2e6",
    "Ishii": "f5d6c3d3c4f4c5b4b5c6f3e6e3",
    "Mainline Tiger": "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3",
    "Cat": "f5d6c4d3c5",
    "Sakaguchi": "f5d6c4d3c5f4e3f3c2c6",
    "Berner": "f5d6c4d3c5f4e3f3c2b4b3",
    "Italian": "f5d6c4d3e6",
    "No-Cat": "f5d6c4g5",
    "Swallow": "f5d6c4g5c6",
    "Horse": "f5d6c5f4d3",
    "Shaman": "f5d6c5f4e3c6f3",
    "Inoue": "f5d6c5f4e3c6e6",
    "Iago": "f5d6c5f4e3c6e6f6",
    "Bhagat": "f5d6c5f4e3c6d7",
    "Mimura": "f5d6c5f4e3d3",
    "Ralle": "f5d6c5f4e3c6d3f3",
    "Rose": "f5d6c5f4e3c6d3f6e6d7",
    "Greenberg": "f5d6c5f4e3c6d3f6e6d7e7",
    "Flat": "f5d6c5f4e3c6d3f6e6d7g4",
    "Rotating Flat": "f5d6c5f4e3c6d3f6e6d7g4c4",
    "Rose-Birth": "f5d6c5f4e3c6d3f6e6d7g3c4",
    "Rose-Birdie": "f5d6c5f4e3c6d3f6e6d7g3c4b4",
    "Diagonal": "f5f6",
    "Wing": "f5f6d3f4",
    "Semi-Wing": "f5f6c4f4",
    "Buffalo": "f5f6e6f4c3",
    "Cow": "f5f6e6f4e3",
    "Bat": "f5f6e6f4e3c5g5",
    "Rose-v-Toth": "f5f6e6f4e3c5c4",
    "Tanida": "f5f6e6f4e3c5c4e7",
    "Chimney": "f5f6e6f4e3d6",
    "Rocket": "f5f6e6f4g3",
    "Raccoon Dog": "f5f6e6f4g4",
    "Heath": "f5f6e6f4g5",
    "Heath-Chimney": "f5f6e6f4g5d6",
    "Heath-Bat": "f5f6e6f4g5e7e3",
    "Iwasaki": "f5f6e6f4g5e7d7",
    "Snake": "f5f6e6f4g6",
    "X-square": "f5f6e6f4g7",
}


def opening_name(game: Game) -> str | None:
    """The name of the latest named position in `game`, however it was turned or reached."""
    names = _names()
    depths = {empties for empties, _ in names}
    named = (names.get(_key(board)) for board in reversed(game.boards) if board.empties in depths)
    return next(filter(None, named), None)


@cache
def _names() -> dict[tuple[int, int], str]:
    return {_key(parse_transcript(line).board): name for name, line in LINES.items()}


def _key(board: Board) -> tuple[int, int]:
    return board.empties, position_key(board)
