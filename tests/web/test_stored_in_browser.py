"""What a browser has stored, which every later Parlour must open whole. No browser is needed."""

from pathlib import Path

import pytest

from parlour.app.links import Site
from parlour.app.workshop.files import File, Files
from parlour.support.store import MemoryStore

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stored(name, sample):
    store = MemoryStore()
    store.write(name, (FIXTURES / "web" / sample).read_bytes())
    return store


def test_the_workshops_files():
    store = stored("workshop.json", "workshop-v1.json")
    files = Files(store, pytest.fail)
    assert files.name == "shared_ghost.py"
    assert files.all == {
        "mine.py": File("heuristic", "def evaluate(board, colour):\n    return 0  # café\n"),
        "shared_ghost.py": File("ghost", "# from a friend\n", is_from_link=True),
    }


def test_the_site_for_links():
    site = Site(stored("site.json", "site-v1.json"), pytest.fail)
    assert site.address == "https://example.org/play/"
