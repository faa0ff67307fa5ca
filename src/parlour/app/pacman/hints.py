"""The words around the maze: the headline, and buttons that each name their key."""

from typing import NamedTuple

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import BUTTON_NAMES, DIRECTIONS, FIXED_KEYS, Command
from parlour.pacman.rules.state import Phase

_ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}


class Hint(NamedTuple):
    command: Command | None
    """None for steering, which is four commands."""
    label: str
    lit: bool = False
    seat: int = 0
    """Whose keys steer."""


def hints_for(cabinet: Cabinet) -> list[Hint]:
    """What is worth offering just now."""
    session, settings, menu = cabinet.session, cabinet.settings, cabinet.menu
    minds = Hint(Command.MINDS, "minds", settings.show_minds)
    mute = Hint(Command.MUTE, "mute", settings.muted)
    if menu.is_open or session is None:
        last = minds if menu.page.is_title_screen else Hint(Command.BACK, "back")
        hints = [Hint(None, "move"), Hint(Command.CONFIRM, "choose"), last]
        return hints if menu.page.take_letter else [*hints, mute]  # Its key would type a letter.
    rewind, more = Hint(Command.REWIND, "rewind"), Hint(Command.BACK, "menu")
    slow = Hint(Command.SLOW, "slow", session.slow)
    if session.over:
        return [Hint(Command.RESTART, "play again"), rewind, more]
    if session.is_split:  # It stays up, since who steers whom is easy to forget.
        seat = session.pacmans_seat
        roles = [Hint(None, "pac-man" if each == seat else "blinky", seat=each) for each in (1, 0)]
        return [*roles, Hint(Command.PAUSE, "play" if session.paused else "pause"), more]
    if session.paused:
        ghosts = Hint(
            Command.GHOSTS, "custom" if session.ghosts == session.own_ghosts else session.ghosts
        )
        return [
            Hint(Command.PAUSE, "play"),
            rewind,
            Hint(Command.STEP, "step"),
            slow,
            minds,
            ghosts,
            more,
        ]
    is_steered = session.setup.versus or not session.setup.agent
    if session.game.state.phase is Phase.READY and is_steered:
        return [
            Hint(None, "steer blinky" if session.setup.versus else "steer"),
            Hint(Command.PAUSE, "pause"),
            minds,
            more,
        ]
    return [Hint(Command.PAUSE, "pause"), minds, slow, mute, more]


def key_for(hint: Hint, cabinet: Cabinet) -> str:
    keys = {**cabinet.settings.keys, **FIXED_KEYS}
    if hint.command is None:
        names = [name for command in DIRECTIONS for name in keys[command][hint.seat :][:1]]
        return "".join(_ARROWS.get(name, name) for name in names).replace("WSAD", "WASD")
    if cabinet.uses_gamepad:
        return BUTTON_NAMES.get(hint.command, "")
    return next(iter(keys[hint.command]), "")


def swipe_help(hints: list[Hint]) -> str:
    """What the steering hints come to on a touch screen."""
    match [hint.label for hint in hints if hint.command is None]:
        case [left, right]:
            return f"Swipe left half: {left.title()}, right half: {right.title()}"
        case [alone]:
            return f"Swipe to {alone}"
    return ""


def headline_for(cabinet: Cabinet) -> tuple[str, str]:
    """The title and value that stand between the score and the level."""
    if cabinet.session is None:
        return "", "demo"
    if reason := cabinet.session.unranked_because:
        return "no high score", reason
    scores = (each.score for each in cabinet.game.state.standings)
    return "high score", str(max(cabinet.best_points, *scores))
