"""How the application tells a view that something has happened."""

from collections.abc import Callable
from typing import Generic, ParamSpec

Arguments = ParamSpec("Arguments")


class Signal(Generic[Arguments]):
    """Calling it calls each listener, at once and in the order of connection."""

    def __init__(self) -> None:
        self._listeners: list[Callable[Arguments, object]] = []

    def connect(self, listener: Callable[Arguments, object]) -> None:
        self._listeners.append(listener)

    def __call__(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        for listener in self._listeners:
            listener(*arguments, **named)
