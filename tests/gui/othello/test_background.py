import threading

import pytest

from parlour.errors import ParlourError
from parlour.gui.othello.background import Background


@pytest.fixture
def background(qapp):
    made = Background(qapp)
    yield made
    made.close()


def test_nothing_is_heard_of_a_job_once_another_starts(background, wait):
    heard, posted = [], threading.Event()

    def first(job):
        job.post(heard.append, "old news")
        posted.set()
        job.stop.wait()
        return "old result"

    background.start(first, heard.append)
    posted.wait()
    background.start(lambda job: "new result", heard.append)
    wait(lambda: not background.busy)
    assert heard == ["new result"]


def test_a_refusal_is_reported_and_work_goes_on(background, wait):
    def refuse(job):
        raise ParlourError("No.")

    heard = []
    background.failed.connect(heard.append)
    background.start(refuse, heard.append)
    wait(lambda: heard)
    background.start(lambda job: job.stop.wait(), heard.append)
    background.hurry()
    wait(lambda: not background.busy)
    assert heard == ["No.", True]


def test_the_first_compile_is_shown_in_the_window(open_window, wait):
    window = open_window("human", "human")
    review_runner = window.controller.review_runner
    review_runner.start(
        lambda job: (review_runner.note_compiling(1, 4), job.stop.wait()), lambda _: None
    )
    wait(window.compile_bar.isVisible)
    assert window.compile_bar.value() == 25
    review_runner.hurry()
    wait(window.compile_bar.isHidden)
