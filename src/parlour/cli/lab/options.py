"""What several experiments take."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from parlour.cli.pacman.options import MAZE_HELP
from parlour.cli.pacman.options import CsvOption as CsvOption

MAX_TRIALS = 100_000

SeedOption = Annotated[
    int, typer.Option("--seed", metavar="N", min=0, help="The same seed gives the same trials.")
]
PlotOption = Annotated[
    Path | None, typer.Option("--plot", metavar="FILE", help="Also draw a .png, .svg or .pdf file.")
]


def trials_option(text: str) -> Any:
    """It takes two trials to have an interval."""
    return typer.Option(metavar="N", min=2, max=MAX_TRIALS, help=text)


def repeated_option(flag: str, metavar: str, text: str, defaults: Sequence[str]) -> Any:
    return typer.Option(
        flag, metavar=metavar, help=f"{text} Repeat it for several; unset: {' '.join(defaults)}."
    )


def mazes_option(defaults: Sequence[str]) -> Any:
    return repeated_option("--maze", "M", MAZE_HELP, defaults)


def chosen(given: Sequence[str] | None, defaults: Sequence[str]) -> list[str]:
    """What a repeated option names, each once."""
    return list(dict.fromkeys(given or defaults))
