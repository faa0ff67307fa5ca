import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.othello import NotationError, parse_position
from parlour.othello.formats import files, read_file, read_games, write_games
from parlour.othello.formats.readers import MIRRORED_START
from parlour.othello.record import GameRecord, Result

WIPEOUT = "c4c5c6c3c2d6e6b2a1"
WITH_PASS = "c4c3f5b4a4a5b2a3f4"
START = str(parse_position("").board)


def transcripts(reading):
    return [record.game.transcript() for record in reading.records]


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[2]FF[4];B[cd];W[cc];B[fe];W[bd];B[ad];W[ae];B[bb];W[ac];W[fd])",
        "(;GM[2]AB[d5][e4]AW[d4][e5]PL[B]B[c4];W[c3];B[f5];W[b4];B[a4];W[a5];B[b2];W[a3];B[PA];W[f4];)",
        "\r\n( ;GaMe[2] ;B [C4];W[C3];B[F5];W[B4];B[A4];W[A5];B[B2];W[A3];B[@@@@];W[F4])",
        "1 (;GM[othello]B[c4//0.1]W[C3/1.5]B[f5]W[b4]B[a4]W[a5]B[b2]W[a3]B[pass]W[f4];)",
        '\n\n[Black "A"]\n1. C4 C3\n2. F5 B4\n3. A4 A5\n4. B2 A3\n5. F4',
        '[Black "Al "Ace" B"]\n\n1.c4 c3! 2.f5 $1 b4 ; hm\n3.a4 a5 4.b2\na3 5.pass f4 *',
        "1. c4 {book} c3 2. f5 b4 3. a4 a5 4. b2 a3 5. -- f4",
        "Club night\n\n1. c4 c3\n2. f5 b4\n3. a4 a5\n4. b2 a3\n5. -- f4\n",
        "c4\nc3\nf5\nb4\na4\na5\nb2\na3\npa\nf4",
        "c4c3\nf5b4a4a5\n\nb2a3f4",
        f"{START};\n{WITH_PASS}",
    ],
)
def test_each_dialect_is_recognised(text):
    reading = read_games(text)
    assert (transcripts(reading), reading.problems, reading.notices) == ([WITH_PASS], [], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_usual_encodings_and_line_ends(tmp_path, encoding, line_end):
    text = '[Black "Hervé"]\n\n1. f5 d6 *\n'.replace("\n", line_end)
    (tmp_path / "game").write_bytes(text.encode(encoding))
    [record] = read_file(tmp_path / "game").records
    assert (record.black, record.game.transcript()) == ("Hervé", "f5d6")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("f5d6\nc4e3\n\nf5", ["f5d6", "c4e3", "f5"]),
        ("1. f5d6c3\n2. d3c5f6", ["f5d6c3", "d3c5f6"]),
        ("Game 1\n1. f5 d6\n2. c3 d3\nGame 2\n1. c4 e3\n2. f6", ["f5d6c3d3", "c4e3f6"]),
        ("f5 d6\nc3 d3\n\nf5 f6\ne6 f4\nc3\n", ["f5d6c3d3", "f5f6e6f4c3"]),
        ("\n".join([*(START[i : i + 8] for i in range(0, 64, 8)), "X"] * 2), ["", ""]),
    ],
)
def test_games_are_told_apart(text, expected):
    reading = read_games(text)
    assert (transcripts(reading), reading.problems) == (expected, [])


@pytest.mark.parametrize(
    "text", ["e3f3", "(;GM[2];B[ec];W[fc])", "(;GM[Othello]B[e3]W[f3];)", '[A ""] 1. e3 f3']
)
def test_the_mirrored_start_is_recognised_with_a_notice(text):
    reading = read_games(text)
    assert (transcripts(reading), reading.records[0].start) == (["e3f3"], MIRRORED_START)
    assert ["mirrored" in notice for notice in reading.notices] == [True]


