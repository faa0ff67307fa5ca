"""Checking what a learner passes to either environment."""

import operator
from collections.abc import Collection
from typing import SupportsIndex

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
    if value not in choices:
        raise ParlourError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}.")
