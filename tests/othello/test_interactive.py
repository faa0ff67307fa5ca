import pytest

from parlour.othello import Board, Colour, parse_position
from parlour.othello.interactive import describe_result, take_back


@pytest.mark.parametrize(
    ("played", "humans", "left"),
    [
        ("f5d6c3d3", {Colour.BLACK}, "f5d6"),
        ("f5d6c3", {Colour.BLACK}, "f5d6"),
        ("f5d6c3d3", set(Colour), "f5d6c3"),
        ("c4c3f5b4a4a5b2a3 pass f4", {Colour.BLACK}, "c4c3f5b4a4a5"),
    ],
)
def test_undo_returns_to_a_persons_last_choice(played, humans, left):
    assert take_back(parse_position(played), humans) == parse_position(left)


def test_a_computers_opening_move_cannot_be_undone():
    assert take_back(parse_position("f5"), {Colour.WHITE}) is None


@pytest.mark.parametrize(
    ("black", "white", "text"),
    [
        (2**24 - 1, 2**64 - 2**24, "White wins 40-24."),
        (0b11, 1 << 63, "Black wins 63-1, counting the empty squares."),
        (1, 1 << 63, "A draw, 32-32."),
    ],
)
def test_results(black, white, text):
    assert describe_result(Board(black, white)) == text
