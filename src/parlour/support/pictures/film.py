"""Pictures as an animated GIF."""

import io
from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from parlour.support.pictures.drawing import Picture
from parlour.support.pictures.pixels import image_of
from parlour.support.progress import Progress

_COLOURS = 127  # Pillow needs one more to mark what stays the same between frames.
_PALETTE_SAMPLES = 12


def animate(
    picture_at: Callable[[int], Picture],
    moments: Sequence[int],
    frame_milliseconds: int,
    progress: Progress,
) -> bytes:
    """A frame for each moment, over and over. Some moments are asked for twice."""

    def image(moment: int) -> Image.Image:
        return image_of(picture_at(moment)).convert("RGB")

    # One palette for all frames keeps still parts identical, and so the file small.
    palette = _palette([image(each) for each in moments[:: len(moments) // _PALETTE_SAMPLES + 1]])

    def frames() -> Iterator[Image.Image]:
        for done, moment in enumerate(moments):
            progress(done, len(moments))
            yield image(moment).quantize(palette=palette, dither=Image.Dither.NONE)

    rest, content = frames(), io.BytesIO()
    first = next(rest)
    first.save(
        content, "GIF", save_all=True, append_images=rest, duration=frame_milliseconds, loop=0
    )
    return content.getvalue()


def _palette(samples: list[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, sample in enumerate(samples):
        sheet.paste(sample, (0, place * height))
    return sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
