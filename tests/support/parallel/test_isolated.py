"""An object in a process of its own: whatever it does, the caller lives on and is told."""

import os
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from parlour.errors import ParlourError
from parlour.support.parallel.isolated import Isolated, OverranError, ProcessEndedError

SOURCE = """
import os, subprocess, sys, time
from parlour.support.parallel.resident import current_call

class Pupil:
    total = 0
    def add(self, number):
        self.total += number
        return self.total
    def run(self, code):
        exec(code)
    def pid(self):
        return os.getpid()
    def until_stopped(self):
        stop, report = current_call()
        report("waiting")
        return stop.wait()
    def unsendable(self):
        return lambda: 0
    def own_class(self):
        return Pupil()
"""
MAKE = "__import__('parlour.support.plugins').support.plugins.Kind('', '').find({!r}, ()).create()"


@pytest.fixture
def recipe(tmp_path):
    (path := tmp_path / "pupil.py").write_text(SOURCE)
    return MAKE.format(f"{path}:Pupil")


@pytest.fixture
def pupil(recipe):
    with closing(Isolated("The pupil", eval, recipe, memory_mib=200, echo=False)) as isolated:
        yield isolated


def wait_until_gone(process_id):
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE:
                return
            time.sleep(0.05)
        pytest.fail("It is still running.")


def test_it_keeps_its_state_through_errors_and_prints(pupil):
    assert pupil.call("pid") != os.getpid()
    assert pupil.call("add", 2) == 2
    for code, error in ("1 / 0", "ZeroDiv"), ("input()", "EOFError"), ("sys.exit()", "SystemExit"):
        with pytest.raises(ParlourError, match=error):
            pupil.call("run", code)
    for method, error in ("unsendable", "pickle"), ("own_class", "pickle|not be read"):
        with pytest.raises(ParlourError, match=error):
            pupil.call(method)
    pupil.call("run", "print('x' * 10**6, '●'); os.system('echo shell')")
    assert pupil.call("add", 3) == 5
    pupil.close()
    assert pupil.printed.split()[-2:] == ["●", "shell"]
    assert len(pupil.printed) == 10_000


@pytest.mark.parametrize("limit", ["seconds", "cpu_seconds"])
def test_a_loop_is_ended_even_inside_c_code(pupil, limit):
    process_id = pupil.call("pid")
    with pytest.raises(OverranError, match=r"The pupil gave no answer within 0\.2 s"):
        pupil.call("run", "sum(range(10**15))", **{limit: 0.2})
    assert not psutil.pid_exists(process_id)


@pytest.mark.parametrize(
    ("code", "fate"),
    [
        ("os._exit(3)", "stopped unexpectedly, with status 3"),
        ("kept = b'x' * 250 * 2**20; time.sleep(60)", "used more than 200 MiB"),
    ],
)
def test_its_end_is_reported_to_every_call(pupil, code, fate):
    for _ in range(2):
        with pytest.raises(ProcessEndedError, match=fate):
            pupil.call("run", code)


def test_a_call_reports_and_can_be_interrupted_or_replaced(pupil):
    heard = []
    pupil.start("until_stopped", report=heard.append)
    while not heard:
        assert not pupil.wait(0.01)
    pupil.interrupt()
    assert (pupil.result(), heard) == (True, ["waiting"])
    pupil.start("until_stopped")
    assert pupil.call("add", 7) == 7


def test_a_failure_to_make_it_is_the_answer():
    with closing(Isolated("It", int, "x")) as it, pytest.raises(ParlourError, match="ValueError"):
        it.call("bit_count")


def test_it_ends_when_its_parent_is_killed(recipe):
    script = (
        "from parlour.support.parallel.isolated import Isolated\n"
        f"it = Isolated('It', eval, {recipe!r})\n"
        "it.call('run', 'print(os.getpid()); sum(range(10**15))')"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        process_id = int(parent.stderr.readline())
        parent.kill()
    wait_until_gone(process_id)
