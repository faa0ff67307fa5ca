"""A stretch of a replay as an animated GIF. It needs no display."""

import io
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image

from parlour.app.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH, widening
from parlour.app.pacman.art.overlay import Overlay
from parlour.errors import ParlourError
from parlour.pacman.maze.maze import Maze
from parlour.pacman.replay.replay import Playback, Replay, clock_text
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support.pictures.drawing import Box, Picture
from parlour.support.pictures.pixels import image_of

FRAME_TICKS = 3
"""A GIF counts in hundredths of a second, and three ticks are exactly five of them."""
DEFAULT_HEIGHT = 580
MAX_PIXELS = 500_000_000
"""In all the frames together, which Pillow holds in memory at a byte each."""

_COLOURS = 127  # Pillow needs one more to mark what stays the same between frames.
_PALETTE_SAMPLES = 12


class Gif(NamedTuple):
    content: bytes
    frames: int


def picture_size(maze: Maze, height: int) -> tuple[int, int]:
    """The shape of the game's screen, made wider for a wide maze."""
    return round(height * widening(maze) * SCREEN_WIDTH / SCREEN_HEIGHT), height


def gif_of(
    replay: Replay,
    overlay: Overlay,
    ticks: range,
    height: int = DEFAULT_HEIGHT,
    progress: Callable[[float, float], None] = lambda done, total: None,
) -> Gif:
    """Those of `ticks` that the replay has, as `overlay` and its renderer paint them.

    Raises `ParlourError` if there are no frames or too many. `progress` may raise, to cancel.
    """
    moments = range(ticks.start, min(ticks.stop, replay.ticks + 1), FRAME_TICKS)
    width, _ = picture_size(replay.maze, height)
    if not moments:
        raise ParlourError(f"Nothing to export: the replay ends at {clock_text(replay.ticks)}.")
    if len(moments) * width * height > MAX_PIXELS:
        seconds = MAX_PIXELS // (width * height) * FRAME_TICKS // TICKS_PER_SECOND
        raise ParlourError(f"A GIF of this height can last at most {seconds} seconds.")
    playback = Playback(replay, overlay.renderer.observe)

    def picture(tick: int) -> Image.Image:
        playback.seek(tick)
        area = Box(0, 0, width, height)
        return image_of(Picture(area, overlay.draw_with_game, area, playback.game)).convert("RGB")

    # One palette for all frames keeps still parts identical, and so the file small.
    palette = _palette([picture(tick) for tick in moments[:: len(moments) // _PALETTE_SAMPLES + 1]])

    def frames() -> Iterator[Image.Image]:
        for done, tick in enumerate(moments):
            progress(done, len(moments))
            yield picture(tick).quantize(palette=palette, dither=Image.Dither.NONE)

    rest, content = frames(), io.BytesIO()
    duration = 1000 * FRAME_TICKS // TICKS_PER_SECOND
    next(rest).save(content, "GIF", save_all=True, append_images=rest, duration=duration, loop=0)
    return Gif(content.getvalue(), len(moments))


def _palette(samples: list[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, sample in enumerate(samples):
        sheet.paste(sample, (0, place * height))
    return sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
