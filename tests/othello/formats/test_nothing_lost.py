"""Words put anywhere in a file are read or mentioned, and outlive saving over it."""

import random
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.othello import parse_move, parse_position
from parlour.othello.formats import read_file, read_games, write_file, write_games
from parlour.othello.record import GameRecord

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"
WORD = "zebra"
ASIDES = {
    "pgn": ["{zebra}", "; zebra\n", "\n# zebra\n", "zebra", '[Black "zebra"]', "1-0 {zebra}"],
    "sgf": ["C[zebra]", "PB[zebra]", "RE[zebra]", "GC[zebra]", "zebra", "(;C[zebra])"],
    "ggf": ["CO[zebra]", "PB[zebra]", "RE[zebra]", "C[zebra]", "zebra", "TY[zebra]"],
    "txt": ["# zebra\n", "zebra"],
}


def game():
    record = GameRecord.of(parse_position("f5d6c3d3c4"))
    record.black = "Ann"
    return record


def spoilt_files(folder, suffix):
    chance = random.Random(11)
    text = write_games([game()], suffix.replace("txt", "transcript"))
    gaps = [0, *(index for index, sign in enumerate(text, 1) if sign in "]; \n")]
    for number in range(120):
        gap, aside = chance.choice(gaps), chance.choice(ASIDES[suffix])
        path = folder / f"{number}.{suffix}"
        path.write_text(f"{text[:gap]} {aside} {text[gap:]}")
        try:
            yield path, read_file(path)
        except ParlourError:
            continue


@pytest.mark.parametrize("suffix", ["pgn", "sgf", "ggf"])
def test_what_is_not_read_is_mentioned(tmp_path, suffix):
    for path, reading in spoilt_files(tmp_path, suffix):
        if not (reading.problems or reading.notices):
            assert WORD in write_games(reading.records, "sgf"), path.read_text()


@pytest.mark.parametrize("suffix", ASIDES)
def test_saving_over_a_file_loses_nothing(tmp_path, suffix):
    for path, reading in spoilt_files(tmp_path, suffix):
        before, notices = path.read_text(), []
        write_file(path, reading.records, notify=notices.append)
        if notices:
            assert path.with_name(f"{path.name}.original-1").read_text() == before
        else:
            assert WORD in path.read_text(), before


@pytest.mark.parametrize("suffix", ASIDES)
def test_a_game_that_has_grown_is_replaced_without_a_copy(tmp_path, suffix):
    path = tmp_path / f"game.{suffix}"
    write_file(path, [record := game()])
    record.end.add(parse_move("f4"))
    write_file(path, [record])
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("suffix", ASIDES)
def test_another_game_is_kept(tmp_path, suffix):
    write_file(path := tmp_path / f"game.{suffix}", [game()])
    before = path.read_text()
    write_file(path, [GameRecord.of(parse_position("c4"))])
    assert path.with_name(f"{path.name}.original-1").read_text() == before


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("timed.ggf", "B[F5/1.50/12.3]W[D6/-2.00/45.1]B[C3//3.2]W[D3/0.5/7]"),
        ("timed.sgf", ";B[fe]BL[290];W[df]WL[280]"),
        ("marked.pgn", "1. f5! 1... d6?? $4 2. c3"),
    ],
)
@pytest.mark.parametrize("between", ["sgf", "pgn"])
def test_times_evaluations_and_marks_come_back(name, kept, between):
    reading = read_games(write_games(read_file(FAULTS / name).records, between))
    assert kept in write_games(reading.records, name[-3:])


@pytest.mark.parametrize(
    ("name", "suffix", "lost"),
    [
        ("timed.ggf", "txt", "evaluations, times taken"),
        ("timed.sgf", "ggf", "times left"),
        ("marked.pgn", "ggf", "marks"),
    ],
)
def test_what_a_format_cannot_hold_is_named_once(tmp_path, name, suffix, lost):
    notices = []
    write_file(tmp_path / f"a.{suffix}", read_file(FAULTS / name).records * 2, None, notices.append)
    assert [lost in notice for notice in notices] == [True]


def test_a_collection_and_earlier_copies_outlive_one_game(tmp_path):
    path = tmp_path / "games.txt"
    for text in ("f5\nc4\n", "d3\ne6\n"):
        path.write_text(text)
        write_file(path, read_games(text).records[:1])
    assert [it.read_text() for it in sorted(tmp_path.iterdir())] == ["d3\n", "f5\nc4\n", "d3\ne6\n"]


def test_a_file_that_is_no_game_outlives_saving_over_it(tmp_path):
    (path := tmp_path / "shopping.txt").write_text("milk")
    write_file(path, [game()])
    assert (tmp_path / "shopping.txt.original-1").read_text() == "milk"
