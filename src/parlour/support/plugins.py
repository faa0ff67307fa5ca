"""Users' own strategies, named as `file.py:Class`, `module:Class` or `plugin:NAME`.

Options for the constructor may follow, as in `file.py:Class,depth=2`.
Loading one runs its code, so only a name that the user has typed may come here.
"""

import copy
import hashlib
import importlib
import inspect
import itertools
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from types import ModuleType
from typing import Any

from parlour.errors import ParlourError
from parlour.support.neighbours import (
    Neighbours,
    exchanging,
    neighbours_in,
    staying_put,
    working_directory,
)
from parlour.support.reading import read_bytes
from parlour.support.source_files import MAX_SOURCE_BYTES, files_of_module, files_used_by
from parlour.support.specs import Spec, SpecError, constructor_options

INSTALLED_PREFIX = "plugin"

_ADDRESS = re.compile(rf"(?is:{INSTALLED_PREFIX}\s*:.*|(.*\.py|[\w.]+):\w+)")
_MOST_COMMAS = 100
_SUPPLIED_BY_US = ("rng",)
_LOADER_FILES = (__file__, importlib.__file__, metadata.__file__, "<frozen importlib")


class StrategyError(ParlourError):
    """A user's code failed. After its first sentence, the message may hold their traceback."""


@dataclass(frozen=True, slots=True)
class Kind:
    """A sort of strategy that users can write."""

    noun: str
    entry_point_group: str
    method: str | None = None
    """If given, `file.py` alone names the file's one class that has this method."""

    def find(self, text: str, built_in: Iterable[str]) -> "Plugin | None":
        """The code that `text` names, or None if it begins with a `built_in` name.

        Raises `SpecError` if there is no such code, and `StrategyError` if importing it fails.
        """
        spec, built_in = Spec.parse(text), list(built_in)
        if spec.name.lower() in built_in:
            return None
        name = text.strip()
        address, options = split_options(name)
        if found := self._code_at(address, f"{self.noun} {name}"):
            code, neighbours = found
            arguments = constructor_options(code, Spec(address, options), _SUPPLIED_BY_US)
            return Plugin(self.noun, name, code, neighbours, arguments)
        installed = metadata.entry_points(group=self.entry_point_group)
        known = [*built_in, *sorted(f"{INSTALLED_PREFIX}:{each}" for each in installed.names)]
        raise SpecError(
            f"Unknown {self.noun} {name!r}: choose from {', '.join(known)}, "
            "or name your own as file.py:Class or module:Class."
        )

    def files_of(self, text: str) -> set[Path]:
        """The files behind the user's code that `text` names, and those that its options name."""
        address, options = split_options(text.strip())
        values = (option.partition("=")[2].strip() for option in options.split(","))
        files = set().union(*(files_used_by(Path(each)) for each in values if os.path.isfile(each)))  # noqa: PTH113
        if script := source_file(address):
            return files | files_used_by(script)
        spec = Spec.parse(address)
        installed = metadata.entry_points(group=self.entry_point_group, name=spec.argument)
        is_installed = installed and spec.name.lower() == INSTALLED_PREFIX
        return files | files_of_module(next(iter(installed)).module if is_installed else spec.name)

    def _code_at(self, address: str, title: str) -> tuple[Any, Neighbours | None] | None:
        spec = Spec.parse(address)
        if spec.name.lower() == INSTALLED_PREFIX:
            installed = metadata.entry_points(group=self.entry_point_group, name=spec.argument)
            return (_run(title, None, next(iter(installed)).load), None) if installed else None
        if self.method and _is_source(address):
            module, neighbours = _import_file(title, _expanded(address))
            return _only_class(module, self.method, address), neighbours
        place, _, attribute = address.rpartition(":")
        if not (attribute.isidentifier() and (found := _import(title, place))):
            return None
        module, neighbours = found
        if not hasattr(module, attribute):
            origin = getattr(module, "__file__", None) or place
            raise SpecError(f"There is no {attribute} in {origin}.")
        return getattr(module, attribute), neighbours


