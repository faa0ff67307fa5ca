"""The buttons along the bottom, each showing the key that also presses it. All in screen units."""

from functools import lru_cache

from parlour.app.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.app.pacman.art.lettering import draw_fitted
from parlour.app.pacman.commands import Command
from parlour.app.pacman.hints import Hint
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Box, Drawing, Picture, rounded_box, shaded

BAR_HEIGHT = 13
_LETTER, _GAP = 3.6, 2.0


@lru_cache(8)
def hint_bar(hints: tuple[tuple[Hint, str], ...], palette: Palette) -> "HintBar":
    """Each hint comes with the name of its key."""
    return HintBar(dict(hints), palette)


class HintBar:
    def __init__(self, keys: dict[Hint, str], palette: Palette) -> None:
        lengths = [len(key) + len(hint.label) + 2 for hint, key in keys.items()]
        self._letter = min(_LETTER, (SCREEN_WIDTH - 4 - _GAP * len(keys)) / sum(lengths))
        left = (SCREEN_WIDTH - self._letter * sum(lengths) - _GAP * (len(keys) - 1)) / 2
        self.buttons: dict[Hint, Box] = {}
        for hint, length in zip(keys, lengths, strict=True):
            self.buttons[hint] = Box(left, SCREEN_HEIGHT, length * self._letter, BAR_HEIGHT - 3)
            left += length * self._letter + _GAP
        whole = Box(0, SCREEN_HEIGHT, SCREEN_WIDTH, BAR_HEIGHT)
        self.picture = Picture(whole, self._draw, keys, palette)

    def hit(self, x: float, y: float) -> Command | None:
        hits = (hint.command for hint, box in self.buttons.items() if box.contains(x, y))
        return next(hits, None)

    def _draw(self, drawing: Drawing, keys: dict[Hint, str], palette: Palette) -> None:
        for hint, box in self.buttons.items():
            fill = shaded(palette.wall_edge, 2 / 3) if hint.lit else palette.wall_fill
            drawing.fill(rounded_box(box, 3), fill)
            left = box.left + 0.6 * self._letter
            label_colour = palette.text if hint.lit else palette.quiet_text
            for text, colour in (keys[hint], palette.pacman), (hint.label, label_colour):
                place = Box(left, box.top, len(text) * self._letter, box.height)
                draw_fitted(drawing, text, place, 0.98 * self._letter, colour)
                left = place.right + 0.8 * self._letter
