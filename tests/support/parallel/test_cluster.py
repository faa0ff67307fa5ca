"""Real schedulers and workers, in processes of their own, with every port on loopback."""

import itertools
import json
import logging
import operator
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import distributed
import pytest

from parlour.errors import ParlourError
from parlour.othello import NotationError, parse_move, parse_position
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.support.parallel import Workers, cluster
from parlour.support.parallel.workers import TASKS_AHEAD_PER_WORKER

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def games_played(players, pairs, workers, report=None):
    openings = [parse_position(moves) for moves in ("f5d6c3", "f5f6e6", "f5f4e3", "f5d6c5")]
    match = Match(Terms(*map(Side, players), seed=5), openings)
    match.play(pairs, workers, report=report)
    return [game.moves for pair in match.pairs for game in pair]


class Dask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def connect(self):
        file = self.folder / "scheduler.json"
        self.scheduler = self.launch("scheduler", "--port", 0, "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.workers = Workers(scheduler=self.address)
        return distributed.Client(self.address, set_as_default=False)

    def launch(self, role, *arguments):
        command = [sys.executable, "-m", "dask", role, *LOOPBACK, *map(str, arguments)]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=environment))
        return self.processes[-1]

    def add_worker(self, threads=1):
        return self.launch("worker", self.address, "--no-nanny", "--nthreads", threads)


@contextmanager
def running_dask(folder, worker_count):
    dask = Dask(folder)
    try:
        with dask.connect() as dask.client:
            for _ in range(worker_count):
                dask.add_worker()
            wait_until(lambda: len(dask.client.nthreads()) == worker_count)
            yield dask
    finally:
        for process in dask.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with running_dask(tmp_path_factory.mktemp("dask"), 2) as dask:
        yield dask


def test_results_come_in_order_and_tasks_are_taken_only_a_little_ahead(dask):
    tasks = itertools.count()
    results = dask.workers.map(operator.neg, tasks)
    assert list(itertools.islice(results, 40)) == [-number for number in range(40)]
    results.close()
    assert next(tasks) <= 40 + 2 * TASKS_AHEAD_PER_WORKER


def test_the_work_is_done_by_the_clusters_workers_who_then_tidy_up(dask, tmp_path):
    tidied = tmp_path / "tidied"
    pids = dask.workers.map(operator.call, [os.getpid] * 16, tidied.touch)
    assert set(pids) == set(dask.client.run(os.getpid).values())
    wait_until(tidied.exists)


def test_a_tasks_error_reaches_the_caller_as_itself(dask, tmp_path):
    with pytest.raises(NotationError, match="'z9' is not a square"):
        list(dask.workers.map(parse_move, ["a1", "z9"]))
    with pytest.raises(FileNotFoundError, match="absent"):  # not taken for a lost connection
        list(dask.workers.map(os.stat, [tmp_path / "absent"]))


def test_another_version_of_parlour_is_refused(dask, monkeypatch):
    monkeypatch.setattr(cluster, "__version__", "0.1")
    with pytest.raises(ParlourError, match=r"Install Parlour 0\.1 at tcp://127"):
        list(dask.workers.map(abs, [1]))


def test_a_match_of_engines_is_the_same_as_at_home(dask):
    players = "engine:depth=2,memory=1", "engine:nodes=500,memory=1"
    at_home = games_played(players, 4, Workers(1))
    assert len(set(at_home)) == 8
    assert games_played(players, 4, dask.workers) == at_home


def test_sim_prints_the_same_bytes_as_at_home(dask, parlour):
    command = "pacman", "sim", "--games", 10, "--ghosts", "greedy"
    at_home = parlour(*command, "--workers", 1).stdout
    assert len(at_home.splitlines()) == 10
    assert parlour(*command, "--scheduler", dask.address).stdout == at_home


def test_the_lab_prints_the_same_bytes_as_at_home(dask, parlour):
    command = ["lab", "heuristics", "--heuristic", "discs", "--heuristic", "weights"]
    command += ["--depth", 1, "--openings", 3]
    away = parlour(*command, "--scheduler", dask.address).stdout
    assert "Won-drawn-lost" in away
    assert away == parlour(*command, "--workers", 1).stdout


def test_killing_a_worker_loses_no_game_and_counts_none_twice(dask):
    def kill_a_busy_worker(pair):
        if not killed:
            pids = dask.client.run(os.getpid)
            busy = next(address for address, keys in dask.client.processing().items() if keys)
            killed.append(next(it for it in dask.processes if it.pid == pids[busy]))
            killed[0].kill()

    killed, players = [], ("classic:depth=2", "random")
    survived = games_played(players, 20, dask.workers, kill_a_busy_worker)
    assert len(dask.client.nthreads()) == 1
    dask.add_worker()
    assert len(set(survived)) == 40
    assert survived == games_played(players, 20, Workers(1))
    wait_until(lambda: len(dask.client.nthreads()) == 2)


def test_an_unfit_or_failing_cluster_is_explained(tmp_path, monkeypatch, caplog):
    with running_dask(tmp_path, 0) as dask:
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "WORKERLESS_SECONDS", 0.2)
            with pytest.raises(ParlourError, match="no workers"):
                list(dask.workers.map(abs, [1]))

        dask.add_worker(threads=2)
        with pytest.raises(ParlourError, match="--nthreads 1"):
            list(dask.workers.map(abs, [1]))

        def tasks():
            dask.client.close()
            dask.scheduler.kill()
            dask.scheduler.wait()
            yield 1

        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1.5)
        monkeypatch.setattr(logging.getLogger("distributed"), "handlers", [caplog.handler])
        with pytest.raises(ParlourError, match="Lost contact"):
            list(dask.workers.map(abs, tasks(), os.getpid))
        assert "Traceback" not in caplog.text


def test_an_unreachable_scheduler_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"127.0.0.1:{mute.getsockname()[1]}"
        with pytest.raises(ParlourError, match=f"Cannot reach a scheduler at {address}"):
            list(Workers(scheduler=address).map(abs, [1]))


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:99999", "tcp://127.0.0.1:x"])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(ParlourError, match="tcp://HOST:PORT"):
        list(Workers(scheduler=address).map(abs, [1]))


def test_a_missing_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, cluster.__name__)
    with pytest.raises(ParlourError, match=r'-m pip install "distributed>=[\d.]+"$'):
        list(Workers(scheduler="").map(abs, [1]))
