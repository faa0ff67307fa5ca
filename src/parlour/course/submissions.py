"""Finding each learner's files in what a teacher was handed."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from parlour.course.folders import Folder, Reader, is_zip_name, read_tree
from parlour.errors import ParlourError
from parlour.support.reading import decode, read_bytes

MAX_SOURCE_BYTES = 500_000
MAX_SOURCE_FILES = 200
GRADEBOOK = "gradebook.csv"

_CANVAS_FILE = re.compile(r"([^_]+)_(?:LATE_)?(\d+)_\d+_(.+?)(?:-\d+)?(\.py)", re.IGNORECASE)
"""Canvas puts all uploads in one folder, as LEARNER_ID_UPLOAD_FILE, and numbers repeats."""
_EXPORT_FILES = {"submission_metadata.yml"}


@dataclass(frozen=True)
class Submission:
    name: str
    files: dict[str, str]
    """The source of each Python file, by its name."""
    refused: dict[str, str] = field(default_factory=dict)
    """Why a file could not be used, by its name."""
    problem: str = ""
    """Why some or all of it could not be opened."""

    def why_missing(self, file_name: str) -> str:
        return self.refused.get(file_name) or self.problem or f"There is no {file_name}."


def find_submissions(
    paths: Sequence[Path],
    wanted: Collection[str],
    notify: Callable[[str], None],
) -> list[Submission]:
    """Each path is one learner's work or a class's. `wanted` are the exercises' file names.

    No two have the same name. Raises `ParlourError` for a missing path, or if there is no work.
    """
    found: list[Submission] = []
    has_work = False
    for path in paths:
        if not path.exists():
            raise ParlourError(f"There is no folder or zip {path}.")
        if path.is_file() and path.suffix.lower() == ".py":
            tree = Folder({path.name: partial(read_bytes, path)})
        else:
            tree = read_tree(path)
        has_work |= _holds_work(tree, wanted)
        for name, folder in _learners(path.resolve().name, tree, wanted, notify):
            found.append(_gather(name[:-4] if is_zip_name(name) else name, folder, wanted))
    if not has_work:
        problem = next((each.problem for each in found if each.problem), "")
        places = ", ".join(map(str, paths))
        raise ParlourError(problem or f"{places} holds no exercise's file, such as {min(wanted)}.")
    for each in found:
        for trouble in filter(None, [each.problem, *each.refused.values()]):
            notify(f"{each.name}: {trouble}")
    names = distinct([each.name for each in found])
    return [replace(each, name=name) for each, name in zip(found, names, strict=True)]


def distinct(names: Sequence[str]) -> list[str]:
    """With a number after any that repeats an earlier one, even in another case."""
    taken: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for name in names:
        free = name
        while free.casefold() in taken:
            repeats[name] += 1
            free = f"{name} ({repeats[name] + 1})"
        taken[free.casefold()] = free
    return list(taken.values())


def _learners(
    name: str, top: Folder, wanted: Collection[str], notify: Callable[[str], None]
) -> Iterator[tuple[str, Folder]]:
    folder = top
    strays: list[str] = []
    while True:
        _sort_canvas_files(folder)
        folder.folders = {  # the reports of an earlier marking are no learner's
            key: each
            for key, each in folder.folders.items()
            if GRADEBOOK not in each.files or _holds_work(each, wanted)
        }
        inner = list(folder.folders.values())
        if len(inner) != 1 or _has_work(folder, wanted) or not _holds_work(inner[0], wanted):
            break
        strays += folder.files
        folder = inner[0]  # a mere wrapper
    workers = [each for each in inner if _holds_work(each, wanted)]
    if workers and not _has_work(folder, wanted):
        strays += folder.files
    if strays := [stray for stray in strays if stray not in _EXPORT_FILES]:
        notify(f"Not marked, being in nobody's folder or zip: {', '.join(strays)}.")
    if _has_work(folder, wanted) and len(workers) < 2:
        if workers:
            notify(f"{name} is marked as one learner's, though a folder in it also holds work.")
        # A zip is named after its sender. A folder with one member is a class of one.
        is_class = not is_zip_name(name) and not _has_work(top, wanted)
        yield next(iter(top.folders)) if is_class else name, folder
    elif not workers:
        yield name, top
    else:
        if _has_work(folder, wanted):
            yield name, Folder(folder.files)
        yield from sorted(folder.folders.items())


def _sort_canvas_files(folder: Folder) -> None:
    for name in list(folder.files):
        if parts := _CANVAS_FILE.fullmatch(name):
            own = folder.folders.setdefault(f"{parts[1]}_{parts[2]}", Folder())
            own.files[parts[3] + parts[4]] = folder.files.pop(name)


def _has_work(folder: Folder, wanted: Collection[str]) -> bool:
    return any(name.lower() in wanted for name in folder.files)


def _holds_work(folder: Folder, wanted: Collection[str]) -> bool:
    names = (name for level in folder.levels() for each in level for name in each.files)
    return any(name.lower() in wanted or _CANVAS_FILE.fullmatch(name) for name in names)


def _gather(name: str, top: Folder, wanted: Collection[str]) -> Submission:
    """Of files with one name, the least deeply nested is taken."""
    copies: dict[str, list[Reader]] = {}
    problem = ""
    for level in top.levels():
        nearer = set(copies)
        for folder in level:
            problem = problem or folder.problem
            for spelt, read in folder.files.items():
                file_name = spelt.lower() if spelt.lower() in wanted else spelt
                if file_name.endswith(".py") and file_name not in nearer:
                    copies.setdefault(file_name, []).append(read)
    if sum(map(len, copies.values())) > MAX_SOURCE_FILES:
        return Submission(name, {}, problem=f"It has more than {MAX_SOURCE_FILES} Python files.")
    files, refused = {}, {}
    for file_name, readers in copies.items():
        try:
            content, *others = {read(MAX_SOURCE_BYTES) for read in readers}
            if others:
                raise ParlourError("There are differing copies: hand in only one.")
            files[file_name] = decode(content)
        except ParlourError as error:
            refused[file_name] = f"{file_name}: {error}"
    return Submission(name, files, refused, problem)
