"""A sample of each version of each file, which every later release must open whole."""

import json
from datetime import UTC, datetime
from pathlib import Path

import msgspec
import pytest

from parlour.app.pacman.bookmark import Bookmark
from parlour.app.pacman.play.games import Choices, Host
from parlour.app.pacman.play.scores import Score
from parlour.app.pacman.settings import Preferences
from parlour.pacman import Options, load_maze, load_replay
from parlour.pacman.replay.summary import summarise

FIXTURES = Path(__file__).parents[2] / "fixtures" / "pacman"


def test_a_maze():
    maze = load_maze(FIXTURES / "maze-v1.lay")
    assert (maze.width, maze.height, maze.notices) == (15, 7, ())
    assert (maze.pacman_start, maze.ghost_starts, maze.house.door) == (
        (7, 5),
        ((13, 5),),
        ((7, 2),),
    )
    assert (len(maze.dots), maze.energizers) == (29, {(1, 1), (13, 1)})
    assert (maze.tunnel, maze.no_up) == ({(0, 3), (14, 3)}, {(6, 1), (8, 1)})


def test_a_replay():
    replay = load_replay(FIXTURES / "game-v1.replay")
    assert (replay.options, replay.presets) == (
        Options(2, 2, 90, True),
        {0: "arcade", 900: "greedy"},
    )
    game = summarise(replay)
    assert (game.maze, game.seed, game.score, game.ticks) == ("classic", 7, 1980, 2061)
    assert (game.outcome, game.ghosts_eaten, game.caught_at_ticks) == ("lost", 1, [840, 1911])


def test_a_turn_based_replay():
    replay = load_replay(FIXTURES / "game-v2.replay")
    assert replay.options == Options(lives=2, ghost_count=2, turn_based=True)
    game = summarise(replay)
    assert (game.outcome, game.score, game.caught_at_ticks) == ("cleared", 1210, [377])


def test_settings(store):
    store.write("pacman-settings.json", (FIXTURES / "settings-v1.json").read_bytes())
    saved = json.loads((FIXTURES / "settings-v1.json").read_bytes())
    loaded = {
        "version": 1,
        **json.loads(msgspec.json.encode(Preferences(store, pytest.fail).current)),
    }
    assert {name: loaded[name] for name in saved} == saved


def test_high_scores(store, front_end):
    store.write("pacman-scores.json", (FIXTURES / "scores-v1.json").read_bytes())
    host, when = Host(front_end, Choices(), pytest.fail), datetime(2026, 3, 1, 17, 30, tzinfo=UTC)
    table = host.scores.table(host.first_setup.table_name)
    assert table == [Score(14200, 3, when), Score(3120, 1, when)]


def test_high_scores_with_initials(store, front_end):
    store.write("pacman-scores.json", (FIXTURES / "scores-v2.json").read_bytes())
    host = Host(front_end, Choices(), pytest.fail)
    (score,) = host.scores.table(host.first_setup.table_name)
    assert (score.points, score.initials, host.scores.last_initials) == (70, "ADA", "ADA")


def test_an_unfinished_game(store, sit_down):
    store.write("game.json", (FIXTURES / "unfinished-v2.json").read_bytes())
    player = sit_down()
    assert Bookmark(store, "game.json", pytest.fail).resume(player.cabinet, even_if_left=True)
    assert (player.state.ticks, player.state.score) == (300, 70)
    assert player.session.unranked_because is None


def test_own_mazes(store, front_end):
    store.write("pacman-own-mazes.json", (FIXTURES / "own-mazes-v1.json").read_bytes())
    host = Host(front_end, Choices(maze="mine:Höhle"), pytest.fail)
    maze, (draft,) = host.first_setup.maze, host.shelf.drafts
    assert (maze.name, maze.width, len(maze.dots), len(maze.exits)) == ("Höhle", 6, 2, 6)
    assert (draft.name, draft.rows) == ("untitled", ("%%%", " .%", "%%%"))
