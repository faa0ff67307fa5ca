"""The pages that change settings."""

from functools import partial
from typing import TYPE_CHECKING

from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.commands import (
    BUTTON_NAMES,
    DEFAULT_KEYS,
    FIXED_KEYS,
    Command,
    command_for,
    rebound,
)
from parlour.app.pacman.menus.menu import Item, Page
from parlour.app.pacman.menus.rows import Rows
from parlour.app.pacman.settings import SPEEDS_PERCENT, VOLUMES_PERCENT
from parlour.pacman.rules.difficulty import DIFFICULTIES
from parlour.pacman.rules.steering import PRESETS

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet

_PRESET_HELP = {
    "bfs": "Each ghost has its own target, and takes the shortest route there.",
    "greedy": "All four head straight for you, and walls can fool them.",
    "arcade": "The original ghosts, quirks and all.",
    "random": "They take any turn at random, and never aim at you.",
}
_MIND_HELP = {
    Layer.TARGETS.value: "The tile that each ghost wants, and how it worked that out.",
    Layer.ROUTES.value: "The way that each ghost will go.",
    Layer.WAVE.value: "The breadth-first search, spreading from one ghost at a time.",
    Layer.SCORES.value: "What each exit of the next junction is worth to the ghost.",
    Layer.MODE.value: "Scatter, chase or fright, and for how much longer.",
    Layer.ELROY.value: "Blinky speeds up, and stops scattering, as the dots run out.",
    Layer.HOUSE.value: "The dots, or seconds without one, until a ghost leaves the house.",
    Layer.NO_UP.value: "Where arcade ghosts may not turn up.",
    Layer.TUNNELS.value: "Where ghosts slow down, and you do not.",
    "Blinky": "He aims at you.",
    "Pinky": "He aims four tiles ahead of you.",
    "Inky": "He aims opposite Blinky, to trap you between them.",
    "Clyde": "He aims at you from afar, and loses his nerve when close.",
}


def describe_ghosts(preset: str) -> str:
    return _PRESET_HELP.get(preset, f"{preset}.")


class SettingsPages:
    def __init__(self, cabinet: "Cabinet", rows: Rows) -> None:
        self._cabinet, self._menu, self._rows = cabinet, cabinet.menu, rows
        self._rebinding: Command | None = None

    def game(self) -> Page:
        rows = self._rows
        presets = {name: describe_ghosts(name) for name in PRESETS}
        difficulties = {name: f"{each.summary}." for name, each in DIFFICULTIES.items()}
        speed = "How fast the whole game runs. Below 100% it sets no high score."
        items = [
            self._cabinet.maze_pages.choice(),
            rows.choice("Ghosts", "ghosts", presets, [rows.other_code("ghosts")]),
            rows.choice("Difficulty", "difficulty", difficulties),
            rows.number("Speed", speed, "speed_percent", SPEEDS_PERCENT, "%"),
        ]
        return rows.page("Maze and ghosts", items)

    def general(self) -> Page:
        rows, switch = self._rows, self._rows.switch
        volume = "How loud." if self._cabinet.speaker.working else "No audio device was found."
        items = [
            rows.number("Volume", volume, "volume_percent", VOLUMES_PERCENT, "%"),
            switch("Mute", "Silence, without losing the volume.", "muted"),
            switch("Full screen", "Fill the screen.", "full_screen"),
            switch("Colour-blind", "Safer colours, and an initial on each ghost.", "colour_blind"),
            switch(
                "Less flashing",
                "Nothing blinks. Ghosts turn white and stay so as their fright runs out.",
                "reduced_flashing",
            ),
            switch("Auto pause", "Pause when you turn to another window.", "pause_unfocused"),
            rows.link("Keys", "See the controls, and change them.", self._keys),
            rows.link("Ghosts' minds", "Choose what the overlay shows.", self.minds),
        ]
        return rows.page("Settings", items)

    def minds_switch(self) -> Item:
        about = "Draw each ghost's target, route and search over the maze."
        return self._rows.switch("Show minds", about, "show_minds")

    def minds(self) -> Page:
        hidden = set(self._cabinet.settings.hidden_minds)

        def toggle(name: str) -> None:
            self._cabinet.change(hidden_minds=tuple(sorted(hidden ^ {name})), show_minds=True)

        items = [
            self._rows.flag(name, about, name not in hidden, partial(toggle, name))
            for name, about in _MIND_HELP.items()
        ]
        return self._rows.page("Ghosts' minds", [self.minds_switch(), *items])

    def _keys(self) -> Page:
        reset = partial(self._cabinet.change, keys=DEFAULT_KEYS)
        items = [*map(self._key_row, DEFAULT_KEYS), Item("Reset", "Use the usual keys.", reset)]
        return self._rows.page("Keys", items)

    def _key_row(self, command: Command) -> Item:
        keys = self._cabinet.settings.keys

        def take(key: str) -> None:
            if not command_for(key, FIXED_KEYS):
                self._cabinet.change(keys=rebound(keys, command, key))

        def listen() -> None:
            self._rebinding, self._menu.key_taker = command, take

        if self._menu.key_taker and command is self._rebinding:
            return Item(command, "Esc keeps the present keys.", listen, "press a key")
        button = f" On a gamepad: {BUTTON_NAMES[command]}." if command in BUTTON_NAMES else ""
        return Item(
            command, f"Choose this, then press a key.{button}", listen, " / ".join(keys[command])
        )
