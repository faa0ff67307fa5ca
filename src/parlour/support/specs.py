"""Specs such as `classic:depth=3`, by which users name players and agents."""

import inspect
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeGuard, TypeVar

from parlour.errors import ParlourError

_Value = TypeVar("_Value")
_Number = TypeVar("_Number", int, float)

_BOOLEANS = {"true": True, "on": True, "false": False, "off": False}


class SpecError(ParlourError):
    """A spec with an unknown name, an unknown option or an unfit value."""


@dataclass(frozen=True, slots=True)
class Spec:
    """`name:argument`. The argument is free text until `options` reads it."""

    name: str
    argument: str = ""

    @classmethod
    def parse(cls, text: str) -> "Spec":
        if "\0" in text:  # no path or command can hold one
            raise SpecError(f"{text[:40]!r} has a zero character in it.")
        name, _, argument = text.partition(":")
        return cls(name.strip(), argument.strip())

    def plain(self, table: Mapping[str, _Value]) -> _Value:
        """The entry for this name, which is in `table` and takes no options."""
        self.options()
        return table[self.name.lower()]

    def options(self, *known: str) -> "SpecOptions":
        """Read the argument as `key=value,...`, allowing each `known` key once."""
        values: dict[str, str] = {}
        for item in filter(str.strip, self.argument.split(",")):
            key, equals, value = (part.strip() for part in item.partition("="))
            key = key.lower()
            if not known:
                raise SpecError(f"{self.name} takes no options.")
            if not equals:
                raise SpecError(
                    f"Write each option of {self.name} as key=value, "
                    f"such as {known[0]}=..., not {item.strip()!r}."
                )
            if key not in known:
                raise SpecError(f"{self.name} has no option {key!r}: it has {', '.join(known)}.")
            if key in values:
                raise SpecError(f"The option {key} of {self.name} is given twice.")
            values[key] = value
        return SpecOptions(self.name, values)


@dataclass(frozen=True, slots=True)
class SpecOptions:
    """A spec's options. Each reader gives `default` for an absent key, or raises `SpecError`."""

    owner: str
    values: Mapping[str, str]

    def integer(self, key: str, default: _Value, low: int, high: int) -> int | _Value:
        if key not in self.values:
            return default
        return self._in_range(key, int, "a whole number", low, high)

    def number(self, key: str, default: _Value, low: float, high: float) -> float | _Value:
        if key not in self.values:
            return default
        return self._in_range(key, float, "a number", low, high)

    def choice(self, key: str, default: _Value, table: Mapping[str, _Value]) -> _Value:
        """The entry of `table` that the option names."""
        if key not in self.values:
            return default
        if self.values[key].lower() not in table:
            raise self._refusal(key, f"one of {', '.join(table)}")
        return table[self.values[key].lower()]

    def _in_range(
        self, key: str, convert: Callable[[str], _Number], noun: str, low: _Number, high: _Number
    ) -> _Number:
        refusal = self._refusal(key, f"{noun} from {low:,} to {high:,}")
        try:
            value = convert(self.values[key])
        except ValueError:
            raise refusal from None
        if not low <= value <= high:
            raise refusal
        return value

    def _refusal(self, key: str, wanted: str) -> SpecError:
        return SpecError(
            f"The option {key} of {self.owner} must be {wanted}, not {self.values[key]!r}."
        )


def constructor_options(code: object, spec: Spec, reserved: Collection[str]) -> dict[str, object]:
    """The spec's options as arguments for a user's class, whose parameters say which it has."""
    if not spec.argument:
        return {}
    parameters = inspect.signature(code).parameters.values() if _has_constructor(code) else ()
    names = [
        each.name
        for each in parameters
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
    ]
    if any(each.kind is each.VAR_KEYWORD for each in parameters):
        names[:0] = [item.partition("=")[0].strip() for item in spec.argument.split(",")]
    known = {name.lower(): name for name in names if name.isidentifier() and name not in reserved}
    texts = {
        each.name
        for each in parameters
        if each.annotation in (str, "str") or isinstance(each.default, str)
    }
    return {
        known[key]: text if known[key] in texts else _typed(text)
        for key, text in spec.options(*known).values.items()
    }


def _has_constructor(code: object) -> TypeGuard[type]:
    return inspect.isclass(code) and inspect.isfunction(code.__init__)


def _typed(text: str) -> object:
    for convert in (int, float):
        with suppress(ValueError):
            return convert(text)
    return _BOOLEANS.get(text.lower(), text)
