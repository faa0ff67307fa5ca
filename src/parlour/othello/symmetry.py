"""The board's eight symmetries, and the key that a position shares with its seven images."""

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import PASS, Board, Colour, Move, squares
from parlour.othello.record import Node

Bitboards = NDArray[np.uint64]

# Each step swaps the bits under a mask with those a fixed distance above them.
_MIRROR_COLUMNS = ((1, 0x5555555555555555), (2, 0x3333333333333333), (4, 0x0F0F0F0F0F0F0F0F))
_SWAP_AXES = ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0))
_MIXING = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1))


def images(discs: Bitboards) -> Bitboards:
    """The eight images of each bitboard, along a new first axis. The first is unchanged."""
    found = [discs, _swap(discs, _SWAP_AXES)]
    found += [_swap(image, _MIRROR_COLUMNS) for image in found]
    found += [image.byteswap() for image in found]  # a byte is a row
    return np.stack(found)


def image_keys(own: Bitboards, other: Bitboards, white_moves: NDArray[np.bool_]) -> Bitboards:
    """A 64-bit hash of each image of each position. The least of the eight is its key.

    Keys are stored, so a change to them needs a new version of the library.
    """
    return _mix(_mix(images(own)) ^ images(other)) ^ white_moves


def keys_of(board: Board) -> list[int]:
    """`image_keys` for one position."""
    own, other = (np.array([discs], np.uint64) for discs in (board.own, board.other))
    keys = image_keys(own, other, np.array([board.turn is Colour.WHITE]))
    return [int(key) for key in keys[:, 0]]


def position_key(board: Board) -> int:
    """The same number for all eight turned and mirrored forms of a position."""
    return min(keys_of(board))


def move_image(move: Move, symmetry: int) -> Move:
    return int(MOVE_IMAGES[symmetry, move])


def board_image(board: Board, symmetry: int) -> Board:
    own, other = (
        sum(1 << move_image(square, symmetry) for square in squares(discs))
        for discs in (board.own, board.other)
    )
    return Board(own, other, board.turn)


def turn_to_face(root: Node, board: Board) -> None:
    """Turn a whole tree of moves so that its main line passes through `board`, if it can."""
    candidates = [node.board for node in root.line() if node.board.empties == board.empties]
    for symmetry in range(8):
        if any(board_image(candidate, symmetry) == board for candidate in candidates):
            for node in root.walk():
                node.board = board_image(node.board, symmetry)
                node.move = None if node.move is None else move_image(node.move, symmetry)
            return


def _swap(discs: Bitboards, steps: tuple[tuple[int, int], ...]) -> Bitboards:
    for distance, mask in steps:
        differing = (discs ^ np.right_shift(discs, distance)) & mask
        discs = np.bitwise_xor(discs, differing | differing << distance)
    return discs


def _mix(bits: Bitboards) -> Bitboards:
    """The finishing steps of SplitMix64, after which each bit depends on all 64."""
    for shift, factor in _MIXING:
        bits = (bits ^ bits >> np.uint64(shift)) * np.uint64(factor)
    return bits


def _move_images() -> NDArray[np.uint8]:
    single_discs = np.array([1 << square for square in range(64)], np.uint64)
    table = np.full((8, PASS + 1), PASS, np.uint8)
    table[:, :PASS] = np.bitwise_count(images(single_discs) - 1)
    return table


MOVE_IMAGES = _move_images()
"""Where each symmetry takes each move."""
