"""The marks that show one ghost's thought, drawn in maze pixels."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from parlour.app.pacman.art import lines
from parlour.app.pacman.art.lettering import can_stroke, stroke_text
from parlour.pacman.ghosts.atlas import NO_PATH
from parlour.pacman.grid import HALF_TILE, STEPS, TILE_PIXELS, Tile, centre_pixel
from parlour.pacman.insight import Ambush, Pincer, Shyness, Thought
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.game import Game
from parlour.support.pictures.drawing import (
    Box,
    Drawing,
    Line,
    Picture,
    disc,
    faded,
    polyline,
    rounded_box,
    shaded,
    sprite,
)

_LANES = (-0.8, 0.8, -2.4, 2.4)
"""How far off a corridor's middle each ghost's route runs, so that shared ones lie side by side."""
_WAVE_TAIL_MOVES = 7
_SCORE_HEIGHT = 3.2
_TILE_SIDE = 6.6


class Marks:
    """Draws one frame's marks. `seen` is the part of the maze that is on screen."""

    def __init__(self, drawing: Drawing, game: Game, palette: Palette, seen: Box) -> None:
        self._drawing, self._game, self._palette = drawing, game, palette
        self._inside = Box(*map(round, seen)).inset(*[HALF_TILE] * 4)
        self.labels: list[Box] = []
        """Where the exit scores stand."""
        self._goals: list[Tile] = []

    def wave(
        self, thought: Thought, rings: Sequence[tuple[Tile, ...]], moves: float, strength: float
    ) -> None:
        """A search that has spread so many `moves`: bright at its front, and dim behind."""
        colour = self._colour(thought)
        for depth, ring in enumerate(rings[: int(moves) + 1]):
            glow = max(0.0, 1 - (moves - depth) / _WAVE_TAIL_MOVES)
            shade = faded(colour, strength * (0.14 + 0.45 * glow**2))
            self._drawing.boxes(_tile_boxes(ring), shade)

    def route(self, thought: Thought) -> None:
        colour = shaded(self._colour(thought), 0.59 if thought.frightened else 1)
        self._drawing.lines(_route_lines(thought.route, _LANES[thought.personality]), colour, 1)

    def reasoning(self, thought: Thought) -> None:
        colour = self._colour(thought)
        match thought.reasoning:
            case Ambush(pacman):
                self._count_tiles(pacman, thought.target, colour)
            case Pincer(blinky, pivot, pacman):
                self._count_tiles(pacman, pivot, colour)
                self._dashes(lines.dashed_line(_centre(blinky), _centre(thought.target)), colour)
                self._drawing.fill(disc(*centre_pixel(pivot), 1.7), colour)
            case Shyness(pacman, radius_tiles):
                with self._drawing.placed(*centre_pixel(pacman)):
                    self._dashes(lines.dashed_circle(radius_tiles * TILE_PIXELS), colour)

    def target(self, thought: Thought) -> None:
        """A sight on the goal, or chevrons toward it. A cross marks a target that was moved."""
        if thought.frightened:
            return
        drawing, colour, pacman = self._drawing, self._colour(thought), self._game.state.pacman
        goal, target = self._in_view(thought.goal), self._in_view(thought.target)
        if goal != target:
            self._dashes(lines.dashed_line(target, goal), colour)
            cross = [lines.line(target - arm, target + arm) for arm in (1.5 + 1.5j, 1.5 - 1.5j)]
            drawing.lines(cross, colour, 0.8)
        if goal != _centre(thought.goal):
            outward = lines.direction(goal, _centre(thought.goal))
            for reach in (0, 2.6):
                drawing.lines(lines.arrowhead(goal + outward * reach, outward), colour, 1)
            return
        radius = 3.4
        if thought.goal == pacman.tile:
            goal, radius = complex(*pacman.position()), 7.6
        radius += 1.3 * min(self._goals.count(thought.goal), len(_LANES) - 1)
        self._goals.append(thought.goal)
        drawing.stamp(sprite(radius + 2, _draw_sight, radius, colour), goal.real, goal.imag)

    def scores(self, thought: Thought) -> None:
        """A label beside each exit of the coming junction, filled in for the one it will take."""
        if not (choice := thought.choice):
            return
        texts = {way: _score_text(n, choice.scores.values()) for way, n in choice.scores.items()}
        boxes = {way: _label_beside(choice.tile, STEPS[way], text) for way, text in texts.items()}
        if any(box.overlaps(other) for box in boxes.values() for other in self.labels):
            return  # Half of one ghost's figures among another's would mislead.
        self.labels += boxes.values()
        colour, dark = self._colour(thought), self._palette.background
        for way, box in boxes.items():
            self._drawing.stamp(label(texts[way], colour, dark, way == choice.taken), *box.centre)

    def _colour(self, thought: Thought) -> str:
        return self._palette.ghosts[thought.personality]

    def _in_view(self, tile: Tile) -> complex:
        """The tile's centre, or else the nearest point to it just inside the view."""
        (x, y), box = centre_pixel(tile), self._inside
        return complex(min(max(x, box.left), box.right), min(max(y, box.top), box.bottom))

    def _dashes(self, dashes: Sequence[Line], colour: str) -> None:
        self._drawing.lines(dashes, faded(colour, 0.8), 0.6)

    def _count_tiles(self, start: Tile, end: Tile, colour: str) -> None:
        """Outline the tiles after `start`: along its column first, as the arcade's bug goes."""
        column, row = start
        while (column, row) != end:
            if row != end[1]:
                row += 1 if end[1] > row else -1
            else:
                column += 1 if end[0] > column else -1
            self._drawing.stamp(sprite(HALF_TILE, _draw_tile, colour), *centre_pixel((column, row)))


