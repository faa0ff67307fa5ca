"""Files as Parlour's first release saved them, which every later version must open whole."""

import shutil
from pathlib import Path

import pytest

from parlour.othello import Library, Query, move_name, parse_position, read_file
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.othello.review import read_review, write_review

FIXTURES = Path(__file__).parents[1] / "fixtures" / "othello"


def check_reviewed_game(record):
    assert (record.black, record.white) == ("<b>=1+1]", "Zoë")
    assert (record.event, record.date) == ("Été Open", "2024.05.01")
    assert record.game == parse_position("c4c3f5b4a4a5b2a3c1")
    review = read_review(record.tags["Review"], record.game)
    last = review.moves[-1]
    assert (review.complete, review.depth) == (True, 4)
    assert (last.score, move_name(last.best), last.best_score) == (-23.1, "f4", 15.2)


def comments(record):
    return [node.comment for node in record.root.walk() if node.comment]


@pytest.mark.parametrize("suffix", ["ggf", "sgf", "pgn"])
def test_a_reviewed_game(suffix):
    (record,) = read_file(FIXTURES / f"review-v1.{suffix}").records
    check_reviewed_game(record)
    assert comments(record) == ([] if suffix == "ggf" else ["After a pass", "Perpendicular"])


def test_a_review_of_version_2():
    (record,) = read_file(FIXTURES / "review-v2.pgn").records
    review = read_review(record.tags["Review"], record.game)
    first, last = review.moves[0], review.moves[-1]
    assert (review.complete, first.book, last.book, last.margin) == (True, True, False, 6)
    assert write_review(review) == record.tags["Review"]


@pytest.mark.parametrize("name", ["library-v1.sqlite", "library-v2.games"])
def test_a_library(tmp_path, name):
    library = Library(shutil.copy(FIXTURES / name, tmp_path))
    reviewed, wipeout = library.records()
    check_reviewed_game(reviewed)
    assert comments(reviewed) == ["After a pass", "Perpendicular"]
    assert (wipeout.black, wipeout.year, str(wipeout.result)) == ("Ann", 1999, "64-0")
    assert library.statistics(parse_position("f5").board).tally.games == 2
    assert library.count(Query(player="zoe", position=reviewed.game.board)) == 1
    assert library.add(wipeout) == 2, "a stored game is still recognised"


def test_a_match():
    terms = Terms(Side("random"), Side("classic:depth=1"))
    openings = [parse_position("f5d6c3"), parse_position("f5f6e6")]
    games = [
        it for pair in Match(terms, openings, FIXTURES / "match-v1.jsonl").pairs for it in pair
    ]
    assert [game.margin for game in games] == [-22, -2, -14, -34]
    assert all(parse_position(game.moves).board.is_over() for game in games)
