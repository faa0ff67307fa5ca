"""Whatever Pac-Man is given to read, the outcome is a result or our own error."""

import gzip
import json
import random
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest

from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.saving import resume
from parlour.app.pacman.play.scores import Score, table_name
from parlour.app.pacman.play.setup import Choices
from parlour.app.pacman.play.unfinished import latest
from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Game, Playback, RandomAgent, load_maze, load_replay, simulate
from parlour.pacman.agents.agent import AGENTS, find_agent
from parlour.pacman.insight import read_minds
from parlour.pacman.maze.checker import check_maze
from parlour.pacman.maze.text import find_maze_text
from parlour.pacman.rules.steering import find_preset
from parlour.support.store import FolderStore

FIXTURES = Path(__file__).parents[2] / "fixtures" / "pacman"
ODD_VALUES = [None, True, -1, 0, 2, 300, 10**30, 1.5, float("nan"), [], {}, [[]], [[0, "x"]]]
ODD_VALUES += ["", "\0", "\ud800", "<b>=1+1]", "x" * 5000, "random:1,9x9", "0001-01-01T00:00+23:59"]
SPECS = ["arcade,navigation=bfs,pinky.target=inky", "greedy", "lookahead", "random:7,25x24"]
SPEC_PARTS = [*PRESETS, *AGENTS, "pinky", "target", "navigation", "plugin", "absent.py", "Mine"]
SPEC_PARTS += [*",,==::..x- ~", "7", "25", "\N{SUPERSCRIPT TWO}", "é", "9" * 30, "x" * 300]


def spoilt_bytes(rng, content, alphabet=range(256)):
    content = bytearray(content)
    for _ in range(rng.randint(1, 6)):
        start, length = rng.randrange(len(content) + 1), rng.choice([0, 1, 1, 1, 1, 20])
        content[start : start + length] = rng.choices(alphabet, k=rng.choice([0, 1, 1, length]))
    return bytes(content)


def spoilt_value(rng, value):
    """JSON with one part dropped, mistyped or replaced."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        value = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoilt_value(rng, value[key])
        if rng.random() < 0.1:
            del value[key]
        return value
    if isinstance(value, str) and value and rng.random() < 0.6:
        return spoilt_bytes(rng, value.encode(), value.encode()).decode()
    return rng.choice(ODD_VALUES)


def spoilt_json(rng, content):
    if rng.random() < 0.2:
        return spoilt_bytes(rng, content)
    return json.dumps(spoilt_value(rng, json.loads(content))).encode()


def read_maze(rng, folder):
    alphabet = rng.choice([b"%# .oPG14-HT^!\n\t", range(256)])
    path = folder / "spoilt.lay"
    path.write_bytes(spoilt_bytes(rng, (FIXTURES / "maze-v1.lay").read_bytes(), alphabet))
    check_maze(*find_maze_text(path))
    game = Game(load_maze(path), rng.choice(list(PRESETS.values())))
    simulate(game, rng.choice(list(AGENTS.values())), max_ticks=400)
    read_minds(game)


def read_replay(rng, folder):
    packed, path = (FIXTURES / "game-v1.replay").read_bytes(), folder / "spoilt.replay"
    edited = spoilt_json(rng, gzip.decompress(packed))
    path.write_bytes(rng.choice([spoilt_bytes(rng, packed), edited, gzip.compress(edited)]))
    playback = Playback(load_replay(path))
    playback.seek(playback.replay.ticks)


def read_spec(rng, folder):
    parts = re.split("([,=:.x])", rng.choice(SPECS))
    for _ in range(rng.randint(0, 3)):
        start = rng.randrange(len(parts) + 1)
        parts[start : start + rng.randint(0, 2)] = rng.choices(SPEC_PARTS, k=rng.randint(0, 2))
    spec = "".join(parts)
    for read in (find_agent, load_maze):
        with suppress(ParlourError):
            read(spec)
    simulate(Game(load_maze("snug"), find_preset(spec)), RandomAgent, max_ticks=200)


def read_saved(rng, folder):
    """Settings and high scores never stop the game, not even with our own error."""
    for name in ("settings", "scores"):
        content = spoilt_json(rng, (FIXTURES / f"{name}-v1.json").read_bytes())
        (folder / f"pacman-{name}.json").write_bytes(content)
    try:
        games = Games(FolderStore(folder), Choices(), lambda notice: None)
        games.start(games.first_setup).advance(0.1)
        games.preferences.change(muted=False)
        games.scores.add(
            table_name(load_maze(), "bfs", "normal"), Score(5000, 1, datetime(2026, 1, 1))
        )
    except ParlourError as error:
        pytest.fail(str(error))


def read_game(rng, folder):
    content = (FIXTURES / f"unfinished-v{rng.choice([2, 3])}.json").read_bytes()
    (folder / "pacman-game-a.json").write_bytes(spoilt_json(rng, content))
    store = FolderStore(folder)
    latest(store)
    resume(store, "a").step()


@pytest.mark.parametrize("read", [read_maze, read_replay, read_spec, read_saved, read_game])
def test_spoilt_input_is_read_or_refused(read, data_folder):
    data_folder.mkdir()
    results = 0
    for seed in range(40):
        with suppress(ParlourError):
            read(random.Random(seed), data_folder)
            results += 1
    assert results, "every sample was refused, so little was tested"
