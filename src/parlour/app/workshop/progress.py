"""A learner's code and points in the course, saved at every change."""

import io
import zipfile
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour.course.exercise import Exercise
from parlour.support.documents import Document
from parlour.support.store import Store

VERSION = 1


class Work(Struct, frozen=True):
    code: str
    points: float | None = None
    """From the latest marking."""
    is_edited: bool = False
    """Since that marking."""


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

    @property
    def points(self) -> float:
        return sum(self[name].points or 0 for name in self.exercises)

    def refresh(self) -> None:
        """Take in what other tabs have saved."""
        self._saved = self._document.load()

    def show(self, name: str) -> None:
        self.current = self.exercises[name]
        self._saved = self._document.update(lambda saved: replace(saved, last_open=name))

    def edit(self, name: str, code: str) -> None:
        self._save(name, replace(self[name], code=code, is_edited=True))

    def score(self, name: str, code_marked: str, points: float) -> None:
        """Points that the exercise cannot give are ignored: a learner's code may send any."""
        if 0 <= points <= self.exercises[name].points:
            code = self[name].code
            self._save(name, Work(code, points, is_edited=code != code_marked))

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

    def _save(self, name: str, work: Work) -> None:
        self._saved = self._document.update(lambda it: replace(it, work=it.work | {name: work}))
