"""The canvas, the speaker, the screen and the gamepads, which all of Pac-Man's screens share."""

from collections.abc import Callable

from parlour.app.pacman.commands import DIRECTIONS, Command, tilt
from parlour.app.pacman.play.synth import SAMPLE_HERTZ, SOUNDS, samples
from parlour.app.pacman.settings import Preferences
from parlour.support.translation import _
from parlour.views.browser import Browser
from parlour.views.pacman.canvas import Canvas
from parlour.views.pacman.messages import CanvasEffects, DeviceEvents
from parlour.views.pacman.subpage import Subpage
from parlour.views.speaker import Speaker

BUTTONS = {
    0: (Command.CONFIRM, "A"),
    1: (Command.BACK, "B"),
    2: (Command.PAUSE, "X"),
    3: (Command.THOUGHTS, "Y"),
    4: (Command.REWIND, "LB"),
    5: (Command.STEP, "RB"),
    8: (Command.SLOW, "Select"),
    9: (Command.PAUSE, "Start"),
    12: (Command.UP, ""),
    13: (Command.DOWN, ""),
    14: (Command.LEFT, ""),
    15: (Command.RIGHT, ""),
}
"""By their numbers in the Gamepad API's standard layout."""
_ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}
_KEYS = {"Escape": "Esc", "Delete": "Del", "Insert": "Ins", "PageUp": "PgUp", "PageDown": "PgDown"}


def key_name(key: str) -> str:
    """The browser's name for a key, as the settings have it."""
    return _KEYS.get(key, key.removeprefix("Arrow"))


def key_label(name: str) -> str:
    return _ARROWS.get(name, name)


class Devices:
    """`shown` gives the screen that has the first claim on a gamepad's buttons."""

    def __init__(
        self, browser: Browser, preferences: Preferences, shown: Callable[[], Subpage]
    ) -> None:
        self._browser, self._preferences, self._shown = browser, preferences, shown
        self._script = CanvasEffects(browser.channel)
        self.canvas = Canvas(self._script)
        self.speaker = Speaker(browser.channel, SOUNDS, samples, SAMPLE_HERTZ)
        self.is_touch = self.can_fill_screen = self.is_full_screen = self.has_gamepad = False
        self._gain: float | None = None
        self._held: set[tuple[int, Command]] = set()
        on = browser.channel.listen(DeviceEvents)
        on.screen, on.resize, on.full_screen = self._meet, self.canvas.resize, self._note_filling
        on.gamepad, on.plugged = self._read_gamepads, self._plug

    def follow_volume(self) -> None:
        settings = self._preferences.current
        gain = 0 if settings.muted else (settings.volume_percent / 100) ** 1.5  # Even to the ear.
        if gain != self._gain:
            self._gain = gain
            self.speaker.set_gain(gain)

    def fill_screen(self, is_wanted: bool) -> None:
        if self.can_fill_screen and is_wanted != self.is_full_screen:
            self._script.full_screen(is_wanted)

    def _meet(self, is_touch: bool, can_fill_screen: bool) -> None:
        self.is_touch, self.can_fill_screen = is_touch, can_fill_screen
        self._browser.redraw()

    def _note_filling(self, is_full: bool) -> None:
        self.is_full_screen = is_full
        self._preferences.change(full_screen=is_full)
        self._browser.redraw()

    def _plug(self, is_in: bool) -> None:
        self.has_gamepad = is_in
        self._browser.notify(
            _("A gamepad is plugged in.") if is_in else _("A gamepad is unplugged.")
        )
        if not is_in:
            self._shown().pause()

    def _read_gamepads(self, buttons: list[list[int]], sticks: list[list[float]]) -> None:
        """Any pad but the first is the second player's."""
        held, self.has_gamepad = set(), bool(buttons)
        for pad, (numbers, stick) in enumerate(zip(buttons, sticks, strict=True)):
            commands = {BUTTONS[number][0] for number in numbers if number in BUTTONS}
            held |= {(min(pad, 1), command) for command in commands | tilt(*stick)}
        before, self._held = self._held, held
        for seat, command in before - held:
            self._shown().release_button(command, seat)
        for seat, command in sorted(held - before):
            is_taken = not self._browser.dialogs.open and self._shown().press_button(command, seat)
            if not is_taken and command in (*DIRECTIONS, Command.CONFIRM, Command.BACK):
                self._script.work_menu(command)
                self.speaker.play("menu")
            if not (is_taken and command in DIRECTIONS):
                self._browser.redraw()
