import itertools
import multiprocessing
import operator
import os
import time
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from parlour.errors import ParlourError
from parlour.support.parallel import Workers, workers
from parlour.support.parallel.workers import TASKS_AHEAD_PER_WORKER


@pytest.mark.parametrize("count", [1, 2])
def test_results_come_in_order_and_tasks_are_taken_only_a_little_ahead(count):
    tasks = itertools.count()
    results = Workers(count).map(operator.neg, tasks)
    assert list(itertools.islice(results, 50)) == [-number for number in range(50)]
    results.close()
    assert next(tasks) <= 50 + count * TASKS_AHEAD_PER_WORKER


@pytest.mark.parametrize("tasks", [[], [os.getpid]])
def test_no_process_is_started_for_a_lone_task(tasks):
    tidied = []
    results = Workers(8).map(operator.call, tasks, lambda: tidied.append(True))
    assert list(results) == [os.getpid()] * len(tasks)
    assert tidied == [True]


def test_closing_ends_the_processes_in_the_middle_of_their_tasks():
    before = set(multiprocessing.active_children())
    results = Workers(2).map(time.sleep, [0, 3600, 3600])
    next(results)
    results.close()
    assert set(multiprocessing.active_children()) <= before


def test_a_tasks_error_reaches_the_caller():
    with pytest.raises(ValueError, match="three"):
        list(Workers(2).map(int, ["1", "three"]))


def test_a_dead_process_is_reported():
    with pytest.raises(ParlourError, match="died"):
        list(Workers(2).map(os._exit, [1, 1]))


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 64)])
@pytest.mark.parametrize("count", [None, 64])
def test_windows_gets_no_more_processes_than_it_allows(monkeypatch, platform, size, count):
    def open_pool(size):
        return nullcontext(SimpleNamespace(size=size, start=lambda function, task: lambda: size))

    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(workers, "core_count", lambda: 64)
    monkeypatch.setattr("parlour.support.parallel.processes.open_processes", open_pool)
    assert list(Workers(count).map(abs, range(100))) == [size] * 100
