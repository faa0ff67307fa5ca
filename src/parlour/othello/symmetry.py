"""The board's eight symmetries, and the key that a position shares with its seven images."""

from typing import Any, TypeAlias

from parlour.othello.board import ALL_SQUARES, PASS, Board, Colour, Move
from parlour.othello.record import Node

Discs: TypeAlias = Any
"""A bitboard, or a NumPy array of them: the book turns many thousands at once."""

# Each step swaps the bits under a mask with those a fixed distance above them.
_SWAP_AXES = ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0))
_MIRROR_COLUMNS = ((1, 0x5555555555555555), (2, 0x3333333333333333), (4, 0x0F0F0F0F0F0F0F0F))
_MIRROR_ROWS = ((8, 0x00FF00FF00FF00FF), (16, 0x0000FFFF0000FFFF), (32, 0x00000000FFFFFFFF))
_MIXING = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1))


def disc_images(discs: Discs) -> list[Discs]:
    """The eight images. The first is unchanged."""
    found = [discs]
    for reflection in (_SWAP_AXES, _MIRROR_COLUMNS, _MIRROR_ROWS):
        found += [_swap(image, reflection) for image in found]
    return found


def hashed_images(own: Discs, other: Discs, white_moves: Any) -> list[Discs]:
    """A 64-bit hash of each image of a position. The least of the eight is its key.

    Keys are stored, so a change to them needs a new version of the drills' record.
    """
    pairs = zip(disc_images(own), disc_images(other), strict=True)
    return [_mix(_mix(mine) ^ theirs) ^ white_moves for mine, theirs in pairs]


def keys_of(board: Board) -> list[int]:
    return hashed_images(board.own, board.other, board.turn is Colour.WHITE)


def position_key(board: Board) -> int:
    """The same number for all eight turned and mirrored forms of a position."""
    return min(keys_of(board))


def standard_form(board: Board) -> tuple[int, int]:
    """The discs of the mover and of the opponent, in the least of the position's images."""
    return min(zip(disc_images(board.own), disc_images(board.other), strict=True))


def move_image(move: Move, symmetry: int) -> Move:
    return PASS if move == PASS else _SQUARE_IMAGES[move][symmetry]


def board_image(board: Board, symmetry: int) -> Board:
    return Board(disc_images(board.own)[symmetry], disc_images(board.other)[symmetry], board.turn)


def equivalent_moves(board: Board, move: Move) -> dict[Move, int]:
    """`move` and its twins on a symmetrical board, each with a symmetry that takes it there."""
    images = enumerate(zip(disc_images(board.own), disc_images(board.other), strict=True))
    own = [symmetry for symmetry, image in images if image == (board.own, board.other)]
    return {move_image(move, symmetry): symmetry for symmetry in reversed(own)}


def turn_to_face(root: Node, board: Board) -> None:
    """Turn a whole tree of moves so that its main line passes through `board`, if it can."""
    candidates = [node.board for node in root.line() if node.board.empties == board.empties]
    for symmetry in range(8):
        if any(board_image(candidate, symmetry) == board for candidate in candidates):
            turn_tree(root, symmetry)
            return


def turn_tree(root: Node, symmetry: int) -> None:
    for node in root.walk():
        node.board = board_image(node.board, symmetry)
        node.move = None if node.move is None else move_image(node.move, symmetry)


def _swap(discs: Discs, steps: tuple[tuple[int, int], ...]) -> Discs:
    for distance, mask in steps:
        differing = (discs ^ discs >> distance) & mask
        discs = discs ^ (differing | differing << distance)
    return discs


def _mix(bits: Discs) -> Discs:
    """The finishing steps of SplitMix64, after which each bit depends on all 64."""
    for shift, factor in _MIXING:
        bits = (bits ^ bits >> shift) * factor & ALL_SQUARES
    return bits


_SQUARE_IMAGES: list[list[Move]] = [
    [image.bit_length() - 1 for image in disc_images(1 << square)] for square in range(64)
]
