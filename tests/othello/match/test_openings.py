from itertools import islice

import pytest

from parlour.errors import ParlourError
from parlour.othello import Engine, parse_position
from parlour.othello.match import openings
from parlour.othello.match.openings import balanced_opening, balanced_openings, read_openings


def test_our_openings_are_level_and_follow_the_seed(random_game):
    ours = list(islice(balanced_openings(1), 8))
    assert ours[0] == balanced_opening(1) != balanced_opening(2)
    judge = Engine(depth=7, memory_mib=1)

    def total_lead(games):
        return sum(abs(judge.choose(game).score) for game in games)

    assert total_lead(ours) < total_lead(random_game(seed, 8) for seed in range(8)) / 2


def test_an_opening_never_returns_turned_or_mirrored(monkeypatch):
    drawn = iter(map(parse_position, ["f5d6", "e6f4", "d3c5", "c4e3", "f5f6"]))
    monkeypatch.setattr(openings, "_random_opening", lambda chance: next(drawn))
    monkeypatch.setattr(openings, "_is_balanced", lambda game, engine: True)
    assert [game.transcript() for game in islice(balanced_openings(), 2)] == ["f5d6", "f5f6"]


def test_a_file_may_be_typed_loosely(tmp_path):
    board = parse_position("c4").board
    text = f"My openings\r\n===========\r\n\r\nF5 D6  # tiger\r\n{board}\r\n"
    (path := tmp_path / "openings").write_bytes(text.encode("utf-16"))
    assert [game.board for game in read_openings(path)] == [parse_position("f5d6").board, board]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no openings"),
        ("f5d6\n\nf5f5", "line 3: Move 2"),
        ("f5z9\nf5d6", "line 1"),
        ("c4c5c6c3c2d6e6b2a1", "already over"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, text, message):
    (path := tmp_path / "openings").write_text(text)
    with pytest.raises(ParlourError, match=message):
        read_openings(path)


def test_the_xot_list_is_read(shared_data):
    assert len(read_openings(shared_data / "othello/xot/openingssmall.txt")) == 3623
