"""What a player can ask for, and which keys and buttons ask for it."""

from collections.abc import Mapping
from enum import StrEnum

from parlour.pacman import Direction


class Command(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    PAUSE = "pause"
    RESTART = "restart"
    THOUGHTS = "minds"
    SLOW = "slow"
    STEP = "step"
    REWIND = "rewind"
    GHOSTS = "ghosts"
    MUTE = "mute"
    FULL_SCREEN = "full screen"
    CONFIRM = "confirm"
    BACK = "back"


DIRECTIONS = {Command[direction.name]: direction for direction in Direction}

Keys = Mapping[Command, tuple[str, ...]]
"""Keys go by the same names in every language, such as "Left" and "W"."""

FIXED_KEYS: Keys = {Command.CONFIRM: ("Enter",), Command.BACK: ("Esc",)}
DEFAULT_KEYS: Keys = {
    Command.UP: ("Up", "W"),
    Command.DOWN: ("Down", "S"),
    Command.LEFT: ("Left", "A"),
    Command.RIGHT: ("Right", "D"),
    Command.PAUSE: ("P", "Space"),
    Command.RESTART: ("R",),
    Command.THOUGHTS: ("T",),
    Command.SLOW: ("L",),
    Command.STEP: ("N",),
    Command.REWIND: ("B",),
    Command.GHOSTS: ("G",),
    Command.MUTE: ("M",),
    Command.FULL_SCREEN: ("F",),
}
MAX_KEYS_PER_COMMAND = 2
DEAD_ZONE = 0.5


def command_for(key: str, *bindings: Keys) -> Command | None:
    """What `key` does in the first of `bindings` that has it."""
    found = (command for keys in bindings for command, names in keys.items() if key in names)
    return next(found, None)


def seat_of(key: str, keys: Keys) -> int:
    """When two share the keyboard, each direction's second key is the second player's."""
    return int(any(key in keys.get(command, ())[1:] for command in DIRECTIONS))


def rebound(keys: Keys, command: Command, key: str) -> Keys:
    """`keys` with `key` as the first for `command`, and for nothing else.

    A command that loses its only key gets the one that `command` gives up for it.
    """
    result = {each: tuple(name for name in keys[each] if name != key) for each in keys}
    loser = command_for(key, keys)
    if loser and loser is not command and not result[loser]:
        result[loser], result[command] = result[command][-1:], result[command][:-1]
    result[command] = (key, *result[command])[:MAX_KEYS_PER_COMMAND]
    return result


def tilt(across: float, down: float) -> set[Command]:
    """The one direction in which a stick leans most, or none near its centre."""
    if max(abs(across), abs(down)) < DEAD_ZONE:
        return set()
    if abs(across) > abs(down):
        return {Command.RIGHT if across > 0 else Command.LEFT}
    return {Command.DOWN if down > 0 else Command.UP}
