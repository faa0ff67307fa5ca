"""Showing the engine's first compile."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from parlour.cli.output import notice, progress_bar
from parlour.support.progress import Progress


@contextmanager
def compile_progress() -> Iterator[Progress]:
    """Give a `progress` function for `prepare`. Nothing shows unless there is a compile."""
    advance: Progress | None = None
    with ExitStack() as display:

        def progress(done: float, total: float) -> None:
            nonlocal advance
            if advance is None:
                notice("Compiling the Othello engine for this machine. It takes under a minute.")
                advance = display.enter_context(progress_bar("Compiling"))
            advance(done, total)
            if done == total:
                display.close()

        yield progress
