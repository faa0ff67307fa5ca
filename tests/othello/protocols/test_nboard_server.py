import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.othello import ClassicPlayer, Engine, Request, parse_position
from parlour.othello.formats.ggf import ggf_move_name, write_ggf
from parlour.othello.protocols.ggf_clock import write_timed_ggf
from parlour.othello.protocols.server.nboard import serve_nboard

BLACK_MUST_PASS = parse_position("c4c3f5b4a4a5b2a3")


def replies(*lines, player=None):
    sent = []
    serve_nboard(player or ClassicPlayer(2), lines, sent.append)
    return "\n".join(sent).splitlines()


def moves(answers):
    return [line[4:].rpartition("/")[0] for line in answers if line.startswith("===")]


def test_go_does_not_play_its_move():
    answers = replies("nboard 2", "go", "go", "learn", "nonsense", "set contempt 0")
    assert moves(answers) == ["D3/-13.00"] * 2
    assert (answers[0], answers[-1]) == ("set myname Parlour", "learned")


def test_the_controller_can_only_lower_the_depth():
    assert moves(replies("set depth 1", "go", "set depth 4", "go")) == ["D3/9.00", "D3/-13.00"]


@pytest.mark.parametrize(
    "lines",
    [
        [f"set game {write_ggf(BLACK_MUST_PASS)}", "move PA", "move f4/1.5/0.1"],
        [f"set game {write_ggf(BLACK_MUST_PASS)}", "move F4"],
        [f"set game {write_ggf(BLACK_MUST_PASS.after_forced_pass())}", "move F4//2"],
    ],
)
def test_a_forced_pass_may_be_stated_or_omitted(lines):
    whole = write_ggf(parse_position("c4c3f5b4a4a5b2a3f4"))
    assert moves(replies(*lines, "go")) == moves(replies(f"set game {whole}", "go"))


def test_go_passes_when_it_must():
    assert moves(replies(f"set game {write_ggf(BLACK_MUST_PASS)}", "go"))[0].startswith("PA/")


@pytest.mark.parametrize("line", ["move A1", "move PA", "set game (;B[", "set depth deep"])
def test_a_bad_line_is_reported_and_changes_nothing(line):
    answers = replies(line, "go")
    assert answers[0].startswith("status ")
    assert moves(answers) == ["D3/-13.00"]


@pytest.mark.parametrize("order", ["go", "hint 1"])
def test_ping_ends_an_endless_search(order):
    searching, sent = threading.Event(), []

    class Endless(ClassicPlayer):
        def choose(self, game, request):
            searching.set()
            return super().choose(game, request)

    def lines():
        yield order
        searching.wait()
        yield "ping 5"

    serve_nboard(Endless(60), lines(), sent.append)
    assert sent[-1] == "pong 5"


def test_hints_end_with_the_best_moves_solved(random_game):
    game, engine = random_game(4, 50), Engine(depth=12, memory_mib=1)
    answers = replies(f"set game {write_ggf(game)}", "hint 2", player=engine)
    assert answers[-1] == "status"
    solved = {ggf_move_name(c.move): c.score for c in engine.solve_moves(game.board)}
    hints = [line.split() for line in answers[-3:-1]]
    assert [float(hint[2]) for hint in hints] == list(solved.values())[:2]
    for word, line, score, games, depth in hints:
        assert (word, float(score), games, depth) == ("search", solved[line[:2]], "0", "100%")


def clocks_given(*lines):
    clocks = []

    class Listener:
        def choose(self, game, request):
            clocks.append((request.clock_seconds, request.increment_seconds))
            return game.board.legal_moves()[0]

    replies(*lines, player=Listener())
    return clocks


@pytest.mark.parametrize(
    ("setting", "clock"),
    [
        ("TI[05:00//02:00]", (287.5, 0)),
        ("TI[1:00/5]", (52.5, 5)),
        ("TI[1.01:00:00]", (89_987.5, 0)),
        ("TB[20]TW[15:00]", (7.5, 0)),
        ("TI[10]", (0, 0)),
        ("TI[10//30]", (27.5, 0)),
        ("TW[15:00]", (None, 0)),
        ("TI[0]", (None, 0)),
        ("", (None, 0)),
    ],
)
def test_go_has_the_clock_less_the_movers_times_and_hint_has_none(setting, clock):
    game = f"set game (;GM[Othello]{setting}"
    whole = [f"{game}B[F5/1.5/12.5]W[D6//3];)"]
    by_moves = [f"{game};)", "move F5/1.5/12.5", "move D6//3"]
    for lines in (whole, by_moves):
        assert clocks_given(*lines, "go", "hint 1") == [clock, (None, 0)]


@pytest.mark.parametrize(("sent", "read"), [((3725.9, 2), (3725, 2)), ((0.2, 0), (1, 0))])
def test_the_clock_that_we_send_reads_back(sent, read):
    request = Request(clock_seconds=sent[0], increment_seconds=sent[1])
    assert clocks_given(f"set game {write_timed_ggf(parse_position('f5'), request)}", "go") == [
        read
    ]


def test_a_bad_clock_is_reported_and_the_game_is_played_untimed():
    lines = ["set game (;GM[Othello]TI[9];)", "set game (;GM[Othello]TI[soon]B[F5];)", "go"]
    assert replies(*lines)[0] == "status 'soon' is not a time."
    assert moves(replies(*lines)) == moves(replies("move F5", "go"))
    assert clocks_given(*lines) == [(None, 0)]


STARTS = ["", "move", "set game", "set game (;BO[8", "set depth", "hint", "go", "ping", "set"]


@given(st.lists(st.tuples(st.sampled_from(STARTS), st.text() | st.sampled_from(["F5", "0"]))))
def test_no_line_stops_the_server(lines):
    assert replies(*map(" ".join, lines), "ping 9", player=ClassicPlayer(1))[-1] == "pong 9"