def split_options(name: str) -> tuple[str, str]:
    """`file.py:Class,depth=2` as the code's address and its options.

    A path may hold commas too, so the longest address whose file exists comes first.
    """
    cuts = [index for index, letter in enumerate(f"{name},") if letter == ","][:_MOST_COMMAS]
    splits = [(name[:cut].strip(), name[cut + 1 :]) for cut in cuts]
    existing = (split for split in reversed(splits) if source_file(split[0]))
    likely = (split for split in splits if _is_source(split[0]) or _ADDRESS.fullmatch(split[0]))
    return next(itertools.chain(existing, likely), (name, ""))


def source_file(address: str) -> Path | None:
    """The file in `file.py:Class` or `file.py`, if it exists."""
    place, _, attribute = address.rpartition(":")
    place = place if attribute.isidentifier() else address
    exists = _is_source(place) and os.path.isfile(_expanded(place))  # noqa: PTH113 (it can raise)
    return _expanded(place) if exists else None


def _is_source(place: str) -> bool:
    return place.lower().endswith(".py")


def _expanded(place: str) -> Path:
    return Path(os.path.expanduser(place))  # noqa: PTH111 (it can raise)


def _only_class(module: ModuleType, method: str, place: str) -> type:
    """Classes that it imports do not count, and nor do those that it builds on."""
    own = {
        each
        for each in vars(module).values()
        if inspect.isclass(each) and each.__module__ == module.__name__ and hasattr(each, method)
    }
    own -= {base for each in own for base in each.__mro__[1:]}
    if not own:
        raise SpecError(f"There is no class with a method {method} in {place}.")
    if len(own) > 1:
        names = sorted(each.__name__ for each in own)
        raise SpecError(f"{place} has {' and '.join(names)}: name one, as in {place}:{names[0]}.")
    return own.pop()


@dataclass(frozen=True, slots=True)
class Plugin:
    """A user's class, or a ready-made object such as a function."""

    noun: str
    name: str
    code: Any
    neighbours: Neighbours | None = field(default=None, repr=False)
    options: Mapping[str, object] = field(default_factory=dict, hash=False)

    def has(self, method: str) -> bool:
        # Every class has `__call__` from its metaclass, which `dir` leaves out.
        return method in dir(self.code)

    def require(self, *methods: str) -> None:
        """Raise `SpecError` unless it has at least one of these."""
        if not any(map(self.has, methods)):
            wanted = " or ".join(methods)
            raise SpecError(f"The {self.noun} {self.name} must be a class with a method {wanted}.")

    def create(self, **offers: object) -> Any:
        """A guarded instance. Its constructor gets the options, and the `offers` that it names."""
        made = self.code
        if inspect.isclass(made):
            wanted = inspect.signature(made.__init__).parameters
            arguments = {name: value for name, value in offers.items() if name in wanted}
            arguments |= self.options
            made = _run(f"{self.noun} {self.name}", self.neighbours, made, **arguments)
        return _Guarded(f"{self.noun} {self.name}", self.name, self.neighbours, made)


def strategy_name(strategy: object) -> str:
    """What to call a strategy in a message: as the user named it, or else after its class."""
    return strategy._name if type(strategy) is _Guarded else type(strategy).__name__


