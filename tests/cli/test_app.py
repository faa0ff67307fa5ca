import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from parlour import __version__
from parlour.cli.app import app

HEAVY_MODULES = {"numba", "numpy", "rich", "matplotlib"}


def commands(command, path=()):
    yield path
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, (*path, name))


def with_command(body):
    """The command line that runs `body` as a command of Parlour's."""
    program = f"from parlour.cli import app\n@app.app.command()\ndef trial(): {body}\napp.main()"
    return [sys.executable, "-c", program, "trial"]


def test_version(parlour):
    assert parlour("--version").stdout == f"parlour {__version__}\n"


@pytest.mark.parametrize("path", list(commands(typer.main.get_command(app))), ids=" ".join)
def test_help_is_clean_and_has_examples_on_lines_of_their_own(path):
    text = CliRunner().invoke(app, [*path, "--help"]).output
    assert not re.search(r"<(bool|str|int|list|path)", text, re.IGNORECASE)
    assert any(line.strip().startswith("parlour ") for line in text.splitlines())


def test_help_loads_nothing_heavy(parlour):
    report = parlour("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "typer" in loaded
    assert not loaded & HEAVY_MODULES


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_both_games_are_offered_and_end_of_input_quits(parlour):
    bare = os.environ | dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"], "")
    done = parlour(env=bare, stdin="x\n1\n2\n")
    assert done.returncode == 0
    assert "no display" in done.stderr
    assert "http://127.0.0.1:" in done.stderr
    assert "Type 1, 2 or q" in done.stderr
    assert "interactive terminal" in done.stderr
    assert all(word in done.stdout for word in ("Pac-Man", "Othello", "Black"))


def test_a_console_that_lacks_a_character_gets_a_placeholder():
    done = subprocess.run(
        with_command(r"print('\u25cf', input())"),
        input=b"f5\xff\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stdout.strip()) == (0, b"? f5?")


@pytest.mark.parametrize("body", ["print('short')", "print('long' * 100_000)"])
def test_a_closed_pipe_is_quiet(body):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(with_command(body), stdout=pipe, stderr=subprocess.PIPE)
    assert done.stderr == b""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
@pytest.mark.parametrize("body", ["print('short')", "print('long' * 100_000)"])
def test_results_sent_to_a_full_disk_end_in_a_sentence(body):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(with_command(body), stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "Parlour had to stop: [Errno 28] No space left on device.\n"


@pytest.mark.skipif(os.name != "posix", reason="needs a shell to close the stream")
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("othello serve --protocol gtp --player random <&-", 0),
        ("othello --terminal --white random <&- >&-", 0),
        ("othello convert tests/fixtures/othello/review-v1.pgn --to sgf >&-", 0),
        ("othello best f5f5 2>&-", 1),
    ],
)
def test_a_stream_that_is_closed_from_the_start_is_taken_as_empty(command, status, pytestconfig):
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m parlour {command}', sys.executable],
        capture_output=True,
        cwd=pytestconfig.rootpath,
        timeout=120,
    )
    assert (done.returncode, done.stdout) == (status, b"")
    assert b"Traceback" not in done.stderr


def test_the_shell_is_offered_completions(parlour):
    typed = {"_PARLOUR_COMPLETE": "complete_bash", "COMP_WORDS": "parlour othello re"}
    assert parlour(env=os.environ | typed | {"COMP_CWORD": "2"}).stdout.split() == ["review"]


def test_ctrl_c_is_quiet():
    done = subprocess.run(with_command("raise KeyboardInterrupt"), capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.skipif(os.name != "posix", reason="needs a file name with control codes")
@pytest.mark.parametrize("command", ["pacman check", "othello library import"])
def test_a_file_s_name_cannot_command_the_terminal(parlour, tmp_path, command):
    (path := tmp_path / "a\x1b[2J\x07.txt").write_text("nothing")
    done = parlour(*command.split(), path)
    assert r"a\x1b[2J\x07.txt" in done.stdout
    assert "\x1b" not in done.stdout + done.stderr
