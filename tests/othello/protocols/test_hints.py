"""Hints in the forms that NTest and Edax 4.5 were seen to print."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from parlour.app.othello.learn.advice import best_move
from parlour.othello import move_name, parse_position
from parlour.othello.board_picture import score_text
from parlour.othello.protocols.client.nboard import NBoardPlayer

HERE = Path(__file__).parent
BOARD = parse_position("f5").board


def ranking(board, script, *arguments, depth=12):
    player = NBoardPlayer([sys.executable, str(script), *arguments], depth=depth)
    try:
        return player.score_moves(board)
    finally:
        player.close()


def shown(*hints):
    # The book's line shows that this engine gives whole lines.
    found = ranking(BOARD, HERE / "hinting_engine.py", "book F4E3 -30 1 9", *hints)
    return found, [f"{move_name(it.move)} {score_text(it)}" for it in found[:2]]


def test_a_proved_winner_is_no_margin():
    found, texts = shown("search D6 +2.00 0 100%W", "search F6 +9.00 0 100%W")
    assert texts == ["d6 Win", "f6 Win"]
    assert not any(it.exact for it in found)
    assert "scored so far" in best_move(BOARD, found[:2])
    third = replace(found[1], move=found[2].move)
    assert "not every margin is known" in best_move(BOARD, [*found[:2], third])


def test_a_bare_loss_does_not_outrank_a_margin():
    found, _ = shown("search D6 -1.00 0 100%W", "search F6 -8.00 0 100%")
    assert [move_name(it.move) for it in found] == ["f6", "f4", "d6"]


def test_a_proved_draw_is_exact_and_a_likely_winner_keeps_its_estimate():
    _, texts = shown("search F6 +7.50 0 12", "search F6 +1.00 0 91%W", "search D6 +0.00 0 100%W")
    assert texts == ["f6 +7.5", "d6 0"]


@pytest.mark.parametrize(
    ("name", "level", "empties", "exact"),
    [
        ("Edax", 12, 21, True),
        ("Edax", 12, 22, False),
        ("Edax", 21, 22, True),
        ("Any", 12, 21, False),
    ],
)
def test_edax_is_exact_only_where_it_prunes_nothing(random_game, name, level, empties, exact):
    board = next(it for it in random_game(1, 60).boards if it.empties == empties)
    move = board.legal_moves()[0]
    line = move_name(move) + move_name(board.play(move).legal_moves()[0])
    hints = (f"search {line} 4 0 {empties}", f"name={name}")
    [choice] = ranking(board, HERE / "hinting_engine.py", *hints, depth=level)
    assert choice.exact is exact


def test_one_move_lines_are_followed_up_so_that_a_reason_can_be_given():
    board = parse_position("f5d6c3d3c4").board
    found = ranking(board, HERE / "one_move_engine.py")
    assert [it.move for it in found] == board.legal_moves()
    for choice in found:
        assert len(choice.line) == 6
        assert choice.line[1] == board.play(choice.move).legal_moves()[0]
