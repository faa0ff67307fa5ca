"""The messages of the editor and the sandbox: editor.ts and sandbox.ts in hosts/site/script."""

from collections.abc import Callable
from typing import Any

from parlour.views.channel import Effects, Events


class CodingEffects(Effects):
    def edit(self, name: str, code: str) -> None: ...

    def mark(self, line: int, message: str) -> None:
        """Line 0 takes the mark away."""

    def go(self, line: int) -> None: ...
    def prepare(self, page: str) -> None: ...
    def run(self, page: str, options: dict[str, Any], folder: dict[str, str]) -> None: ...
    def stop(self) -> None: ...


class CodingEvents(Events):
    edited: Callable[[str, str], object]
    printed: Callable[[str], object]
    scored: Callable[[float], object]


class FrameEffects(Effects):
    """From inside the sandbox."""

    def scored(self, points: float) -> None: ...
