"""PGN, SGF and GGF as people and other programs write them."""

import re
from pathlib import Path

import pytest

from parlour.othello.formats import read_file, read_games, write_games

FIXTURES = Path(__file__).parents[2] / "fixtures"
WIPEOUT = "e6f4e3f6g5d6e7f5c5"
NAMES = '[Black "Ann"]\n[White "Bob"]\n\n'
NBOARD_KNOWS = "GM PC DT PB PW RB RW TI TB TW TY RE BO B W KB KW KM CO"


def only_game(reading):
    assert (reading.problems, reading.notices) == ([], [])
    (record,) = reading.records
    return record


def comments(record):
    return [(len(node.path()) - 1, node.comment) for node in record.root.walk() if node.comment]


@pytest.mark.parametrize(
    ("name", "moves", "players", "result"),
    [
        ("edax-two-dates.pgn", WIPEOUT, "Ann Bob", "64-0"),
        ("outer-comments.pgn", "f5d6c3d3", "Ann Bob", "Black won"),
        ("single-quotes.pgn", "f5d6c3d3", "Ann Bob", "None"),
        ("running-score.pgn", "f5d6c3f3f4d3", "Ann Bob", "None"),
        ("resigned-result.sgf", "f5d6c3d3", "Ann Bob", "White won"),
        ("result-in-words.sgf", "f5d6", " ", "Black won on time"),
        ("sjis-lost-move.sgf", "f5d6c3", " ", "None"),
        ("sjis-names.sgf", "f5d6c3", "山田 鈴木", "None"),
        ("two-final-passes.sgf", WIPEOUT, "Ann Bob", "64-0"),
        ("resign-as-move.sgf", "c4c3f5b4a4a5b2a3d2c2f4e2", "Ann Bob", "Black won by resignation"),
    ],
)
def test_ordinary_files(name, moves, players, result):
    record = only_game(read_file(FIXTURES / "faults" / name))
    assert record.game.transcript() == moves
    assert (f"{record.black} {record.white}", str(record.result)) == (players, result)


def test_comments_outside_the_moves_are_kept():
    text = (FIXTURES / "faults" / "outer-comments.pgn").read_text()
    expected = [(0, "Played at the club, Ann had a cold"), (4, "Bob resigned: he had to leave")]
    assert list(map(comments, read_games(f"{text}\n{text}").records)) == [expected] * 2


def test_a_repeated_tag_keeps_both_values():
    reading = read_games('[Date "?"]\n[Date "2024"]\n[Black "Ann"]\n[Black "Al"]\n1. f5 *')
    (record,) = reading.records
    assert (record.date, record.black, record.tags) == ("2024", "Ann", {"Black_2": "Al"})
    assert "more than once" in reading.notices[0]


@pytest.mark.parametrize(
    "tag",
    ["[Black O'Neil]", "[Black 'O'Neil']", "[black: O'Neil ]", "[Black \u2018O'Neil\u2019]"],
)
def test_a_tag_needs_no_double_quotes(tag):
    assert only_game(read_games(f"{tag}\n1. f5 d6")).black == "O'Neil"


@pytest.mark.parametrize(
    ("moves", "result"),
    [
        ("1. f5* d6 2. *c3 d3", "None"),
        ("1. f5 * d6\n2. c3 d3 *", "None"),
        ("1. f5 (4-1) d6 (3-3)\n\n2. c3 5:2 d3 4-4", "None"),
        ("1. f5 d6 3-3 (1... f6 0-1) 2. c3 d3 1-0", "Black won"),
        ("1. f5 d6 2. c3 d3 3. resigns", "White won by resignation"),
        ("1. f5 d6 2. c3 d3 Resigns. 0-1", "White won by resignation"),
        ("1. f5 d6 2. c3 d3\nBlack wins on time 1-0", "Black won on time"),
        ("1. f5 d6 2. c3 d3 1-0 (Bob left)", "Black won"),
        ("1. f5 d6 2. c3 d3 W+4", "30-34"),
    ],
)
def test_scores_stars_and_endings_among_the_moves(moves, result):
    record = only_game(read_games(NAMES + moves))
    assert (record.game.transcript(), str(record.result)) == ("f5d6c3d3", result)


@pytest.mark.parametrize("title", ["Paris Open", "\n2. Ann v Bob", "\nB2 league", "(Second board)"])
def test_a_title_does_not_continue_the_game_above(title):
    game = f"{NAMES}1. f5 d6 1-0\n"
    reading = read_games(f"{game}{title}\n{game}")
    assert [record.game.transcript() for record in reading.records] == ["f5d6"] * 2
    assert not any(record.annotated for record in reading.records)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (f"{NAMES}{WIPEOUT} pass -- 64-0", "64-0"),
        ('[Black "Ann"][Result "Ann wins"] 1. f5 Ann won', "Black won"),
        ("(;GM[Othello]B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]W[PA]B[PA];)", "64-0"),
        ("(;GM[Othello]B[f5]W[resign];)", "Black won by resignation"),
        ("(;GM[Othello]RE[0-1]B[f5];)", "White won"),
        ("(;GM[2];B[fe](;W[df])(;W[resign]))", "None"),
    ],
)
def test_endings(text, result):
    assert str(only_game(read_games(text)).result) == result


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("(;GM[2]RE[adjourned];B[fe])", "'adjourned' is not understood"),
        ("(;GM[Othello]RE[adjourned]B[f5];)", "'adjourned' is not understood"),
        ('[Result "adjourned"] 1. f5 *', "'adjourned' is not understood"),
        ('[Result "1-0"] 1. f5 0-1', "another result"),
        ("(;GM[2]RE[W+R];B[fe];W[resign])", "another result"),
        ("(;GM[2];B[fe]N[Main line]TR[aa])", "passed over: N, TR"),
        (f"{NAMES}1. f5 *\nBob had to leave", "'Bob had to leave' is outside any game"),
    ],
)
def test_what_is_not_understood_is_mentioned(text, notice):
    assert [notice in found for found in read_games(text).notices] == [True]


@pytest.mark.parametrize("text", [f"{NAMES}1. f5 {'{x}' * 999} *", f"(;GM[2];B[fe]C{'[x]' * 999})"])
def test_many_comments_on_one_move_are_joined(text):
    assert comments(only_game(read_games(text))) == [(1, "\n".join("x" * 999))]


def test_ggf_has_only_what_nboard_can_load():
    record = only_game(read_file(FIXTURES / "othello" / "review-v1.ggf"))
    record.tags |= {"GGF_ZZ": "z", "GGF_CO": "a=b", "BlackElo": "?", "WhiteElo": "1900"}
    text = write_games([record], "ggf")
    assert set(re.findall(r"(\w+)\[", text)) <= set(NBOARD_KNOWS.split()) - {"RB"}
    assert "RW[1900]" in text
    again = only_game(read_games(text))
    assert (again.event, again.tags) == ("Été Open", record.tags)
