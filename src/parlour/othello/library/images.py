"""`othello.symmetry` for whole arrays of positions."""

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import PASS
from parlour.othello.symmetry import disc_images, hashed_images, move_image

Bitboards = NDArray[np.uint64]

MOVE_IMAGES = np.array(
    [[move_image(move, symmetry) for move in range(PASS + 1)] for symmetry in range(8)], np.uint8
)
"""Where each symmetry takes each move."""


def images(discs: Bitboards) -> Bitboards:
    """The eight images of each bitboard, along a new first axis."""
    return np.stack(disc_images(discs))


def image_keys(own: Bitboards, other: Bitboards, white_moves: NDArray[np.bool_]) -> Bitboards:
    return np.stack(hashed_images(own, other, white_moves))
