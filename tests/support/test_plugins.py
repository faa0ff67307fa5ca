"""Users' own strategies: every kind, by every form of name, and each way they can go wrong."""

import json
import pickle
import sys
from pathlib import Path

import pytest

from parlour import othello, pacman
from parlour.errors import ParlourError
from parlour.pacman.agents.agent import find_agent
from parlour.pacman.rules.steering import find_preset
from parlour.support.plugins import StrategyError
from parlour.support.specs import SpecError


def play_pacman(ghosts="bfs", agent="lookahead"):
    game = pacman.Game(ghosts=find_preset(ghosts))
    return pacman.simulate(game, find_agent(agent), max_ticks=1500)


def play_othello(spec):
    return othello.ask(othello.make_player(spec), othello.Game())


# How to use one, its method, a good answer and its entry point group.
KINDS = {
    "targeting": (lambda it: play_pacman(f"target={it}"), "target", "(0, 0)", "ghosts"),
    "navigation": (
        lambda it: play_pacman(f"navigation={it}"),
        "choose",
        "min(seen.exits)",
        "ghosts",
    ),
    "agent": (lambda it: play_pacman(agent=it), "choose", "seen.legal_moves()[0]", "agents"),
    "heuristic": (
        lambda it: play_othello(f"classic:heuristic={it}"),
        "__call__",
        "1",
        "heuristics",
    ),
    "player": (play_othello, "choose", "seen.board.legal_moves()[0]", "players"),
}
every_kind = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    yield
    sys.modules.pop("mine", None)


def write(kind, answer=None, top="", init="pass", path="mine.py"):
    _, method, good_answer, _ = KINDS[kind]
    Path(path).write_text(
        f"{top}\nclass Mine:\n    def __init__(self):\n        {init}\n"
        f"    def {method}(self, seen, *_):\n        print('thinking')\n"
        f"        return {answer or good_answer}\n"
    )


def install(group, target="mine:Mine"):
    (folder := Path("site/mine-1.0.dist-info")).mkdir(parents=True)
    (folder / "METADATA").write_text("Name: mine\nVersion: 1.0\n")
    (folder / "entry_points.txt").write_text(f"[parlour.{group}]\nclever = {target}\n")
    Path("mine.py").rename("site/mine.py")
    sys.path.append(str(folder.parent.resolve()))


def use(kind, name):
    return KINDS[kind][0](name)


@every_kind
@pytest.mark.parametrize("name", ["mine.py:Mine", "mine:Mine", "plugin:clever"])
def test_it_plays_and_what_it_prints_goes_to_standard_error(kind, name, capsys):
    write(kind, top="print('loading')", init="print('starting')")
    if name.startswith("plugin"):
        install(KINDS[kind][3])
    use(kind, name)
    printed = capsys.readouterr()
    assert not printed.out
    assert set(printed.err.split()) == {"loading", "starting", "thinking"}


@every_kind
@pytest.mark.parametrize("name", ["mine.py:Mine", "mine:Mine"])
@pytest.mark.parametrize(
    ("fault", "line", "error"),
    [
        ({"top": "import absent_library"}, 1, "No module named 'absent_library'"),
        ({"top": "def ("}, 1, "SyntaxError"),
        ({"top": "raise SystemExit(0)"}, 1, "SystemExit"),
        ({"init": "[].pop()"}, 4, "IndexError"),
        ({"answer": "1 / 0"}, 7, "ZeroDivisionError"),
    ],
)
def test_a_fault_shows_the_users_own_traceback(kind, name, fault, line, error):
    write(kind, **fault)
    with pytest.raises(StrategyError) as caught:
        use(kind, name)
    message = str(pickle.loads(pickle.dumps(caught.value)))
    assert message.startswith(f"The {kind} {name} failed.\n")
    assert f'mine.py", line {line}' in message
    assert error in message
    assert message.count('File "') == 1


@every_kind
@pytest.mark.parametrize("answer", ["None", "'up'", "[1]", "float('nan')", "10**6"])
def test_a_bad_answer_names_the_strategy(kind, answer):
    write(kind, answer)
    with pytest.raises(ParlourError, match=r"mine\.py:Mine (chose|answered)"):
        use(kind, "mine.py:Mine")


