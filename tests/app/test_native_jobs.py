import sys
import time
from functools import partial

import pytest

from parlour.app.jobs import Jobs, Lane
from parlour.app.native_jobs import NativeRunner
from parlour.app.othello.play.players import think
from parlour.othello import Game


@pytest.fixture(params=[None, "The player"], ids=["thread", "process"])
def lane(request):
    made = Lane(Jobs(NativeRunner()), request.param)
    yield made
    made.close()


def search(spec, game=None):
    return partial(think, spec, None, game or Game(), None)


def deliver_until(lane, condition):
    while not condition():
        time.sleep(0.005)
        lane.deliver()


def test_an_endless_job_gives_way_to_the_next_and_is_heard_no_more(lane):
    old, new, game = [], [], Game().play(37)
    lane.start(search("classic:depth=60"), old.append, old.append)
    deliver_until(lane, lambda: old)
    old.clear()
    lane.start(search("classic:depth=1", game), new.append, new.append)
    deliver_until(lane, lambda: not lane.busy)
    assert old == []
    assert {choice.move for choice in new if choice} <= set(game.board.legal_moves())


def test_a_refusal_is_reported_and_a_hurried_job_still_answers(lane):
    failures, posted, answers = [], [], []
    lane.failed.connect(failures.append)
    lane.start(search("nobody"))
    deliver_until(lane, lambda: failures)
    assert "Unknown player" in failures[0]
    lane.start(search("classic:depth=60"), answers.append, posted.append)
    deliver_until(lane, lambda: posted)
    lane.hurry()
    deliver_until(lane, lambda: answers)
    assert answers[0].move in Game().board.legal_moves()


def test_an_exit_in_a_thread_is_raised_where_it_is_seen():
    lane = Lane(Jobs(NativeRunner()))
    lane.start(sys.exit)
    with pytest.raises(SystemExit):
        deliver_until(lane, lambda: not lane.busy)
    lane.close()
