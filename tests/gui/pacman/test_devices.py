import ctypes
from pathlib import Path

import pytest

from parlour.gui.pacman.devices.sdl import pygame
from parlour.pacman import Direction

UNKNOWN_STICK, KNOWN_PAD = 0, 1


class VirtualPad:
    """A device that SDL itself pretends has been plugged in."""

    def __init__(self, sdl, kind):
        self.sdl = sdl
        self.index = sdl.SDL_JoystickAttachVirtual(kind, 2, 15, 0)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(self.index))

    def tap(self, player, button):
        for down in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.handle, button, down)
            player.wait(0.05)

    def lean(self, player, across, down):
        for axis, share in enumerate((across, down)):
            self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, int(share * 32767))
        player.wait(0.1)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)


@pytest.fixture
def sdl():
    libraries = list(Path(pygame.__file__).parents[1].glob("pygame*.libs/libSDL2-2*"))
    if not libraries:
        pytest.skip("pygame's copy of SDL is not where its Linux wheel keeps it")
    return ctypes.CDLL(str(libraries[0]))


@pytest.mark.parametrize("kind", [KNOWN_PAD, UNKNOWN_STICK])
def test_a_pad_plugged_in_late_plays_and_unplugging_it_pauses(sit_down, qtbot, sdl, kind):
    player = sit_down()
    player.window.activateWindow()
    qtbot.waitUntil(player.window.isActiveWindow)
    pad = VirtualPad(sdl, kind)
    try:
        player.wait(0.1)
        pad.lean(player, 0, 1)
        pad.lean(player, 0, 0)
        pad.tap(player, pygame.CONTROLLER_BUTTON_A)
        assert player.session.ghosts == "arcade"
        pad.lean(player, 0.3, 0)
        assert player.state.pacman.wish is Direction.LEFT
        pad.lean(player, 0.6, -0.8)
        assert player.state.pacman.wish is Direction.UP
        pad.tap(player, pygame.CONTROLLER_BUTTON_Y)
        assert player.cabinet.settings.show_minds
    finally:
        pad.unplug()
    player.wait(0.1)
    assert player.session.paused
    assert "unplugged" in player.notice


def playing_volumes():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound().get_volume() for channel in channels if channel.get_busy()]


def test_volume_mute_and_closing_reach_the_mixer(sit_down):
    player = sit_down(seed=0)
    player.wait(3)
    loud = max(playing_volumes())
    player.cabinet.change(volume_percent=30)
    assert 0 < max(playing_volumes()) < loud
    player.press("M")
    assert max(playing_volumes()) == 0
    player.window.close()
    assert playing_volumes() == []


def test_no_audio_device_means_silence(sit_down, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    player = sit_down(seed=0)
    player.wait(3)
    assert not player.cabinet.speaker.working
    assert (player.state.score > 0, player.notice) == (True, "")


def test_the_second_pad_steers_blinky(sit_down, qtbot, sdl):
    player = sit_down(versus=True)
    player.window.activateWindow()
    qtbot.waitUntil(player.window.isActiveWindow)
    first, second = VirtualPad(sdl, KNOWN_PAD), VirtualPad(sdl, KNOWN_PAD)
    try:
        player.wait(0.1)
        first.lean(player, 1, 0)
        second.lean(player, 0, 1)
    finally:
        second.unplug()
        first.unplug()
    assert (player.state.pacman.wish, player.state.ghost_wish) == (Direction.RIGHT, Direction.DOWN)
