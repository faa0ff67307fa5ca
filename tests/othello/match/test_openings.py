from itertools import islice

import pytest

from parlour.errors import ParlourError
from parlour.othello import Engine, parse_position
from parlour.othello.match import openings
from parlour.othello.match.openings import balanced_opening, balanced_openings, read_openings
from parlour.othello.symmetry import position_key


def test_our_openings_are_level_and_follow_the_seed(random_game):
    ours = list(islice(balanced_openings(1), 8))
    assert ours[0] == balanced_opening(1) != balanced_opening(2)
    judge = Engine(depth=7, memory_mib=1)

    def total_lead(games):
        return sum(abs(judge.choose(game).score) for game in games)

    assert total_lead(ours) < total_lead(random_game(seed, 8) for seed in range(8)) / 2


def test_an_opening_never_returns_turned_or_mirrored(monkeypatch):
    drawn = iter(map(parse_position, ["f5d6", "e6f4", "d3c5", "c4e3", "f5f6"]))
    monkeypatch.setattr(openings, "_draws", lambda seed, length: drawn)
    monkeypatch.setattr(openings, "_is_balanced", lambda game, engine: True)
    assert [game.transcript() for game in islice(balanced_openings(), 2)] == ["f5d6", "f5f6"]


@pytest.fixture
def judged(monkeypatch):
    """The games judged, by a judge without weights that likes every other one."""
    games = []

    def is_balanced(game, engine):
        games.append(game)
        return sum(game.moves) % 2

    monkeypatch.setattr(openings, "_is_balanced", is_balanced)
    return games


def test_a_seed_keeps_its_draws(judged):
    list(islice(balanced_openings(0), 2))
    assert [game.transcript() for game in judged[:2]] == ["e6d6c3f4d7c5g4g3", "e6d6c7f4c4c6e3b3"]


def test_openings_grow_when_they_run_out_and_resume_anywhere(judged, monkeypatch):
    monkeypatch.setattr(openings, "OPENING_MOVES", 2)  # only three positions
    monkeypatch.setattr(openings, "_PATIENCE", 30)
    whole = list(islice(balanced_openings(5), 70))
    assert sorted({len(game.moves) for game in whole}) == [2, 4, 6]
    assert len({position_key(game.board) for game in whole}) == len(whole)
    for count in range(0, 70, 3):
        assert list(islice(balanced_openings(5, played=whole[:count]), 70 - count)) == whole[count:]


def test_resuming_judges_no_earlier_draw(judged):
    whole = list(islice(balanced_openings(5), 21))
    after_the_twentieth = judged[judged.index(whole[19]) + 1 :]
    judged.clear()
    assert next(balanced_openings(5, played=whole[:20])) == whole[20]
    assert judged == after_the_twentieth


def test_resuming_survives_openings_that_the_seed_never_draws(judged):
    assert len(next(balanced_openings(5, played=[parse_position("c4c3f5b4a4a5b2a3")])).moves) == 8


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
