"""Named sets of options, from forgiving to the arcade's own."""

from dataclasses import dataclass, replace
from typing import Final

from parlour.errors import ParlourError
from parlour.pacman.rules.options import Options
from parlour.support.translation import _


@dataclass(frozen=True, slots=True)
class Difficulty:
    name: str
    summary: str
    """A few words for a menu."""
    rules: Options

    def options(
        self,
        start_level: int = 1,
        lives: int | None = None,
        ghost_count: int | None = None,
        turn_based: bool = False,
    ) -> Options:
        """What to give `Game`. Raises `ParlourError` if a number is out of range."""
        return replace(
            self.rules,
            start_level=start_level,
            lives=self.rules.lives if lives is None else lives,
            ghost_count=ghost_count,
            turn_based=turn_based,
        )


DIFFICULTIES: Final = {
    difficulty.name: difficulty
    for difficulty in (
        Difficulty("easy", "Slow ghosts, six lives", Options(lives=6, ghost_speed_percent=50)),
        Difficulty("normal", "Slower ghosts, five lives", Options(lives=5, ghost_speed_percent=65)),
        Difficulty("hard", "Full speed, three lives", Options()),
        Difficulty("arcade", "Full speed, with pass-through", Options(pass_through=True)),
    )
}
DEFAULT_DIFFICULTY: Final = "normal"


def find_difficulty(name: str) -> Difficulty:
    """The difficulty of that name. Raises `ParlourError` if there is none."""
    if name not in DIFFICULTIES:
        raise ParlourError(
            _("There is no difficulty called {name!r}: choose {choices}.").format(
                name=name, choices=", ".join(DIFFICULTIES)
            )
        )
    return DIFFICULTIES[name]
