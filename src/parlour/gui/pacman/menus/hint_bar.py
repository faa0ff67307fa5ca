"""The buttons along the bottom, each showing the key that also presses it. All in screen units."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import DIRECTIONS, FIXED_KEYS, Command
from parlour.app.pacman.menus.menu import Menu
from parlour.gui.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.gui.pacman.art.palette import Palette
from parlour.gui.pacman.devices.gamepad import BUTTON_NAMES
from parlour.gui.pacman.menus.view import draw_fitted
from parlour.pacman.rules.state import Phase

BAR_HEIGHT = 13
_LETTER, _GAP = 3.6, 2.0
_ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}


class Hint(NamedTuple):
    command: Command | None
    """None for steering, which is four commands."""
    label: str
    lit: bool = False


def hints_for(cabinet: Cabinet, menu: Menu) -> list[Hint]:
    """What is worth offering just now."""
    session, settings = cabinet.session, cabinet.settings
    minds = Hint(Command.MINDS, "minds", settings.show_minds)
    mute = Hint(Command.MUTE, "mute", settings.muted)
    if menu.is_open or session is None:
        last = minds if menu.page.is_title_screen else Hint(Command.BACK, "back")
        return [Hint(None, "move"), Hint(Command.CONFIRM, "choose"), last, mute]
    rewind, more = Hint(Command.REWIND, "rewind"), Hint(Command.BACK, "menu")
    slow = Hint(Command.SLOW, "slow", session.slow)
    if session.over:
        return [Hint(Command.RESTART, "play again"), rewind, more]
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
    if session.game.state.phase is Phase.READY and not session.setup.agent:
        return [Hint(None, "steer"), Hint(Command.PAUSE, "pause"), minds, more]
    return [Hint(Command.PAUSE, "pause"), minds, slow, mute, more]


class HintBar:
    def __init__(self, cabinet: Cabinet, menu: Menu, gamepad: bool) -> None:
        self._keys, self._gamepad = {**cabinet.settings.keys, **FIXED_KEYS}, gamepad
        hints = hints_for(cabinet, menu)
        lengths = [len(self._key(hint)) + len(hint.label) + 2 for hint in hints]
        self._letter = min(_LETTER, (SCREEN_WIDTH - 4 - _GAP * len(hints)) / sum(lengths))
        left = (SCREEN_WIDTH - self._letter * sum(lengths) - _GAP * (len(hints) - 1)) / 2
        self.buttons: dict[Hint, QRectF] = {}
        for hint, length in zip(hints, lengths, strict=True):
            self.buttons[hint] = QRectF(left, SCREEN_HEIGHT, length * self._letter, BAR_HEIGHT - 3)
            left += length * self._letter + _GAP

    def hit(self, point: QPointF) -> Command | None:
        return next(
            (hint.command for hint, box in self.buttons.items() if box.contains(point)), None
        )

    def paint(self, painter: QPainter, palette: Palette) -> None:
        for hint, box in self.buttons.items():
            fill = QColor(palette.wall_edge).darker(150) if hint.lit else QColor(palette.wall_fill)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawRoundedRect(box, 3, 3)
            left = box.left() + 0.6 * self._letter
            label_colour = palette.text if hint.lit else palette.quiet_text
            for text, colour in (self._key(hint), palette.pacman), (hint.label, label_colour):
                place = QRectF(left, box.top(), len(text) * self._letter, box.height())
                draw_fitted(painter, text, place, 0.98 * self._letter, colour)
                left = place.right() + 0.8 * self._letter

    def _key(self, hint: Hint) -> str:
        if hint.command is None:
            names = [self._first_key(command) for command in DIRECTIONS]
            return "".join(_ARROWS.get(name, name) for name in names)
        if self._gamepad:
            return BUTTON_NAMES.get(hint.command, "")
        return self._first_key(hint.command)

    def _first_key(self, command: Command) -> str:
        return next(iter(self._keys[command]), "")
