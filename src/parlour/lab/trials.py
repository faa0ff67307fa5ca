"""What every experiment does with its trials: spreading them out, and following their progress."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TypeVar

from parlour.support.parallel import Workers
from parlour.support.plugins import StrategyError
from parlour.support.progress import Progress

Failed = Callable[[str], None]
"""Called with what went wrong in a user's strategy, whose rows are then left out."""

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def run_trials(
    function: Callable[[_Task], _Result],
    tasks: Sequence[_Task],
    workers: Workers | None,
    progress: Progress | None,
) -> list[_Result]:
    """The result of each task, in order."""
    results = []
    with closing((workers or Workers()).map(function, tasks)) as finished:
        for result in finished:
            results.append(result)
            if progress:
                progress(len(results), len(tasks))
    return results


@contextmanager
def surviving(failed: Failed | None, rows: str) -> Iterator[None]:
    """Report a strategy's error as the loss of those `rows`. With nobody to tell, raise it."""
    try:
        yield
    except StrategyError as error:
        if failed is None:
            raise
        failed(f"Left out: {rows}. {error}")


def loadable(
    specs: Sequence[str], load: Callable[[str], object], failed: Failed | None
) -> list[str]:
    """Those whose code loads. A mistyped name is refused, so that it costs no games."""
    loaded = []
    for spec in specs:
        with surviving(failed, spec):
            load(spec)
            loaded.append(spec)
    return loaded


def in_batches(items: Sequence[_Task], size: int) -> list[Sequence[_Task]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
