import random

import pytest

from parlour.othello import SpecError, make_player
from parlour.pacman.agents.agent import find_agent

SOURCE = """
class Bot:
    def __init__(self, rng=None, depth=None, maxNodes=None, label="", **others):
        self.seen = dict(depth=depth, maxNodes=maxNodes, label=label, **others)
        self.rng = rng
    def choose(self, *arguments): ...
"""
STRICT = "class Bot:\n    def __init__(self, rng=None, depth=1): ...\n    def choose(self): ...\n"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(SOURCE)
    (tmp_path / "strict.py").write_text(STRICT)


@pytest.mark.parametrize(
    ("option", "key", "value"),
    [
        ("depth=2", "depth", 2),
        (" depth = -0.5 ,", "depth", -0.5),
        ("depth=False", "depth", False),
        ("depth=on", "depth", True),
        ("depth=deep", "depth", "deep"),
        ("maxnodes=1e3", "maxNodes", 1000.0),
        ("label=007", "label", "007"),
        ("depth=1,Other=other.py:Class", "Other", "other.py:Class"),
    ],
)
def test_values_arrive_with_their_types(option, key, value):
    rng = random.Random()
    agent = find_agent(f"mine.py:Bot,{option}")(rng)
    assert agent.rng is rng
    for made in (agent, make_player(f"mine.py:Bot,{option}"), make_player(f"mine.py,{option}")):
        assert (made.seen[key], type(made.seen[key])) == (value, type(value))


@pytest.mark.parametrize("path", ["a,b/x.py", "a,depth=3.py", "mine.py,depth=3/x.py"])
def test_a_path_may_hold_commas(tmp_path, path):
    (tmp_path / path).parent.mkdir(exist_ok=True)
    (tmp_path / path).write_text(SOURCE)
    assert make_player(f"{path}:Bot").seen["depth"] is None
    assert make_player(f"{path}:Bot,depth=2").seen["depth"] == 2


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("strict.py:Bot,dept=2", "strict.py:Bot has no option 'dept': it has depth."),
        ("strict.py:Bot,rng=2", "no option 'rng'"),
        ("strict.py:Bot,2", "key=value"),
        ("strict.py:Bot,depth=1,depth=2", "twice"),
        ("parlour.pacman:RandomAgent,depth=1", "takes no options"),
    ],
)
def test_a_bad_option_is_refused_before_any_game(spec, message):
    with pytest.raises(SpecError, match=message):
        find_agent(spec)


def test_a_file_alone_names_its_one_player(tmp_path):
    heir = "from parlour.othello import ClassicPlayer\nclass Heir(Bot):\n    mark = 1\n"
    (tmp_path / "two.py").write_text(STRICT + heir)
    assert make_player("two.py").mark == 1
    (tmp_path / "two.py").write_text(f"{STRICT}{heir}class Rival(Bot): ...")
    with pytest.raises(SpecError, match="Heir and Rival: name one"):
        make_player("two.py")
