import os
import select
import signal
import subprocess
import sys

import pytest

from parlour.cli.pacman.terminal import Session
from parlour.cli.pacman.terminal_view import ASCII, draw_game
from parlour.pacman import Direction, Game, load_maze


def lines(game, size, targets=False):
    picture = draw_game(game, size, ASCII, paused=False, targets=targets)
    return ["".join(cell.character for cell in row) for row in picture]


@pytest.mark.parametrize("maze", ["classic", "snug", "random:1,90x90"])
@pytest.mark.parametrize("size", [(24, 9), (79, 24), (200, 60)])
def test_the_picture_fills_the_screen_and_shows_pacman(maze, size):
    shown = lines(Game(load_maze(maze)), size)
    assert [len(line) for line in shown] == [size[0]] * size[1]
    assert ">)" in "".join(shown)


def test_targets_are_marked_on_request():
    assert "[bb]" not in "".join(lines(Game(), (79, 24)))
    assert "[bb]" in "".join(lines(Game(), (79, 24), targets=True))


def test_keys_steer_pause_and_restart():
    session = Session(Game, agent=None, targets=False)
    for key in ("KEY_RIGHT", "p"):
        session.press(key)
        session.advance(0.25)
    assert (session.game.state.ticks, session.game.state.pacman.wish) == (15, Direction.RIGHT)
    session.press("r")
    assert (session.game.state.ticks, session.paused) == (0, False)


@pytest.mark.parametrize("ending", ["q", "SIGINT", "SIGTERM", "SIGHUP"])
def test_the_terminal_is_restored(ending):
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "parlour", "pacman", "--terminal"]
    environment = os.environ | {"TERM": "xterm-256color"}

    def wait_for(wanted):
        output = b""
        while wanted not in output:
            assert select.select([ours], [], [], 20)[0], output
            output += os.read(ours, 65536)

    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as game:
        try:
            wait_for(b"READY!")
            assert termios.tcgetattr(theirs) != before
            if ending == "q":
                os.write(ours, b"q")
            else:
                game.send_signal(getattr(signal, ending))
            wait_for(b"\x1b[?1049l")  # Back from the alternate screen.
            game.wait(20)
        finally:
            game.kill()
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)
