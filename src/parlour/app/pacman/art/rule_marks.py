"""The marks that show the arcade's hidden rules, drawn in maze pixels."""

from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import groupby

from parlour.app.pacman.art.marks import label, label_size
from parlour.pacman.countdowns import elroy_of, house_counters, idle_ticks_left
from parlour.pacman.ghosts.navigation import StraightLine
from parlour.pacman.grid import HALF_TILE, TILE_PIXELS, centre_pixel
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import BLINKY, PLAYING, ROAMING
from parlour.pacman.rules.steering import Preset
from parlour.support.pictures.drawing import Box, Drawing, faded, polyline, sprite
from parlour.support.translation import _

_LABEL_REACH = 11
"""From an actor's centre to that of a label above or below it."""
_LABELLED_TUNNEL_TILES = 5


class RuleMarks:
    """Draws one frame's marks, for the `ghosts` with these personalities."""

    def __init__(
        self, drawing: Drawing, game: Game, palette: Palette, seen: Box, ghosts: Container[int]
    ) -> None:
        self._drawing, self._game, self._palette = drawing, game, palette
        self._seen, self._ghosts = seen, ghosts
        self._labels: list[Box] = []

    def tunnels(self) -> None:
        colour = self._palette.quiet_text
        boxes = [box for box in _tunnel_boxes(self._game.maze) if box.overlaps(self._seen)]
        self._drawing.boxes(boxes, faded(colour, 0.28))
        for box in boxes:
            if box.width >= _LABELLED_TUNNEL_TILES * TILE_PIXELS:
                self._label(_("ghosts slow"), box.centre[0], box.top - 7, colour)

    def no_up(self) -> None:
        """Only where some ghost obeys the rule."""
        preset = self._game.steering
        navigations = preset.navigations if isinstance(preset, Preset) else ()
        if any(isinstance(navigation, StraightLine) for navigation in navigations):
            sign = sprite(2 * TILE_PIXELS, _draw_barrier, self._palette.alarm)
            for x, y in map(centre_pixel, self._game.maze.no_up):
                if self._seen.contains(x, y):
                    self._drawing.stamp(sign, x, y)

    def house(self) -> None:
        """Each counter below its ghost, and the timer above the first in line."""
        game = self._game
        for place, (ghost, dots, limit) in enumerate(house_counters(game)):
            if ghost.personality in self._ghosts:
                (x, y), colour = ghost.position(game.maze), self._palette.ghosts[ghost.personality]
                count = _("timer") if limit is None else f"{min(dots, limit)}/{limit}"
                # Neighbours' labels would touch, so the middle one sits lower.
                self._label(count, x, y + _LABEL_REACH + (0 if ghost.seat else 6.5), colour)
                if place == 0:
                    seconds = idle_ticks_left(game) / TICKS_PER_SECOND
                    timer = _("{seconds:.1f} sec").format(seconds=seconds)
                    self._label(timer, x - 6 * ghost.seat, y - _LABEL_REACH, colour)

    def elroy(self, obstacles: Iterable[Box]) -> None:
        """Beside Blinky, wherever it covers least of `obstacles` and of the labels so far."""
        state = self._game.state
        if BLINKY not in self._ghosts or not state.ghosts or state.phase is not PLAYING:
            return
        blinky, (stage, dots_to_next, suspended) = state.ghosts[BLINKY], elroy_of(self._game)
        if blinky.activity is ROAMING:
            text = (_("faster in {dots}"), _("faster"), _("fastest"))[stage].format(
                dots=dots_to_next
            )
            text, taken = _("faster soon") if suspended else text, [*obstacles, *self._labels]
            x, y = blinky.position(self._game.maze)
            spots = [(x, y + rows * _LABEL_REACH) for rows in (-1, 1, -2, 2)]
            spots = [spot for spot in spots if self._seen.inset(0, 3, 0, 3).contains(*spot)]
            if spots and self._seen.contains(x, y):
                spot = min(spots, key=lambda at: sum(map(self._box(text, *at).overlaps, taken)))
                self._label(text, *spot, self._palette.ghosts[BLINKY], state.elroy > 0)

    def _label(self, text: str, x: float, y: float, colour: str, filled: bool = False) -> None:
        if self._seen.contains(x, y):
            self._labels.append(box := self._box(text, x, y))
            self._drawing.stamp(label(text, colour, self._palette.background, filled), *box.centre)

    def _box(self, text: str, x: float, y: float) -> Box:
        """That of a label, moved sideways into view."""
        (width, height), seen = label_size(text), self._seen
        reach = width / 2 + 1
        return Box.around(min(max(x, seen.left + reach), seen.right - reach), y, width, height)


@lru_cache(2)
def _tunnel_boxes(maze: Maze) -> list[Box]:
    """One for each run of tunnel tiles along a row."""
    tiles, boxes = sorted((row, column) for column, row in maze.tunnel), []
    for (row, _shift), run in groupby(
        enumerate(tiles), lambda each: (each[1][0], each[1][1] - each[0])
    ):
        columns = [column for _place, (_row, column) in run]
        boxes.append(Box(*(TILE_PIXELS * n for n in (columns[0], row, len(columns), 1))))
    return boxes


def _draw_barrier(drawing: Drawing, colour: str) -> None:
    """An arrow that points up, at a bar across the way."""
    bar = -HALF_TILE - 2.5
    drawing.stroke(polyline([(-HALF_TILE, bar), (HALF_TILE, bar)]), colour, 1.2)
    drawing.stroke(polyline([(-2, bar + 4), (0, bar + 2), (2, bar + 4)]), colour, 0.8)