class _Guarded:
    """Stands in for a user's object, and calls each of its methods through `_run`."""

    def __init__(self, title: str, name: str, neighbours: Neighbours | None, strategy: Any) -> None:
        self._title, self._name = title, name
        self._neighbours, self._strategy = neighbours, strategy

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(self._strategy, attribute)
        return self._guard(attribute) if callable(value) else value

    def __call__(self, *arguments: object) -> Any:
        return (vars(self).get("__call__") or self._guard("__call__"))(*arguments)

    def _guard(self, attribute: str) -> Callable[..., Any]:
        """Looking for a `chdir` would slow a game by a fifth, so only the first call is watched.

        A later one is undone by `staying_put`, around the whole game or move.
        """
        title, neighbours, strategy = self._title, self._neighbours, self._strategy
        is_first = True

        def method(*arguments: object, **options: object) -> Any:
            nonlocal is_first
            code = getattr(strategy, attribute)
            if is_first or (neighbours and neighbours.working_directory):
                is_first = False
                return _run(title, neighbours, code, *arguments, **options)
            return _run_quickly(title, neighbours, code, arguments, options)

        vars(self)[attribute] = method  # found at once from now on
        return method

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that `isinstance` sees which of our classes the user has built on."""
        return type(self._strategy)

    def __deepcopy__(self, memo: dict[int, Any]) -> "_Guarded":
        twin = copy.deepcopy(self._strategy, memo)
        return _Guarded(self._title, self._name, self._neighbours, twin)


class _Running(threading.local):
    neighbours: Neighbours | None = None
    """Of the plug-in that this thread is in, which may itself call another."""


_running = _Running()


def _run(
    title: str,
    neighbours: Neighbours | None,
    code: Callable[..., Any],
    /,
    *arguments: object,
    **options: object,
) -> Any:
    """Call a user's code, in the working directory that it last chose, and then return to ours."""
    with staying_put() as home:
        if neighbours and neighbours.working_directory:
            neighbours.bring_in()  # first, since it looks for our own directory on the search path
            with suppress(OSError):
                os.chdir(neighbours.working_directory)
        try:
            return _run_quickly(title, neighbours, code, arguments, options)
        finally:
            if neighbours:
                now = working_directory()
                neighbours.working_directory = None if now == home else now


def _run_quickly(
    title: str,
    neighbours: Neighbours | None,
    code: Callable[..., Any],
    arguments: tuple[object, ...],
    options: dict[str, object],
) -> Any:
    """Call it with its own neighbours in place, and what it prints kept out of our results."""
    results, sys.stdout = sys.stdout, sys.stderr
    caller, _running.neighbours = _running.neighbours, neighbours
    try:
        if neighbours:
            neighbours.bring_in()
        return code(*arguments, **options)
    except (Exception, SystemExit) as error:
        # As text, a traceback survives the journey from another process.
        raise StrategyError(f"The {title} failed.\n{_own_traceback(error)}") from None
    finally:
        sys.stdout, _running.neighbours = results, caller
        if caller:
            caller.bring_in()


def _own_traceback(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [each for each in report.stack if not each.filename.startswith(_LOADER_FILES)]
    return "".join(report.format()).rstrip()


def _import(title: str, place: str) -> tuple[ModuleType, Neighbours] | None:
    """The module at `place`, or None if that has the form of neither a file nor a module."""
    if _is_source(place):
        return _import_file(title, _expanded(place))
    if not all(part.isidentifier() for part in place.split(".")):
        return None
    (neighbours := neighbours_in(Path.cwd())).forget_if_edited()
    module = _load(title, neighbours, _import_if_present, place)
    if module is None:
        raise SpecError(
            f"Unknown {title}: no module {place} is installed or in the working directory."
        )
    return module, neighbours


def _import_if_present(name: str) -> ModuleType | None:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            return None
        raise  # The module is there, but something that it imports is not.


def _import_file(title: str, path: Path) -> tuple[ModuleType, Neighbours]:
    """A file is run once, and again whenever it or a module beside it has been edited."""
    source, path = read_bytes(path, MAX_SOURCE_BYTES), path.resolve()
    (neighbours := neighbours_in(path.parent)).forget_if_edited()
    digest = hashlib.sha256(os.fsencode(path) + source).hexdigest()[:16]
    name = f"_parlour_plugin_{digest}{'_' * neighbours.edits}"
    with exchanging:
        if name not in sys.modules:
            code = _run(title, None, compile, source, path, "exec")
            module = sys.modules[name] = ModuleType(name)  # where dataclasses and pickle look
            module.__file__ = str(path)
            try:
                _load(title, neighbours, exec, code, vars(module))
            except BaseException:
                del sys.modules[name]
                raise
    return sys.modules[name], neighbours


def _load(title: str, neighbours: Neighbours, load: Callable[..., Any], *arguments: object) -> Any:
    importlib.invalidate_caches()
    with exchanging:
        return _run(title, neighbours, load, *arguments)
