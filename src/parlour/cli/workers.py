"""The options of every command that spreads its work: give both to `Workers`."""

from typing import Annotated

import typer

MAX_WORKERS = 1024

WorkersOption = Annotated[
    int | None,
    typer.Option(
        "--workers",
        metavar="N",
        min=1,
        max=MAX_WORKERS,
        help="Processes to work in; by default one for each core.",
    ),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Work on this Dask cluster: tcp://HOST:PORT."
    ),
]
