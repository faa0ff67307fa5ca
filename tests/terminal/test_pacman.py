import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import groupby

import pytest

from parlour.app.pacman.commands import DEFAULT_KEYS, Command, rebound
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.setup import Choices
from parlour.app.pacman.settings import Preferences
from parlour.pacman import PRESETS, Direction, Game, Preset, load_maze
from parlour.pacman.pictures.palette import Palette, choose_palette
from parlour.support.store import FolderStore
from parlour.terminal.pacman.game import TerminalGame
from parlour.terminal.pacman.keys import QUIT, Keyboard
from parlour.terminal.pacman.view import ASCII, Style, draw_game

LEAVE_ALTERNATE_SCREEN = "\x1b[?1049l"


def make_games(choices, notify=pytest.fail):
    return Games(FolderStore(), choices, notify)


def lines(game, size, targets=False, reduced_flashing=False):
    style = Style(ASCII, choose_palette(False, reduced_flashing), Keyboard(DEFAULT_KEYS).hint())
    picture = draw_game(game, size, style, paused=False, targets=targets)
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


def test_marking_targets_does_not_disturb_a_ghost_that_remembers():
    class Drifter:
        asked = 0

        def target(self, scene):
            self.asked += 1
            return self.asked, 1

    drifter = Drifter()
    game = Game(ghosts=Preset("mine", (drifter,) * 4, PRESETS["bfs"].navigations))
    game.state.mode_number = 1
    assert "Blinky 1,1" in "".join(lines(game, (79, 24), targets=True))
    assert drifter.asked == 0


@pytest.mark.parametrize(("reduced", "spells"), [(False, 5), (True, 1)])
def test_reduced_flashing_turns_frightened_ghosts_white_only_once(reduced, spells):
    game, white = Game(), []
    game.state.ghosts[0].frightened = True
    for ticks_left in range(game.level.fright_ticks, 0, -7):
        game.state.fright_ticks = ticks_left
        white.append("!!" in "".join(lines(game, (79, 40), reduced_flashing=reduced)))
    assert sum(is_white for is_white, _ in groupby(white)) == spells


def test_the_usual_keys_have_spares():
    keyboard = Keyboard(DEFAULT_KEYS)
    assert keyboard.hint() == "Arrows steer  P pause  T targets  R restart  Q quit"
    for command, keys in (
        (Command.UP, ("KEY_UP", "w", "W", "k")),
        (Command.RIGHT, ("KEY_RIGHT", "d", "l")),
        (Command.PAUSE, ("p", " ", "KEY_ESCAPE")),
        (QUIT, ("q", "KEY_CTRL_D")),
        (None, ("", "m", "KEY_F11")),
    ):
        assert {keyboard.command(key) for key in keys} == {command}


@pytest.mark.parametrize(
    ("bound", "sent"),
    [("H", "h"), ("Q", "q"), ("É", "é"), ("ß", "ß"), ("PgUp", "KEY_PGUP"), ("F2", "KEY_F2")],
)
def test_a_rebound_key_is_obeyed_and_named(bound, sent):
    keyboard = Keyboard(rebound(DEFAULT_KEYS, Command.RESTART, bound))
    assert keyboard.command(sent) is Command.RESTART
    assert f"{bound} restart" in keyboard.hint()


def test_spare_keys_stand_in_for_those_that_a_terminal_cannot_send():
    keys = {Command.UP: ("CapsLock",), Command.PAUSE: ("\x1b",), Command.THOUGHTS: ("Print",)}
    keyboard = Keyboard({**DEFAULT_KEYS, **keys})
    assert keyboard.hint() == "Arrows steer  Esc pause  R restart  Q quit"
    assert [keyboard.command(key) for key in ("KEY_UP", "w")] == [Command.UP, None]


def test_keys_steer_pause_and_restart():
    game = TerminalGame(make_games(Choices()), targets=False)
    for key in ("KEY_RIGHT", "p"):
        game.press(key)
        game.session.advance(0.25)
    state = game.session.game.state
    assert (state.ticks, state.pacman.wish) == (15, Direction.RIGHT)
    game.press("r")
    assert (game.session.game.state.ticks, game.session.paused) == (0, False)


