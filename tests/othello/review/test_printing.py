import re
from xml.etree import ElementTree

import pytest

from parlour.errors import ParlourError
from parlour.othello import Board, Engine, Request, parse_position
from parlour.othello.board import move_name, parse_move
from parlour.othello.pictures import centre
from parlour.othello.record import GameRecord
from parlour.othello.sharing.diagrams import numbered_svg
from parlour.othello.sharing.problem_sheet import MAX_POSITIONS, mistakes_sheet, positions_sheet

WITH_A_PASS = "c4c3f5b4a4a5b2a3f4"


def texts(svg):
    return list(ElementTree.fromstring(svg).iterfind(".//{*}text"))[16:]  # past the coordinates


def test_a_diagram_numbers_each_disc_in_the_colour_that_played_it():
    game = parse_position(WITH_A_PASS)
    *numbers, caption = texts(numbered_svg(game))
    assert [each.text for each in numbers] == list("123456789")
    places = [centre(parse_move(name)) for name in re.findall("..", WITH_A_PASS)]
    assert [(float(it.get("x")), float(it.get("y"))) for it in numbers] == places
    # Black passes after move 8, so White plays twice. Numbers are in the other colour.
    assert [each.get("fill") for each in numbers] == ["#ffffff", "#000000"] * 4 + ["#000000"]
    assert caption.text == f"After move 9: {game.after_forced_pass().board.turn.value} to move"


def test_a_diagrams_title_stays_text():
    caption = texts(numbered_svg(parse_position("f5"), '<a href="x">&\x01\ud800Zoë'))[-1]
    assert caption.text == '<a href="x">&  Zoë'


def test_a_sheet_sets_each_sure_mistake_and_keeps_the_answers_apart(scripted):
    review = scripted([(0, 0), (6, 6), (0, 6)])
    record = GameRecord.of(review.game)
    record.black = "<blink>"
    problems, answers = mistakes_sheet(review, record).split("<section>")
    assert re.findall(r">(\w+) to move<", problems) == ["White", "Black"]
    assert re.findall(r"<li>(\w+)", answers) == [move_name(it.best) for it in review.puzzles]
    assert "<blink>" not in problems
    with pytest.raises(ParlourError, match="no sure mistake"):
        mistakes_sheet(scripted([(0, 0)]), record)


def test_the_answer_to_an_endgame_is_a_perfect_move(random_game):
    board, engine = random_game(1, 52).after_forced_pass().board, Engine(memory_mib=4)
    sheet = positions_sheet([board], engine, Request(max_seconds=60))
    move, score = re.search(r"<li>(\w+)\. \w+ ([+-]\d+), with perfect play", sheet).groups()
    scores = {move_name(choice.move): choice.score for choice in engine.solve_moves(board)}
    assert scores[move] == int(score) == max(scores.values())


@pytest.mark.parametrize(
    ("boards", "complaint"),
    [
        ([Board()] * (MAX_POSITIONS + 1), "100 positions at most"),
        ([Board(), parse_position("d3c3b3d2e1d6d7e3f4").board], "position 2"),
    ],
)
def test_positions_that_make_no_sheet_are_refused_before_any_search(boards, complaint):
    with pytest.raises(ParlourError, match=complaint):
        positions_sheet(boards, None, Request())
