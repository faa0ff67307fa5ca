"""What the player has chosen, kept from one run to the next."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from parlour.app.pacman.commands import DEFAULT_KEYS, Command, Keys
from parlour.gui.pacman.art.palette import Palette, choose_palette
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.rules.difficulty import DEFAULT_DIFFICULTY, DIFFICULTIES
from parlour.pacman.rules.options import MAX_START_LEVEL
from parlour.pacman.rules.steering import PRESETS
from parlour.support.documents import Document, Fields, expect

FORMAT_VERSION = 1
SPEEDS_PERCENT = range(50, 151, 10)
VOLUMES_PERCENT = range(0, 101, 10)
LEVELS = range(1, MAX_START_LEVEL + 1)
_RANGES = {
    "speed_percent": SPEEDS_PERCENT,
    "volume_percent": VOLUMES_PERCENT,
    "practice_level": LEVELS,
}


@dataclass(frozen=True)
class Settings:
    maze: str = "classic"
    ghosts: str = "bfs"
    difficulty: str = DEFAULT_DIFFICULTY
    speed_percent: int = 100
    practice_level: int = 2
    agent: str = "lookahead"
    volume_percent: int = 70
    muted: bool = False
    colour_blind: bool = False
    reduced_flashing: bool = False
    full_screen: bool = False
    pause_unfocused: bool = True
    show_minds: bool = False
    hidden_minds: tuple[str, ...] = ()
    """The titles of the overlay's layers, and the names of the ghosts, that it leaves out."""
    keys: Keys = field(default_factory=lambda: DEFAULT_KEYS)

    @property
    def palette(self) -> Palette:
        return choose_palette(self.colour_blind, self.reduced_flashing)


class Preferences:
    """The settings in use. They start as the saved ones, and each change is saved at once.

    Saved names that are not built in are not used, so a settings file can never import code.
    """

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._document = _document(notify)
        self.saved = self.current = self._document.load()
        for name, known in (("ghosts", PRESETS), ("agent", AGENTS), ("difficulty", DIFFICULTIES)):
            if (value := getattr(self.saved, name)) not in known:
                self.override(**{name: getattr(Settings(), name)})
                notify(f"The saved {name} “{value}” will be used only if you choose that again.")

    def override(self, **values: Any) -> None:
        """Change settings for this run alone."""
        self.current = replace(self.current, **values)

    def change(self, **values: Any) -> None:
        """Save only these, so that what another running copy has changed is kept."""
        self.override(**values)
        self.saved = self._document.update(lambda saved: replace(saved, **values))


def saved_palette(notify: Callable[[str], None]) -> Palette:
    """For a screen that needs none of the other settings."""
    return _document(notify).load().palette


def _document(notify: Callable[[str], None]) -> Document[Settings]:
    return Document("pacman-settings.json", FORMAT_VERSION, _parse, asdict, notify)


def _parse(fields: Fields) -> Settings:
    values = asdict(Settings())
    for name in values.keys() & fields.keys():
        if name == "keys":
            bound = expect(dict, fields[name]).items()
            values[name] = {**DEFAULT_KEYS, **{Command(each): _texts(keys) for each, keys in bound}}
        elif name == "hidden_minds":
            values[name] = _texts(fields[name])
        else:
            values[name] = expect(type(values[name]), fields[name])
    for name, allowed in _RANGES.items():
        values[name] = min(max(values[name], allowed[0]), allowed[-1])
    return Settings(**values)


def _texts(value: object) -> tuple[str, ...]:
    return tuple(expect(str, each) for each in expect(list, value))
