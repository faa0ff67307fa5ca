"""Keys, pads and clicks, made to steer like the arcade's stick."""

from parlour.pacman import Direction, Tile
from parlour.pacman.rules.state import Pacman


class Joystick:
    """A tap is remembered until the turn opens. A direction still held takes over after it."""

    def __init__(self) -> None:
        self._held: list[Direction] = []
        self._tapped: Direction | None = None
        self._turned_at: Tile | None = None

    def tap(self, direction: Direction) -> None:
        self._tapped = direction

    def press(self, direction: Direction) -> None:
        self.release(direction)
        self._held.append(direction)
        self.tap(direction)

    def release(self, direction: Direction) -> None:
        if direction in self._held:
            self._held.remove(direction)

    def move(self) -> Direction | None:
        """For a turn-based game: one for each tap, and more for as long as a key is held."""
        tapped, self._tapped = self._tapped, None
        return self._held[-1] if tapped is None and self._held else tapped

    def ghost_wish(self, heading: Direction, wish: Direction | None) -> Direction | None:
        """As `wish`, for a steered ghost, which is going `heading` and was last asked `wish`."""
        return self.move() if self._tapped is not None or heading is wish else None

    def wish(self, pacman: Pacman) -> Direction | None:
        """The new wish for this tick, if there is one."""
        tapped, self._tapped = self._tapped, None
        if tapped is not None or pacman.heading != pacman.wish:
            self._turned_at = None
            return tapped
        self._turned_at = self._turned_at or pacman.tile
        # While he is still in the junction, a held key would undo the turn just made.
        is_clear = pacman.tile != self._turned_at or not pacman.pixels_moved
        return self._held[-1] if is_clear and self._held and pacman.wish not in self._held else None
