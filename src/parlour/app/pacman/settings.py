"""What the player has chosen, kept from one run to the next."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.app.pacman.commands import DEFAULT_KEYS, Keys
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.pictures.palette import Palette, choose_palette
from parlour.pacman.rules.difficulty import DEFAULT_DIFFICULTY, DIFFICULTIES
from parlour.pacman.rules.options import MAX_START_LEVEL
from parlour.pacman.rules.steering import PRESETS
from parlour.support.documents import Document
from parlour.support.store import Store
from parlour.support.translation import _

_NAME, FORMAT_VERSION = "pacman-settings.json", 1
SPEEDS_PERCENT = range(50, 151, 10)
VOLUMES_PERCENT = range(0, 101, 10)
LEVELS = range(1, MAX_START_LEVEL + 1)
_RANGES = {
    "speed_percent": SPEEDS_PERCENT,
    "volume_percent": VOLUMES_PERCENT,
    "practice_level": LEVELS,
}


class Settings(Struct, frozen=True):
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
    keys: Keys = field(default_factory=lambda: dict(DEFAULT_KEYS))

    def mended(self) -> "Settings":
        """With a key for every command that an edited file left out, and its numbers in range."""
        numbers = {
            name: min(max(getattr(self, name), allowed[0]), allowed[-1])
            for name, allowed in _RANGES.items()
        }
        return replace(self, keys={**DEFAULT_KEYS, **self.keys}, **numbers)

    @property
    def palette(self) -> Palette:
        return choose_palette(self.colour_blind, self.reduced_flashing)


class Preferences:
    """The settings in use. They start as the saved ones, and each change is saved at once.

    Saved names that are not built in are not used, so a settings file can never import code.
    """

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, _NAME, FORMAT_VERSION, Settings, notify)
        self.saved = self.current = self._document.load().mended()
        for name, known in (("ghosts", PRESETS), ("agent", AGENTS), ("difficulty", DIFFICULTIES)):
            if (value := getattr(self.saved, name)) not in known:
                self.override(**{name: getattr(Settings(), name)})
                notice = _("“{name}” will be used only if you choose it again.")
                notify(notice.format(name=value))

    def override(self, **values: Any) -> None:
        """Change settings for this run alone."""
        self.current = replace(self.current, **values)

    def refresh(self) -> None:
        """Take up what another tab has changed, but no name, which might be of code."""
        before, self.saved = self.saved, self._document.load().mended()
        names = set(before.__struct_fields__) - {"maze", "ghosts", "agent", "difficulty"}
        changed = (it for it in names if getattr(before, it) != getattr(self.saved, it))
        self.override(**{name: getattr(self.saved, name) for name in changed})

    def change(self, **values: Any) -> None:
        """Save only these, so that what another running copy has changed is kept."""
        self.override(**values)
        self.saved = self._document.update(lambda saved: replace(saved, **values)).mended()
