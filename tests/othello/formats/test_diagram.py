from pathlib import Path

import pytest

from parlour.cli.othello import explain
from parlour.errors import ParlourError
from parlour.othello import parse_position, read_games
from parlour.othello.formats.position import read_problems
from parlour.terminal.othello import draw_board

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"
D = "-------------XO---XO-O-----OOX-----OXX----OO-----O-------------- X"
BOARD = parse_position("f5d6c3").board
ROWS = [str(BOARD)[index : index + 8] for index in range(0, 64, 8)]


def drawn(row="{n} {cells}", gap=" ", discs="XO-", top="  a b c d e f g h"):
    table = str.maketrans("XO-", discs)
    rows = (row.format(n=n, cells=gap.join(c.translate(table))) for n, c in enumerate(ROWS, 1))
    return "\n".join((top, *rows))


def boards(text):
    """As each way in reads it."""
    [record], [problem] = read_games(text).records, read_problems(text)
    return {record.end.board, problem.board, parse_position(text).board}


@pytest.mark.parametrize("name", ["zebra-position.gam", "labelled-board.txt"])
def test_boards_of_other_programs(name):
    text = (FAULTS / name).read_text()
    assert [str(record.start) for record in read_games(text).records] == [D]
    assert str(parse_position(text).board) == D


@pytest.mark.parametrize(
    "side", ["{}\nWhite to move", "White to play\n{}", "{}\n\nTurn: O", "{}\n白番", "{}\n○ to move"]
)
@pytest.mark.parametrize(
    "picture",
    [
        drawn(),
        drawn("{cells}", top=""),
        drawn("{cells}", "", "01-", ""),
        str(BOARD)[:64],
        drawn("{n}{cells}{n}", "", "●○・", "\u3000\uff21\uff22CDEFGH"),
        drawn("{n} | {cells} |\n  +---+---+---+", " | ", "XO "),
        drawn("{n} {cells} {n}", discs="*O."),
        drawn("{cells}", "", "⚫⚪🟩", ""),
        "\n".join(drawn().splitlines()[::-1]),
        "\n".join(line[0] + " " + line[:1:-1] for line in drawn().splitlines()),
    ],
)
def test_diagrams_as_people_draw_them(picture, side):
    assert boards(side.format(picture)) == {BOARD}


@pytest.mark.parametrize("side", ["{}\n{} to move\n", "{1} to move\n{0}\n"])
def test_each_diagram_has_its_own_side_to_move(side):
    text = "\n".join(side.format(drawn(), name) for name in ("White", "Black", "White"))
    turns = [record.start.turn.value for record in read_games(text).records]
    assert turns == ["White", "Black", "White"]


@pytest.mark.parametrize("plies", [0, 1, 17, 40, 58, 70])
def test_the_terminal_board_reads_back(random_game, plies):
    game = random_game(plies, plies).after_forced_pass()
    [board] = boards(f"{draw_board(game).plain}\n{game.board.turn.value} to move: ")
    assert board == game.board


def test_moves_below_a_diagram_go_on_from_it_unless_they_are_a_game():
    [record] = read_games(f"{drawn()}\nWhite to move\nf4 f3").records
    assert (record.start, record.game.transcript()) == (BOARD, "f4f3")
    records = read_games(f"{drawn()}\nWhite to move\n1. f5 d6\n2. c3").records
    assert [record.end.board for record in records] == [BOARD] * 2


@pytest.mark.parametrize("weights", [True, False])
def test_the_board_of_explain_reads_back(weights):
    assert boards("\n".join(explain._board_lines(BOARD, weights))) == {BOARD}


def test_remarks_by_a_diagram_are_kept():
    text = drawn().replace("\n3", "  Bob's puzzle\n3") + "\nWhite to play and win"
    assert read_games(text).records[0].root.comment == "Bob's puzzle\nWhite to play and win"
    assert not read_games(f"{drawn()}\nWhite to move").records[0].annotated


def test_a_side_that_is_not_stated_is_assumed_with_a_notice():
    reading = read_games(drawn())
    assert reading.records[0].start == BOARD
    assert "White is assumed" in reading.notices[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (drawn().replace("3 - - X", "3 - X"), "Row 3"),
        (drawn().replace("3 - - X", "3 - - - X"), "Row 3"),
        (drawn("{n} {cells} {n}").replace("1 - -", "1 -"), "Row 1"),
        (drawn().replace("\n8", "\n7"), "numbered from 1 to 8"),
        (drawn().replace("1 -", "1 *"), "discs or legal moves"),
        (drawn() + "\nX is White", "X must be Black"),
        (drawn("{cells}", top="White to move\n--------"), "needs 8 rows"),
        (drawn("{cells}", top=""), "side to move"),
        ((FAULTS / "numbered-board.txt").read_text().replace("17", "16"), "move 16 twice"),
    ],
)
def test_a_doubtful_diagram_is_refused_with_the_reason(text, reason):
    with pytest.raises(ParlourError, match=reason):
        parse_position(text)