def test_a_move_into_a_wall_is_told_the_legal_ones():
    write("agent", "max({*Direction} - {*seen.legal_moves()})", "from parlour.pacman import *")
    with pytest.raises(StrategyError, match=r"mine:Mine chose Direction.\w+, .* may choose Dir"):
        use("agent", "mine:Mine")


@every_kind
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.py:Mine", "Cannot read absent.py"),
        (r"C:\bots\absent.py:Mine", r"Cannot read C:\\bots\\absent.py"),
        ("absent.sub:Mine", "no module absent.sub is installed"),
        ("mine.py:Other", "There is no Other in .*mine.py"),
        ("mine.py:Empty", "must be a class with a method"),
        ("mine", "Unknown .* as file.py:Class"),
        (":Mine", "Unknown"),
        ("plugin:absent", "Unknown"),
    ],
)
def test_a_wrong_name_is_refused_in_a_sentence(kind, name, message):
    write(kind, top="class Empty: pass")
    with pytest.raises(ParlourError, match=message) as caught:
        use(kind, name)
    assert "\n" not in str(caught.value)


def test_installed_strategies_are_listed_without_being_imported():
    write("agent")
    install("agents")
    with pytest.raises(SpecError, match="lookahead, plugin:clever"):
        find_agent("clever")
    assert "mine" not in sys.modules


@pytest.mark.parametrize(
    ("kind", "module"), [("agent", "nearest"), ("player", "classic"), ("targeting", "pinky")]
)
def test_built_in_prefixes_are_reserved(kind, module):
    write(kind, path=f"{module}.py")
    with pytest.raises(SpecError, match="option"):
        use(kind, f"{module}:Mine")
    use(kind, f"{module}.py:Mine")


def test_a_file_runs_once_and_again_when_edited(capsys):
    for square in (19, 19, 26):
        write("player", str(square), top="print('loading')")
        assert play_othello("mine.py:Mine").move == square
    assert capsys.readouterr().err.count("loading") == 2


def test_a_file_may_hold_dataclasses_and_plain_functions():
    Path("my bots.py").write_text(
        "from __future__ import annotations\nimport dataclasses\n"
        "@dataclasses.dataclass\nclass Worth:\n    points: int = 7\n"
        "def flat(board):\n    return Worth().points\n",
        encoding="utf-8-sig",
    )
    assert play_othello("classic:depth=2,heuristic=my bots.py:flat").score == 7


def test_luck_comes_from_the_seed():
    Path("mine.py").write_text(
        "class Agent:\n    def __init__(self, rng): self.rng = rng\n"
        "    def choose(self, view): return self.rng.choice(view.legal_moves())\n"
        "class Player:\n    def reseed(self, seed): self.seed = seed\n"
        "    def choose(self, game, request): return self.seed\n"
    )
    assert play_pacman(agent="mine:Agent") == play_pacman(agent="mine:Agent")
    assert othello.ask(othello.make_player("mine:Player", 26), othello.Game()).move == 26


@pytest.mark.parametrize(
    ("kind", "command"),
    [
        ("agent", "pacman sim --agent mine:Mine --games 2 --max-ticks 700"),
        ("navigation", "pacman replay record a.replay --ghosts mine.py:Mine --max-ticks 700"),
        ("heuristic", "othello explain f5 --player classic:heuristic=mine.py:Mine"),
        ("player", "othello match mine:Mine random --workers 2 --openings openings.txt"),
    ],
)
def test_commands_print_clean_json_or_the_traceback(parlour, kind, command):
    Path("openings.txt").write_text("f5d6\nf5f6\n")
    write(kind)
    done = parlour(*command.split(), "--json")
    assert [json.loads(line) for line in done.stdout.splitlines()], done.stderr
    assert "thinking" in done.stderr
    write(kind, "1 / 0")
    done = parlour(*command.split(), "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.count("return 1 / 0") == 1


@pytest.mark.parametrize(
    ("protocol", "request_", "reply"), [("gtp", "genmove b", "= d3"), ("nboard", "go", "=== d3")]
)
def test_a_protocol_carries_neither_prints_nor_tracebacks(parlour, protocol, request_, reply):
    command = ("othello", "serve", "--protocol", protocol, "--player", "mine:Mine")
    write("player")
    replies = parlour(*command, stdin=f"{request_}\n").stdout.lower()
    assert reply in replies
    assert "thinking" not in replies
    write("player", "1 / 0")
    done = parlour(*command, stdin=f"{request_}\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert "return 1 / 0" in done.stderr
