from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.othello import PASS, Board, Colour, IllegalMoveError, parse_move, parse_position
from parlour.othello.board import ALL_SQUARES, squares

bitboards = st.integers(0, ALL_SQUARES)


def plain_flips(board, colour, square):
    """The twin of the bitboard code: walk square by square in each direction."""
    if board.colour_at(square):
        return set()
    flips = set()
    for down, right in product((-1, 0, 1), repeat=2):
        run, row, column = set(), square // 8 + down, square % 8 + right
        while 0 <= row < 8 and 0 <= column < 8 and (disc := board.colour_at(8 * row + column)):
            if disc is colour:
                flips |= run
                break
            run.add(8 * row + column)
            row, column = row + down, column + right
    return flips


def check_against_twin(board):
    flips = {square: plain_flips(board, board.turn, square) for square in range(64)}
    playable = [square for square in flips if flips[square]]
    opponent_can_move = any(plain_flips(board, board.turn.opponent, s) for s in range(64))
    assert board.legal_moves() == (playable or [PASS] * opponent_can_move)
    assert board.is_over() == (not playable and not opponent_can_move)
    for move in playable:
        after = board.play(move)
        assert after.turn is board.turn.opponent
        assert set(squares(after.other)) == set(squares(board.own)) | flips[move] | {move}
        assert set(squares(after.own)) == set(squares(board.other)) - flips[move]


@settings(max_examples=8)
@given(seed=st.integers())
def test_games_follow_the_plain_rules(random_game, seed):
    for board in random_game(seed).boards:
        check_against_twin(board)


@given(bitboards, bitboards, st.sampled_from(Colour))
def test_arbitrary_boards_follow_the_plain_rules(black, white, turn):
    check_against_twin(Board.from_discs(black & ~white, white, turn))


def test_published_perft_counts():
    def perft(board, depth):
        moves = board.legal_moves()
        if depth == 1 or not moves:
            return len(moves) or 1
        return sum(perft(board.play(move), depth - 1) for move in moves)

    assert [perft(Board(), depth) for depth in range(1, 8)] == [4, 12, 56, 244, 1396, 8200, 55092]


def test_a_side_without_a_move_must_pass():
    board = parse_position("c4c3f5b4a4a5b2a3").board
    assert (board.turn, board.legal_moves()) == (Colour.BLACK, [PASS])
    assert board.play(PASS).legal_moves() == [parse_move(name) for name in ("c1", "d2", "f4")]


def test_empty_squares_go_to_the_winner():
    board = parse_position("c4c5c6c3c2d6e6b2a1").board
    assert board.is_over()
    assert (board.final_margin(Colour.BLACK), board.final_margin()) == (64, -64)


def test_a_draw_splits_the_empty_squares():
    assert Board(own=1, other=1 << 63).final_margin() == 0


@pytest.mark.parametrize(
    ("transcript", "message"),
    [
        ("f5f5", "Move 2: White cannot play f5: the square is taken."),
        ("a1", "Move 1: Black cannot play a1: it flips no disc."),
        ("f5 pass", "Move 2: White cannot pass: there is a legal move."),
        ("c4c3f5b4a4a5b2a3h8", "Move 9: White cannot play h8: it flips no disc."),
        ("c4c5c6c3c2d6e6b2a1h8", "Move 10: White cannot play h8: the game is over."),
    ],
)
def test_an_illegal_move_is_refused_with_its_number_and_reason(transcript, message):
    with pytest.raises(IllegalMoveError, match=message):
        parse_position(transcript)
