"""Small versioned JSON files in a store, such as settings, which never stop a program."""

import reprlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from parlour.errors import ParlourError
from parlour.support import versioned
from parlour.support.store import FolderStore, Store
from parlour.support.translation import _

Value = TypeVar("Value")
Fields = Mapping[str, Any]


class Document(Generic[Value]):
    """One value, kept as a JSON object. `Document.of` is the usual way to make one.

    `parse` makes the value from the keys other than `version`, and from none when there is no file.
    For fields that make no sense it raises `ValueError`, `TypeError`, `KeyError` or `ParlourError`.
    Trouble never raises: `notify` gets a sentence about it, once, and the value lives in memory.
    """

    def __init__(
        self,
        file_name: str,
        version: int,
        parse: Callable[[Fields], Value],
        dump: Callable[[Value], object],
        notify: Callable[[str], None],
        store: Store | None = None,
    ) -> None:
        self._store, self._name = store or FolderStore(), file_name
        self.path = Path(self._store.describe(file_name))
        self._version, self._parse, self._dump, self._notify = version, parse, dump, notify
        self._value = parse({})
        self._unsaved: list[Callable[[Value], Value]] = []
        self._last_notice = ""

    @staticmethod
    def of(
        store: Store, name: str, version: int, kind: type[Value], notify: Callable[[str], None]
    ) -> "Document[Value]":
        """A document that holds a `kind`: a struct or dataclass with a default for every field."""
        return Document(
            name, version, lambda it: versioned.check(it, kind), lambda it: it, notify, store
        )

    def load(self) -> Value:
        """The value as it stands now, with whatever other running copies have saved."""
        if not self._unsaved:
            try:
                self._value = self._read()
            except versioned.DamagedError:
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
            with self._store.locked(self._name):
                value = self._read_or_set_aside()
                for each in self._unsaved:
                    value = each(value)
                fields = msgspec.to_builtins(self._dump(value))
                content = versioned.dump(fields, self._version, indent=2, accept=self._value_of)
                self._store.write(self._name, content)
        except ParlourError as error:
            self._report(error)
            self._value = change(self._value)
        else:
            self._value, self._unsaved = value, []
        return self._value

    def _read(self) -> Value:
        if (content := self._store.read(self._name)) is None:
            return self._parse({})
        try:
            return self._value_of(versioned.load(content, dict[str, Any], self._version))
        except versioned.NewerError:
            raise ParlourError(
                _("{path} is from a newer Parlour, so it is left alone.").format(path=self.path)
            ) from None

    def _value_of(self, fields: Fields) -> Value:
        try:
            return self._parse(fields)
        except (ValueError, TypeError, KeyError, RecursionError, ParlourError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
            raise versioned.DamagedError(cause) from error

    def _read_or_set_aside(self) -> Value:
        try:
            return self._read()
        except versioned.DamagedError as cause:
            aside = self._store.set_aside(self._name)
            notice = _("{path} was damaged ({cause}), so it is set aside as {aside}.")
            self._notify(notice.format(path=self.path, cause=cause, aside=aside))
            return self._parse({})

    def _report(self, error: ParlourError) -> None:
        notice = _("{error} Changes last only until you quit.").format(error=error)
        if notice != self._last_notice and str(error) not in self._store.trouble:
            self._last_notice = notice
            self._notify(notice)


def expect(kind: type[Value], value: object) -> Value:
    """`value`, if its type is exactly `kind`. Raises `TypeError`: JSON's `true` is no number."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {reprlib.repr(value)}")
    return value
