import shlex
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from parlour.othello import Choice, ClassicPlayer, Game, Request, ask, make_player, parse_position
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.othello.players.roster import open_player
from parlour.othello.protocols.client.outside import split_command
from parlour.othello.protocols.client.process import EngineFailure
from parlour.support.parallel import Workers
from parlour.support.specs import SpecError

PROTOCOLS = ["gtp", "nboard"]
RHINO = shutil.which("gtp-rhino") or shutil.which("/usr/games/gtp-rhino")


class Fakes:
    def __init__(self, folder):
        self._ids = folder / "ids"
        self.hanging = folder / "ids.hanging"
        self.heard = folder / "ids.heard"

    def command(self, fault):
        script = Path(__file__).with_name("fake_engine.py")
        return shlex.join([sys.executable, "-S", str(script), fault, str(self._ids)])

    def are_gone(self):
        for process_id in self._ids.read_text().split():
            with suppress(psutil.NoSuchProcess):
                if psutil.Process(int(process_id)).status() != psutil.STATUS_ZOMBIE:
                    return False
        return True


@pytest.fixture
def fakes(tmp_path):
    return Fakes(tmp_path)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def served(protocol, player):
    command = [sys.executable, "-m", "parlour", "othello", "serve", "--protocol", protocol]
    return shlex.join([*command, "--player", player])


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_served_player_moves_as_it_does_at_home(protocol, random_game):
    with_pass = parse_position("c4c3f5b4a4a5b2a3").after_forced_pass()
    games = [random_game(1, plies) for plies in (0, 1, 9, 4)]
    games += [with_pass, with_pass.until(8), Game.of(start=random_game(2, 21).board)]
    with open_player(f"{protocol}:{served(protocol, 'classic:depth=2')}") as player:
        for game in games:
            assert ask(player, game).move == ask(ClassicPlayer(2), game).move
        assert player.cpu_seconds() > 0


def test_an_nboard_engine_is_given_its_depth():
    with open_player(f"nboard:depth=2,{served('nboard', 'classic:depth=4')}") as player:
        assert ask(player, Game()).score == -13
        assert ask(player, Game(), Request(max_depth=1)).score == 9


def test_an_nboard_engines_count_of_nodes_is_kept():
    with open_player(f"nboard:depth=2,{served('nboard', 'classic:depth=2')}") as player:
        assert ask(player, Game()).nodes == ask(make_player("classic:depth=2"), Game()).nodes > 0


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize(
    ("fault", "message"),
    [("crash", "quit with status 3"), ("a1", "illegal move a1"), ("z9", "not a move")],
)
def test_a_failure_is_named_and_leaves_no_process(fakes, protocol, fault, message):
    player = make_player(f"{protocol}:{fakes.command(fault)}")
    with pytest.raises(EngineFailure, match=message):
        ask(player, Game())
    eventually(fakes.are_gone)


@pytest.mark.parametrize(("protocol", "fault"), [("gtp", "hang"), ("nboard", "chatter")])
def test_an_engine_that_never_moves_times_out(fakes, protocol, fault):
    player = make_player(f"{protocol}:timeout=1,{fakes.command(fault)}")
    with pytest.raises(EngineFailure, match="no answer within 1 s"):
        ask(player, Game())
    eventually(fakes.are_gone)


def test_a_stop_is_obeyed_even_if_the_engine_would_not(fakes):
    stop = threading.Event()
    with open_player(f"gtp:{fakes.command('hang')}") as player:
        stop.set()
        assert isinstance(ask(player, Game(), Request(stop)), Choice)
        eventually(fakes.are_gone)


def test_a_failing_engine_forfeits_each_game_and_is_started_again(fakes):
    terms = Terms(Side("random"), Side(f"gtp:{fakes.command('crash')}"))
    match = Match(terms, [Game()])
    match.play(1, Workers(1))
    for game in match.pairs[0]:
        assert (game.forfeited, game.margin) == ("b", 64)
        assert "status 3" in game.reason


