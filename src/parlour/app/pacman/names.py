"""A player's words for the ghosts, mazes, difficulties and agents."""

from collections.abc import Mapping

from parlour.pacman.maze.changing import DAILY
from parlour.support.translation import N_, _

Names = Mapping[str, tuple[str, str]]
"""A label and a line about it, by the name in settings and links."""

GHOSTS: Names = {
    "bfs": (N_("Hunting"), N_("Each has its own target, and takes the shortest way there.")),
    "greedy": (N_("Greedy"), N_("All four head straight for you, and walls can fool them.")),
    "arcade": (N_("Original"), N_("The arcade's ghosts, quirks and all.")),
    "random": (N_("Wandering"), N_("They turn at random, and never aim at you.")),
}
DIFFICULTIES: Names = {
    "easy": (N_("Easy"), N_("Slow ghosts, and six lives.")),
    "normal": (N_("Normal"), N_("Slower ghosts, and five lives.")),
    "hard": (N_("Hard"), N_("Full speed, and three lives.")),
    "arcade": (N_("Arcade"), N_("As Hard, but you can slip through a ghost as in the arcade.")),
}
AGENTS: Names = {
    "lookahead": (N_("Careful"), N_("He eats only where no ghost can cut him off.")),
    "nearest": (N_("Hungry"), N_("He makes for the nearest dot, and ignores the ghosts.")),
    "random": (N_("Aimless"), N_("He wanders with no plan.")),
}
_PERSONALITIES = N_("Blinky"), N_("Pinky"), N_("Inky"), N_("Clyde")
_MAZES = {
    "classic": N_("Classic maze"),
    "cloister": N_("Cloister"),
    "crossroads": N_("Crossroads"),
    "manor": N_("Manor"),
    "snug": N_("Snug"),
}


def label(names: Names, name: str) -> str:
    """The player's own code goes by the name that they gave."""
    return _(names[name][0]) if name in names else name


def ghost_name(personality: int) -> str:
    return _(_PERSONALITIES[personality])


def maze_label(name: str) -> str:
    kind, colon, detail = name.partition(":")
    if colon and kind == DAILY:
        return _("Maze of {date}").format(date=detail)
    if colon and kind == "random":
        return _("Random maze {number}").format(number=detail)
    return _(_MAZES[name]) if name in _MAZES else name


def rules_label(ghosts: str, difficulty: str) -> str:
    text = _("{ghosts} ghosts · {difficulty}")
    return text.format(ghosts=label(GHOSTS, ghosts), difficulty=label(DIFFICULTIES, difficulty))
