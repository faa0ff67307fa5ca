"""A replay as an SVG that plays by itself, for notebooks."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from parlour.pacman.grid import Tile
from parlour.pacman.maze.picture import food, whole_svg
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.picture import actor_shapes

if TYPE_CHECKING:
    from parlour.pacman.replay.replay import Playback

SECONDS_SHOWN = 120
_TICKS_PER_FRAME = 4


def replay_svg(playback: "Playback") -> str:
    """The first `SECONDS_SHOWN`, over and over. Of a tour it shows one maze."""
    maze, last_tick = playback.game.maze, SECONDS_SHOWN * TICKS_PER_SECOND
    dots: list[frozenset[Tile]] = []
    actors = []
    while not dots or not (playback.finished or playback.tick >= last_tick):
        playback.step(_TICKS_PER_FRAME if dots else 0)
        if playback.game.maze is not maze:
            break
        dots.append(playback.game.state.dots)
        actors.append(actor_shapes(maze, playback.game.state))
    shapes = [
        _shown(food(maze, [tile]), [tile in left for left in dots]) for tile in sorted(maze.dots)
    ]
    for frames in zip(*actors, strict=True):
        places = [f"{x:g} {y:g}" for (x, y), _ in frames]
        looks = [look for _, look in frames]
        wardrobe = (_shown(each, [look == each for look in looks]) for each in sorted(set(looks)))
        motion = f'<animateTransform attributeName="transform" type="translate" {_timed(places)}/>'
        shapes.append(f'<g transform="translate({places[0]})">{motion}{"".join(wardrobe)}</g>')
    return whole_svg(maze, "".join(shapes))


def _shown(shape: str, frames: Sequence[bool]) -> str:
    values = ["inline" if is_shown else "none" for is_shown in frames]
    animation = f'<animate attributeName="display" {_timed(values)}/>'
    return f'<g display="{values[0]}">{animation}{shape}</g>'


def _timed(values: Sequence[str]) -> str:
    """The attributes that give each frame its value. Only the changes are written."""
    changes = [next(run) for _, run in groupby(range(len(values)), values.__getitem__)]
    return (
        f'values="{";".join(values[frame] for frame in changes)}" '
        f'keyTimes="{";".join(f"{frame / len(values):.4f}" for frame in changes)}" '
        f'dur="{len(values) * _TICKS_PER_FRAME / TICKS_PER_SECOND:.2f}s" '
        'calcMode="discrete" repeatCount="indefinite"'
    )
