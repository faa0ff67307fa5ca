"""A replay as an SVG that plays by itself, for notebooks."""

from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from parlour.pacman.grid import Tile
from parlour.pacman.pictures.stills import actors_of, draw_food, maze_picture, sized_svg
from parlour.pacman.replay.replay import Playback
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support.pictures.drawing import Drawing, Step
from parlour.support.pictures.svg import add_shapes

SECONDS_SHOWN = 120
_TICKS_PER_FRAME = 4


def replay_svg(playback: Playback) -> Element:
    """The first `SECONDS_SHOWN`, over and over. Of a tour it shows one maze."""
    maze, last_tick = playback.game.maze, SECONDS_SHOWN * TICKS_PER_SECOND
    dots: list[frozenset[Tile]] = []
    actors = []
    while not dots or not (playback.finished or playback.tick >= last_tick):
        playback.step(_TICKS_PER_FRAME if dots else 0)
        if playback.game.maze is not maze:
            break
        dots.append(playback.game.state.dots)
        actors.append(actors_of(maze, playback.game.state))
    svg = sized_svg(maze, maze_picture(maze, ()))
    for tile in sorted(maze.dots):
        draw_food(food := Drawing(), maze, [tile])
        _show(svg, food.steps, [tile in left for left in dots])
    for frames in zip(*actors, strict=True):
        places = [f"{x:g} {y:g}" for (x, y), _ in frames]
        actor = SubElement(svg, "g", transform=f"translate({places[0]})")
        SubElement(actor, "animateTransform", _timed("transform", places), type="translate")
        looks = [parts for _, parts in frames]
        # The last of a look's parts is its face, which must lie over any body.
        depths = {part: place - len(look) for look in looks for place, part in enumerate(look)}
        for part in sorted(depths, key=depths.__getitem__):
            _show(actor, part.steps, [part in look for look in looks])
    return svg


def _show(parent: Element, steps: Sequence[Step], frames: Sequence[bool]) -> None:
    values = ["inline" if is_shown else "none" for is_shown in frames]
    group = SubElement(parent, "g", display=values[0])
    SubElement(group, "animate", _timed("display", values))
    add_shapes(group, steps)


def _timed(attribute: str, values: Sequence[str]) -> dict[str, str]:
    """An animation that gives each frame its value. Only the changes are written."""
    changes = [next(run) for _, run in groupby(range(len(values)), values.__getitem__)]
    return {
        "attributeName": attribute,
        "values": ";".join(values[frame] for frame in changes),
        "keyTimes": ";".join(f"{frame / len(values):.4f}" for frame in changes),
        "dur": f"{len(values) * _TICKS_PER_FRAME / TICKS_PER_SECOND:.2f}s",
        "calcMode": "discrete",
        "repeatCount": "indefinite",
    }
