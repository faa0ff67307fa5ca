import csv
import json
import math
from pathlib import Path

import pytest
from typer.testing import CliRunner

from parlour.cli.app import app
from parlour.cli.lab.tables import table, with_range
from parlour.errors import ParlourError
from parlour.lab.figures import Figure

QUICK = {
    "paths": "--maze snug --pairs 5",
    "ghosts": "--maze snug --agent nearest --ghosts arcade --games 2",
    "pruning": "--positions 2 --minimax-depth 2 --alpha-beta-depth 3 --engine-depth 3",
    "heuristics": "--heuristic discs --heuristic weights --depth 1 --openings 2",
}


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(experiment, *options):
        arguments = ["lab", experiment, *QUICK[experiment].split(), "--workers", "1", *options]
        done = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    return run


@pytest.mark.parametrize("experiment", QUICK)
def test_each_experiment_gives_a_table_json_csv_and_a_plot(lab, experiment):
    assert "Intervals are at 95%" in lab(experiment, "--plot", "new/plot.png")
    assert Path("new/plot.png").read_bytes().startswith(b"\x89PNG")
    lines = lab(experiment, "--json", "--csv", "rows.csv").splitlines()
    with Path("rows.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = list(csv.DictReader(file, quoting=csv.QUOTE_NONNUMERIC))
    assert [json.loads(line, parse_constant=pytest.fail) for line in lines] == [
        {key: None if value == "" else value for key, value in row.items()} for row in cells
    ]


def test_a_seed_decides_the_trials(lab):
    def moves(seed):
        return json.loads(lab("paths", "--json", "--seed", seed).splitlines()[0])["moves_high"]

    assert moves("1") == moves("1") != moves("2")


def test_a_users_names_stay_text(lab):
    name = "=$x^$ [bold]迷.lay"
    Path(name).write_text("%%%%%\n%P..%\n%%%%%\n")
    assert f'\n"\'{name}",' in lab("ghosts", "--maze", name, "--csv", "-", "--plot", "plot.svg")
    assert name in Path("plot.svg").read_text("utf-8")
    assert f"\n{name}  BFS" in lab("paths", "--maze", name)


def test_users_strategies_are_measured_like_ours(lab):
    Path("mine.py").write_text(
        "class Chaser:\n    def target(self, scene): return scene.pacman\n"
        "class Discs:\n"
        "    def __call__(self, board): return board.own.bit_count() - board.other.bit_count()\n"
    )
    rows = lab("ghosts", "--ghosts", "mine.py:Chaser", "--agent", "random", "--json").splitlines()
    chaser = json.loads(rows[-1])
    assert (chaser["ghosts"], chaser["off_pacman"]) == ("mine.py:Chaser", 0)
    twins = json.loads(lab("heuristics", "--heuristic", "mine.py:Discs", "--json").splitlines()[1])
    assert (twins["heuristic"], twins["opponent"], twins["margin"]) == ("mine.py:Discs", "discs", 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--plot", "plot.txt"], "must end in .png"),
        (["--csv", "mine.lay"], "must end in .csv"),
        (["--csv", "mine.lay/rows.csv"], "Cannot write"),
        (["--csv", "-", "--json"], "either"),
        (["--ghosts", "nobody"], "nobody"),
        (["--agent", "nobody"], "nobody"),
    ],
)
def test_refusals_lose_nothing(lab, options, message):
    Path("mine.lay").write_text("%P.%")
    with pytest.raises(ParlourError, match=message):
        lab("ghosts", *options)
    assert Path("mine.lay").read_text() == "%P.%"


def test_tables_line_up_whatever_a_name_holds():
    text = table(["Name", "N"], [["迷路\n", "10"], ["a", "2"]], names=1)
    assert text.splitlines() == ["Name    N", "-----  --", "迷路?  10", "a       2"]


def test_open_intervals_are_put_in_words():
    figures = (5, 4, 7), (5, 4, math.inf), (5, -math.inf, 7), (math.inf, 4, math.inf)
    assert [with_range(Figure(*figure), "g") for figure in figures] == [
        "5 (4 to 7)",
        "5 (4 or more)",
        "5 (7 or less)",
        "over 4",
    ]
