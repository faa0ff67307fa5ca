import csv
import json
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[3] / "examples"
# The ghost below may come up to close the trap, or wander off down its other corridor.
AMBUSH = """\
%%%%%%%%%
%G P   %%
%%%%%%G%%
%%%%%%.%%
%%%%%%.%%
%    %.%%
% %%   %%
%%%%%%%%%
"""
TURNS = "--turn-based", "--ghosts", "random", "--lives", 1, "--opening", 0
SHORT = "%%%%%%%\n%P...%%\n%%%%%%%\n"
AGENT = "import os\nclass Mine:\n    def choose(self, view):\n        {}\n"


def rows_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture(params=["ours", "trappedClassic"])
def trap(request, tmp_path):
    if request.param == "trappedClassic":
        return request.getfixturevalue("shared_data") / "mazes/ducan3007/trappedClassic.lay"
    (path := tmp_path / "ambush.lay").write_text(AMBUSH)
    return path


def test_minimax_gives_up_where_expectimax_wins_half_its_games(parlour, trap):
    def wins(agent):
        options = "--agent", f"{EXAMPLES / agent},step_cost=1", "--games", 40, "--workers", 1
        games = rows_of(parlour("pacman", "sim", "--maze", trap, *TURNS, *options, "--json"))
        assert len(games) == 40
        return sum(game["outcome"] == "cleared" for game in games)

    assert wins("pacman_minimax.py:Minimax") == 0
    assert 12 <= wins("pacman_expectimax.py:Expectimax") <= 28


@pytest.mark.parametrize(
    "command",
    ["pacman sim", "pacman replay record game.replay", "lab ghosts --ghosts bfs --games 2"],
)
def test_no_opening_clears_a_maze_for_the_agent(parlour, tmp_path, command):
    (tmp_path / "short.lay").write_text(SHORT)
    (tmp_path / "stub.py").write_text(AGENT.format("raise NotImplementedError"))
    arguments = *command.split(), "--maze", "short.lay", "--agent", "stub.py:Mine", "--opening"
    assert "NotImplementedError" in parlour(*arguments, 200, cwd=tmp_path).stderr


def test_sim_sums_up_on_standard_error(parlour, tmp_path):
    (tmp_path / "short.lay").write_text(SHORT)
    done = parlour("pacman", "sim", "--maze", "short.lay", "--games", 2, "--json", cwd=tmp_path)
    assert len(rows_of(done)) == 2
    assert done.stderr == "2 games: 2 cleared, 0 lost, 0 timed out; mean score 30.0.\n"


def test_the_leaderboard_plays_the_games_that_sim_does_on_any_workers(parlour):
    options = "--maze", "snug", "--games", 12, "--seed", 3, "--max-ticks", 600, "--json"
    alone, shared = (
        rows_of(parlour("pacman", "leaderboard", "random", "nearest", *options, "--workers", count))
        for count in (1, 2)
    )
    assert alone == shared
    assert [(row["rank"], row["agent"]) for row in alone] == [(1, "nearest"), (2, "random")]
    games = rows_of(parlour("pacman", "sim", "--agent", "nearest", *options))
    assert alone[0]["score"] == pytest.approx(sum(game["score"] for game in games) / 12)


def test_a_class_is_ranked_despite_its_broken_agents(parlour, tmp_path):
    (tmp_path / "short.lay").write_text(SHORT)
    (folder := tmp_path / "class").mkdir()
    for name, line in {
        "right": "print('chatter'); return view.legal_moves()[-1]",
        "loops": "while True: pass",
        "exits": "os._exit(0)",
        "illegal": "return 'north'",
        "typo": "return (",
    }.items():
        (folder / f"{name}.py").write_text(AGENT.format(line))
    options = "--maze", "short.lay", "--opening", 0, "--games", 2, "--move-seconds", 3
    done = parlour(
        "pacman", "leaderboard", "class", "nearest", *options, "--csv", "out.csv", cwd=tmp_path
    )
    assert done.returncode == 0
    assert "chatter" not in done.stdout
    assert "SyntaxError" in done.stderr
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    names = [Path(row["agent"].partition(":")[0]).stem for row in rows]
    assert dict(zip(names, ((row["rank"], row["status"]) for row in rows), strict=True)) == {
        "right": ("1", "ok"),
        "nearest": ("1", "ok"),
        "loops": ("", "overran"),
        "exits": ("", "failed"),
        "illegal": ("", "failed"),
        "typo": ("", "failed"),
    }
