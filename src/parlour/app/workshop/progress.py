"""A learner's code and points in the course, saved at every change."""

import io
import zipfile
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour.course.exercise import Exercise
from parlour.support.documents import Document
from parlour.support.imports import needed_by
from parlour.support.store import Store

VERSION = 1


class Work(Struct, frozen=True):
    code: str
    points: float | None = None
    """From the latest marking."""
    is_edited: bool = False
    """Since that marking, in this file or in one that it imports."""


class _Saved(Struct, frozen=True):
    work: dict[str, Work] = {}
    """By the exercise's name. Work on one that the course no longer has is kept."""
    last_open: str = ""


class Progress:
    """One exercise is always open."""

    def __init__(
        self, store: Store, exercises: Mapping[str, Exercise[Any]], notify: Callable[[str], None]
    ) -> None:
        self.exercises = exercises
        self._document = Document.of(store, "course.json", VERSION, _Saved, notify)
        self.refresh()
        self.current = exercises.get(self._saved.last_open) or next(iter(exercises.values()))

    def __getitem__(self, name: str) -> Work:
        return self._saved.work.get(name) or Work(self.exercises[name].stub)

    def refresh(self) -> None:
        """Take in what other tabs have saved."""
        self._saved = self._document.load()

    def show(self, name: str) -> None:
        self.current = self.exercises[name]
        self._saved = self._document.update(lambda saved: replace(saved, last_open=name))

    def edit(self, name: str, code: str) -> None:
        folder, edited = self.folder(), self.exercises[name].file_name
        changes = {
            other: replace(self[other], is_edited=True)
            for other, exercise in self.exercises.items()
            if self[other].points is not None and not self[other].is_edited
            if edited in needed_by(folder, [exercise.file_name])
        }
        self._save(changes | {name: replace(self[name], code=code, is_edited=True)})

    def score(self, name: str, folder_marked: Mapping[str, str], points: float) -> None:
        """Points that the exercise cannot give are ignored: a learner's code may send any."""
        if 0 <= points <= self.exercises[name].points:
            folder = self.folder()
            used = needed_by(folder, [self.exercises[name].file_name])
            is_edited = any(folder[each] != folder_marked[each] for each in used)
            self._save({name: Work(self[name].code, points, is_edited)})

    def outdated(self) -> list[str]:
        """The exercises whose points may no longer be what `parlour course mark` would give."""
        return [name for name in self.exercises if self[name].is_edited and self[name].points]

    def folder(self) -> dict[str, str]:
        """Each file's code, by its name."""
        return {each.file_name: self[name].code for name, each in self.exercises.items()}

    def as_zip(self) -> bytes:
        """A submission for `parlour course mark`."""
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for file_name, code in self.folder().items():
                archive.writestr(file_name, code)
        return content.getvalue()

    def _save(self, changes: dict[str, Work]) -> None:
        self._saved = self._document.update(lambda it: replace(it, work=it.work | changes))
