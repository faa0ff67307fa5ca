import json

import pytest

from parlour.app.links import workshop_fragment
from parlour.app.workshop.files import MAX_FILE_BYTES, Files
from parlour.app.workshop.kinds import EXAMPLES, KINDS, guess_kind, launch
from parlour.app.workshop.output import MAX_LINE_CHARACTERS, MAX_LINES, Output
from parlour.errors import ParlourError
from parlour.othello.players.roster import make_player
from parlour.pacman.agents.agent import find_agent
from parlour.pacman.rules.steering import find_preset
from parlour.support.plugins import StrategyError
from parlour.support.store import MemoryStore

FINDERS = {"ghosts": find_preset, "agent": find_agent, "white": make_player, "black": make_player}


def tab(store):
    return Files(store, pytest.fail)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.name)
def test_the_desktop_accepts_each_example_as_it_is_launched(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / example.name).write_text(example.code)
    assert "examples/" not in example.code
    assert guess_kind(example.code) == example.kind
    for opponent in KINDS[example.kind].opponents:
        options = launch(example.name, example.kind, example.code, opponent).options
        assert all(FINDERS[name](spec) for name, spec in options.items() if spec != "human")


@pytest.mark.parametrize(
    ("kind", "code", "name"),
    [
        ("agent", "class A:\n def choose(s, v): ...\nclass Helper: ...\ndef f(): ...", "A"),
        ("agent", "class A:\n def choose(s, v): ...\n\nclass B(A):\n depth = 2", "B"),
        ("ghost", "class Mine(ScoredNavigation):\n def score(", "Mine"),
        ("heuristic", "def helper(): ...\ndef value(board): ...", "value"),
    ],
)
def test_the_strategy_is_found_among_its_helpers(kind, code, name):
    assert f"mine.py:{name} " in launch("mine.py", kind, code, "").command + " "


def test_each_tab_keeps_its_file_and_sees_the_others():
    store = MemoryStore()
    first, second = tab(store), tab(store)
    second.start_from(EXAMPLES[-1])
    second.change(second.name, code="two")
    first.change(first.name, code="one")
    assert [file.code for file in tab(store).all.values()] == ["one", "two"]
    assert json.loads(store.read("workshop.json"))["version"] == 1


def test_nothing_that_is_brought_in_overwrites_saved_work():
    files = tab(MemoryStore())
    files.change("guard.py", code="mine")
    files.start_from(EXAMPLES[0])
    files.open("guard.py", b"opened")
    for code in ("theirs", "more", "theirs"):
        files.follow(workshop_fragment("ghost", code))
    codes = [file.code for file in files.all.values()]
    assert codes == ["mine", EXAMPLES[0].code, "opened", "theirs", "more"]
    assert (files.name, files.current.is_from_link) == ("shared_ghost.py", True)


def test_deleting_the_last_file_leaves_an_example():
    files = tab(MemoryStore())
    files.change(files.name, code="mine")
    files.delete(files.name)
    assert [file.code for file in files.all.values()] == [EXAMPLES[0].code]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_windows_saves_it_under_a_name_fit_for_a_command(encoding):
    files = tab(MemoryStore())
    files.open("-my bot, $(2).PY", "# café\r\nx = 1\r\n".encode(encoding))
    assert (files.name, files.current.code) == ("my_bot_2.py", "# café\nx = 1\n")


@pytest.mark.parametrize(
    ("name", "size", "cause"), [("a.png", 9, "not a Python"), ("a.py", MAX_FILE_BYTES + 1, "limit")]
)
def test_a_wrong_file_is_refused(name, size, cause):
    with pytest.raises(ParlourError, match=cause):
        tab(MemoryStore()).open(name, b"#" * size)


@pytest.mark.parametrize(
    ("code", "line", "message"),
    [
        ("import json\ndef f():\n    json.loads('')\nf()", 3, "JSONDecodeError"),
        ("x = 1\nif x\n", 2, "SyntaxError"),
        ("try:\n    1 / 0\nexcept Exception:\n    [][0]", 4, "IndexError"),
    ],
)
def test_a_traceback_points_at_the_learners_deepest_line(tmp_path, code, line, message):
    (tmp_path / "mine.py").write_text(code)
    with pytest.raises(StrategyError) as caught:
        find_agent(f"{tmp_path / 'mine.py'}:Agent")
    output = Output("mine.py")
    output.add(str(caught.value))
    assert output.problem.line == line
    assert message in output.problem.message


def test_output_is_bounded():
    output = Output("mine.py")
    output.add("x\n" * MAX_LINES + "y" * 9999)
    assert (len(output.lines), output.is_cut) == (MAX_LINES, True)
    assert output.lines[-1].text == "y" * MAX_LINE_CHARACTERS + "…"
