"""Users' own strategies, named as `file.py:Class`, `module:Class` or `plugin:NAME`.

Loading one runs its code, so only a name that the user has typed may come here.
"""

import copy
import hashlib
import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from importlib import metadata
from pathlib import Path
from types import ModuleType
from typing import Any

from parlour.errors import ParlourError
from parlour.reading import read_bytes
from parlour.specs import Spec, SpecError

INSTALLED_PREFIX = "plugin"
MAX_SOURCE_BYTES = 10_000_000

_LOADER_FILES = (__file__, importlib.__file__, metadata.__file__, "<frozen importlib")


class StrategyError(ParlourError):
    """A user's code failed. After its first sentence, the message may hold their traceback."""


@dataclass(frozen=True, slots=True)
class Kind:
    """A sort of strategy that users can write."""

    noun: str
    entry_point_group: str

    def find(self, text: str, built_in: Iterable[str]) -> "Plugin | None":
        """The code that `text` names, or None if it begins with a `built_in` name.

        Raises `SpecError` if there is no such code, and `StrategyError` if importing it fails.
        """
        spec, built_in = Spec.parse(text), list(built_in)
        if spec.name.lower() in built_in:
            return None
        name = text.strip()
        place, _, attribute = name.rpartition(":")
        title = f"{self.noun} {name}"
        if spec.name.lower() == INSTALLED_PREFIX:
            if installed := metadata.entry_points(group=self.entry_point_group, name=spec.argument):
                return Plugin(self.noun, name, _run(title, next(iter(installed)).load))
        elif attribute.isidentifier() and (module := _import(title, place)):
            if not hasattr(module, attribute):
                origin = getattr(module, "__file__", None) or place
                raise SpecError(f"There is no {attribute} in {origin}.")
            return Plugin(self.noun, name, getattr(module, attribute))
        installed = metadata.entry_points(group=self.entry_point_group)
        known = [*built_in, *sorted(f"{INSTALLED_PREFIX}:{each}" for each in installed.names)]
        raise SpecError(
            f"Unknown {self.noun} {name!r}: choose from {', '.join(known)}, "
            "or name your own as file.py:Class or module:Class."
        )


@dataclass(frozen=True, slots=True)
class Plugin:
    """A user's class, or a ready-made object such as a function."""

    noun: str
    name: str
    code: Any

    def has(self, method: str) -> bool:
        # Every class has `__call__` from its metaclass, which `dir` leaves out.
        return method in dir(self.code)

    def require(self, *methods: str) -> None:
        """Raise `SpecError` unless it has at least one of these."""
        if not any(map(self.has, methods)):
            wanted = " or ".join(methods)
            raise SpecError(f"The {self.noun} {self.name} must be a class with a method {wanted}.")

    def create(self, **offers: object) -> Any:
        """A guarded instance. Its constructor is given those `offers` that it has a name for."""
        made = self.code
        if inspect.isclass(made):
            wanted = inspect.signature(made.__init__).parameters
            arguments = {name: value for name, value in offers.items() if name in wanted}
            made = _run(f"{self.noun} {self.name}", made, **arguments)
        return _Guarded(self.noun, self.name, made)


def strategy_name(strategy: object) -> str:
    """What to call a strategy in a message: as the user named it, or else after its class."""
    return strategy._name if type(strategy) is _Guarded else type(strategy).__name__


class _Guarded:
    """Stands in for a user's object, and calls each of its methods through `_run`."""

    def __init__(self, noun: str, name: str, strategy: Any) -> None:
        self._noun, self._name, self._strategy = noun, name, strategy

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(self._strategy, attribute)
        return partial(_run, f"{self._noun} {self._name}", value) if callable(value) else value

    def __call__(self, *arguments: object) -> Any:
        return _run(f"{self._noun} {self._name}", self._strategy, *arguments)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that `isinstance` sees which of our classes the user has built on."""
        return type(self._strategy)

    def __deepcopy__(self, memo: dict[int, Any]) -> "_Guarded":
        return _Guarded(self._noun, self._name, copy.deepcopy(self._strategy, memo))


def _run(title: str, code: Callable[..., Any], /, *arguments: object, **options: object) -> Any:
    """Call a user's code, with what it prints kept out of our results."""
    results, sys.stdout = sys.stdout, sys.stderr
    try:
        return code(*arguments, **options)
    except (Exception, SystemExit) as error:
        # As text, a traceback survives the journey from another process.
        raise StrategyError(f"The {title} failed.\n{_own_traceback(error)}") from None
    finally:
        sys.stdout = results


def _own_traceback(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [each for each in report.stack if not each.filename.startswith(_LOADER_FILES)]
    return "".join(report.format()).rstrip()


def _import(title: str, place: str) -> ModuleType | None:
    """The module at `place`, or None if that has the form of neither a file nor a module."""
    module: ModuleType | None = None
    if place.lower().endswith(".py"):
        module = _import_file(title, Path(os.path.expanduser(place)))  # noqa: PTH111 (it can raise)
    elif all(part.isidentifier() for part in place.split(".")):
        _make_importable(Path.cwd())
        module = _run(title, _import_if_present, place)
        if module is None:
            raise SpecError(
                f"Unknown {title}: no module {place} is installed or in the working directory."
            )
    return module


def _import_if_present(name: str) -> ModuleType | None:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            return None
        raise  # The module is there, but something that it imports is not.


def _import_file(title: str, path: Path) -> ModuleType:
    """A file is run once, and again whenever it has been edited."""
    source, path = read_bytes(path, MAX_SOURCE_BYTES), path.resolve()
    name = f"_parlour_plugin_{hashlib.sha256(os.fsencode(path) + source).hexdigest()[:16]}"
    if name not in sys.modules:
        _make_importable(path.parent)
        module = sys.modules[name] = ModuleType(name)  # where dataclasses and pickle look for it
        module.__file__ = str(path)
        try:
            _run(title, exec, _run(title, compile, source, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _make_importable(folder: Path) -> None:
    # Last, so that a user's `random.py` cannot take the place of a module that we need.
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    importlib.invalidate_caches()
