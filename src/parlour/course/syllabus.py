"""Which exercises a course has, and writing them out for a learner."""

import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from parlour.course.exercise import Exercise
from parlour.course.exercises import built_in_exercises
from parlour.course.projects import PROJECTS
from parlour.errors import ParlourError
from parlour.support.reading import read_text
from parlour.support.source_files import MAX_SOURCE_BYTES
from parlour.support.storage import write_atomically

_INTRODUCTION = """\
# The Parlour course

Each exercise is a page to read and a Python file to finish. In this folder:

    parlour course mark .              marks them all
    parlour course mark . --only dfs   marks one
    parlour course show . dfs          shows your code at work

Your files may import each other and Python's standard library, but not Parlour.

| Exercise | Your file | Points |
|---|---|---|
"""


@dataclass(frozen=True)
class Syllabus:
    """Holds a teacher's files as text, so that it can be sent to workers on other machines."""

    extras: tuple[tuple[str, str], ...] = ()
    """The name and the source of each. One may replace a built-in exercise of the same name."""
    only: tuple[str, ...] = ()
    """Names of exercises, or of projects."""

    @classmethod
    def read(cls, extras: Iterable[Path] = (), only: Iterable[str] = ()) -> "Syllabus":
        sources = tuple((str(path), read_text(path, MAX_SOURCE_BYTES)) for path in extras)
        names = (name.strip().lower() for listed in only for name in listed.split(","))
        return cls(sources, tuple(name.removesuffix(".py") for name in names))

    def offered(self) -> dict[str, Exercise[Any]]:
        extras = [_load(*extra) for extra in self.extras]
        return built_in_exercises() | {each.name: each for each in extras}

    def stubs(self) -> dict[str, str]:
        """Of all that are offered, by file name."""
        return {each.file_name: each.stub for each in self.offered().values()}

    def exercises(self) -> list[Exercise[Any]]:
        """Those chosen, in order. Raises `ParlourError` for an unknown name or a faulty file."""
        offered, wanted = self.offered(), set[str]()
        for name in self.only:
            if name not in offered and name not in PROJECTS:
                raise ParlourError(
                    f"Unknown exercise {name!r}: choose from {', '.join(offered)}, "
                    f"or the projects {', '.join(PROJECTS)}."
                )
            wanted.update([name] if name in offered else PROJECTS[name].exercises)
        chosen = [each for each in offered.values() if not self.only or each.name in wanted]
        return sorted(chosen, key=lambda each: each.place)


def starting_files(exercises: Sequence[Exercise[Any]]) -> dict[str, str]:
    """What a learner starts with, by file name."""
    rows = (f"| [{e.title}]({e.name}.md) | `{e.file_name}` | {e.points} |\n" for e in exercises)
    files = {"README.md": _INTRODUCTION + "".join(rows)}
    for each in exercises:
        files |= {f"{each.name}.md": each.page, each.file_name: each.stub}
    return files


def start(folder: Path, exercises: Sequence[Exercise[Any]]) -> Iterator[tuple[Path, bool]]:
    """Write those that the folder lacks. Gives each path, and whether it was written."""
    if folder.exists() and not folder.is_dir():
        raise ParlourError(f"{folder} is a file, not a folder.")
    for name, text in starting_files(exercises).items():
        path = folder / name
        if is_new := not (path.exists() or path.is_symlink()):
            write_atomically(path, text.encode())
        yield path, is_new


@cache
def _load(file_name: str, source: str) -> Exercise[Any]:
    module = sys.modules[f"extra {file_name}"] = ModuleType(f"extra {file_name}")
    try:
        exec(compile(source, file_name, "exec"), vars(module))
        exercise = vars(module).get("EXERCISE")
        if not isinstance(exercise, Exercise):
            raise ParlourError(f"{file_name} must define EXERCISE = Exercise(...).")
        if not (exercise.name.isidentifier() and exercise.name.islower()):
            raise ParlourError(f"The exercise in {file_name} needs a lower-case Python name.")
        if not [exercise.picture(case) for case in exercise.cases_for(0)] or exercise.points <= 0:
            raise ParlourError(f"The exercise in {file_name} needs cases and points.")
    except ParlourError:
        raise
    except Exception as error:
        theirs = error.__traceback__ and error.__traceback__.tb_next
        lines = "".join(traceback.format_exception(type(error), error, theirs)).rstrip()
        raise ParlourError(f"The exercise in {file_name} failed.\n{lines}") from error
    return exercise
