import csv
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from parlour.othello.game import Game
from parlour.othello.match import isolated_player
from parlour.othello.tournament import round_robin
from parlour.othello.tournament.entrants import Entrant

FIXTURE = Path(__file__).parents[2] / "fixtures" / "othello" / "tournament-v1.jsonl"
BUILT_IN = ("random", "classic:depth=1", "classic:depth=2")
BOT = "import os\nclass Bot:\n    def choose(self, game, request):\n        {}\n"
FIRST = BOT.format("return game.board.legal_moves()[0]")


@pytest.fixture
def run(parlour, tmp_path):
    (tmp_path / "openings.txt").write_text("f5d6\nf5f6\nf5f4\n")

    def run(*arguments, workers=1):
        options = "--openings", "openings.txt", "--workers", workers
        return parlour("othello", "tournament", *arguments, *options, cwd=tmp_path)

    return run


def rows_of(done):
    assert done.returncode == 0, done.stderr
    return {row["player"]: row for row in map(json.loads, done.stdout.splitlines())}


def write_class(tmp_path, files):
    for name, source in files.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(source)


def test_a_meeting_is_the_match_between_those_two(run, parlour, tmp_path):
    rows = rows_of(run(*BUILT_IN, "--games", 6, "--json"))
    command = "match", *BUILT_IN[1:], "--openings", "openings.txt", "--workers", 1, "--json"
    match = json.loads(parlour("othello", *command, cwd=tmp_path).stdout)
    assert rows[BUILT_IN[1]]["against"][BUILT_IN[2]] == match["wins"] + match["draws"] / 2
    assert sum(row["points"] for row in rows.values()) == 18
    points = [row["points"] for row in rows.values()]
    assert points == sorted(points, reverse=True)


def test_every_kind_of_failure_forfeits_and_the_others_play_on(run, tmp_path):
    reasons = {
        "syntax": ("def (", "SyntaxError"),
        "empty": ("", "no class with a method choose"),
        "quits": ("import os; os._exit(3)", "status 3"),
        "raises": (BOT.format("1 / 0"), "ZeroDivisionError"),
        "illegal": (BOT.format("return 0"), "illegal move"),
        "loops": (BOT.format("while True: pass"), "clock ran out"),
    }
    files = {f"{name}.py": source for name, (source, _) in reasons.items()}
    write_class(tmp_path, files | {"good.py": f"import util\n{FIRST}", "util.py": ""})
    done = run("class", "--games", 2, "--clock", 0.3, "--cpu-clock", "--json", workers=2)
    rows = rows_of(done)
    assert set(rows) == {"good", *reasons}
    assert "util.py is left out" in done.stderr
    assert (rows["good"]["points"], rows["good"]["forfeits"]) == (12, 0)
    for name, (_, reason) in reasons.items():
        assert reason in rows[name]["reason"]
    for name in ("syntax", "empty", "quits"):
        assert (rows[name]["points"], rows[name]["forfeits"], rows[name]["rank"]) == (0, 12, 5)


@pytest.mark.parametrize("games_kept", [0, 2, 5, 6, 8])
def test_resuming_from_anywhere_gives_the_stored_tournament(run, tmp_path, games_kept):
    stored, path = FIXTURE.read_text().splitlines(keepends=True), tmp_path / "saved.jsonl"
    path.write_text("".join(stored[: 1 + games_kept]))
    rows_of(run(*BUILT_IN, "--save", path, "--json", workers=1 + (games_kept == 2)))

    def moves(lines):
        return [json.loads(line).get("moves") for line in lines]

    assert moves(path.read_text().splitlines()) == moves(stored)


def test_the_table_of_a_stored_tournament(run, tmp_path):
    done = run(*BUILT_IN, "--save", shutil.copy(FIXTURE, tmp_path))
    assert "Carrying on from 12 saved games" in done.stderr
    assert [done.stdout.count(name) for name in (*BUILT_IN, "±")] == [2, 2, 2, 3]


