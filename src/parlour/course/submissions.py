"""Each learner's exercises, from what a teacher was handed."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from parlour.course.rules import Files
from parlour.errors import ParlourError
from parlour.support.class_downloads.copies import (
    Folder,
    best_copy,
    meant_name,
    place_of,
    source_of,
)
from parlour.support.class_downloads.files import File, open_files
from parlour.support.class_downloads.learners import Finder, Layout, Learner, told_apart
from parlour.support.imports import needed_by

Stubs = Mapping[str, str]
"""Of all the exercises on offer, by file name."""

_GRADESCOPE_FOLDER = "submission"
_REPORT = re.compile(r"(gradebook\.csv|marks\.json|feedback\.html|results\.json)(\.original-\d+)?")


@dataclass(frozen=True)
class Submission:
    name: str
    files: Files
    places: dict[str, str]
    """Where each exercise is among `files`, by its file's usual name, as are the next two."""
    sources: dict[str, str] = field(default_factory=dict)
    """What the learner called it."""
    refused: dict[str, str] = field(default_factory=dict)
    """Why it could not be used."""
    notes: Sequence[str] = ()
    """On the files that are not marked."""
    layout: str = ""
    id: str = ""

    def why_missing(self, file_name: str) -> str:
        return self.refused.get(file_name) or f"There is no {file_name}."


@contextmanager
def open_learners(
    paths: Sequence[Path], stubs: Stubs, notify: Callable[[str], None], layout: Layout = "auto"
) -> Iterator[list[Learner]]:
    """Each path is one learner's work or a class's. No two learners have the same name.

    Raises `ParlourError` for a missing or ambiguous path, or if there is no work.
    """
    finder = Finder(lambda file: _exercise_in(file, stubs), notify)
    with ExitStack() as stack:
        found: list[Learner] = []
        has_work = False
        for path in paths:
            listing = stack.enter_context(open_files(path))
            files = [file for file in listing if not _REPORT.fullmatch(file.name)]
            is_one = layout == "one" or (layout == "auto" and path.name == _GRADESCOPE_FOLDER)
            learners = finder.learners(path, files, "one" if is_one else layout)
            has_work |= is_one or any(finder.work_in(f) for each in learners for f in each.files)
            found += learners
        if not has_work:
            problem = next((f.problem for each in found for f in each.files if f.problem), "")
            places = ", ".join(map(str, paths))
            raise ParlourError(
                f"{places} holds no exercise's file, such as dfs.py. {problem}".strip()
            )
        yield told_apart(found)


def read_submission(learner: Learner, stubs: Stubs) -> Submission:
    copies, folder = defaultdict(list), Folder.of(learner.files)
    for file in learner.files:
        if name := _exercise_in(file, stubs):
            copies[name].append(file)

    def is_stub(file: File) -> bool:
        with suppress(ParlourError):
            return source_of(file).split() == stubs[_exercise_in(file, stubs) or ""].split()
        return False

    for place, file in list(folder.origins.items()):
        if _exercise_in(file, stubs) and is_stub(file):  # It must not hide the work from an import.
            del folder.contents[place]
    places, sources, refused = {}, {}, {}
    for name, files in copies.items():
        try:
            file = best_copy(files, is_stub)
            place = str(PurePosixPath("/", place_of(file)).with_name(name))[1:]
            if ".." in place.split("/"):
                raise ParlourError("Its path leads out of the zip.")
            folder.put(place, file)
        except ParlourError as error:
            refused[name] = f"{name}: {error}"
            folder.problems |= {each.path: str(error) for each in files}
        else:
            places[name], sources[name] = place, file.path
    if unopened := next((f for f in learner.files if f.problem and not f.name), None):
        refused = {name: unopened.problem for name in stubs if name not in places} | refused
    used = [folder.origins[place] for place in needed_by(folder.contents, places.values())]
    handout = {"README.md", *(name.replace(".py", ".md") for name in stubs)}
    own = [file for file in learner.files if file.name not in handout or not places]
    notes = folder.notes("marked", own, used)
    return Submission(
        learner.name, folder.contents, places, sources, refused, notes, learner.layout, learner.id
    )


def _exercise_in(file: File, stubs: Stubs) -> str | None:
    name = meant_name(file.name).lower()
    name = name if name in stubs else re.sub(r"[ -]", "_", name)
    return name if name in stubs else None
