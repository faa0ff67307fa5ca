"""An Othello board as an array of pixels."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from parlour.othello import Board
from parlour.othello.pictures import GROUND_COLOUR, SIDE_COLOURS

SQUARE_PIXELS = 48
_LINE_COLOUR, _HINT_COLOUR = "#145738", "#11492f"
_DISC_SHARE, _HINT_SHARE = 0.82, 0.2
_OVERSAMPLING = 4


def paint_board(board: Board) -> NDArray[np.uint8]:
    """RGB by row and column, with a1 at the top left and a dot on each legal move."""
    moves = board.legal_moves()

    def paint(square: int) -> NDArray[np.uint8]:
        if colour := board.colour_at(square):
            return _square(SIDE_COLOURS[colour], _DISC_SHARE)
        return _square(_HINT_COLOUR if square in moves else GROUND_COLOUR, _HINT_SHARE)

    return np.vstack(
        [np.hstack([paint(8 * row + column) for column in range(8)]) for row in range(8)]
    )


@cache
def _square(fill: str, share: float) -> NDArray[np.uint8]:
    """A square with a circle across that share of it. It is drawn large, to smooth the edge."""
    side = SQUARE_PIXELS * _OVERSAMPLING
    image, gap = Image.new("RGB", (side, side), GROUND_COLOUR), side * (1 - share) / 2
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, side - 1, side - 1), outline=_LINE_COLOUR, width=_OVERSAMPLING)
    pen.ellipse((gap, gap, side - 1 - gap, side - 1 - gap), fill)
    return np.asarray(image.reduce(_OVERSAMPLING))
