"""How each teaching platform names the files in a class's download. To add one, add a row."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.support.class_downloads.files import File
from parlour.support.reading import decode

MAX_LIST_BYTES = 100_000_000

_MONTHS = (  # How they begin in the languages of western Europe.
    *("jan|ene|gen", "f[eé][bv]", "m[aä]r|maa|mrt", "a[pbv]r", "ma[iyg]|mei", "jui?n|giu"),
    *("jui?l|lug", "aug|ago|ao[uû]", "se[pt]", "o[ckut]t", "nov", "d[eéi][cz]"),
)
_ATTEMPT = r"_[^\W\d_]+_(?P<upload>\d{4}(?:-\d\d){5})"  # "attempt", in the site's language


class Person(NamedTuple):
    name: str
    id: str = ""
    """The platform's own, if the download has it."""


Names = Mapping[Person, Sequence[Person]]
"""Who is behind each name that the paths give. A group's upload has several."""


def _numbers(upload: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", upload)))


@dataclass(frozen=True)
class Platform:
    name: str
    patterns: tuple[str, ...]
    """Of a whole path, with the groups `name` and `file`, and perhaps `id` and `upload`."""
    own_files: str = "(?!)"
    """The paths of what the platform adds."""
    order: Callable[[str], tuple[int, ...]] = _numbers
    """Of an `upload`."""
    real_names: Callable[[Sequence[Person], Sequence[File]], Names] = lambda people, own: {}
    """Looked up in its own files."""
    has_lasting_ids: bool = False
    """Whether a learner has the same id in every assignment."""
    numbers_each_file: bool = False
    """Whether no two files have the same `upload`."""

    def match(self, path: str) -> dict[str, str] | None:
        matches = (re.fullmatch(pattern, path) for pattern in self.patterns)
        return next((each.groupdict("") for each in matches if each), None)


def _brightspace_time(upload: str) -> tuple[int, ...]:
    """As in `Mar 1, 2024 905 PM`, `1 mars 2024 21 h 05` or `2024-03-01 2105`. Else unordered."""
    found = re.fullmatch(r"(.*?)\D(\d\d?)\D{0,3}(\d\d)\s*(?:([ap])\W*m\W*)?", upload.lower())
    if not found:
        return ()
    hour = int(found[2]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[2])
    months = [n for n, start in enumerate(_MONTHS, 1) if re.search(rf"\b(?:{start})", found[1])]
    match *_numbers(found[1]), *months:
        case (year, month, day) if year > 31:
            return year, month, day, hour, int(found[3])
        case (day, year, month) if months:
            return year, month, day, hour, int(found[3])
    return ()


def _gradescope_names(people: Sequence[Person], own: Sequence[File]) -> Names:
    import yaml

    names = {}
    for file in own:
        try:
            listed = yaml.load(decode(file.read(MAX_LIST_BYTES)), yaml.BaseLoader)
            for folder, details in listed.items():
                names[Person(folder)] = [
                    Person(each[":name"], each.get(":sid") or each.get(":email", ""))
                    for each in details[":submitters"]
                ]
        except (ParlourError, yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
            raise ParlourError(
                f"{file.name} is damaged. Export it again, or go by numbers with --layout folders."
            ) from error
    return names


def _blackboard_names(people: Sequence[Person], own: Sequence[File]) -> Names:
    """The paths run the task and the user together. A receipt begins `Name: Ann Lee (alee)`."""
    start = os.path.commonprefix([each.name for each in people])  # noqa: RUF071 (not paths)
    task = start.rpartition("_")[0]
    users = {each: each.name.removeprefix(f"{task}_") for each in people}
    names = {each: [Person(user, user)] for each, user in users.items()}
    for receipt in own:
        with suppress(ParlourError):
            if found := re.match(r".+?[:\uff1a] *(.+) \((.+)\)", decode(receipt.read(1 << 20))):
                names[Person(re.split(_ATTEMPT, receipt.name)[0])] = [Person(*found.groups())]
    return names


_FILE = r"(?P<file>.*)"
_CANVAS_UPLOAD = rf"(?:(?P<upload>[1-9]\d*)_|(?=(?:text|link)\.html$)){_FILE}"
_SUBMITTED = "(?i:Submitted files|Übermittelte Dateien|Archivos enviados)"
_WORKING = "(?i:Working files|Arbeitsdateien|Archivos de trabajo|Fichiers de travail|作業ファイル)"

PLATFORMS = (
    Platform(
        "Moodle",  # Ann Lee_11_assignsubmission_file_/dfs.py, with or without the folder
        (rf"(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?/?{_FILE}",),
    ),
    Platform(
        "Blackboard",  # Search_alee_attempt_2024-03-01-10-00-00_dfs.py
        (rf"(?P<name>[^/]+){_ATTEMPT}(?:_|\.txt$){_FILE}",),
        own_files=rf"[^/]+{_ATTEMPT}\.txt",
        real_names=_blackboard_names,
        has_lasting_ids=True,
    ),
    Platform(
        "Brightspace",  # 1001-555 - Ann Lee - Mar 1, 2024 1005 AM - dfs.py, or with a folder
        (
            r"(?P<id>\d+)-\d+ - (?P<name>[^/]+?)(?: - [^/]+?)?? ?- "  # a group, and its sender
            rf"(?P<upload>(?:(?! - )[^/])*(?<!\d)20\d\d\D[^/]*?\d\d[^/]*?)(?: - |/){_FILE}",
        ),
        own_files=r"index\.html",
        order=_brightspace_time,
        has_lasting_ids=True,
    ),
    Platform(
        "Gradescope",  # submission_20011/dfs.py
        (rf"(?P<name>submission_(?P<upload>\d+))/{_FILE}",),
        own_files=r"submission_metadata\.yml",
        real_names=_gradescope_names,
        has_lasting_ids=True,
    ),
    Platform(
        "Canvas",  # leeann_LATE_101_9001_dfs.py, team_2_101_9001_dfs.py, anon_qX7fA_9001_dfs.py
        (
            rf"(?:LATE_)?(?P<name>anon_[A-Za-z0-9]{{5}})_{_CANVAS_UPLOAD}",
            rf"(?P<name>[^/]*[^\d/])(?P<id>\d+)_question_\d+_{_CANVAS_UPLOAD}",  # from a quiz
            r"(?P<name>[^/]+?(?:_\d\d?(?=_(?:LATE_)?\d+_[1-9]\d\d+_))?)"
            rf"(?:_LATE|[_-]late)?_(?P<id>[1-9]\d*)_{_CANVAS_UPLOAD}",
        ),
        has_lasting_ids=True,
        numbers_each_file=True,
    ),
    Platform(
        "Teams",  # Submitted files/Ann Lee/Search/Version 2/dfs.py
        (
            rf"(?:{_SUBMITTED}/)?+(?!{_WORKING}/)(?P<name>[^/]+)/[^/]+/"
            rf"(?:Vers\w+|バージョン) (?P<upload>\d+)/{_FILE}",
            rf"{_SUBMITTED}/(?P<name>[^/]+)/{_FILE}",
        ),
        own_files=rf"{_WORKING}/.*",
    ),
    Platform(
        "nbgrader",  # submitted/alee/search/dfs.py
        (rf"submitted/(?P<name>[^/]+)/{_FILE}",),
        own_files=r"(?:source|release|autograded|feedback)/.*",
    ),
)

BY_NAME = {each.name: each for each in PLATFORMS}


def has_lasting_ids(layout: str) -> bool:
    return layout in BY_NAME and BY_NAME[layout].has_lasting_ids
