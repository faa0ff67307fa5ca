import pytest

from parlour.othello.board import Colour
from parlour.othello.formats.results import parse_result
from parlour.othello.record import Result

BLACK, WHITE = Colour.BLACK, Colour.WHITE


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("0-1", Result(WHITE)),
        ("1 \u2013 0", Result(BLACK)),
        ("28-36", Result(WHITE, 8)),
        ("B", Result(BLACK)),
        ("W+4.0", Result(WHITE, 4)),
        ("B+Resign", Result(BLACK, None, "resignation")),
        ("Black wins on time", Result(BLACK, None, "time")),
        ("white won 40-24.", Result(WHITE, 16)),
        ("Black wins by 6 discs", Result(BLACK, 6)),
        ("White resigned", Result(BLACK, None, "resignation")),
        ("Black lost on time", Result(WHITE, None, "time")),
        ("1/2-1/2", Result(None, 0)),
        ("Drawn by agreement", Result(None, 0, "agreement")),
    ],
)
def test_results_are_read_in_figures_and_in_words(text, result):
    assert parse_result(text) == result


@pytest.mark.parametrize("text", ["", "*", "?", "Void", "0-0", "60-60", "Black to move", "Bob won"])
def test_other_text_is_no_result(text):
    assert parse_result(text) is None