def test_an_edited_player_is_not_mixed_with_its_former_self(run, tmp_path):
    write_class(tmp_path, {"ann/bot.py": "def ("})
    assert "ann" in rows_of(run("class", "random", "--save", "t.jsonl", "--json"))
    write_class(tmp_path, {"ann/bot.py": FIRST})
    assert "before bot.py changed" in run("class", "random", "--save", "t.jsonl").stderr


def test_a_download_plays_under_the_learners_names_and_can_be_resumed(run, tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("ann_101_9001_player.py", f"import helper\n{FIRST}")
        archive.writestr("ann_101_9002_helper-1.py", "")
        archive.writestr("bo_102_9003_player.py", BOT.format("open(__file__ + '.absent')"))
    (own := tmp_path / "own.py").write_text(BOT.format("1 / 0"))
    command = "class.zip", own, "--games", 2, "--save", "t.jsonl", "--html", "t.html", "--json"
    rows = rows_of(run(*command))
    assert next(iter(rows)) == "ann"
    assert (rows["ann"]["forfeits"], "FileNotFoundError" in rows["bo"]["reason"]) == (0, True)
    assert str(tmp_path) not in (tmp_path / "t.html").read_text()
    assert "Carrying on from 6 saved games" in run(*command).stderr


def test_an_entry_that_loops_on_import_is_named_and_forfeits(tmp_path, monkeypatch):
    monkeypatch.setattr(round_robin, "SILENT_SECONDS", 0.1)
    monkeypatch.setattr(isolated_player, "CPU_SECONDS_TO_LOAD", 0.5)
    (tmp_path / "loop.py").write_text("while True: pass")
    entrants, notices = [Entrant("Ann", str(tmp_path / "loop.py"))], []
    contest = round_robin.Tournament(entrants, 0.5, openings=[Game()], notify=notices.append)
    contest.prepare()
    assert notices == ["Waiting for Ann, which is slow to start."]
    assert "while it is being loaded" in contest.absent[entrants[0]]


def test_an_entry_in_a_class_opens_files_in_its_own_folder(run, tmp_path):
    reads = f"open('a.txt').close()\n{FIRST}".replace("return ", "return open('a.txt').close() or ")
    write_class(tmp_path, {"ann/bot.py": reads, "ann/a.txt": "", "bo/bot.py": reads})
    (tmp_path / "a.txt").touch()
    rows = rows_of(run("class", "--games", 2, "--json"))
    assert (rows["ann"]["forfeits"], rows["bo"]["forfeits"]) == (0, 2)


def test_names_stay_text_in_a_spreadsheet(run, tmp_path):
    write_class(tmp_path, {"=1+1.py": FIRST, "Zoë, B.py": FIRST})
    assert run("class", "--games", 2, "--csv", "t.csv").returncode == 0
    rows = list(csv.DictReader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines()))
    assert [row["player"] for row in rows] == ["'=1+1", "Zoë, B"]
    assert [row["against =1+1"] for row in rows] == ["", "1.0"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["random"], "2 to 200 players"),
        (["random", "random"], "entered twice"),
        (["random", "levl:3"], "Unknown player"),
        (["random", "absent.py"], "absent.py"),
        (["random", "."], "no Python files"),
        ([*BUILT_IN, "--games", 50_000], "past the limit"),
        ([*BUILT_IN, "--html", "mine.py"], "must end in .html"),
        ([*BUILT_IN, "--save", "t.csv", "--csv", "t.csv"], "a file of its own"),
        ([*BUILT_IN, "--save", FIXTURE, "--seed", 1], "holds another tournament"),
        ([*BUILT_IN, "--save", FIXTURE.with_name("match-v1.jsonl")], "not a saved tournament"),
    ],
)
def test_refusals(run, arguments, message):
    done = run(*arguments)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert message in done.stderr
