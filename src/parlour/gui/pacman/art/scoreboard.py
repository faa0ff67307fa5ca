"""The score and level above the maze, and the lives and fruit below it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art.camera import SCREEN_WIDTH
from parlour.gui.pacman.art.fruit import draw_fruit
from parlour.gui.pacman.art.lettering import CENTRED, LEFT_ALIGNED, RIGHT_ALIGNED, draw_text
from parlour.gui.pacman.art.sprites import draw_pacman, placed
from parlour.pacman.grid import LEFT
from parlour.pacman.rules.levels import level_rules
from parlour.pacman.rules.state import State

_LEFT, _MIDDLE, _RIGHT = 8.0, SCREEN_WIDTH / 2, SCREEN_WIDTH - 8.0
_FRUIT_SHOWN = 7


class Headline(NamedTuple):
    """What stands between the score and the level, such as the high score."""

    title: str
    value: str


def paint_scoreboard(
    painter: QPainter,
    palette: Palette,
    state: State,
    bottom: float,
    banner: tuple[str, str] | None,
    headline: Headline | None,
) -> None:
    """Paint in screen units around a maze from 0 to `bottom`. `banner` is a text and its colour."""
    columns = [
        (Headline("score", str(state.score)), _LEFT, LEFT_ALIGNED),
        (Headline("level", str(state.level)), _RIGHT, RIGHT_ALIGNED),
    ]
    if banner:
        draw_text(painter, banner[0], QPointF(_MIDDLE, -11), 8, banner[1])
    elif headline:
        columns.append((headline, _MIDDLE, CENTRED))
    for (title, value), x, align in columns:
        draw_text(painter, title, QPointF(x, -17), 4, palette.quiet_text, align)
        draw_text(painter, value, QPointF(x, -7), 7, palette.text, align)
    for spare in range(state.lives - 1):
        with placed(painter, _LEFT + 4 + 11 * spare, bottom + 8, 0.8):
            draw_pacman(painter, palette.pacman, LEFT, 35)
    for place, level in enumerate(range(1, state.level + 1)[-_FRUIT_SHOWN:]):
        with placed(painter, _RIGHT - 4 - 9 * place, bottom + 8, 0.85):
            draw_fruit(painter, level_rules(level).fruit)
