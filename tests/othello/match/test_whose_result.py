"""A saved result belongs to the code, and to the players, that produced it."""

import json
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.othello import parse_position, play_match
from parlour.othello.match import isolated_player, match_file
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.othello.match.statistics import Sprt, count_scores, summarise
from parlour.othello.tournament.entrants import find_entrants
from parlour.othello.tournament.round_robin import Tournament
from parlour.support.parallel import Workers

FIXTURES = Path(__file__).parents[2] / "fixtures" / "othello"
ALONE, SAVED = Workers(1), Path("saved.jsonl")
OPENINGS = [parse_position(moves) for moves in ("f5d6", "f5f6", "f5f4")]
BUILT_IN = ["random", "classic:depth=1", "classic:depth=2"]
FILES = {
    "bot/me.py": """import importlib, pathlib, sys
sys.path.append(str(pathlib.Path(__file__).parent / "lib"))
import far, helper
from package import inner
importlib.import_module("by_name")
def worth(board):
    return 0
class Bot:
    def __init__(self, table=""):
        open("bot/table.json").close()
        open("debug.txt", "a").write("Made.")
    def choose(self, game, request):
        import late
        return game.board.legal_moves()[helper.PICK]
""",
    "bot/helper.py": "import second\nPICK = +0\n",
    "bot/package/inner.py": "from . import deep\n",
    "here.py": "import beside\nclass Bot:\n"
    "    choose = lambda _, game, __: game.board.legal_moves()[0]\n",
}
EMPTY = "second by_name late lib/far package/__init__ package/deep unrelated"
FILES |= {f"bot/{name}.py": "" for name in EMPTY.split()}
FILES |= dict.fromkeys(("bot/table.json", "beside.py", "option.txt", "debug.txt"), "")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


def edit(name):
    Path(name).write_text(f"{FILES[name]}# Edited.\n")


def match(spec):
    return Match(Terms(Side(spec), Side("random")), OPENINGS, SAVED)


def tournament(specs=BUILT_IN, notify=pytest.fail):
    return Tournament(find_entrants(specs, print), 30.0, False, 0, OPENINGS, SAVED, notify)


def moves(contest):
    return [game.moves for pair in contest.pairs for game in pair]


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        *(("bot/me.py", name) for name in FILES if "/" in name and "unrelated" not in name),
        ("bot/me.py:Bot,table=option.txt", "option.txt"),
        ("classic:depth=1,heuristic=bot/me.py:worth", "bot/helper.py"),
        ("here:Bot", "beside.py"),
        (f"gtp:'{sys.executable}' here.py", "beside.py"),
    ],
)
def test_a_match_is_not_resumed_once_a_file_of_a_player_has_changed(spec, name):
    match(spec).play(1, ALONE)
    edit("bot/unrelated.py")
    assert len(match(spec).pairs) == 1
    edit(name)
    with pytest.raises(ParlourError, match=f"before {Path(name).name} changed"):
        match(spec)


def test_nor_is_a_tournament():
    tournament(["bot/me.py", "random"]).play(1, ALONE)
    edit("bot/second.py")
    with pytest.raises(ParlourError, match=r"before second\.py changed"):
        tournament(["bot/me.py", "random"])


def test_a_file_with_no_games_yet_takes_the_mended_player():
    Path("bot/late.py").write_text("1 / 0")
    with pytest.raises(ParlourError, match="ZeroDivisionError"):
        match("bot/me.py").play(1, ALONE)
    edit("bot/late.py")
    match("bot/me.py").play(1, ALONE)
    assert len(match("bot/me.py").pairs) == 1


def test_an_edit_in_the_middle_of_a_tournament_stops_it():
    contest = tournament(["random", "classic:depth=1", "bot/me.py"])
    with pytest.raises(ParlourError, match=r"helper\.py of bot/me\.py has changed"):
        contest.play(1, ALONE, lambda pair: edit("bot/helper.py"))
    assert len(contest.pairs) == 1


def test_a_notebook_plays_the_edited_helper():
    before = play_match("bot/me.py", "random", 2, openings=OPENINGS).games
    Path("bot/helper.py").write_text(FILES["bot/helper.py"].replace("+0", "-1"))
    assert play_match("bot/me.py", "random", 2, openings=OPENINGS).games != before


def test_version_1_goes_by_the_dates_of_the_files():
    match("bot/me.py").play(1, ALONE)
    header, *games = map(json.loads, SAVED.read_text().splitlines())
    header |= {"version": 1, "lose_on_time": False}
    del header["checksums"], games[0]["number"], games[1]["number"]
    SAVED.write_text("".join(f"{json.dumps(line)}\n" for line in (header, *games)))
    assert len(match("bot/me.py").pairs) == 1
    os.utime("bot/helper.py", (0, SAVED.stat().st_mtime + 1))
    with pytest.raises(ParlourError, match=r"before helper\.py changed"):
        match("bot/me.py")


