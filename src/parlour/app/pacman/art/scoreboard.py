"""The score and level above the maze, and the lives and fruit below it, in a GIF or PNG."""

from parlour.app.pacman.art.camera import SCREEN_WIDTH
from parlour.app.pacman.art.fruit import fruit
from parlour.app.pacman.art.lettering import LEFT_ALIGNED, RIGHT_ALIGNED, draw_text
from parlour.pacman.grid import LEFT
from parlour.pacman.pictures import sprites
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.levels import level_rules
from parlour.pacman.rules.state import Phase
from parlour.support.pictures.drawing import Drawing

_LEFT, _MIDDLE, _RIGHT = 8.0, SCREEN_WIDTH / 2, SCREEN_WIDTH - 8.0
_FRUIT_SHOWN = 7


def draw_scoreboard(drawing: Drawing, palette: Palette, game: Game, bottom: float) -> None:
    """Draw in screen units around a maze from 0 to `bottom`."""
    state = game.state
    columns = [("score", state.score), ("level", state.level)]
    if state.waiting:
        columns = [
            (f"{n}up · level {it.level}", it.score) for n, it in enumerate(state.standings, 1)
        ]
    places = (_LEFT, LEFT_ALIGNED), (_RIGHT, RIGHT_ALIGNED)
    for (title, value), (x, align) in zip(columns, places, strict=True):
        draw_text(drawing, title, x, -17, 4, palette.quiet_text, align)
        draw_text(drawing, str(value), x, -7, 7, palette.text, align)
    if game.over:
        draw_text(drawing, "game over", _MIDDLE, -11, 8, palette.alarm)
    elif state.phase is Phase.READY:
        draw_text(drawing, "ready!", _MIDDLE, -11, 8, palette.pacman)
    for spare in range(state.lives - 1):
        with drawing.placed(_LEFT + 4 + 11 * spare, bottom + 8, 0.8):
            drawing.stamp(sprites.pacman(palette.pacman, LEFT, 35))
    for place, level in enumerate(range(1, state.level + 1)[-_FRUIT_SHOWN:]):
        with drawing.placed(_RIGHT - 4 - 9 * place, bottom + 8, 0.85):
            drawing.stamp(fruit(level_rules(level).fruit))
