"""The course's exercises, one to a file. `parlour.course.exercise` says how to write one."""

import pkgutil
from importlib import import_module
from typing import Any

from parlour.course.exercise import Exercise


def built_in_exercises() -> dict[str, Exercise[Any]]:
    """By name, in the order of the course."""
    found = [
        import_module(f"{__name__}.{module.name}").EXERCISE
        for module in pkgutil.iter_modules(__path__)
        if not module.name.startswith("_")
    ]
    return {each.name: each for each in sorted(found, key=lambda each: (each.place, each.name))}
