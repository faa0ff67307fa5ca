"""A stretch of a replay as an animated GIF. It needs no display."""

from collections.abc import Callable, Container
from typing import NamedTuple

from parlour.app.jobs import Context
from parlour.app.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH, widening
from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.errors import ParlourError
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.replay.replay import Playback, Replay, clock_text
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support.pictures.drawing import Box, Picture
from parlour.support.translation import _

FRAME_TICKS = 3
"""A GIF counts in hundredths of a second, and three ticks are exactly five of them."""
DEFAULT_HEIGHT = 580
MAX_PIXELS = 500_000_000
"""In all the frames together, which Pillow holds in memory at a byte each."""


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
    from parlour.support.pictures.film import animate  # The site has no Pillow.

    moments = range(ticks.start, min(ticks.stop, replay.ticks + 1), FRAME_TICKS)
    width, _height = picture_size(replay.maze, height)
    if not moments:
        raise ParlourError(
            _("Nothing to export: the replay ends at {time}.").format(time=clock_text(replay.ticks))
        )
    if len(moments) * width * height > MAX_PIXELS:
        seconds = MAX_PIXELS // (width * height) * FRAME_TICKS // TICKS_PER_SECOND
        refusal = _("A GIF of this height can last at most {seconds} seconds.")
        raise ParlourError(refusal.format(seconds=seconds))
    playback = Playback(replay, overlay.renderer.observe)
    area = Box(0, 0, width, height)

    def picture(tick: int) -> Picture:
        playback.seek(tick)
        return Picture(area, overlay.draw_with_game, area, playback.game)

    milliseconds = 1000 * FRAME_TICKS // TICKS_PER_SECOND
    return Gif(animate(picture, moments, milliseconds, progress), len(moments))


def gif_job(
    replay: Replay, palette: Palette, hidden: Container[str], ticks: range, context: Context
) -> bytes:
    """It posts the share that is done."""

    def progress(done: float, total: float) -> None:
        if context.should_stop():
            raise ParlourError(_("The export was cancelled."))
        context.post(done / total)

    overlay = Overlay(Renderer(replay.maze, palette))
    overlay.leave_out(hidden)
    return gif_of(replay, overlay, ticks, progress=progress).content
