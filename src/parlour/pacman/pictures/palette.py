"""The colours of the game."""

from dataclasses import dataclass, replace
from functools import cache

from parlour.pacman.rules.levels import Level

_TOUR_WALLS = (
    ("#2fd08a", "#08301f"),
    ("#c05cff", "#290e45"),
    ("#ff8a4a", "#3a1806"),
    ("#35c4d8", "#082b36"),
    ("#ff5c9d", "#3d0b22"),
    ("#b5c93a", "#262b08"),
)
"""The edge and the fill, from level 2 on."""


@dataclass(frozen=True)
class Palette:
    background: str = "#05050f"
    wall_edge: str = "#4a6cff"
    wall_fill: str = "#0e1445"
    wall_flash: str = "#ffffff"
    door: str = "#ffb3e0"
    dot: str = "#ffd9b8"
    pacman: str = "#ffe11a"
    ghosts: tuple[str, ...] = ("#ff3b3b", "#ffa3e0", "#2ee6f0", "#ffab40")
    frightened: str = "#2f45f0"
    frightened_face: str = "#ffe3c9"
    flashing: str = "#f2f2ff"
    flashing_face: str = "#ff3b3b"
    eye: str = "#ffffff"
    pupil: str = "#1b2acc"
    text: str = "#f2f2ff"
    quiet_text: str = "#8f9bd6"
    points: str = "#2ee6f0"
    alarm: str = "#ff3b3b"
    lettered_ghosts: bool = False
    """Whether each ghost wears its initial, so that colour is not the only way to tell."""
    steady: bool = False
    """Whether to do without flashing and pulsing."""

    def on_tour(self, level: int) -> "Palette":
        """With that level's walls. After the last colour they start again from the usual."""
        walls = ((self.wall_edge, self.wall_fill), *_TOUR_WALLS)
        edge, fill = walls[(level - 1) % len(walls)]
        return replace(self, wall_edge=edge, wall_fill=fill)

    def shows_white(self, level: Level, fright_ticks_left: int) -> bool:
        """Whether frightened ghosts wear the `flashing` colour just now."""
        if self.steady:
            return level.fright_is_ending(fright_ticks_left)
        return level.flashing(fright_ticks_left)


@cache
def choose_palette(colour_blind: bool, reduced_flashing: bool) -> Palette:
    if not colour_blind:
        return Palette(steady=reduced_flashing)
    # Hues after Okabe and Ito, spread in lightness as well.
    return Palette(
        ghosts=("#e05a00", "#f4d7ea", "#56b4e9", "#009e73"),
        alarm="#ff7a29",
        flashing_face="#05050f",
        lettered_ghosts=True,
        steady=reduced_flashing,
    )
