"""Positions as other programs write them, and the moves that go on from them."""

import json
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.othello import Board, parse_position, read_file, read_games, write_games
from parlour.othello.formats.board_string import parse_board
from parlour.othello.formats.position import read_problems

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"
D = parse_board("------------X--O--X-XXO----XXO-----XXXOX-OXO-O-X-X---O-XXO---O-- O")
ZEBRA = (FAULTS / "zebra-screen.txt").read_text()
# The moves c4 c5 can be played from this board, and from the usual start.
ROWS = "-------- ---*---- --O*O--- ---O*--- ---OO*-- ---O-*-- -----*-- --------"
BOARD = parse_board(f"{ROWS} *")
DRAWN = "\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(ROWS.split(), 1))


def games(reading):
    assert not reading.problems
    return [(record.start, record.game.transcript()) for record in reading.records]


@pytest.mark.parametrize(
    ("name", "start", "moves"),
    [
        ("board-dropped.txt", BOARD, "c4c5"),
        ("board-then-moves.txt", D, "d3g4b2g2"),
        ("ggs-board.txt", D, ""),
        ("zebra-screen.txt", D, ""),
    ],
)
def test_files_of_other_programs(name, start, moves):
    reading, text = read_file(FAULTS / name), (FAULTS / name).read_text()
    assert (games(reading), reading.notices) == ([(start, moves)], [])
    assert (
        read_problems(text)[0].board == parse_position(text).board == reading.records[0].end.board
    )


def test_named_positions_keep_their_names_and_notes():
    first, second = read_file(FAULTS / "named-positions.txt").records
    assert (first.start, first.root.comment) == (D, "club problems\nclub-01\nfrom round 1")
    assert second.start.turn.value == "Black"


@pytest.mark.parametrize("name", ["pass-as-pp.txt", "pass-in-japanese.txt"])
def test_other_words_for_a_pass(name):
    text = (FAULTS / name).read_text().strip()
    for form in ("{}", "Ann: {} 1", '[Black "Ann"]\n{} *'):
        assert [record.finished for record in read_games(form.format(text)).records] == [True]


@pytest.mark.parametrize("text", [ZEBRA.strip(), "\n".join(map(str.strip, ZEBRA.split("\n")))])
def test_zebras_screen_may_lose_its_indentation(text):
    assert games(read_games(text)) == [(D, "")]


@pytest.mark.parametrize(
    "text",
    [
        f"{ROWS} *\nc4c5",
        f"{ROWS} *\n\nSolution:\n1. c4 c5",
        f"Problem 3: {ROWS} *, c4 c5 0-1",
        f"C4: {ROWS} Black to move: c4 c5",
        f"BO[8 {ROWS} *] c4c5",
        f"{' '.join(ROWS.replace(' ', ''))} * c4c5",
        "\n".join([*ROWS.split(), "* c4c5"]),
        f"{DRAWN}\nBlack to move: c4 c5",
        f"{DRAWN}\nBlack to move\nc4 c5",
        "8/5p2/3P1p2/3PPp2/3Pp3/2PpP3/3p4/8 b c4c5",
        f"board,side,moves\n{ROWS.replace(' ', '')},*,c4c5",
        json.dumps({"board": ROWS.split(), "turn": "black", "moves": ["c4", "c5"]}),
    ],
)
def test_moves_go_on_from_their_board(text):
    assert games(read_games(text)) == [(BOARD, "c4c5")]


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize(
    "board",
    [
        f"{ROWS[1:]} *",
        f"-------- {ROWS} *",
        f"{ROWS.replace('-', '+')} *",
        f"{ROWS} *".translate(str.maketrans("-*O", "012")),
        ROWS,
    ],
)
def test_the_moves_of_a_bad_board_are_refused_with_it(board, gap):
    reading = read_games(f"{board}{gap}c4c5")
    assert (reading.records, len(reading.problems)) == ([], 1)
    with pytest.raises(ParlourError):
        parse_position(f"{board}{gap}c4c5")


def test_a_game_that_does_not_fit_the_board_above_is_its_own_with_a_notice():
    reading = read_games(f"{D}\nf5d6")
    assert games(reading) == [(D, ""), (Board(), "f5d6")]
    assert "do not fit the board above" in reading.notices[0]


@pytest.mark.parametrize("text", ["{}; D3:+12; G4:-2;", "p1,{},d3,12", "p1;{};best is d3;"])
def test_scores_and_best_moves_are_kept_and_not_played(text):
    reading = read_games(text.format(D))
    assert games(reading) == [(D, "")]
    assert "d3" in write_games(reading.records, "sgf").lower()
    assert parse_position(f"{D}; D3:+12;").board == D


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("C4: e3 f3", "e3f3"),
        ("Table D3:c4e3", "c4e3"),
        ("f5:d6:c3", "f5d6c3"),
        ("f5: d6: c3", "f5d6c3"),
    ],
)
def test_a_label_is_not_a_move(text, moves):
    assert games(read_games(text))[0][1] == parse_position(text).transcript() == moves


def test_typed_marks_are_kept():
    assert "f5! 1... d6??" in write_games(read_games("f5! d6?? c3").records, "pgn")


def in_signs(signs):
    return ROWS.translate(str.maketrans("-*O", signs)).split()


@pytest.mark.parametrize(
    "board",
    [
        str([list(map(int, row)) for row in in_signs("012")]),
        "\n".join(in_signs("🟢⚫⚪")),
        "\n".join(",".join(row).replace("-", "") for row in in_signs("-XO")),
        "black = 0x0020281008080000\nwhite = 0x0000081810140000",
        "8/3X4/2OXO3/3OX3/3OOX2/3O1X2/5X2/8 b",
    ],
)
def test_moves_below_a_board_that_cannot_be_read_are_refused(board):
    reading = read_games(f"{board}\nc4 c5")
    assert (reading.records, bool(reading.problems)) == ([], True)


@pytest.mark.parametrize("title", ["=" * 30 + " 2022-02-20 " + "=" * 30, "Ann 10 20 10 20\n" * 9])
def test_a_title_is_no_board(title):
    assert games(read_games(f"{title}\nc4 c5")) == [(Board(), "c4c5")]


def test_a_pgn_may_have_its_start_in_another_tag():
    reading = read_games(f'[Board "3"]\n[Position "{BOARD}"]\n1. c4 c5 *')
    assert games(reading) == [(BOARD, "c4c5")]
