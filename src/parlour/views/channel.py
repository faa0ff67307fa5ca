"""Typed messages between Python and the scripts. Each is a JSON list of a name and its values.

Messages are declared in subclasses of `Effects` and `Events`. mypy holds Python to these, and
scripts/check_script.py makes TypeScript's declarations from them. Bytes travel as base 64.
"""

import base64
import inspect
import json
from collections.abc import Callable
from functools import wraps
from typing import Any, ClassVar, TypeVar, get_args

import msgspec

Kind = TypeVar("Kind", bound="Events")


class Effects:
    """What Python can have a script do. A subclass's methods have no body: calling one sends it."""

    declared: ClassVar[dict[str, Callable[..., None]]] = {}

    def __init__(self, channel: "Channel") -> None:
        self._channel = channel

    def __init_subclass__(cls) -> None:
        for name, method in inspect.getmembers(cls, inspect.isfunction):
            if not name.startswith("_"):
                Effects.declared[name] = method
                setattr(cls, name, _sender(method))


def _sender(method: Callable[..., None]) -> Callable[..., None]:
    @wraps(method)
    def send(self: Effects, *values: object) -> None:
        self._channel.effects.append((method.__name__, *values))

    return send


class Events:
    """What a script can tell Python. A subclass annotates each as the `Callable` that hears it."""

    declared: ClassVar[dict[str, tuple[type["Events"], Any]]] = {}
    """By name: the subclass, and the type of the values."""

    def __init_subclass__(cls) -> None:
        for name, hint in inspect.get_annotations(cls).items():
            Events.declared[name] = cls, tuple[*get_args(hint)[0]]  # type: ignore[misc]


class Channel:
    def __init__(self) -> None:
        self.effects: list[tuple[object, ...]] = []
        self.listeners: dict[type[Events], Events] = {}

    def listen(self, kind: type[Kind]) -> Kind:
        """Set its attributes to hear those events, in place of whoever heard them before."""
        self.listeners[kind] = listener = kind()
        return listener

    def receive(self, event: str) -> None:
        """Raises `ValueError` for an unknown event. One that nobody listens to is dropped."""
        name, *values = json.loads(event)
        if name not in Events.declared:
            raise ValueError(f"no event is called {name!r}")
        kind, types = Events.declared[name]
        checked = msgspec.convert(values, types)
        if hear := getattr(self.listeners.get(kind), name, None):
            hear(*checked)

    def take_effects(self) -> str:
        effects, self.effects = self.effects, []
        return json.dumps(effects, separators=(",", ":"), default=_base64)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
