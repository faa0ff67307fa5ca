"""Many people's code at once: none may take another's modules, or spoil the results."""

import json
import sys
from pathlib import Path

import pytest

from parlour import othello, pacman
from parlour.cli.output import result
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.pacman.agents.agent import find_agent
from parlour.support.neighbours import put_neighbours_away
from parlour.support.parallel import Workers
from parlour.support.plugins import Kind, StrategyError

FIRST_MOVE = "return game.board.legal_moves()[0]"
MATCH = "othello match --openings openings.txt --save saved.jsonl --json"


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("openings.txt").write_text("f5d6\nf5f6\n")
    yield
    put_neighbours_away()


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def write_player(path, body, top=""):
    write(path, f"{top}\nclass Bot:\n    def choose(self, game, request):\n        {body}\n")
    return f"{path}:Bot"


def load(name):
    return Kind("thing", "none").find(name, ()).create()


def play(a, b="random", clock=None, **terms):
    match = Match(Terms(Side(a, clock), Side(b), **terms), [othello.Game.of([37])])
    match.play(1, Workers(1))
    return match.pairs[0]


@pytest.mark.parametrize(
    ("neighbour", "top", "late"),
    [
        ("util.py", "import util", "pass"),
        ("util.py", "", "import util"),
        ("util.py", "import importlib", "util = importlib.import_module('util')"),
        ("util/__init__.py", "", "import util"),
        ("kit/util.py", "", "from kit import util"),
        ("lib/util.py", "import sys; sys.path.insert(0, __file__[:-6] + 'lib')", "import util"),
    ],
)
def test_each_gets_its_own_neighbours_and_they_keep_their_state(neighbour, top, late):
    for author in "abc":
        write(f"{author}/{neighbour}", f"calls = [{author!r}]")
        body = f"{late}\n    util.calls.append('.')\n    return ''.join(util.calls)"
        write(f"{author}/bot.py", f"{top}\ndef who():\n    {body}\n")
    a, b, c = (load(f"{author}/bot.py:who") for author in "abc")
    assert [b(), c(), a(), b(), a(), c()] == ["b.", "c.", "a.", "b..", "a..", "c.."]


def test_a_missing_neighbour_is_not_borrowed():
    write("a/util.py", "")
    for author in "ab":
        write_player(f"{author}/bot.py", "pass", "import util")
    load("a/bot.py:Bot")
    with pytest.raises(StrategyError, match="No module named 'util'"):
        load("b/bot.py:Bot")


def test_one_may_call_another():
    for author in "ab":
        write(f"{author}/util.py", f"name = {author!r}")
        write(f"{author}/bot.py", "def who(other=str):\n  return other() + __import__('util').name")
    assert load("a/bot.py:who")(load("b/bot.py:who")) == "ba"


