import threading
from types import SimpleNamespace

from parlour.app.jobs import Cache, Context
from parlour.hosts.site.library import BrowserLibrary, NotReadError
from parlour.othello.library import Library, keeping


def test_an_import_asks_for_the_stored_games_before_it_does_any_work(monkeypatch):
    """It is begun again once they are read, and a stop before that would keep nothing."""
    library, steps = BrowserLibrary(SimpleNamespace(use=lambda: False)), []
    monkeypatch.setattr(keeping, "own_keeper", lambda: library)

    def job(context):
        Library().import_files({"a.txt": b"f5d6"}, lambda *step: steps.append(step), lambda: False)

    news = library.do(job, Context(threading.Event(), print, Cache()))
    assert (type(news.value), steps) == (NotReadError, [])
