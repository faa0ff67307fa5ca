import random

import pytest

from parlour.app.othello.study import entering
from parlour.app.othello.study.details import read_score
from parlour.app.othello.study.study import Study
from parlour.app.othello.study.turning import NAMES
from parlour.errors import ParlourError
from parlour.othello import PASS, Board, Game, GameRecord, parse_move
from parlour.othello.symmetry import move_image

GAME = (
    "f5d6c5f4e3c6d3f6e6d7g3c4b4f3g4b3g5b5f7f2e2g6c3f8e7h5c8d1h3e8"
    "h4h2h7c2e1f1d2c1b2a1b1h6h1g1a6b6g2a7b7a8b8c7d8g7h8g8a5a4a2a3"
)


@pytest.mark.parametrize("seed", range(10))
def test_a_slip_loses_no_move_and_correcting_it_gives_the_game_back(seed):
    game, chance = Game(), random.Random(seed)
    while not game.board.is_over():
        game = game.play(chance.choice(game.board.legal_moves()))
    study, squares = Study(GameRecord.of(game)), [it for it in game.moves if it != PASS]
    index = chance.choice([n for n, it in enumerate(study.stops) if it.board.legal_moves()[1:]])
    study.go_to(study.stops[index])
    slip = chance.choice([it for it in study.node.board.legal_moves() if it != squares[index]])
    entering.rewrite(study, entering.with_correction(study, slip))
    assert entering.squares_of(study.record) == [*squares[:index], slip, *squares[index + 1 :]]
    assert not set(entering.waiting_moves(study.record)[:1]) & set(study.node.board.legal_moves())
    study.go_to(study.stops[index])
    entering.rewrite(study, entering.with_correction(study, squares[index]))
    assert (study.record.game, study.record.tags, study.record.annotated) == (game, {}, False)


def test_a_comment_is_never_lost(app):
    looked = app.look_at("1. f5 d6 2. c3 {mine} d3")
    with pytest.raises(ParlourError, match="comments"):
        looked.enter(entering.typed_squares("f5 d6", Board()))
    assert looked.study.record.game.transcript() == "f5d6c3d3"
    looked.enter(entering.typed_squares("F5 f6, 3. e6", Board()))
    assert looked.study.record.game.transcript() == "f5f6e6"
    assert "mine" in looked.game.sgf()


def test_moves_from_a_sideways_board_are_mirrored_and_a_misprint_is_named():
    assert entering.typed_squares("c5 e6", Board()) == [parse_move("f5"), parse_move("d6")]
    with pytest.raises(ParlourError, match="Move 2: 'd9'"):
        entering.typed_squares("f5 d9", Board())


def test_each_turn_is_named_for_what_it_does():
    b1 = {"half": "g8", "right": "h2", "left": "a7", "a1": "a2", "h1": "h7", "bottom": "b8"}
    for symmetry, name in NAMES.items():
        square = "g1" if "left to right" in name else next(b1[it] for it in b1 if it in name)
        assert move_image(parse_move("b1"), symmetry) == parse_move(square), name


def test_a_score_gives_the_empty_squares_to_the_winner():
    assert [read_score(it).black_margin for it in ("36-28", "20 : 40", "32-32")] == [8, -24, 0]
    with pytest.raises(ParlourError):
        read_score("40-40")


@pytest.mark.parametrize("typed", [GAME.replace("e2", "e1"), GAME.replace("c8", "")])
def test_the_one_change_that_makes_every_move_fit_is_found(typed):
    entering.rewrite(study := Study(), entering.typed_squares(typed, Board()))
    remedy = entering.remedy_for(study.record)
    assert (remedy.number, remedy.was_left_out) == ((21, False) if typed[118:] else (27, True))
    entering.rewrite(study, remedy.squares)
    assert (study.record.game.transcript(), entering.remedy_for(study.record)) == (GAME, None)


def test_no_change_is_offered_while_several_would_do():
    entering.rewrite(study := Study(), entering.typed_squares("f5 d6 a1", Board()))
    assert (len(entering.waiting_moves(study.record)), entering.remedy_for(study.record)) == (
        1,
        None,
    )
