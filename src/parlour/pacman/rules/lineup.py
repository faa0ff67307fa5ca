"""Choosing each ghost's strategies from a spec such as `arcade,pinky.target=mine.py:Lurker`."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any, Final

from parlour.pacman.ghosts.navigation import (
    BreadthFirst,
    Careless,
    Greedy,
    Navigation,
    StraightLine,
)
from parlour.pacman.ghosts.targeting import Blinky, Clyde, Inky, Pinky, Scene, Targeting
from parlour.pacman.grid import Tile
from parlour.pacman.rules.state import GHOST_NAMES
from parlour.support.plugins import Kind, StrategyError, strategy_name
from parlour.support.specs import Spec, SpecError

TARGETINGS: Final = {"blinky": Blinky, "pinky": Pinky, "inky": Inky, "clyde": Clyde}
NAVIGATIONS: Final = {
    "bfs": BreadthFirst,
    "greedy": Greedy,
    "arcade": StraightLine,
    "random": Careless,
}

_GROUP = "parlour.ghosts"
_EVERY_GHOST = range(len(GHOST_NAMES))
_GHOSTS = {name.lower(): [number] for number, name in enumerate(GHOST_NAMES)}


class Lineup:
    """A targeting and a navigation for each ghost. Each gets its own instance of a user's class."""

    def __init__(self, targetings: Iterable[Targeting], navigations: Iterable[Navigation]) -> None:
        self.targetings, self.navigations = list(targetings), list(navigations)

    def change(self, item: str, presets: Iterable[str]) -> None:
        """Apply `[GHOST.]target=T`, `[GHOST.]navigation=N` or `[GHOST=]CODE`."""
        key, equals, value = item.partition("=")
        ghost, _, role = key.strip().lower().rpartition(".")
        if not equals:
            self._replace_minds(_EVERY_GHOST, item, presets)
        elif not ghost and role in _GHOSTS:
            self._replace_minds(_GHOSTS[role], value, presets)
        elif role in ("target", "navigation") and (not ghost or ghost in _GHOSTS):
            for number in _GHOSTS.get(ghost, _EVERY_GHOST):
                if role == "target":
                    self.targetings[number] = _create(value, "targeting", "target", TARGETINGS)
                else:
                    self.navigations[number] = _create(value, "navigation", "choose", NAVIGATIONS)
        else:
            raise SpecError(
                f"Ghosts have no option {key.strip()!r}: they have target, navigation, "
                f"{', '.join(_GHOSTS)}, and pairs such as pinky.target."
            )

    def _replace_minds(self, numbers: Iterable[int], name: str, presets: Iterable[str]) -> None:
        """Use a user's class for targeting, navigation or both, according to its methods."""
        plugin = Kind("ghost", _GROUP).find(name, presets)
        if plugin is None:
            raise SpecError(
                f"A preset such as {Spec.parse(name).name} comes first and alone, "
                "as in arcade,pinky.navigation=bfs."
            )
        plugin.require("target", "choose")
        for number in numbers:
            mind = plugin.create()
            if plugin.has("target"):
                self.targetings[number] = _CheckedTargeting(mind)
            if plugin.has("choose"):
                self.navigations[number] = mind


def _create(name: str, noun: str, method: str, built_in: Mapping[str, type]) -> Any:
    plugin = Kind(noun, _GROUP).find(name, built_in)
    if plugin is None:
        return Spec.parse(name).plain(built_in)()
    plugin.require(method)
    return _CheckedTargeting(plugin.create()) if method == "target" else plugin.create()


class _CheckedTargeting:
    """Checks a user's target, so that a bad one is reported as the targeting's error."""

    def __init__(self, targeting: Targeting) -> None:
        self._targeting = targeting

    def target(self, scene: Scene) -> Tile:
        answer = self._targeting.target(scene)
        try:
            column, row = map(operator.index, answer)
        except (TypeError, ValueError):
            raise StrategyError(
                f"The targeting {strategy_name(self._targeting)} answered {answer!r}, "
                "but a tile is two whole numbers: (column, row)."
            ) from None
        return column, row
