import random

import pytest

from parlour.app.othello.study import entering
from parlour.app.othello.study.details import read_score
from parlour.app.othello.study.study import Study
from parlour.app.othello.study.turning import NAMES
from parlour.errors import ParlourError
from parlour.othello import PASS, Board, Game, GameRecord, parse_move
from parlour.othello.symmetry import move_image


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
