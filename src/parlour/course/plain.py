"""Plain data as JSON, which is all that passes between a judge and a learner's code."""

import json
import reprlib
from collections.abc import Callable, Iterator, KeysView, ValuesView
from itertools import islice
from typing import Any

MAX_ITEMS_YIELDED = 100_000

Function = Callable[..., Any]

_BRIEF = reprlib.Repr()
_BRIEF.maxlist = _BRIEF.maxtuple = _BRIEF.maxset = _BRIEF.maxdict = 16
_BRIEF.maxlevel, _BRIEF.maxstring = 3, 80
_SCALARS = {type(None), bool, int, float, str}
_MAKERS: dict[str, Function] = {"t": tuple, "s": set, "z": frozenset, "d": dict}


def brief(value: object) -> str:
    """Its `repr`, cut short enough for feedback."""
    return _BRIEF.repr(value)


def encode(value: object, functions: list[Function] | None = None) -> str:
    """Raises `TypeError` unless it is plain. Functions go by their place in `functions`."""

    def each(items: Any) -> list[object]:
        return [item if type(item) in _SCALARS else tagged(item) for item in items]

    def tagged(item: Any) -> object:
        if isinstance(item, tuple):
            return {"t": each(item)}
        if item is None or isinstance(item, int | float | str):
            return item
        if isinstance(item, set | frozenset):
            return {"s" if isinstance(item, set) else "z": each(item)}
        if isinstance(item, dict):
            return {"d": [each(pair) for pair in item.items()]}
        if isinstance(item, list | range | KeysView | ValuesView) or type(item).__name__ == "deque":
            return each(item)
        if isinstance(item, Iterator):
            return each(islice(item, MAX_ITEMS_YIELDED))
        if callable(item) and functions is not None:
            functions.append(item)
            return {"f": len(functions) - 1}
        raise TypeError(f"a {type(item).__name__} is not plain data, such as a number or a list")

    return json.dumps(tagged(value), separators=(",", ":"))


def decode(text: str, function: Callable[[int], Function] | None = None) -> Any:
    """The value that was encoded. `function` makes the stand-in for a function's number."""
    makers = {**_MAKERS, "f": function} if function else _MAKERS

    def untagged(tagged: dict[str, Any]) -> object:
        ((tag, content),) = tagged.items()
        return makers[tag](content)

    return json.loads(text, object_hook=untagged)
