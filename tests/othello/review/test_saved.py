import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.othello import parse_position
from parlour.othello.formats import read_games, write_games
from parlour.othello.record import GameRecord
from parlour.othello.review import (
    REVIEW_TAG,
    Review,
    SavedReviewError,
    keep_review,
    read_review,
    write_review,
)
from parlour.othello.review.wording import format_sureness

GAME = parse_position("f5d6c3")
HEAD = write_review(Review(GAME, depth=16))


@given(st.lists(st.tuples(st.floats(-30, 30), st.floats(0, 30)), max_size=20), st.integers(0, 8))
def test_round_trip(scripted, findings, imposed):
    review = scripted(findings, imposed)
    assert read_review(write_review(review), review.game) == review


def test_a_line_saved_by_version_1_stays_readable():
    review = read_review(" 1 c21092dd 16 0\r\n-0.4  -2.5/f6/0.3\n", GAME)
    assert [(move.score, move.loss) for move in review.moves] == [(-0.4, 0), (-2.5, 2.8)]
    assert not review.complete


def test_version_2_says_how_sure_each_score_is():
    line = "2 c21092dd 16 0 -0.4b2 -2.5/f6/0.3e3 4e0"
    review = read_review(line, GAME)
    assert [format_sureness(move) for move in review.moves] == ["book", "unsure ±3", "exact"]
    assert (len(review.mistakes), review.puzzles) == (1, [])
    assert write_review(review) == line


def test_it_is_tied_to_its_moves():
    with pytest.raises(SavedReviewError, match="other moves"):
        read_review(HEAD, parse_position("f5d6c4"))


def test_a_newer_version_is_refused():
    with pytest.raises(SavedReviewError, match="newer version"):
        read_review("3 whatever comes next", GAME)


@pytest.mark.parametrize(
    "text",
    ["", "Good game!", HEAD[:5], HEAD + " " * 5000]
    + [f"{HEAD} {it}" for it in ("nan", "65", "1/a1/2", "1/d3/0", "1/d3", "1x2", "1e", "0 0 0 0")],
    ids=lambda text: text[:30],
)
def test_damage_is_refused(text):
    with pytest.raises(SavedReviewError, match="damaged"):
        read_review(text, GAME)


def test_a_newer_review_is_never_replaced():
    record = GameRecord(tags={REVIEW_TAG: "3 whatever comes next"})
    with pytest.raises(SavedReviewError, match="newer version"):
        keep_review(Review(GAME, depth=16), record)
    assert record.tags == {REVIEW_TAG: "3 whatever comes next"}


@pytest.mark.parametrize("format_name", ["ggf", "sgf", "pgn"])
def test_it_travels_with_its_game(scripted, format_name):
    review = scripted([(-1.5, 2.5)] * 12)
    record = GameRecord.of(review.game)
    keep_review(review, record)
    (twin,) = read_games(write_games([record], format_name)).records
    assert read_review(twin.tags[REVIEW_TAG], twin.game) == review
