"""The settings, what the overlay shows, and the keys."""

from functools import partial

from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.commands import DEFAULT_KEYS, FIXED_KEYS, Command, command_for, rebound
from parlour.app.pacman.names import ghost_name
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.settings import VOLUMES_PERCENT
from parlour.pacman.rules.state import GHOST_NAMES
from parlour.support.translation import N_, _
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.pacman.devices import BUTTONS, Devices, key_label, key_name
from parlour.views.pacman.messages import InputEvents
from parlour.views.pacman.subpage import MENU, MORE, Subpage
from parlour.views.pacman.widgets import slider
from parlour.views.page import Screen
from parlour.views.widgets import button, group, item, switch

_LAYERS = {
    Layer.TARGETS: (N_("Targets"), N_("The tile that each ghost wants, and how he found it.")),
    Layer.ROUTES: (N_("Routes"), N_("The way that each ghost will go.")),
    Layer.SCORES: (N_("Exit scores"), N_("What each exit of the next junction is worth.")),
    Layer.WAVE: (N_("Search wave"), N_("The search for a route, one ghost at a time.")),
    Layer.MODE: (N_("Mood and timer"), N_("Scattering, chasing or frightened, and for how long.")),
    Layer.ELROY: (N_("Blinky's sprint"), N_("He speeds up as the dots run out.")),
    Layer.HOUSE: (N_("House counters"), N_("The dots, or seconds, until a ghost comes out.")),
    Layer.NO_UP: (N_("No-up tiles"), N_("Where the original ghosts may not turn up.")),
    Layer.TUNNELS: (N_("Slow tunnels"), N_("Where ghosts slow down, and you do not.")),
}
_COMMANDS = {
    Command.UP: N_("Up"),
    Command.DOWN: N_("Down"),
    Command.LEFT: N_("Left"),
    Command.RIGHT: N_("Right"),
    Command.PAUSE: N_("Pause"),
    Command.THOUGHTS: N_("Show the ghosts' thoughts"),
    Command.SLOW: N_("Slow motion"),
    Command.STEP: N_("Step"),
    Command.REWIND: N_("Rewind"),
    Command.RESTART: N_("Restart, while paused"),
    Command.GHOSTS: N_("Switch ghosts, while paused"),
    Command.MUTE: N_("Mute"),
    Command.FULL_SCREEN: N_("Full screen"),
}
_FIXED = {
    N_("In a game"): (
        (N_("Menu"), "Esc"),
        (N_("Copy link"), "Ctrl+K"),
        (N_("Open a copied link"), "Ctrl+V"),
        (N_("Save replay"), "Ctrl+S"),
        (N_("Open a replay"), "Ctrl+O"),
    ),
    N_("In a replay"): (
        (N_("Pause"), "Space"),
        (N_("Step"), ", ."),
        (N_("Skip five seconds"), "← →"),
        (N_("Speed"), "↑ ↓"),
        (N_("To a catch or a cleared level"), "[ ]"),
        (N_("Play from here"), "H"),
        (N_("Export GIF"), "E"),
    ),
    N_("In the editor"): (
        (N_("Move the cursor"), "← ↑ → ↓"),
        (N_("Paint"), "Enter"),
        (N_("Change tool"), "[ ]"),
        (N_("Zoom"), "Z"),
        (N_("Undo"), "Ctrl+Z"),
        (N_("Redo"), "Ctrl+Y"),
        (N_("Save"), "Ctrl+S"),
    ),
}


def settings_screen(games: Games, devices: Devices) -> Screen:
    body = [general_settings(games, devices), overlay_settings(games)]
    return Screen(_("Settings"), body, style=f"{MENU} settings", parent=MORE)


def general_settings(games: Games, devices: Devices) -> Child:
    def flag(label: str, setting: str, note: str = "") -> Child:
        return switch(
            label, getattr(games.settings, setting), lambda on: games.change(**{setting: on}), note
        )

    volume = games.settings.volume_percent
    return group(
        "",
        slider(_("Volume"), volume, VOLUMES_PERCENT, lambda it: games.change(volume_percent=it)),
        flag(_("Mute"), "muted"),
        devices.can_fill_screen
        and switch(_("Full screen"), devices.is_full_screen, devices.fill_screen),
        flag(_("Colour-blind"), "colour_blind", _("Safer colours, and an initial on each ghost.")),
        flag(_("Less flashing"), "reduced_flashing", _("Nothing blinks or pulses.")),
        flag(_("Auto pause"), "pause_unfocused", _("Pause when you turn to another window.")),
    )


def overlay_settings(games: Games) -> Child:
    hidden = set(games.settings.hidden_minds)

    def part(name: str, label: str, note: str = "") -> Child:
        def toggle(_is_on: bool) -> None:
            games.change(hidden_minds=tuple(sorted(hidden ^ {name})))

        return switch(label, name not in hidden, toggle, note)

    layers = [part(layer.value, _(label), _(note)) for layer, (label, note) in _LAYERS.items()]
    ghosts = [part(name, ghost_name(number)) for number, name in enumerate(GHOST_NAMES)]
    return [group(_("Which thoughts to show"), layers), group(_("Whose thoughts"), ghosts)]


class KeysScreen(Subpage):
    def __init__(self, browser: Browser, games: Games) -> None:
        self._redraw, self._games = browser.redraw, games
        self._rebinding: Command | None = None

    def listen(self, on: InputEvents) -> None:
        on.key_down = self._take

    def render(self) -> Screen:
        reset = partial(self._games.change, keys=DEFAULT_KEYS)
        fixed = [
            group(
                _(title),
                [
                    h("p", h("span", _(what), class_="words"), h("kbd", keys), class_="item")
                    for what, keys in lines
                ],
            )
            for title, lines in _FIXED.items()
        ]
        body = [
            h(
                "p",
                _("Steer by swipe, mouse, keys or gamepad. Choose a line to change its key."),
                class_="muted",
            ),
            h("div", group("", map(self._line, _COMMANDS)), data_keys=self._rebinding and "all"),
            button(_("Use the usual keys"), reset),
            fixed,
        ]
        return Screen(_("Controls"), body, style=f"{MENU} keys", parent=MORE)

    def _line(self, command: Command) -> Child:
        is_waiting = command is self._rebinding
        keys = [h("kbd", key_label(key)) for key in self._games.settings.keys[command]]
        pad = next((name for each, name in BUTTONS.values() if each is command), "")
        return item(
            _(_COMMANDS[command]),
            partial(setattr, self, "_rebinding", None if is_waiting else command),
            note=pad and _("On a gamepad: {button}").format(button=pad),
            end=h("span", _("Press a key") if is_waiting else keys, class_="keys-of"),
            aria_pressed=is_waiting,
        )

    def _take(self, key: str, _code: str) -> None:
        command, self._rebinding, name = self._rebinding, None, key_name(key)
        if command and not command_for(name, FIXED_KEYS):
            self._games.change(keys=rebound(self._games.settings.keys, command, name))
        self._redraw()
