"""`parlour othello train`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.othello.arguments import RunSeedOption
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, notice, progress_bar, result
from parlour.cli.workers import SchedulerOption, WorkersOption
from parlour.support.outputs import check_outputs

MAX_SCALE = 100

EXAMPLES = """Examples:

parlour othello train my-run --generations 5

parlour othello best f5 --player engine:depth=8,weights=my-run/generation-5/weights.npz
"""


def train(
    folder: Annotated[
        Path,
        typer.Argument(metavar="FOLDER", help="Where the run is kept. Name it again to resume."),
    ],
    generations: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop after this many; by default all.")
    ] = None,
    scale: Annotated[
        float,
        typer.Option(metavar="X", min=0.0001, max=MAX_SCALE, help="Multiply the number of games."),
    ] = 1.0,
    start: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="Refine these weights, in the last generation."
        ),
    ] = None,
    seed: RunSeedOption = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Learn the engine's weights by self-play."""
    from parlour.othello.engine.kernel_cache import compile_kernels
    from parlour.othello.training.plan import PLAN
    from parlour.othello.training.run import Training
    from parlour.support.parallel import Workers

    check_outputs(folder / "training.json")
    with compile_progress() as progress:
        compile_kernels(progress)
    with ExitStack() as display:
        bars = {}

        def show(step: str, done: float, total: float) -> None:
            if step not in bars:
                display.close()
                notice(step)
                bars[step] = display.enter_context(progress_bar(step))
            bars[step](done, total)

        training = Training(folder, seed, scale, Workers(workers, scheduler), show, start)
        for report in training.run(generations or len(PLAN)):
            display.close()
            errors = "  ".join(f"{phase}: {error:.2f}" for phase, error in report.errors.items())
            text = (
                f"{report.weights}: {report.games:,} games\n"
                f"  held-out error in discs, by empties  {errors}"
            )
            result(report._asdict() | {"weights": str(report.weights)}, text, as_json)
