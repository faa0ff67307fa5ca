"""What each key does in the terminal: the player's own bindings first, then some spare ones."""

from typing import Final

from parlour.app.pacman.commands import DIRECTIONS, Command, Keys, command_for, seat_of

QUIT: Final = Command.BACK
"""There is no menu to go back to."""

_LABELS: Final = {
    Command.PAUSE: "pause",
    Command.THOUGHTS: "targets",
    Command.RESTART: "restart",
    QUIT: "quit",
}
_ARROWS: Final = ["Up", "Down", "Left", "Right"]
_SPARE_KEYS: Final[Keys] = {
    **dict(zip(DIRECTIONS, zip(_ARROWS, "KJHL", strict=True), strict=True)),
    Command.PAUSE: ("Esc",),
    QUIT: ("Q", "Ctrl+D"),
}
_BINDING_NAMES: Final = {
    " ": "Space",
    "KEY_ESCAPE": "Esc",
    "KEY_DELETE": "Del",
    "KEY_INSERT": "Ins",
    "KEY_PGUP": "PgUp",
    "KEY_PGDOWN": "PgDown",
    "KEY_CTRL_D": "Ctrl+D",
    **{f"KEY_{name.upper()}": name for name in (*_ARROWS, "Tab", "Backspace", "Home", "End")},
    **{f"KEY_F{number}": f"F{number}" for number in range(1, 13)},
}


class Keyboard:
    """`bound` is the page's bindings. Those that a terminal cannot obey or send are left out."""

    def __init__(self, bound: Keys) -> None:
        usable = {
            command: tuple(filter(_can_be_sent, bound.get(command, ())))
            for command in (*DIRECTIONS, *_LABELS)
        }
        self._bindings = usable, _SPARE_KEYS

    def command(self, key: str) -> Command | None:
        """What a key from `Screen.read_key` asks for."""
        return command_for(_binding_name(key), *self._bindings)

    def seat(self, key: str) -> int:
        """Whose key it is, when two steer at once."""
        return seat_of(_binding_name(key), self._bindings[0])

    def hint(self, is_split: bool = False) -> str:
        """A line that names a key for each command."""
        steering = [key for command in DIRECTIONS for key in self._keys_for(command)[:1]]
        hints = [f"{'Arrows' if steering == _ARROWS else '/'.join(steering)} steer"]
        if is_split:
            second = (key for command in DIRECTIONS for key in self._bindings[0][command][1:])
            hints.append(f"{''.join(second).replace('WSAD', 'WASD')} player 2")
        for command, label in _LABELS.items():
            hints += (f"{key} {label}" for key in self._keys_for(command)[:1])
        return "  ".join(hints)

    def _keys_for(self, command: Command) -> list[str]:
        keys = (key for binding in self._bindings for key in binding.get(command, ()))
        return [key for key in keys if command_for(key, *self._bindings) is command]


def _binding_name(key: str) -> str:
    return _BINDING_NAMES.get(key, key.upper() if len(key.upper()) == 1 else key)


def _can_be_sent(name: str) -> bool:
    return name in _BINDING_NAMES.values() or (len(name) == 1 and name.isprintable())
