import datetime
import pickle
import threading
from unittest.mock import create_autospec

import pytest

from parlour.app.jobs import Cache, Context, outcome
from parlour.app.othello import controller
from parlour.app.othello.application import Othello
from parlour.app.othello.commands import WindowView, menus
from parlour.app.othello.learn import coach
from parlour.othello import parse_position
from parlour.support.store import MemoryStore


def sent(value):
    """As it would arrive in another Python."""
    return pickle.loads(pickle.dumps(value))


class ManualWorker:
    """Does its job only when told to. Everything that comes or goes is pickled."""

    def __init__(self):
        self.cache, self.job, self.outbox = Cache(), None, []

    def start(self, job):
        self.job, self.outbox, self.stop = sent(job), [], threading.Event()

    def work(self):
        if job := self.job:
            self.job = None
            self.outbox.append(outcome(job, Context(self.stop, self.outbox.append, self.cache)))

    def interrupt(self):
        self.stop.set()

    def news(self):
        news, self.outbox = self.outbox, []
        return sent(news)

    def close(self, wait):
        if wait:
            self.work()
        self.job = None
        self.cache.close()


class Driven(Othello):
    """The application, with a test for its front end."""

    def __init__(self, store, *players, library=None):
        self.workers, self.notices = [], []
        self.view = create_autospec(WindowView, instance=True)
        today = datetime.date(2001, 2, 3)
        super().__init__(self.new_worker, store, *players, today=lambda: today, library=library)
        self.commands = {
            each.name: each
            for menu in menus(self, self.view, window=self.view).values()
            for each in menu
            if each
        }
        self.session.pace_seconds, self.controller.review_runner.depth = 0, 2
        self.noticed.connect(self.notices.append)
        self.begin(1000.0)

    @property
    def moves(self):
        return self.session.game.transcript()

    def new_worker(self, name):
        self.workers.append(ManualWorker())
        return self.workers[-1]

    def do(self, *names):
        for name in names:
            assert self.commands[name].enabled()
            self.commands[name].act()

    def play(self, transcript):
        for move in parse_position(self.moves + transcript).moves[len(self.session.game.moves) :]:
            self.session.play(move)

    def paste(self, text):
        self.files.open_text(text)
        self.settle()

    def work(self):
        for worker in self.workers:
            worker.work()

    def wait(self, seconds=0):
        self.advance(self.session.now + seconds)

    def settle(self):
        while any(lane.busy for lane in self.jobs.lanes):
            self.work()
            self.wait()


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def start(store, monkeypatch):
    monkeypatch.setattr(controller, "ANALYSIS_SECONDS", 0.01)
    monkeypatch.setattr(coach, "LOOK_SECONDS", 0.01)
    return lambda *players, **options: Driven(store, *players, **options)


@pytest.fixture
def app(start):
    return start("human", "human")
