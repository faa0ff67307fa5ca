"""Keys, pads and clicks, made to steer like the arcade's stick."""

from parlour.pacman import Direction
from parlour.pacman.state import Pacman


class Joystick:
    """A tap is remembered until the turn opens. A direction still held takes over after it."""

    def __init__(self) -> None:
        self._held: list[Direction] = []
        self._tapped: Direction | None = None

    def tap(self, direction: Direction) -> None:
        self._tapped = direction

    def press(self, direction: Direction) -> None:
        self.release(direction)
        self._held.append(direction)
        self.tap(direction)

    def release(self, direction: Direction) -> None:
        if direction in self._held:
            self._held.remove(direction)

    def centre(self) -> None:
        self._held, self._tapped = [], None

    def wish(self, pacman: Pacman) -> Direction | None:
        """The new wish for this tick, if there is one."""
        wish, self._tapped = self._tapped, None
        fulfilled = pacman.heading == pacman.wish
        if wish is None and self._held and fulfilled and pacman.wish not in self._held:
            return self._held[-1]
        return wish