@pytest.mark.parametrize("version", [1, 2])
def test_no_missing_lines_credit_a_game_to_other_players(version):
    header, *lines = (FIXTURES / f"tournament-v{version}.jsonl").read_text().splitlines(True)
    SAVED.write_text("".join([header, *lines]))
    whole = tournament().pairs
    assert len(whole) == 6
    for start in range(len(lines) - 4):
        for resume in (start + 1, start + 2, start + 4):
            SAVED.write_text("".join([header, *lines[:start], *lines[resume:]]))
            pairs = tournament(notify=(notices := []).append).pairs
            assert (pairs, len(notices)) == (whole[: len(pairs)], 1)


def test_the_games_after_a_gap_are_played_again_and_the_file_is_kept():
    shutil.copy(FIXTURES / "tournament-v2.jsonl", SAVED)
    whole, lines = moves(tournament()), SAVED.read_text().splitlines(True)
    SAVED.write_text(cut := "".join(lines[:3] + lines[5:]))
    tournament(notify=print).play(2, ALONE)
    assert (moves(tournament()), Path(f"{SAVED}.original-1").read_text()) == (whole, cut)


def test_the_sample_of_a_match_opens():
    shutil.copy(FIXTURES / "match-v2.jsonl", SAVED)
    assert len(match("here.py").pairs) == 1


def test_a_match_stops_before_its_file_is_too_large_to_read(monkeypatch):
    monkeypatch.setattr(match_file, "MAX_BYTES", 1500)
    match("random").play(1, ALONE)
    with pytest.raises(ParlourError, match="as large as"):
        match("random").play(9, ALONE)
    assert match("random").pairs


def test_games_that_only_repeat_add_no_certainty():
    contest = Match(Terms(Side("classic:depth=1"), Side("here.py")), OPENINGS[:1])
    contest.play(30, ALONE, sprt := Sprt(0, 200))
    assert summarise(contest.pairs).score_interval == summarise(contest.pairs[:1]).score_interval
    assert (len(contest.pairs), sprt.verdict(count_scores(contest.pairs))) == (30, None)


@pytest.mark.parametrize("spec", ["slow.py", "stuck.py"])
def test_with_a_clock_a_player_that_hangs_or_overruns_loses(spec):
    bot = "import time\nclass Bot:\n    def choose(self, game, request):\n        {}\n"
    Path("slow.py").write_text(bot.format("return time.sleep(0.04) or game.board.legal_moves()[0]"))
    Path("stuck.py").write_text(bot.format("while True: pass"))
    contest = Match(Terms(Side(spec, 0.1), Side("random")), OPENINGS)
    contest.play(1, ALONE)
    assert [(game.overran, game.margin) for game in contest.pairs[0]] == [(["a"], -64)] * 2


def test_a_player_in_our_own_process_is_told_to_stop():
    class Patient:
        def choose(self, game, request):
            assert request.stop.wait(60)
            return game.board.legal_moves()[0]

    contest = Match(Terms(Side("own", 0.01), Side("random")), OPENINGS, players={"a": Patient()})
    contest.play(1, ALONE)
    assert [game.forfeited for game in contest.pairs[0]] == ["a", "a"]


@pytest.mark.parametrize("method", ["prepare", "clear", "reseed"])
def test_a_clock_also_stops_a_player_that_hangs_between_moves(method, monkeypatch):
    Path("hangs.py").write_text(
        f"{FILES['here.py']}    def {method}(*_):\n        while True: pass\n"
    )
    monkeypatch.setattr(isolated_player, "SECONDS_BETWEEN_GAMES", 0.2)
    with closing(isolated_player.IsolatedPlayer("hangs.py", 0.2, False)) as player:
        player._pass_on(60, "")  # loads it, however busy the machine
        monkeypatch.setattr(isolated_player, "CPU_SECONDS_TO_LOAD", 0.2)
        with pytest.raises(ParlourError, match=f"loops or waits in its {method}"):
            getattr(player, method)(*{"prepare": [None], "clear": [], "reseed": [1]}[method])


def test_a_match_that_played_on_resumes_by_default_unless_somebody_overran():
    def match(seconds, lose_on_time):
        terms = Terms(Side("random", seconds), Side("random"), lose_on_time=lose_on_time)
        return Match(terms, OPENINGS, Path(f"{seconds}.jsonl"))

    for seconds in (60, 1e-9):
        match(seconds, False).play(1, ALONE)
    assert len(match(60, True).pairs) == 1
    with pytest.raises(ParlourError, match="--play-on"):
        match(1e-9, True)
