"""A film of a learner's code, as text."""

import time
from itertools import zip_longest

from rich.console import Console
from rich.live import Live
from rich.text import Text

from parlour.course.exercise import Frame
from parlour.course.show.film import Film
from parlour.support.printing import harmless, say


def play(film: Film) -> None:
    """In place on a terminal. A file or a pipe gets one frame after another."""
    console = Console()
    if console.is_terminal:
        with Live(console=console, auto_refresh=False) as live:
            for frame in film.frames:
                live.update(Text(harmless(_text(frame)), no_wrap=True), refresh=True)
                time.sleep(film.frame_seconds)
    else:
        say("\n\n".join(map(_text, film.frames)))
    say("\n".join(["", film.headline, *(f"{name}: {text}" for name, text in film.findings)]))


def _text(frame: Frame) -> str:
    pictures = [each for each in (frame.picture, frame.beside) if each]
    left, right = frame.picture.text.split("\n"), frame.beside.text if frame.beside else ""
    width = max(map(len, left))
    pairs = zip_longest(left, right.split("\n"), fillvalue="")
    rows = (f"{yours:{width}}    {ours}".rstrip() for yours, ours in pairs)
    legends = dict.fromkeys(each.legend for each in pictures if each.legend)
    return "\n".join([frame.caption, *rows, *legends])