def test_saved_settings_fill_in_what_is_not_chosen():
    Preferences(FolderStore(), pytest.fail).change(maze="snug", ghosts="greedy", difficulty="easy")
    setup = TerminalGame(make_games(Choices(ghosts="arcade")), False).session.setup
    assert (setup.maze.name, setup.ghosts, setup.difficulty) == ("snug", "arcade", "easy")


class Terminal:
    """`parlour pacman --terminal` on a pseudo-terminal."""

    def __init__(self, process, our_end):
        self.process, self._our_end, self._unread = process, our_end, b""

    def type(self, text):
        os.write(self._our_end, text.encode())

    def wait_for(self, text):
        while text.encode() not in self._unread:
            assert select.select([self._our_end], [], [], 20)[0], self._unread
            self._unread += os.read(self._our_end, 65536)
        self._unread = self._unread.partition(text.encode())[2]


@contextmanager
def playing(*options, **variables):
    """A game under way. On leaving, it must end and give the terminal back as it was."""
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "parlour", "pacman", "--terminal", *options]
    environment = os.environ | {"TERM": "xterm-256color", "BLESSED_QUERY_TIMEOUT_SECONDS": "0.01"}
    environment |= variables
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(command, env=environment, **streams) as process:
        try:
            terminal = Terminal(process, ours)
            terminal.wait_for("READY!")
            assert termios.tcgetattr(theirs) != before
            yield terminal
            process.wait(20)
        finally:
            process.kill()
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("ending", ["q", "SIGINT", "SIGTERM", "SIGHUP"])
def test_the_terminal_is_restored(ending):
    with playing() as terminal:
        if ending == "q":
            terminal.type("q")
        else:
            terminal.process.send_signal(getattr(signal, ending))
        terminal.wait_for(LEAVE_ALTERNATE_SCREEN)


def test_the_saved_keys_and_colours_are_used():
    keys = rebound(rebound(DEFAULT_KEYS, Command.LEFT, "Q"), Command.PAUSE, "Tab")
    Preferences(FolderStore(), pytest.fail).change(keys=keys, colour_blind=True)
    blinky = choose_palette(True, False).ghosts[0]
    assert blinky != Palette().ghosts[0]
    with playing("--maze", "snug", COLORTERM="truecolor", NO_COLOR="") as terminal:
        terminal.wait_for("Up/Down/Q/Right steer  Tab pause  T targets  R restart  Ctrl+D quit")
        terminal.wait_for("48;2;{};{};{}m".format(*bytes.fromhex(blinky[1:])))
        terminal.type("q\t")
        terminal.wait_for("PAUSED")
        terminal.type("\x04")
        terminal.wait_for(LEAVE_ALTERNATE_SCREEN)


def test_an_error_is_shown_on_the_restored_terminal(tmp_path):
    (agent := tmp_path / "mine.py").write_text("class Bad:\n    def choose(self, view): 1 / 0\n")
    # This seed has no random opening, so the agent is asked at once.
    with playing("--agent", f"{agent}:Bad", "--seed", "12") as terminal:
        terminal.wait_for(LEAVE_ALTERNATE_SCREEN)
        terminal.wait_for("ZeroDivisionError")
    assert terminal.process.returncode == 1


def test_a_game_ended_by_a_signal_keeps_its_score(tmp_path):
    (maze := tmp_path / "short.lay").write_text("%%%%%\n%.P.%\n%%%%%\n")
    with playing("--maze", maze) as terminal:
        terminal.wait_for("Score 10 ")
        terminal.process.terminate()
        terminal.wait_for(LEAVE_ALTERNATE_SCREEN)
    games = make_games(Choices(maze=str(maze)))
    assert [score.points for score in games.scores.table(games.first_setup.table_name)] == [10]


def test_no_ghost_wears_pacman_s_letter():
    maze = "".join(lines(Game(), (79, 40), targets=True)[1:-1])
    assert "P" not in maze
    assert "K" in maze


def test_a_restart_reads_the_maze_file_again(tmp_path):
    (path := tmp_path / "mine.lay").write_text("%P.%")
    notices = []
    game = TerminalGame(make_games(Choices(maze=str(path)), notices.append), targets=False)
    for text, dots in [("%P..%", 2), ("%..%", 2), ("%P...%", 3)]:
        path.write_text(text)
        game.press("r")
        assert len(game.session.game.state.dots) == dots
    [notice] = notices
    assert "stays as it was" in notice
