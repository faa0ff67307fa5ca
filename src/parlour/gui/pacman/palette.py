"""The colours of the game."""

from dataclasses import dataclass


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
