import datetime
import pickle
import threading

import pytest

from parlour.app.jobs import Cache, Context, outcome
from parlour.app.othello.application import Othello
from parlour.app.othello.games.stored import Match
from parlour.app.othello.learn import coach, moments
from parlour.app.othello.play.playing import Playing
from parlour.app.othello.study import reviewing, studying
from parlour.othello import GameRecord, parse_move, read_games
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

    def __init__(self, store, *asked_for, cores=1):
        self.workers, self.notices, self.now, self.playing = [], [], 1000.0, None
        today = datetime.date(2001, 2, 3)
        super().__init__(
            self.new_worker,
            store,
            self.notices.append,
            asked_for=asked_for,
            cores=cores,
            today=lambda: today,
        )
        self.reviews.failed.connect(self.notices.append)

    @property
    def moves(self):
        return self.session.game.transcript()

    def new_worker(self, name):
        self.workers.append(ManualWorker())
        return self.workers[-1]

    def begin(self, black="human", white="human", timing=None, opening=None):
        return self.resume(self.games.begin(Match((black, white), timing), opening).id)

    def resume(self, game_id):
        game = self.games.find(game_id)
        self.playing = Playing(
            game, self.games, self.players, self.record, self.jobs, lambda: self.now
        )
        self.session, self.coach = self.playing.session, self.playing.coach
        self.session.pace_seconds = 0
        self.playing.resume()
        return self.session

    def play(self, transcript):
        for start in range(0, len(transcript), 2):
            self.session.play(parse_move(transcript[start : start + 2]))

    def look_at(self, source):
        """A record, or one in any format."""
        record = source if isinstance(source, GameRecord) else read_games(source).records[0]
        return self.study(self.games.address_of(record).removeprefix("othello/study/"))

    def study(self, reference):
        game = self.games.find(reference)
        return studying.Studying(game, self.games, self.reviews, self.preferences, self.jobs)

    def review(self, source):
        self.reviews.ask_for((looked := self.look_at(source)).game)
        self.settle()
        return looked

    def work(self):
        for worker in self.workers:
            worker.work()

    def wait(self, seconds=0):
        self.now += seconds
        self.jobs.deliver()
        if self.playing:
            self.playing.advance()

    def settle(self):
        while any(lane.busy for lane in self.jobs.lanes):
            self.work()
            self.wait()


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def start(store, monkeypatch):
    """Each call is a reload, or another tab."""
    monkeypatch.setattr(studying, "ANALYSIS_SECONDS", 0.01)
    monkeypatch.setattr(coach, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(moments, "DEPTH", 2)
    monkeypatch.setattr(reviewing, "DEFAULT_DEPTH", 2)
    return lambda *asked_for, **options: Driven(store, *asked_for, **options)


@pytest.fixture
def app(start):
    return start()
