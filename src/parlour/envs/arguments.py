"""Checking what a learner passes to either environment."""

import math
import operator
import warnings
from collections.abc import Collection, Mapping
from numbers import Real
from typing import Any, SupportsIndex

from parlour.errors import ParlourError


def action_number(action: SupportsIndex, count: int) -> int:
    """The action as a plain integer. Raises `ParlourError` unless it is one of the `count`."""
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < count:
        raise ParlourError(f"An action is a whole number from 0 to {count - 1}, not {action!r}.")
    return number


def require_choice(name: str, value: object, choices: Collection[object]) -> None:
    if not any(isinstance(value, type(each)) and value == each for each in choices):
        raise ParlourError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}.")


def known_options(options: object, *known: str) -> Mapping[str, Any]:
    """The options of `reset`, with a warning of any that are unknown."""
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise ParlourError(f"The options of reset must be a dict, not {options!r}.")
    for name in options:
        if name not in known:
            listed = " and ".join(map(repr, known))
            warnings.warn(f"reset ignores the option {name!r}: it knows {listed}.", stacklevel=3)
    return options


def number(name: str, value: Any, low: float, high: float = math.inf) -> float:
    if not _is_within(value, low, high):
        raise ParlourError(f"{name} must be a number {_span(low, high)}, not {value!r}.")
    return float(value)


def whole_number(name: str, value: Any, low: int, high: float = math.inf) -> int:
    if not _is_within(value, low, high) or value % 1 != 0:
        raise ParlourError(f"{name} must be a whole number {_span(low, high)}, not {value!r}.")
    return int(value)


def _is_within(value: Any, low: float, high: float) -> bool:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    return is_number and low <= value <= high


def _span(low: float, high: float) -> str:
    return f"from {low} up" if high == math.inf else f"from {low} to {high}"
