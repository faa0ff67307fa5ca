import io
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.othello import ClassicPlayer, Colour, parse_position
from parlour.othello.board import move_name
from parlour.othello.protocols.lines import MAX_LINE_CHARACTERS, read_lines
from parlour.othello.protocols.server.gtp import serve_gtp


def replies(*lines, player=None):
    sent = []
    serve_gtp(player or ClassicPlayer(1), lines, sent.append)
    assert all(reply.endswith("\n") and "\n\n" not in reply for reply in sent)
    return [reply.strip() for reply in sent]


def plays(transcript):
    game = parse_position(transcript)
    return [
        f"play {'b' if board.turn is Colour.BLACK else 'w'} {move_name(move)}"
        for board, move in zip(game.boards, game.moves, strict=False)
    ]


def test_numbers_comments_and_quit():
    assert replies("", "# hello", "7 protocol_version", "8\tnonsense", "quit", "name") == [
        "=7 2",
        "?8 unknown command",
        "=",
    ]


def test_genmove_plays_and_reg_genmove_does_not():
    assert replies("reg_genmove b", "genmove BLACK", "play b c4", "undo", "undo") == [
        "= d3",
        "= d3",
        "? illegal move: it is White's turn",
        "=",
        "? cannot undo",
    ]


@pytest.mark.parametrize("passing", [[], ["play b PASS"], ["genmove b"]])
def test_a_forced_pass_may_be_stated_or_omitted(passing):
    answers = replies(*plays("c4c3f5b4a4a5b2a3"), *passing, "play w f4", "showboard")
    assert all(answer.startswith("=") for answer in answers)
    assert "4 O O O O O O - -" in answers[-1]


def test_a_finished_game_is_scored_with_its_empty_squares():
    answers = replies("final_score", *plays("c4c5c6c3c2d6e6b2a1"), "genmove w", "final_score")
    assert [answers[0], *answers[-2:]] == ["? cannot score", "= pass", "= B+64"]


@pytest.mark.parametrize(
    "line",
    ["play b pass", "play b a1", "play x f5", "play b", "boardsize 19", "set_game Go", "komi nan"],
)
def test_a_refusal_changes_nothing(line):
    before, refusal, after = replies("showboard", line, "showboard")
    assert refusal.startswith("?")
    assert before == after


@pytest.mark.parametrize(
    ("lines", "clock", "per_move"),
    [
        (["time_settings 60 0 0"], 60, None),
        (["time_settings 60 0 0", "time_left b 7 0", "time_left w 9 0"], 7, None),
        (["time_settings 0 20 2"], None, 9),
        (["time_settings 0 1 0"], None, None),
    ],
)
def test_the_controllers_clock_reaches_the_player(lines, clock, per_move):
    requests = []
    player = SimpleNamespace(choose=lambda game, request: requests.append(request) or 37)
    replies(*lines, "genmove b", player=player)
    assert (requests[0].clock_seconds, requests[0].max_seconds) == (clock, per_move)


COMMANDS = replies("list_commands")[0].split()[1:]
WORDS = st.sampled_from(["b", "w", "f5", "d3", "pass", "8", "0", "-1", "9" * 5000]) | st.text()


@given(st.lists(st.tuples(st.sampled_from(COMMANDS), st.lists(WORDS, max_size=3)), max_size=20))
def test_any_request_gets_one_reply(requests):
    lines = [" ".join([name, *words]) for name, words in requests if name != "quit"]
    answers = replies(*lines)
    assert len(answers) == len(lines)
    assert all(answer[0] in "=?" for answer in answers)


def test_an_endless_line_counts_once():
    text = "x" * (3 * MAX_LINE_CHARACTERS) + "\nname"
    assert replies(*read_lines(io.StringIO(text))) == ["? unknown command", "= Parlour"]
