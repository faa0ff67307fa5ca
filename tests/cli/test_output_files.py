"""Every file that a command is told to write goes through the rule in `support/outputs.py`."""

import shlex
import shutil
import typing
from pathlib import Path

import pytest
import typer

from parlour.cli.app import app
from parlour.errors import ParlourError
from parlour.othello import Engine, read_games, write_file
from parlour.pacman import Game, load_replay, save_replay
from parlour.support.parallel import Workers

REPLAY = Path(__file__).parents[1] / "fixtures" / "pacman" / "game-v1.replay"
PRECIOUS = b'[Black "Ann"]\n\n1. f5 {The work of a week.} f4 *\n'
ALONE = "--workers 1"
MATCH = f"random classic:depth=1 --games 2 --openings game.txt {ALONE}"
LAB = {
    "ghosts": "--maze snug --agent random --ghosts greedy --games 2 --lives 1",
    "heuristics": "--depth 1 --openings 2",
    "paths": "--maze snug --pairs 2",
    "pruning": "--positions 2 --minimax-depth 1 --alpha-beta-depth 1 --engine-depth 1",
}

INPUTS = {
    "course mark": {"folders", "extra", "known"},
    "course show": {"folder", "extra"},
    "course start": {"extra"},
    "othello book": {"file"},
    "othello convert": {"file"},
    "othello extend-book": {"games"},
    "othello library import": {"paths"},
    "othello match": {"openings"},
    "othello solve": {"file"},
    "othello tournament": {"openings"},
    "othello train": {"start"},
    "pacman replay gif": {"file"},
    "pacman replay summary": {"file"},
    "pacman replay watch": {"file"},
}
# The arguments of a short run, which writes in `out`. For a folder, the next table names a file.
OUTPUTS = {
    ("course mark", "out"): "mine --only dfs --out out/marks",
    ("course show", "html"): "mine dfs --html out/a.html",
    ("course start", "folder"): "out/mine",
    ("othello convert", "output"): "game.txt -o out/a.pgn",
    ("othello export", "diagram"): "f5d6 --diagram out/a.svg",
    ("othello export", "html"): "f5d6 --html out/a.html",
    ("othello export", "picture"): "f5d6 --picture out/a.png",
    ("othello export", "problems"): "end.obf --problems out/a.html",
    ("othello extend-book", "file"): f"out/a.book --empty --size 1 --depth 2 {ALONE}",
    ("othello library export", "output"): "-o out/a.pgn",
    ("othello match", "save"): f"{MATCH} --save out/a.jsonl",
    ("othello match", "transcripts"): f"{MATCH} --transcripts out/a.txt",
    ("othello review", "html"): "f5d6 --depth 2 --html out/a.html",
    ("othello review", "save"): "f5d6 --depth 2 --save out/a.pgn",
    ("othello tournament", "csv"): f"{MATCH} --csv out/a.csv",
    ("othello tournament", "html"): f"{MATCH} --html out/a.html",
    ("othello tournament", "save"): f"{MATCH} --save out/a.jsonl",
    ("othello train", "folder"): f"out/run {ALONE}",
    ("pacman leaderboard", "csv"): f"random --games 1 --max-ticks 9 {ALONE} --csv out/a.csv",
    ("pacman replay gif", "output"): "game.replay out/a.gif --seconds 1 --height 100",
    ("pacman replay record", "file"): "out/a.replay --max-ticks 9",
    **{(f"lab {name}", "csv"): f"{LAB[name]} {ALONE} --csv out/a.csv" for name in LAB},
    **{(f"lab {name}", "plot"): f"{LAB[name]} {ALONE} --plot out/a.svg" for name in LAB},
}
IN_FOLDER = {"out/marks": "gradebook.csv", "out/mine": "dfs.py", "out/run": "training.json"}
TESTED_WITH_THE_SITE = {("web", "build")}


def path_parameters(command, words=()):
    hints = typing.get_type_hints(command.callback) if command.callback else {}
    yield from ((" ".join(words), name) for name, hint in hints.items() if "Path" in str(hint))
    for word, inner in getattr(command, "commands", {}).items():
        yield from path_parameters(inner, (*words, word))


def run(line):
    app(shlex.split(line), standalone_mode=False)


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.txt").write_text("f5d6c3\n")
    Path("end.obf").write_text(f"-O{'X' * 62} X\n")
    shutil.copy(REPLAY, "game.replay")
    Path("mine").mkdir()
    Path("mine/dfs.py").write_text("def dfs(*arguments):\n    return []\n")
    run("othello library import game.txt")


def test_every_path_on_the_command_line_is_known_as_an_input_or_tested_as_an_output():
    inputs = {(command, name) for command, names in INPUTS.items() for name in names}
    found = set(path_parameters(typer.main.get_command(app)))
    assert found == inputs | OUTPUTS.keys() | TESTED_WITH_THE_SITE


@pytest.mark.parametrize(("command", "name"), OUTPUTS)
def test_an_unwritable_output_is_refused_before_the_work(command, name, monkeypatch, capsys):
    for work in ((Workers, "map"), (Engine, "prepare"), (Game, "tick")):
        monkeypatch.setattr(*work, lambda *_, **__: pytest.fail("The work began."))
    Path("out").touch()
    capsys.readouterr()
    with pytest.raises(ParlourError, match=r"Cannot (write|read) out"):
        run(f"{command} {OUTPUTS[command, name]}")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("command", "name"), OUTPUTS)
def test_other_work_is_left_alone_or_kept_with_a_notice(command, name, capsys):
    arguments = OUTPUTS[command, name]
    output = next(word for word in arguments.split() if word.startswith("out/"))
    path = Path(output, IN_FOLDER.get(output, ""))
    path.parent.mkdir(parents=True)
    path.write_bytes(PRECIOUS)
    try:
        run(f"{command} {arguments}")
    except ParlourError as error:
        refusal = str(error)
    else:
        refusal = None
    assert refusal is None or path.name in refusal
    if path.read_bytes() != PRECIOUS:
        assert Path(f"{path}.original-1").read_bytes() == PRECIOUS
        assert f"{path.name}.original-1" in capsys.readouterr().err


@pytest.mark.parametrize(
    "save",
    [
        lambda path: save_replay(path, load_replay(REPLAY)),
        lambda path: write_file(path, read_games("f5d6").records),
    ],
)
def test_the_library_keeps_other_work_too(save):
    Path("a.pgn").write_bytes(PRECIOUS)
    save("a.pgn")
    assert Path("a.pgn.original-1").read_bytes() == PRECIOUS


def test_a_recording_does_not_replace_its_maze():
    Path("m.lay").write_text(text := "%%%%\n%P.%\n%%%%\n")
    with pytest.raises(ParlourError, match="is the file being read"):
        run("pacman replay record m.lay --maze m.lay")
    assert Path("m.lay").read_text() == text
