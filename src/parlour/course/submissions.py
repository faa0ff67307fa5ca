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
from parlour.support.class_downloads.learners import Finder, Layout, Learner
from parlour.support.imports import needed_by

Stubs = Mapping[str, str]
"""Of all the exercises on offer, by file name."""

_GRADESCOPE_FOLDER = "submission"
_NO_SOLUTION = re.compile(r"_(?:test|helper|util)s?_")
_REPORT = re.compile(
    r"((gradebook|canvas|moodle)\.csv|(marks|results)\.json|(feedback|similarity)\.html)"
    r"(\.original-\d+)?"
)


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
    filed_as: str = ""

    def why_missing(self, file_name: str) -> str:
        return self.refused.get(file_name) or f"There is no {file_name}."


@contextmanager
def open_learners(
    paths: Sequence[Path], stubs: Stubs, notify: Callable[[str], None], layout: Layout = "auto"
) -> Iterator[list[Learner]]:
    """Each path is one learner's work or a class's. No two learners have the same name.

    Raises `ParlourError` for a missing or ambiguous path, or if there is no work.
    """
    finder = Finder(lambda file: _exactly(file, stubs), notify)
    lenient = Finder(lambda file: _exercise_in(file, stubs), notify)
    with ExitStack() as stack:
        found: list[Learner] = []
        has_work = False
        for path in paths:
            listing = stack.enter_context(open_files(path))
            files = [file for file in listing if not _REPORT.fullmatch(file.name)]
            is_one = layout == "one" or (layout == "auto" and path.name == _GRADESCOPE_FOLDER)
            # Beside exact names, `ideas/dfs_2.py` is no sign of a learner called "ideas".
            chosen = finder if any(map(finder.work_in, files)) else lenient
            learners = chosen.learners(path, files, "one" if is_one else layout)
            has_work |= is_one or any(_copies(each.files, stubs) for each in learners)
            found += learners
        if not has_work:
            problem = next((f.problem for each in found for f in each.files if f.problem), "")
            places = ", ".join(map(str, paths))
            raise ParlourError(
                f"{places} holds no exercise's file, such as dfs.py. {problem}".strip()
            )
        yield lenient.one_each(found)


def read_submission(learner: Learner, stubs: Stubs, verb: str = "marked") -> Submission:
    copies, folder = _copies(learner.files, stubs), Folder.of(learner.files)
    for place, file in folder.origins.items():
        if _is_stub(file, stubs):  # It must not hide the work from an import.
            del folder.contents[place]
    places, sources, refused = {}, {}, {}
    for name, files in copies.items():
        try:
            file = best_copy(files, lambda it: _is_stub(it, stubs))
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
    notes = folder.notes(verb, own, used)
    who = learner.layout, learner.id, learner.filed_as
    return Submission(learner.name, folder.contents, places, sources, refused, notes, *who)


def code_in(paths: Sequence[Path], stubs: Stubs, notify: Callable[[str], None]) -> dict[str, str]:
    """One learner's exercises, by file name. `notify` hears of the files that are left out."""
    codes: dict[str, str] = {}
    with open_learners(paths, stubs, notify, "one") as learners:
        for work in (read_submission(each, stubs, "opened") for each in learners):
            codes |= {name: str(work.files[place]) for name, place in work.places.items()}
            helpers = needed_by(work.files, work.places.values()) - {*work.places.values()}
            for note in [*work.notes, *(f"Not opened: {it}." for it in sorted(helpers))]:
                notify(note)
    if not codes:
        raise ParlourError("That holds no exercise's file, such as dfs.py.")
    return codes


def _copies(files: Sequence[File], stubs: Stubs) -> dict[str, list[File]]:
    """Of each exercise. With no other that is written, a lone `ann_dfs.py` is one of `dfs.py`."""
    exact: dict[str, list[File]] = defaultdict(list)
    renamed: dict[str, list[File]] = defaultdict(list)
    for file in files:
        if name := _exercise_in(file, stubs):
            (exact if _exactly(file, stubs) else renamed)[name].append(file)
    for name, others in renamed.items():
        is_lone = len({meant_name(each.name) for each in others}) == 1
        if is_lone and all(_is_stub(each, stubs) for each in exact.get(name, ())):
            exact[name] += others
    return exact


def _is_stub(file: File, stubs: Stubs) -> bool:
    with suppress(ParlourError):
        if name := _exactly(file, stubs):
            return source_of(file).split() == stubs[name].split()
    return False


def _exactly(file: File, stubs: Stubs) -> str | None:
    name = _exercise_in(file, stubs)
    return name if name and _words(file) == _words(File(name)) else None


def _exercise_in(file: File, stubs: Stubs) -> str | None:
    """The one that it is named after, perhaps among other words."""
    words = _words(file)
    named = [name for name in stubs if f"_{name.removesuffix('.py').lower()}_" in words]
    longest = max(named, key=len, default="")
    is_clear = words.endswith("_py") and all(name[:-3] in longest for name in named)
    return (
        longest
        if named and is_clear and not _NO_SOLUTION.search(words.replace(longest[:-3], ""))
        else None
    )


def _words(file: File) -> str:
    return re.sub(r"(?:%20|[\W_])+", "_", f"_{meant_name(file.name).lower()}")
