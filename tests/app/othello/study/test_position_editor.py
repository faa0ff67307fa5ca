import pytest

from parlour.app.othello.study.position_editor import Editor
from parlour.othello import Board, Colour, move_name, parse_move
from parlour.othello.board import squares


def stroke(editor, first, *rest):
    editor.paint(parse_move(first))
    for name in rest:
        editor.drag(name and parse_move(name))
    return " ".join(map(move_name, squares(editor.board.discs(Colour.BLACK))))


@pytest.mark.parametrize(
    ("path", "painted"),
    [
        (["a1", "d1"], "a1 b1 c1 d1"),
        (["c1", "a3"], "c1 b2 a3"),
        (["a1", "b1", "a1", "b1"], "a1 b1"),
        (["a1", None, "h1"], "a1 h1"),
    ],
)
def test_a_stroke_paints_what_it_passes_over(path, painted):
    assert stroke(Editor(Board(0, 0)), *path) == painted


def test_a_click_lifts_a_disc_but_a_stroke_from_it_paints():
    editor = Editor(Board())
    assert stroke(editor, "e4", "e4") == "d5"
    assert stroke(editor, "d5", "e5") == "d5 e5"
    assert [*map(editor.board.count, Colour)] == [2, 1]


def test_the_empty_brush_erases():
    editor = Editor(Board(), None)
    stroke(editor, "c4", "f4")
    assert [*map(editor.board.count, Colour)] == [1, 1]
