import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.errors import ParlourError
from parlour.othello import Game, NotationError, move_name, parse_position
from parlour.othello.formats.transcript import (
    MIRRORED_START,
    parse_transcript,
    write_transcript,
)
from parlour.othello.formats.typed_text import MAX_CHARACTERS


@given(seed=st.integers(), first=st.integers(0, 64))
def test_round_trip_from_any_start(random_game, seed, first):
    whole = random_game(seed)
    first = min(first, len(whole.moves))
    game = Game.of(whole.moves[first:], whole.boards[first])
    assert parse_position(write_transcript(game)) == game


@pytest.mark.parametrize(
    "text",
    [
        "F5D6C3D3",
        f"{Game().start}; 1: f5 2: d6 3: c3 4: d3",
        " f5, d6; c3 - d3.\r\n",
        "f5-d6-c3-d3",
        "f5 -> d6 --> c3 → d3",
        "1. f5 d6 2. c3 d3 33-31",
        "1.f5 2.d6 3.c3 4.d3",
        "1.f52.d63.c34.d3",
        "1 f5\n2 d6\n3 c3\n4 d3",
        "1) F 5 2) D 6 3) C 3 4) D 3",
        "Club night, round 2\n-----------\n\nf5d6\nc3d3  # the Tiger",
        "Game 1\nMoves: f5d6c3d3",
        "\ufeff\uff46\uff15\u00a0d6c3d3",
    ],
)
def test_as_people_type_it(text):
    assert parse_position(text).transcript() == "f5d6c3d3"


@pytest.mark.parametrize("word", ["pass", "PA", "ps", "--", " -- "])
def test_a_forced_pass_may_be_stated_or_omitted(word):
    assert parse_transcript(f"c4c3f5b4a4a5b2a3{word}f4") == parse_transcript("c4c3f5b4a4a5b2a3f4")


def test_the_mirrored_start_is_recognised_with_a_notice(random_game):
    mirrored = "".join(move_name(move ^ 7) for move in random_game(1, 20).moves)
    notices = []
    game = parse_transcript(mirrored, notices.append)
    parse_transcript("f5", notices.append)
    assert (game.start, write_transcript(game)) == (MIRRORED_START, mirrored)
    assert len(notices) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("f5z9", "Move 2: 'z9'"),
        ("f5d", "Move 2: 'd'"),
        ("f5d66", "Move 3: '6'"),
        ("f5 d9", "Move 2: 'd9'"),
        ("z9d6\nf5", "Move 1: 'z9d6'"),
        ("hello", "'hello' is not a square"),
        ("12", "no moves"),
        ("f5" * MAX_CHARACTERS, "at most 100,000"),
    ],
    ids=lambda text: text[:20],
)
def test_unreadable_text_is_refused(text, message):
    with pytest.raises(NotationError, match=message):
        parse_position(text)


@given(st.text("f5d6XO-;:% \n01.pa"))
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        outcome = write_transcript(parse_position(text))
    except ParlourError as error:
        outcome = str(error)
    assert "\n" not in outcome
