from parlour.othello import features
from parlour.othello.board import Board, Colour


def test_a_stable_disc_is_never_turned(random_game):
    for seed in range(20):
        held = dict.fromkeys(Colour, 0)
        for board in random_game(seed).boards:
            found = features.stable_discs(board)
            assert features.CORNERS & (board.own | board.other) & ~found == 0
            for colour in Colour:
                assert held[colour] & ~board.discs(colour) == 0
                held[colour] |= found & board.discs(colour)
        assert board.empties or found.bit_count() == 64


def test_a_run_from_a_corner_is_stable_and_one_beyond_a_gap_is_not():
    assert features.stable_discs(Board(0b0110111, 0)) == 0b111