def test_a_neighbour_cannot_replace_the_standard_library(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    write("a/colorsys.py", "1 / 0")
    write("a/bot.py", "def grey():\n    import colorsys\n    return colorsys.hsv_to_rgb(0, 0, 1)")
    assert load("a/bot.py:grey")() == (1, 1, 1)


@pytest.mark.parametrize("options", ["--workers 1", "--workers 2", "--workers 2 --forfeit-errors"])
def test_a_match_survives_namesakes_chdir_and_noisy_children(parlour, options):
    write("util.py", "1 / 0")
    for author in "ab":
        write(f"{author}/util.py", f"name = {author!r}")
        write(f"{author}/data.txt", author)
        write_player(
            f"{author}/bot.py",
            "import util; assert util.name == open('data.txt').read(); "
            f"os.write(1, b'noise'); {FIRST_MOVE}",
            "import os; os.chdir(os.path.dirname(__file__)); os.system('echo noise')",
        )
    done = parlour(*MATCH.split(), "a/bot.py:Bot", "b/bot.py:Bot", *options.split())
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["games"] == 4
    games = map(json.loads, Path("saved.jsonl").read_text().splitlines()[1:])
    assert [game["forfeited"] for game in games] == [None] * 4


def test_a_late_chdir_is_undone(tmp_path):
    source = (
        "import os\nclass Bot:\n    calls = 0\n    def choose(self, seen, request=None):\n"
        "        self.calls += 1\n        self.calls == 3 and os.chdir('..')\n"
        "        return (seen.board if request else seen).legal_moves()[0]\n"
    )
    write("bot.py", source)
    play("bot.py:Bot")
    assert Path.cwd() == tmp_path
    pacman.simulate(pacman.Game(), find_agent("bot.py:Bot"), max_ticks=600)
    assert Path.cwd() == tmp_path


@pytest.mark.parametrize("cpu_clock", [False, True])
def test_a_player_that_loops_loses_on_time(cpu_clock):
    spec = write_player("bot.py", "while True: pass")
    for game in play(spec, clock=0.2, lose_on_time=True, cpu_clock=cpu_clock):
        assert (game.forfeited, game.overran, game.reason) == ("a", ["a"], "Its clock ran out.")


def test_a_heuristic_that_loops_loses_on_time():
    write("bot.py", "def stuck(board):\n    while True: pass")
    pair = play("classic:heuristic=bot.py:stuck", clock=0.1, lose_on_time=True)
    assert [game.forfeited for game in pair] == ["a", "a"]


@pytest.mark.parametrize(("fault", "reason"), [("1 / 0", "1 / 0"), ("os._exit(3)", "status 3")])
def test_an_error_forfeits_one_game_and_the_next_is_played(fault, reason):
    body = f"len(game.moves) == 2 and {fault}; {FIRST_MOVE}"
    as_black, as_white = play(write_player("bot.py", body, "import os"), forfeit_errors=True)
    assert (as_black.forfeited, as_black.margin, as_white.forfeited) == ("a", -64, None)
    assert reason in as_black.reason


def test_a_process_of_its_own_changes_no_game():
    spec = write_player("bot.py", FIRST_MOVE)
    apart, together = play(spec, forfeit_errors=True), play(spec)
    assert [game.moves for game in apart] == [game.moves for game in together]


@pytest.mark.parametrize(
    ("score", "plain"), [("np.float32(1.5)", 1.5), ("np.int64(3)", 3), ("np.nan", None)]
)
def test_numpy_figures_become_plain_ones(score, plain):
    spec = write_player(
        "bot.py",
        f"return Choice(np.int8(19), {score}, np.int64(1), np.uint64(2), np.True_, np.array([19]))",
        "import numpy as np; from parlour.othello import Choice",
    )
    choice = othello.ask(othello.make_player(spec), othello.Game())
    figures = [choice.move, choice.score, choice.depth, choice.nodes, choice.exact, choice.line]
    assert json.loads(json.dumps(figures)) == [19, plain, 1, 2, plain is not None, [19]]


def test_json_has_no_nan(capsys):
    result({"scores": [float("nan"), float("inf"), 1.5, True]}, "", as_json=True)
    assert capsys.readouterr().out == '{"scores": [null, null, 1.5, true]}\n'


@pytest.mark.parametrize("top", ["", "1 / 0"])
@pytest.mark.parametrize(
    "command",
    [
        "ghosts --maze snug --agent random --games 2 --ghosts bot.py:Bad --ghosts bfs",
        "heuristics --depth 1 --openings 2 --heuristic bot.py:Bad --heuristic discs "
        "--heuristic weights",
    ],
)
def test_the_lab_keeps_the_other_rows(parlour, command, top):
    write("bot.py", f"{top}\nclass Bad:\n    target = __call__ = lambda self, seen: 1 / 0\n")
    done = parlour("lab", *command.split(), "--json", "--workers", 1)
    (row,) = done.stdout.splitlines()
    assert "bot.py" not in row
    assert "ZeroDivisionError" in done.stderr
    assert done.returncode == 1


class Plain:
    def choose(self, view):
        return view.legal_moves()[-1]


class WithOption(Plain):
    def __init__(self, depth=2):
        assert depth == 2


class Lucky(pacman.RandomAgent):
    def __init__(self, depth=2, *, rng):
        super().__init__(rng)


class OtherName(pacman.RandomAgent):
    def __init__(self, luck):
        super().__init__(luck)


@pytest.mark.parametrize(
    ("agent", "factory"),
    [
        *((each, lambda rng: Plain()) for each in (Plain, Plain(), WithOption)),
        *((each, lambda rng: pacman.RandomAgent(rng)) for each in (Lucky, OtherName)),
    ],
)
def test_simulate_takes_a_class_or_an_instance(agent, factory):
    ends = (pacman.simulate(pacman.Game(), each, max_ticks=1500) for each in (agent, factory))
    assert next(ends) == next(ends)
