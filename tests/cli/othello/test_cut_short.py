"""Commands that are killed while they write, or whose reader goes away."""

import os
import subprocess
import sys

import pytest

REVIEW = ("review", "f5d6c3", "--depth", "2")
MATCH = ("match", "random", "random", "--games", "4", "--workers", "1")

# The kill comes once the new content is written, and before it is known to be on the disk.
KILLED_WHILE_WRITING = """
import os
from parlour.cli.app import main
from parlour.support import storage

replace = storage._replace

def replace_or_die(path, content):
    if path.stem == "precious":
        os.fsync = lambda descriptor: os._exit(9)
    replace(path, content)

storage._replace = replace_or_die
main()
"""


def run(start, *arguments, folder, stdout=subprocess.DEVNULL):
    command = [sys.executable, *start, "othello", *arguments]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=280, cwd=folder
    )


def into_a_closed_pipe(*arguments, folder):
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    with os.fdopen(writing_end) as pipe:
        return run(("-m", "parlour"), *arguments, folder=folder, stdout=pipe)


@pytest.mark.parametrize(
    "arguments",
    [
        (*REVIEW, "--html", "precious.html"),
        (*REVIEW, "--save", "precious.sgf"),
        (*MATCH, "--transcripts", "precious.txt"),
    ],
    ids=lambda arguments: arguments[-2],
)
def test_a_kill_leaves_the_old_file_whole(tmp_path, arguments):
    (old := tmp_path / arguments[-1]).write_text("Old")
    assert run(("-c", KILLED_WHILE_WRITING), *arguments, folder=tmp_path).returncode == 9
    assert old.read_text() == "Old"


def test_a_closed_pipe_does_not_cost_a_match_its_transcripts(tmp_path):
    done = into_a_closed_pipe(*MATCH, "--transcripts", "games.txt", folder=tmp_path)
    assert "Error" not in done.stderr
    assert len((tmp_path / "games.txt").read_text().split()) == 4


def test_a_closed_pipe_ends_the_bench_quietly(tmp_path):
    done = into_a_closed_pipe("bench", folder=tmp_path)
    assert done.stderr.endswith(" nodes\n")
