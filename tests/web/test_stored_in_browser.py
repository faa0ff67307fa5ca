"""What a browser has stored, which every later Parlour must open whole. No browser is needed."""

from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from parlour.app.links import Site
from parlour.app.pacman.bookmark import Bookmark
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.front_end import FrontEnd
from parlour.app.pacman.play.games import Choices
from parlour.app.workshop.files import File, Files
from parlour.pacman import load_maze
from parlour.support.store import MemoryStore
from parlour.views.pacman.dialogs import Dialogs

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stored(name, sample):
    store = MemoryStore()
    store.write(name, (FIXTURES / "web" / sample).read_bytes())
    return store


def test_an_unfinished_game():
    store = stored("pacman-game-1.json", "pacman-game-v1.json")
    cabinet = Cabinet(FrontEnd(store, datetime.now), Choices(), Mock(), Mock())
    assert "ghosts=greedy" in Bookmark(store, "pacman-game-1.json", pytest.fail).resume(cabinet)
    state, session = cabinet.game.state, cabinet.session
    assert (state.ticks, state.score, state.pacman.tile) == (480, 170, (21, 21))
    assert session.timeline.replay().presets == {0: "greedy", 372: "arcade"}
    assert session.unranked_because == "assisted"


def test_the_last_maze(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Dialogs(SimpleNamespace(store=stored("pacman-maze.json", "pacman-maze-v1.json")), pytest.fail)
    restored = load_maze(tmp_path / "files" / "small.lay")
    assert restored.text == load_maze(FIXTURES / "pacman" / "maze-v1.lay").text


def test_the_workshops_files():
    store = stored("workshop.json", "workshop-v1.json")
    first, second = (Files(store, tab, pytest.fail) for tab in (1, 2))
    assert (first.name, second.name) == ("shared_ghost.py", "mine.py")
    assert first.all == {
        "mine.py": File("heuristic", "def evaluate(board, colour):\n    return 0  # café\n"),
        "shared_ghost.py": File("ghost", "# from a friend\n", is_from_link=True),
    }


def test_the_site_for_links():
    site = Site(stored("site.json", "site-v1.json"), pytest.fail)
    assert site.address == "https://example.org/play/"
