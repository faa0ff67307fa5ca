import random

import pytest
from PySide6.QtCore import Qt

from parlour.gui.pacman.pacer import MAX_CATCH_UP_TICKS
from parlour.gui.pacman.window import PacmanWindow
from parlour.pacman import Direction, Game, parse_maze

ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)


class Player:
    """Sits at a window whose clock moves only when told to."""

    def __init__(self, qtbot, game=None):
        self.qtbot, self.now = qtbot, 0.0
        self.window = PacmanWindow(game, clock=lambda: self.now)
        qtbot.addWidget(self.window)
        self.window.show()

    @property
    def state(self):
        return self.window.game.state

    def press(self, key):
        self.qtbot.keyClick(self.window, key)

    def wait(self, seconds, frames_a_second=60):
        for _ in range(round(seconds * frames_a_second)):
            self.now += 1 / frames_a_second
            self.window.catch_up()


def test_scripted_keys_play_to_game_over_and_restart(qtbot):
    player, rng, pictured = Player(qtbot), random.Random(1), set()
    opening = player.state.copy()
    while not player.window.game.over:
        player.press(rng.choice(ARROWS))
        player.wait(0.5)
        if player.state.phase not in pictured:
            pictured.add(player.state.phase)
            assert not player.window.grab().isNull()
    assert player.state.score > 0
    player.press(Qt.Key.Key_R)
    assert player.state == opening


def test_keys_pressed_early_clear_a_maze(qtbot):
    player = Player(qtbot, Game(parse_maze("%%%%%%\n%...%%\n%.%%%%\n%...P%\n%%%%%%")))
    player.press(Qt.Key.Key_W)
    player.wait(3)
    player.press(Qt.Key.Key_D)
    player.wait(3.5)
    assert (player.state.level, player.state.score) == (2, 70)


@pytest.mark.parametrize("keys", [ARROWS, "wsad"])
def test_arrows_and_wasd_steer(qtbot, keys):
    player = Player(qtbot)
    for key, direction in zip(keys, Direction, strict=True):
        player.press(key)
        player.wait(0.1)
        assert player.state.pacman.wish is direction


@pytest.mark.parametrize("frames_a_second", [24, 60, 75, 144])
def test_speed_does_not_depend_on_the_refresh_rate(qtbot, frames_a_second):
    player = Player(qtbot)
    player.wait(5, frames_a_second)
    assert player.state.ticks in (299, 300)


def test_time_spent_paused_or_in_a_long_hitch_is_not_made_up(qtbot):
    player = Player(qtbot)
    player.press(Qt.Key.Key_P)
    player.wait(3)
    assert player.state.ticks == 0
    player.press(Qt.Key.Key_P)
    player.wait(10, frames_a_second=0.1)
    assert player.state.ticks == MAX_CATCH_UP_TICKS


def test_it_runs_by_itself_once_shown(qtbot):
    window = PacmanWindow()
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(lambda: window.game.state.ticks > 2)