@pytest.mark.parametrize(
    ("format_name", "bad", "problem"),
    [
        ("transcript", "f5d6a1", "Game 2, move 3: Black cannot play a1: it flips no disc."),
        ("transcript", "f", "Game 2, move 1: 'f' is not a square"),
        ("transcript", "a1b2", "Game 2, move 1: Black cannot play a1"),
        ("pgn", '[A ""] 1. f5 f5 *', "Game 2, move 2: White cannot play f5: the square is taken."),
        ("pgn", '[A ""] 1. f5 -- *', "move 2: White cannot pass: there is a legal move."),
        ("pgn", '[White "Tal"] 1. Nf3 d5 1-0', "Game 2, move 1: 'Nf3' is not a square"),
        ("pgn", '[A ""] 1. f5 {cut', "cut off"),
        ("pgn", '[A ""] 1. f5 (1. c4', "cut off"),
        (
            "sgf",
            "(;GM[2];B[fe];B[df])",
            "Game 2, move 2: Black cannot play d6: it is White's turn.",
        ),
        ("sgf", "(;GM[2];B[fe](;W[df])(;W[aa]))", "move 2: White cannot play a1"),
        ("sgf", "(;GM[1]SZ[19];B[pd])", "Game 2: This SGF is of Go"),
        ("sgf", "(;GM[2]SZ[6])", "Only 8x8"),
        ("sgf", "(;GM[2];B[fe]C[cut", "cut off"),
        ("sgf", "(;GM[2]" + "(;" * 100_000 + ")" * 100_001, "nested at most 200"),
        ("pgn", '[A ""] ' + "f5 (" * 1000 + ")" * 1000 + "*", "nested at most 200"),
        ("sgf", f"(;GM[2]C[{'x' * 1_000_000}])", "at most 1,000,000 characters"),
        ("pgn", f'[A ""] f5 {{{"x" * 1_000_000}}} d6 *', "at most 1,000,000 characters"),
        ("ggf", "(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2];)", "not 4x4"),
        ("ggf", "(;GM[Othello]TY[8a];)", "fewest discs"),
        ("ggf", "(;GM[Amazons];)", "not of Othello"),
        ("ggf", "(;GM[Othello]B[f5]W[z9];)", "Game 2, move 2: 'z9'"),
        ("ggf", "(;GM[Othello]B[f", "Game 2: The game is cut off"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_game_is_listed_and_the_others_kept(format_name, bad, problem):
    good = write_games([GameRecord.of(parse_position("f5d6c3"))], format_name)
    reading = read_games(f"{good}{bad}\n{good}")
    assert transcripts(reading) == ["f5d6c3"] * 2
    assert [problem in found for found in reading.problems] == [True]


@pytest.mark.parametrize("format_name", ["ggf", "sgf", "pgn"])
def test_a_file_cut_off_anywhere_in_its_last_game_is_reported(format_name):
    game = write_games([GameRecord.of(parse_position(WIPEOUT))], format_name)
    last_move_end = game.lower().rindex("aa" if format_name == "sgf" else "a1") + 2
    for length in range(1, last_move_end):
        reading = read_games(game + game[:length])
        assert transcripts(reading) == [WIPEOUT], game[:length]
        assert ["cut off" in problem for problem in reading.problems] == [True], game[:length]


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        ('[Result "64-0"]\n1. C4 C5\n2. C6 C3\n', 1),
        ('[Result "64-0"]\n1. C4 C5\n2. C6 C3\n64-0\n', 0),
        ('[Result "1-0"]\n[Termination "resignation"]\n1. C4 C5\n', 0),
    ],
)
def test_a_pgn_that_stops_at_a_line_end_short_of_its_result_is_cut_off(text, problems):
    reading = read_games(text)
    assert ["cut off" in problem for problem in reading.problems] == [True] * problems
    assert len(reading.records) == 1 - problems


@pytest.mark.parametrize(
    "text",
    ['[A ""] 1. f5 *\n(;GM[2];B[fe])', "f5d6c3d3\n(;GM[2];B[fe])", "f5\nBlack resigns\nGood game"],
)
def test_what_is_passed_over_is_mentioned_once(text):
    reading = read_games(text)
    assert transcripts(reading) == ["f5"]
    assert ["passed over" in notice for notice in reading.notices] == [True]


def test_a_wrong_winner_is_corrected_with_a_notice():
    reading = read_games(f'[Result "0-1"] {WIPEOUT}')
    assert reading.records[0].result == Result.of(64)
    assert "White won" in reading.notices[0]


def test_komi_is_taken_out_of_a_ggf_result():
    [record] = read_games("(;GM[Othello]KM[-3.133]RE[-22.87]DT[940607137]B[f5];)").records
    assert (record.result, record.year) == (Result.of(-26), 1999)


def test_edax_s_fen_lists_row_8_first():
    [record] = read_games('[FEN "8/8/8/8/8/8/8/pP6 w - - 0 1"] *').records
    assert str(record.start) == "XO" + "-" * 62 + " O"


@pytest.mark.parametrize("text", ["", " \n", "Dear diary", "\x00\x01f5\x02"])
def test_text_without_games_is_refused(text):
    with pytest.raises(NotationError, match="No game was found"):
        read_games(text)


def test_only_so_many_games_are_held(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "MAX_GAMES_HELD", 2)
    reading = read_games("f5\n" * 3)
    assert len(reading.records) == 2
    assert "first 2 of 3 games" in reading.problems[0]
    (path := tmp_path / "three.txt").write_text("f5\n" * 3)
    assert [len(files.read_file(path, *most).records) for most in ([], [2])] == [3, 2]


PIECES = [
    "(;",
    ";)",
    "GM[2]",
    "GM[Othello]",
    "B[f5]",
    "AB[",
    "BO[8",
    '[FEN "',
    '[A "b"]',
    '"]',
    "1. f5",
]


@given(st.lists(st.sampled_from([*PIECES, *"()[]{};*\\\n x"])).map("".join))
def test_any_text_gives_games_problems_or_a_refusal(text):
    try:
        reading = read_games(text)
    except NotationError:
        return
    assert reading.records or reading.problems


def test_every_real_file_is_read_but_for_its_4x4_game(shared_data):
    counts, problems = {}, []
    for folder in ("ffo", "ggf", "pgn"):
        readings = list(map(read_file, (shared_data / "othello" / folder).iterdir()))
        counts[folder] = sum(len(reading.records) for reading in readings)
        problems += (problem for reading in readings for problem in reading.problems)
    assert counts == {"ffo": 79, "ggf": 15, "pgn": 969}
    assert problems == ["Game 1: Only 8x8 boards are supported, not 4x4."]
    assert len(read_file(shared_data / "othello/xot/openingssmall.txt").records) == 3623
    assert read_file(shared_data / "othello/pgn/playok_xot.pgn").records[0].imposed_moves == 8


def test_wthor_and_its_pgn_conversion_agree(shared_data):
    binary = read_file(shared_data / "othello/wthor/WTH_1985.wtb").records
    text = read_file(shared_data / "othello/pgn/WTH_1985.pgn").records
    assert [(game.game, game.result) for game in binary] == [
        (game.game, game.result) for game in text
    ]
    assert (len(binary), sum(not game.finished for game in binary)) == (954, 8)
    assert (binary[0].white, binary[0].event) == ("Genthon Philippe", "Championnat de France")
