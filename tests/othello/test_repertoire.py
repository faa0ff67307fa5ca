import random

import pytest

from parlour.errors import ParlourError
from parlour.othello import Board, Colour, Game, parse_position
from parlour.othello.board import move_name
from parlour.othello.repertoire import MAX_MOVES, Repertoire, lines_in

TIGERS = ["f5d6c3d3c4", "d3c5f6f5e6", "c4e3f6e6f5", "e6f4c3c4d3"]
WITH_A_PASS = "c4c3f5b4a4a5b2a3f4"


def names(repertoire, transcript):
    return [move_name(move) for move in repertoire.moves(parse_position(transcript).board)]


def random_line(rng, length):
    game = Game()
    while len(game.moves) < length and not game.board.is_over():
        game = game.play(rng.choice(game.board.legal_moves()))
    return game


@pytest.mark.parametrize("kept", TIGERS)
def test_the_four_starts_are_one(kept):
    repertoire = Repertoire(Colour.BLACK, [kept])
    assert repertoire.lines == (TIGERS[0],)
    for line in TIGERS:
        assert repertoire.holds(parse_position(line))
        assert names(repertoire, line[:-2]) == [line[-2:]]


def test_a_transposition_finds_the_same_answer():
    first, second = "f5d6c3d3c4", "f5d6c4d3c3"
    assert parse_position(first).board == parse_position(second).board
    repertoire = Repertoire(Colour.WHITE, [f"{first}f4"])
    assert names(repertoire, second) == ["f4"]
    assert not repertoire.holds(parse_position(second))
    both = repertoire.with_lines([f"{second}f4"])
    assert len(both.through(parse_position(first).board)) == 2
    assert [len(game.moves) for game, _ in both.questions()] == [1, 3, 5, 3]


def test_beginnings_and_images_of_a_line_add_nothing():
    assert Repertoire(Colour.BLACK, ["", "f5d6", *TIGERS, "d3"]).lines == (TIGERS[0],)


def test_a_pass_is_never_a_question():
    repertoire = Repertoire(Colour.BLACK, [WITH_A_PASS])
    assert repertoire.holds(parse_position(WITH_A_PASS))
    assert len(repertoire.questions()) == 4


def test_it_holds_what_was_added_until_that_is_removed():
    rng = random.Random(1)
    games = [random_line(rng, rng.randint(1, 60)) for _ in range(20)]
    repertoire = Repertoire(Colour.WHITE, [game.transcript() for game in games])
    assert all(map(repertoire.holds, games))
    assert Repertoire(Colour.WHITE, lines_in(repertoire.record())).lines == repertoire.lines
    emptied = repertoire.without(repertoire.lines)
    assert not (emptied.reaches(Board()))
    assert not (emptied.questions())
    assert not (any(map(emptied.holds, games)))


def test_too_many_moves_are_refused_without_reading_on():
    rng = random.Random(1)
    endless = iter(lambda: random_line(rng, 60).transcript(), None)
    with pytest.raises(ParlourError, match=f"at most {MAX_MOVES:,} moves"):
        Repertoire(Colour.BLACK).with_lines(endless)
