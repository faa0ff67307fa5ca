"""Which games reached a position, by any order of moves and in any of its images."""

from functools import lru_cache

from parlour.othello.board import PASS, Board, Colour, flipped_discs
from parlour.othello.library import bulk, masks
from parlour.othello.library.table import Table
from parlour.othello.symmetry import board_image

_FEW_GAMES = 16
"""So many are sooner replayed one by one than sorted by their moves."""

_key_bits = lru_cache(maxsize=64)(masks.bits_of)


def games_through(table: Table, board: Board) -> dict[int, int]:
    """For each symmetry that gives another image of `board`, the games that reached that image."""
    board = _settled(board)
    images = {board_image(board, symmetry): symmetry for symmetry in range(8)}
    return {symmetry: table.remembered(_reaching, image) for image, symmetry in images.items()}


def _reaching(table: Table, board: Board) -> int:
    """The stored keys leave a few lines that may lead there, and replaying each one decides."""
    discs, among, found = 64 - board.empties, masks.everything(len(table)), 0
    for column, byte in zip(table.keys[2 * discs :], bulk.key_of(board), strict=False):
        for bit, having in enumerate(_key_bits(column)):
            among = among & having if byte >> bit & 1 else among ^ among & having
    while among:
        place = among.bit_length() - 1
        among ^= (alike := _beginning_alike(table, place, discs, among))
        start = table.start[place]
        if _after(start, table.line(place)[: start.empties - board.empties]) == board:
            found |= alike
    return found


def _beginning_alike(table: Table, place: int, discs: int, among: int) -> int:
    """Games that went just as this one did, up to so many discs: all of them, unless few."""
    for column in table.squares[:discs]:
        if among.bit_count() <= _FEW_GAMES:
            return 1 << place
        among &= masks.holding(column, column[place])
    return among & table.remembered(_starting, table.start[place])


def _starting(table: Table, start: Board) -> int:
    return table.start.where(start.__eq__)


def _after(start: Board, line: bytes) -> Board:
    """The moves are known to be legal, so one that flips nothing follows a pass."""
    own, other, turns = start.own, start.other, len(line)
    for square in line:
        if not (flipped := flipped_discs(own, other, square)):
            own, other, turns = other, own, turns + 1
            flipped = flipped_discs(own, other, square)
        own, other = other ^ flipped, own | flipped | 1 << square
    return _settled(Board(own, other, start.turn.opponent if turns % 2 else start.turn))


def _settled(board: Board) -> Board:
    """The one form in which positions are compared, whoever their source says is to move."""
    if board.is_over():
        return Board(board.discs(Colour.BLACK), board.discs(Colour.WHITE))
    return board.play(PASS) if board.must_pass() else board
