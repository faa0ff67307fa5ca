"""Small versioned JSON files in the data folder, such as settings, which never stop a program."""

import itertools
import json
import reprlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from filelock import FileLock

from parlour.errors import ParlourError
from parlour.support.reading import decode, read_bytes
from parlour.support.storage import data_folder, write_atomically

MAX_DOCUMENT_BYTES = 4_000_000
LOCK_WAIT_SECONDS = 2

Value = TypeVar("Value")
Fields = Mapping[str, Any]


class Document(Generic[Value]):
    """One value, kept as a JSON object whose key `version` belongs to this class.

    `parse` makes the value from the other keys, and from none at all when there is no file. For
    fields that make no sense it raises `ValueError`, `TypeError`, `KeyError` or `ParlourError`.
    Trouble never raises: `notify` gets a sentence about it, once, and the value lives in memory.
    """

    def __init__(
        self,
        file_name: str,
        version: int,
        parse: Callable[[Fields], Value],
        dump: Callable[[Value], Fields],
        notify: Callable[[str], None],
    ) -> None:
        self.path = data_folder() / file_name
        self._version, self._parse, self._dump, self._notify = version, parse, dump, notify
        self._value = parse({})
        self._unsaved: list[Callable[[Value], Value]] = []
        self._last_notice = ""

    def load(self) -> Value:
        """The value as it stands now, with whatever other running copies have saved."""
        if not self._unsaved:
            try:
                self._value = self._read()
            except _DamagedError:
                self.update(lambda value: value)
            except ParlourError as error:
                self._report(error)
        return self._value

    def update(self, change: Callable[[Value], Value]) -> Value:
        """Apply `change` to the latest value, save the result and return it.

        A change that cannot be saved is tried again with the next one, so it must be pure.
        """
        self._unsaved.append(change)
        try:
            with self._locked():
                value = self._read_or_set_aside()
                for each in self._unsaved:
                    value = each(value)
                fields = {"version": self._version, **self._dump(value)}
                write_atomically(self.path, f"{json.dumps(fields, indent=2)}\n".encode())
        except ParlourError as error:
            self._report(error)
            self._value = change(self._value)
        else:
            self._value, self._unsaved = value, []
        return self._value

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), LOCK_WAIT_SECONDS):
                yield
        except OSError as error:
            reason = error.strerror or "another copy of Parlour is holding it"
            raise ParlourError(f"Cannot write {self.path}: {reason}.") from error

    def _read(self) -> Value:
        try:
            content = read_bytes(self.path, MAX_DOCUMENT_BYTES)
        except ParlourError as error:
            if isinstance(error.__cause__, FileNotFoundError):
                return self._parse({})
            raise
        try:
            fields = json.loads(decode(content))
            version = expect(int, expect(dict, fields).pop("version"))
            if version <= self._version:
                return self._parse(fields)
        except (ValueError, TypeError, KeyError, RecursionError, ParlourError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
            raise _DamagedError(cause if content.strip() else "it is empty") from error
        raise ParlourError(f"{self.path} is from a newer Parlour, so it is left alone.")

    def _read_or_set_aside(self) -> Value:
        try:
            return self._read()
        except _DamagedError as cause:
            names = (f"{self.path.name}.damaged-{number}" for number in itertools.count(1))
            aside = next(path for path in map(self.path.with_name, names) if not path.exists())
            self.path.rename(aside)
            self._notify(f"{self.path} was damaged ({cause}), so it is set aside as {aside.name}.")
            return self._parse({})

    def _report(self, error: ParlourError) -> None:
        notice = f"{error} Changes last only until you quit."
        if notice != self._last_notice:
            self._last_notice = notice
            self._notify(notice)


def expect(kind: type[Value], value: object) -> Value:
    """`value`, if its type is exactly `kind`. Raises `TypeError`: JSON's `true` is no number."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {reprlib.repr(value)}")
    return value


class _DamagedError(Exception):
    """The file was read, but is not a document of this kind."""
