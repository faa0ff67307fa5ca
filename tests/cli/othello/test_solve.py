import io
import json

import pytest

from parlour.cli.othello.arguments import STANDARD_INPUT, read_input
from parlour.othello import Game, ParlourError, parse_move
from parlour.othello.formats.board_string import parse_board

# Black has no move, and White's only one takes the last square and all of Black's discs.
MUST_PASS = "-XXXXXXO" + "O" * 56 + " X"
FINISHED = "X" * 40 + "-" * 24 + " O"
ENDGAME = "XXXXXXXXXOOOOOOXXOXXXOOXXOXXOOOXXOXOXOOXXOOOOOO-XOOOO---X-O-O--- X"


@pytest.fixture
def solve(parlour, tmp_path):
    def run(text, *options):
        (tmp_path / "problems.obf").write_text(text)
        return parlour("othello", "solve", tmp_path / "problems.obf", *options)

    return run


def objects(finished):
    assert finished.returncode == 0, finished.stderr
    return [json.loads(line) for line in finished.stdout.splitlines()]


def test_positions_are_solved_in_order_with_lines_and_every_move(solve):
    text = f"{MUST_PASS}\n\n% a comment\n{FINISHED}\n{ENDGAME}; A1:+2;\n"
    passing, finished, endgame = objects(solve(text, "--json", "--line", "--all-moves"))
    assert (passing["move"], passing["score"], passing["line"]) == ("pass", -64, ["pass", "a1"])
    assert (finished["move"], finished["score"]) == (None, -64)
    board = parse_board(ENDGAME)
    end = Game.of(map(parse_move, endgame["line"]), board).board
    assert end.final_margin(board.turn) == endgame["score"] == max(endgame["moves"].values())
    assert sorted(map(parse_move, endgame["moves"])) == board.legal_moves()


def test_win_draw_loss_gives_only_the_outcome(solve):
    (answer,) = objects(solve(MUST_PASS, "--wdl", "--json"))
    assert (answer["score"], answer["outcome"]) == (-1, "loss")


@pytest.mark.parametrize(
    ("text", "options", "complaint"),
    [
        (f"{ENDGAME}\n{ENDGAME[3:]}", (), "ine 2"),
        pytest.param("\n" * 500_001, (), "at most 500,000 lines", id="lines"),
        pytest.param(ENDGAME + ";" * 100_000, (), "100,000 characters", id="characters"),
        ("", (), "No position was found"),
        (ENDGAME, ("--threads", "0"), "from 1 to"),
        (ENDGAME, ("--wdl", "--line"), "leave out --wdl"),
    ],
)
def test_refusals_are_one_sentence(solve, text, options, complaint):
    refused = solve(text, *options)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert complaint in refused.stderr
    assert len(refused.stderr.splitlines()) == 1


def test_standard_input_past_the_limit_is_refused_and_not_cut(monkeypatch):
    monkeypatch.setattr("parlour.othello.formats.files.MAX_FILE_BYTES", len(ENDGAME))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{ENDGAME}\n".encode() * 2)))
    with pytest.raises(ParlourError, match="larger than the limit"):
        read_input(STANDARD_INPUT)


def test_perft_prints_the_bare_count(parlour):
    assert parlour("othello", "perft", 11).stdout == "212258800\n"