@pytest.mark.parametrize("workers", ["1", "2"])
def test_killing_a_match_ends_its_engines(fakes, tmp_path, workers):
    (openings := tmp_path / "openings").write_text("f5\nf5d6\n")
    arguments = ["random", f"gtp:{fakes.command('hang')}", "--openings", openings]
    command = [sys.executable, "-m", "parlour", "othello", "match", *arguments]
    with subprocess.Popen([*command, "--workers", workers], stderr=subprocess.DEVNULL) as match:
        try:
            eventually(fakes.hanging.exists)
        finally:
            match.kill()
    eventually(fakes.are_gone)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gtp:", "Name the engine's command"),
        ("gtp:no-such-program-here", "no program"),
        ("gtp:folder=no such,engine", "no folder 'no'"),
        ("gtp:folder=.,FOLDER=.,engine", "given twice"),
        ("gtp:'open", "Cannot read"),
        ("gtp:depth=3,engine", "no option 'depth'"),
        (f"nboard:depth=0,{shlex.quote(sys.executable)}", "from 1 to 60"),
    ],
)
def test_bad_specs_are_refused(spec, message):
    with pytest.raises(SpecError, match=message):
        make_player(spec)


@pytest.mark.skipif(not RHINO, reason="GRhino is not installed")
def test_grhino_plays_through_a_pass_and_from_a_set_position(random_game):
    openings = [parse_position("c4c3f5b4a4a5b2a3"), Game.of(start=random_game(3, 31).board)]
    match = Match(Terms(Side("random"), Side(f"gtp:{RHINO} -b 0 -m 1 -e 2 -w 2")), openings)
    match.play(2, Workers(1))
    for game in (game for pair in match.pairs for game in pair):
        assert game.reason is None
        assert parse_position(game.moves).board.is_over()


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_failure_quotes_the_last_line_of_errors(fakes, protocol):
    with pytest.raises(EngineFailure) as failure:
        ask(make_player(f"{protocol}:{fakes.command('crash')}"), Game())
    assert str(failure.value).endswith(r"errors was 'Cannot open eval.dat\x1b[0m'.")


@pytest.mark.parametrize(
    ("protocol", "clock"), [("gtp", "time_left black 75 0"), ("nboard", "TI[1:15]")]
)
@pytest.mark.parametrize("option", ["", "clock=off,"])
def test_an_engine_hears_of_its_clock_unless_that_is_withheld(fakes, protocol, clock, option):
    with open_player(f"{protocol}:{option}{fakes.command('f5')}") as player:
        ask(player, Game(), Request(clock_seconds=75.9))
    heard = fakes.heard.read_text()
    assert (clock in heard) == ("time_" in heard or "TI[" in heard) == (not option)


@pytest.mark.skipif(sys.platform == "win32", reason="the engine is a shell script")
@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("program", ["engine", "./engine", '"O\'Brien, 2/engine"'])
def test_an_engine_runs_in_its_folder(fakes, tmp_path, monkeypatch, protocol, program):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "O'Brien, 2").mkdir()
    (folder / "weights").touch()
    (folder / "engine").write_text(f"#!/bin/sh\ntest -f weights && exec {fakes.command('f5')}\n")
    (folder / "engine").chmod(0o755)
    with open_player(f'{protocol}:folder="{folder.name}",{program}') as player:
        assert Game().play(ask(player, Game()).move).transcript() == "f5"


@pytest.mark.parametrize(
    ("platform", "text", "words"),
    [
        ("win32", r"C:\O'Brien\x.exe -n 1", [r"C:\O'Brien\x.exe", "-n", "1"]),
        ("win32", r'"C:\My Games\x.exe" \\pc\#1\ ""', [r"C:\My Games\x.exe", "\\\\pc\\#1\\", ""]),
        ("linux", r"my\ engine 'a b' #1", ["my engine", "a b", "#1"]),
    ],
)
def test_commands_are_quoted_as_on_their_system(platform, text, words):
    assert split_command(text, platform) == words


def test_stopped_hints_leave_the_engine_ready_for_the_next_position():
    stop = threading.Event()
    with open_player(f"nboard:depth=60 {served('nboard', 'engine:seconds=600')}") as player:
        assert player.score_moves(Game().board, Request(stop), lambda _: stop.set())
        board = parse_position("f5d6").board
        ranking = player.score_moves(board, Request(max_depth=2))
    assert sorted(each.move for each in ranking) == board.legal_moves()
    assert {each.depth for each in ranking} == {2}


def test_an_engine_that_gives_no_hints_fails(fakes):
    player = make_player(f"nboard:timeout=2 {fakes.command('f5')}")
    with pytest.raises(EngineFailure, match="gave no scores"):
        player.score_moves(Game().board)
    eventually(fakes.are_gone)
