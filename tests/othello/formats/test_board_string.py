import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.othello import Board, NotationError, parse_move, parse_position
from parlour.othello.formats.board_string import parse_board
from parlour.othello.formats.position import Problem, read_problems

START = str(Board())
ROWS = [START[index : index + 8] for index in range(0, 64, 8)]


@given(seed=st.integers(), plies=st.integers(0, 64))
def test_round_trip(random_game, seed, plies):
    board = random_game(seed, plies).board
    assert parse_board(str(board)) == parse_position(str(board)).board == board


@pytest.mark.parametrize(
    "text",
    [
        *(START.translate(str.maketrans("XO-", s)) for s in ("*O-", "xo.", "bw-", "X0-", "01-")),
        START.replace(" ", ""),
        START.replace("-", "\N{EN DASH}"),
        f'"{START}"',
        f"{START}; D3:+0; C4:+0;",
        f"{START} % the start",
        "/".join(ROWS) + " Black",
        "\r\n".join([*ROWS, "black to move"]),
        "\n".join([*(" ".join(row) for row in ROWS), "X"]),
    ],
)
def test_every_spelling_gives_the_same_board(text):
    assert parse_board(text) == Board()
    assert parse_position(text).board == Board()
    assert [problem.board for problem in read_problems(text)] == [Board()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (START[:64], "lacks a cell or the side to move"),
        (f"{START}; D3:+0;\n" * 2, "One position is needed"),
        (START[:40], "has 40 symbols"),
        (START[:65] + "-", "must end with the side to move"),
        ("-Q" + START[2:], "'q' as symbol 2"),
        (START.replace("X", "0"), "could be either colour"),
        ("01" + START[2:], "could be either colour"),
    ],
)
def test_malformed_boards(text, message):
    with pytest.raises(NotationError, match=message):
        parse_position(text)


def test_a_file_may_have_a_title_comments_blank_lines_and_scores():
    text = f"My problems\n-----------\n% first\n\n{START}; D3:+0; f5 : -2; % easy\n{START}\n"
    assert read_problems(text) == [
        Problem(Board(), 5, {parse_move("d3"): 0, parse_move("f5"): -2}),
        Problem(Board(), 6),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{START}\n\n{START[1:]}", "Line 3: "),
        (f"{START[20:40]}\n{START}", "Line 1: "),
        (f"{START}; D3:+99;", "Line 1: The score of D3"),
        (f"{START}; Z9:+2;", "Line 1: 'Z9' is not a square"),
        (f"{START}; {START};", "Line 1: .* its own line"),
        ("% nothing\n", "No position"),
    ],
)
def test_a_bad_file_names_its_line(text, message):
    with pytest.raises(NotationError, match=message):
        read_problems(text)


def test_the_fforum_problems_score_every_legal_move(shared_data):
    files = (shared_data / "othello" / "ffo").glob("*.obf")
    problems = [problem for file in files for problem in read_problems(file.read_text())]
    assert len(problems) == 79
    assert all(sorted(problem.scores) == problem.board.legal_moves() for problem in problems)