def label(text: str, colour: str, background: str, filled: bool) -> Picture:
    fill, ink = (colour, background) if filled else (background, colour)
    return sprite(label_size(text)[0] / 2 + 1, _draw_label, text, colour, fill, ink)


@lru_cache(256)
def _tile_boxes(tiles: tuple[Tile, ...]) -> list[Box]:
    return [Box.around(*centre_pixel(tile), _TILE_SIDE, _TILE_SIDE) for tile in tiles]


@lru_cache(16)
def _route_lines(route: tuple[Tile, ...], lane: float) -> list[Line]:
    runs = [[_centre(tile) + complex(lane, lane) for tile in run] for run in _corners(route)]
    head = lines.arrowhead(runs[-1][-1], lines.direction(*runs[-1][-2:])) if runs else []
    return [line for points in runs for line in lines.rounded(points)] + head


def _draw_tile(drawing: Drawing, colour: str) -> None:
    outline = rounded_box(Box.around(0, 0, _TILE_SIDE, _TILE_SIDE), 1)
    drawing.fill(outline, faded(colour, 0.16))
    drawing.stroke(outline, faded(colour, 0.8), 0.45)


def _draw_sight(drawing: Drawing, radius: float, colour: str) -> None:
    drawing.stroke(disc(0, 0, radius), colour, 0.8)
    for x, y in STEPS:
        hair = [(x * reach, y * reach) for reach in (radius - 1.2, radius + 1.4)]
        drawing.stroke(polyline(hair), colour, 0.8)


def _draw_label(drawing: Drawing, text: str, edge: str, fill: str, ink: str) -> None:
    outline = rounded_box(Box.around(0, 0, *label_size(text)), 1.8)
    drawing.fill(outline, fill)
    drawing.stroke(outline, edge, 0.4)
    if can_stroke(text):
        stroke_text(drawing, text, 0, 0, _SCORE_HEIGHT, ink)
    else:
        drawing.sentence(text, Box.around(0, 0, *label_size(text)), 1.3 * _SCORE_HEIGHT, ink)


def label_size(text: str) -> tuple[float, float]:
    letters = len(text) * (1 if text.isascii() else 1.3)
    return letters * _SCORE_HEIGHT + 2, _SCORE_HEIGHT + 2.8


@lru_cache(64)
def _label_beside(junction: Tile, step: tuple[int, int], text: str) -> Box:
    (x, y), (across, down), (width, height) = centre_pixel(junction), step, label_size(text)
    return Box.around(x + across * (4 + width / 2), y + down * 7, width, height)


def _score_text(score: int, scores: Collection[int]) -> str:
    """Scores that are all negative are distances, and read better without the sign."""
    if not any(scores):
        return "?"
    if abs(score) == NO_PATH:
        return "X"
    return f"{abs(score) if max(scores) <= 0 else score:.6g}"


def _centre(tile: Tile) -> complex:
    return complex(*centre_pixel(tile))


def _corners(route: Sequence[Tile]) -> list[list[Tile]]:
    """The ends and corners of each stretch of the route between tunnels."""
    runs = [[route[0]]]
    for step, moves in groupby(pairwise(route), lambda move: _step(*move)):
        *_, (_, end) = moves
        if step in STEPS:
            runs[-1].append(end)
        else:
            runs.append([end])
    return [run for run in runs if len(run) > 1]


def _step(start: Tile, end: Tile) -> tuple[int, int]:
    return end[0] - start[0], end[1] - start[1]
