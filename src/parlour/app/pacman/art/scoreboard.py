"""The score and level above the maze, and the lives and fruit below it."""

from typing import NamedTuple

from parlour.app.pacman.art.camera import SCREEN_WIDTH
from parlour.app.pacman.art.fruit import fruit
from parlour.app.pacman.art.lettering import CENTRED, LEFT_ALIGNED, RIGHT_ALIGNED, draw_text
from parlour.pacman.grid import LEFT
from parlour.pacman.pictures import sprites
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.levels import level_rules
from parlour.pacman.rules.state import State
from parlour.support.pictures.drawing import Drawing

_LEFT, _MIDDLE, _RIGHT = 8.0, SCREEN_WIDTH / 2, SCREEN_WIDTH - 8.0
_FRUIT_SHOWN = 7


class Headline(NamedTuple):
    """What stands between the score and the level, such as the high score."""

    title: str
    value: str


def draw_scoreboard(
    drawing: Drawing,
    palette: Palette,
    state: State,
    bottom: float,
    banner: tuple[str, str] | None,
    headline: Headline | None,
) -> None:
    """Draw in screen units around a maze from 0 to `bottom`. `banner` is a text and its colour."""
    columns = [
        (Headline("score", str(state.score)), palette.text, _LEFT, LEFT_ALIGNED),
        (Headline("level", str(state.level)), palette.text, _RIGHT, RIGHT_ALIGNED),
    ]
    for player, each in enumerate(state.standings if state.waiting else ()):
        title = f"{player + 1}up · {f'level {each.level}' if each.lives else 'out'}"
        colour = palette.pacman if player == state.player else palette.quiet_text
        columns[player] = Headline(title, str(each.score)), colour, *columns[player][2:]
    if banner:
        draw_text(drawing, banner[0], _MIDDLE, -11, 8, banner[1])
    elif headline:
        columns.append((headline, palette.text, _MIDDLE, CENTRED))
    for (title, value), colour, x, align in columns:
        draw_text(drawing, title, x, -17, 4, palette.quiet_text, align)
        draw_text(drawing, value, x, -7, 7, colour, align)
    for spare in range(state.lives - 1):
        with drawing.placed(_LEFT + 4 + 11 * spare, bottom + 8, 0.8):
            drawing.stamp(sprites.pacman(palette.pacman, LEFT, 35))
    for place, level in enumerate(range(1, state.level + 1)[-_FRUIT_SHOWN:]):
        with drawing.placed(_RIGHT - 4 - 9 * place, bottom + 8, 0.85):
            drawing.stamp(fruit(level_rules(level).fruit))
