"""A sample of each version of each file, which every later release must open whole."""

import json
from datetime import UTC, datetime
from pathlib import Path

import msgspec
import pytest

from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.scores import Score
from parlour.app.pacman.play.setup import Choices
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


def test_high_scores(store):
    store.write("pacman-scores.json", (FIXTURES / "scores-v1.json").read_bytes())
    games, when = Games(store, Choices(), pytest.fail), datetime(2026, 3, 1, 17, 30, tzinfo=UTC)
    table = games.scores.table(games.first_setup.table_name)
    assert table == [Score(14200, 3, when), Score(3120, 1, when)]


def test_high_scores_with_initials(store):
    store.write("pacman-scores.json", (FIXTURES / "scores-v2.json").read_bytes())
    games = Games(store, Choices(), pytest.fail)
    (score,) = games.scores.table(games.first_setup.table_name)
    assert (score.points, score.initials, games.scores.last_initials) == (70, "ADA", "ADA")


def test_own_mazes(store):
    store.write("pacman-own-mazes.json", (FIXTURES / "own-mazes-v1.json").read_bytes())
    games = Games(store, Choices(maze="mine:Höhle"), pytest.fail)
    maze, (draft,) = games.first_setup.maze, games.mazes.drafts
    assert (maze.name, maze.width, len(maze.dots), len(maze.exits)) == ("Höhle", 6, 2, 6)
    assert (draft.name, draft.rows) == ("untitled", ("%%%", " .%", "%%%"))


def test_high_scores_with_their_maze_and_drafts_with_their_keys(store):
    store.write("pacman-scores.json", (FIXTURES / "scores-v3.json").read_bytes())
    store.write("pacman-own-mazes.json", (FIXTURES / "own-mazes-v2.json").read_bytes())
    games = Games(store, Choices(), pytest.fail)
    (score,), (draft,) = games.scores.table(games.first_setup.table_name), games.mazes.drafts
    assert (score.points, score.maze, draft.key) == (70, "classic", "0123456789abcdef")
