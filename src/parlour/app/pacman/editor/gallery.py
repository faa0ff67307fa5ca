"""A page of mazes as thumbnails, with its other rows as buttons beneath."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from parlour.app.pacman.art.buttons import (
    FINGER,
    Button,
    draw_button,
    grid,
    units_of,
)
from parlour.app.pacman.art.layout_art import draw_thumbnail
from parlour.app.pacman.commands import Command
from parlour.app.pacman.editor.layout import Layout
from parlour.app.pacman.menus.menu import Menu, neighbour
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Box, Drawing, Picture, Point

_SMALL_CARD, _LARGE_CARD = (112, 128), (180, 200)
_ROOMY = 500
_TITLE_HEIGHT, _HELP_HEIGHT, _LABEL_HEIGHT = FINGER, 34, 30
_MAX_LABEL_CHARACTERS = 30


class Gallery:
    """A `Screen` for the menu's open page, whose first rows are the mazes in `sheets`."""

    def __init__(self, menu: Menu, sheets: Sequence[Layout], palette: Palette) -> None:
        self._menu, self._sheets, self._palette = menu, sheets, palette

    @property
    def report(self) -> str:
        return ""

    @property
    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {}

    def obey(self, command: Command) -> bool:
        """Every arrow goes through the rows in order, as up and down do on any page."""
        if command in (Command.LEFT, Command.RIGHT):
            self._menu.move(1 if command is Command.RIGHT else -1)
            return True
        return False

    def press(self, point: Point, area: Box) -> None:
        """There is nothing here but buttons."""

    def buttons(self, area: Box) -> list[tuple[Button, Box]]:
        return list(self._buttons(area).values())

    def draw(self, drawing: Drawing, area: Box) -> None:
        (units, room), palette = units_of(area), self._palette
        drawing.boxes([area], palette.background)
        with drawing.placed(*units):
            title = room._replace(height=_TITLE_HEIGHT + 4)
            drawing.sentence(self._menu.page.title, title, 19, palette.pacman)
            about = Box(8, room.bottom - FINGER - _HELP_HEIGHT - 4, room.width - 16, _HELP_HEIGHT)
            drawing.sentence(self._menu.item.help, about, 12, palette.quiet_text)
            for row, (button, box) in self._buttons(area).items():
                if 0 <= row < len(self._sheets):
                    self._draw_card(drawing, self._sheets[row], button, box)
                else:
                    draw_button(drawing, button, box, palette)

    def _buttons(self, area: Box) -> dict[int, tuple[Button, Box]]:
        """Those in view, by their row in the page. The two that turn its leaves are -2 and -1."""
        room, menu, count = units_of(area)[1].inset(4, 2, 4, 4), self._menu, len(self._sheets)
        shelf = room.inset(0, _TITLE_HEIGHT, 0, _HELP_HEIGHT + FINGER)
        width, height = _LARGE_CARD if min(room[2:]) > _ROOMY else _SMALL_CARD
        cards = grid(shelf, max(1, int(shelf.width / width)), max(1, int(shelf.height / height)))
        first = min(menu.selected, count - 1) // len(cards) * len(cards)
        others = range(count, len(menu.page.items))
        bar = grid(room.inset(0, room.height - FINGER, 0, 0), len(others), 1)
        boxes = [*zip(range(first, count), cards, strict=False), *zip(others, bar, strict=True)]
        buttons = {
            row: (Button(self._label(row), partial(self._pick, row), row == menu.selected), box)
            for row, box in boxes
        }
        if len(firsts := range(0, count, len(cards))) > 1:
            place = f"{first // len(cards) + 1}/{len(firsts)}"
            corner = Box(room.left, room.top, 78, FINGER)
            for row, step, label, box in (
                (-2, -1, "Previous", corner),
                (-1, 1, f"Next ({place})", corner._replace(left=room.right - corner.width)),
            ):
                turn = partial(menu.select, neighbour(firsts, first, step))
                buttons[row] = Button(label, turn), box
        return buttons

    def _label(self, row: int) -> str:
        label = self._menu.page.items[row].label
        is_long = len(label) > _MAX_LABEL_CHARACTERS
        return f"{label[: _MAX_LABEL_CHARACTERS - 1]}…" if is_long else label

    def _pick(self, row: int) -> None:
        self._menu.select(row)
        self._menu.activate()

    def _draw_card(self, drawing: Drawing, sheet: Layout, button: Button, box: Box) -> None:
        palette, room = self._palette, box.inset(8, 8, 8, _LABEL_HEIGHT + 4)
        draw_button(drawing, button._replace(label=""), box, palette)
        drawing.stamp(_thumbnail(sheet, room.width, room.height, palette), room.left, room.top)
        label = Box(box.left + 4, room.bottom, box.width - 8, _LABEL_HEIGHT)
        drawing.sentence(button.label, label, 12, palette.pacman if button.lit else palette.text)


@lru_cache(64)
def _thumbnail(sheet: Layout, width: float, height: float, palette: Palette) -> Picture:
    room = Box(0, 0, width, height)
    return Picture(room, draw_thumbnail, sheet, room, palette)
