"""The actors, each drawn around the origin in maze pixels."""

import math

from parlour.pacman.grid import STEPS, Direction
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.state import Ghost
from parlour.support.pictures.drawing import Drawing, Glow, Picture, disc, polyline, shaded, sprite

RADIUS = 5.6
DOT_RADIUS, ENERGIZER_RADIUS = 1.0, 3.0
_REACH = 6
_FACING_DEGREES = (90, 270, 180, 0)
_RIPPLE_TICKS = 21


def pacman(colour: str, heading: Direction, gape_degrees: float) -> Picture:
    """`gape_degrees` is how far each jaw is from shut: at 180 he is gone."""
    return sprite(_REACH, _draw_pacman, colour, heading, round(gape_degrees))


def ghost(
    palette: Palette, ghost: Ghost, ticks: int = 0, flashing: bool = False
) -> tuple[Picture, ...]:
    """Its body, unless it has been eaten, and then its face."""
    if ghost.frightened:
        body = palette.flashing if flashing else palette.frightened
        face = palette.flashing_face if flashing else palette.frightened_face
        return ghost_body(body, ticks), frightened_face(face)
    # A ghost glances toward a turn just before taking it.
    gaze = eyes(palette, ghost.plan if ghost.offset < 0 else ghost.heading)
    return (gaze,) if ghost.eaten else (ghost_body(palette.ghosts[ghost.personality], ticks), gaze)


def ghost_body(colour: str, ticks: int) -> Picture:
    return sprite(_REACH, _draw_ghost_body, colour, ticks % _RIPPLE_TICKS)


def eyes(palette: Palette, heading: Direction) -> Picture:
    return sprite(_REACH, _draw_eyes, palette.eye, palette.pupil, heading)


def frightened_face(colour: str) -> Picture:
    return sprite(_REACH, _draw_frightened_face, colour)


def pointer(colour: str, wish: Direction) -> Picture:
    """A ring that marks the steered ghost even when it is blue, with an arrow for its wish."""
    return sprite(2 * _REACH, _draw_pointer, colour, wish)


def draw_burst(drawing: Drawing, colour: str, progress: float) -> None:
    """The last of Pac-Man: sparks that fly out as `progress` goes from 0 to 1."""
    for spark in range(8):
        x, y = math.cos(spark * math.tau / 8), math.sin(spark * math.tau / 8)
        ends = [(x * reach, y * reach) for reach in (1 + 6 * progress, 3 + 5 * progress)]
        drawing.stroke(polyline(ends), colour, 0.9 * (1 - progress) + 0.1)


def _lit(colour: str) -> Glow:
    """A colour as if lit from the top left."""
    colours = (0, shaded(colour, 1.25)), (0.4, colour), (1, shaded(colour, 0.8))
    return Glow(-2, -3, 2 * RADIUS, colours)


def _draw_pacman(drawing: Drawing, colour: str, heading: Direction, gape: float) -> None:
    (across, down), throat = STEPS[heading], -1.6 * max(0.0, 1 - gape / 120)
    rim = ("arc", 0, 0, RADIUS, _FACING_DEGREES[heading] + gape, 360 - 2 * gape)
    drawing.fill([("move", across * throat, down * throat), rim], _lit(colour))


def _draw_ghost_body(drawing: Drawing, colour: str, ticks: int) -> None:
    body = [("move", RADIUS, 0), ("arc", 0, 0, RADIUS, 0, 180)]
    for step in range(25):
        ripple = math.cos((step / 8 + ticks / _RIPPLE_TICKS) * math.tau)
        body.append(("line", RADIUS * (step / 12 - 1), RADIUS - 0.8 + 0.9 * ripple))
    drawing.fill(body, _lit(colour))


def _draw_eyes(drawing: Drawing, white: str, pupil: str, heading: Direction) -> None:
    across, down = STEPS[heading]
    for side in (-1, 1):
        x, y = 2.2 * side + 0.7 * across, -1.2 + 0.7 * down
        drawing.fill([("oval", x, y, 1.7, 2.1)], white)
        drawing.fill(disc(x + 0.85 * across, y + 0.85 * down, 1), pupil)


def _draw_pointer(drawing: Drawing, colour: str, wish: Direction) -> None:
    drawing.stroke(disc(0, 0, 7.6), colour, 0.5)
    corners = (complex(*STEPS[wish]) * corner for corner in (7.4 - 2.6j, 11, 7.4 + 2.6j))
    drawing.fill(polyline([(corner.real, corner.imag) for corner in corners]), colour)


def _draw_frightened_face(drawing: Drawing, colour: str) -> None:
    for side in (-1, 1):
        drawing.fill(disc(1.9 * side, -1.3, 1), colour)
    drawing.stroke(polyline([(1.2 * x, 1.5 + x % 2) for x in range(-3, 4)]), colour, 0.7)
