"""What every experiment does with its trials: spreading them out, and following their progress."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TypeVar

from parlour.parallel import Workers

Progress = Callable[[float, float], None]
"""Called with the work done, and the work in all."""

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


def in_batches(items: Sequence[_Task], size: int) -> list[Sequence[_Task]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
