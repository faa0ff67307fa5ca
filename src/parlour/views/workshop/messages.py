"""The messages of the editor and the sandbox: editor.ts and sandbox.ts in hosts/site/script."""

from collections.abc import Callable
from typing import Any

from parlour.views.channel import Effects, Events


class CodingEffects(Effects):
    def edit(self, name: str, code: str) -> None:
        """Each file has its own history, which this adds to if the code is not as it was left."""

    def mark(self, line: int, message: str, goes_there: bool) -> None:
        """Line 0 takes the mark away."""

    def go(self, line: int) -> None: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...
    def prepare(self, page: str) -> None: ...
    def run(
        self, page: str, options: dict[str, Any], folder: dict[str, str], takes_keys: bool
    ) -> None: ...
    def stop(self) -> None: ...


class CodingEvents(Events):
    edited: Callable[[str, str], object]
    printed: Callable[[str], object]
    scored: Callable[[float], object]
    busy_at: Callable[[str], object]
    """The steps of a traceback while the code is long at work, and nothing once it is not."""


class FrameEffects(Effects):
    """From inside the sandbox."""

    def scored(self, points: float) -> None: ...
