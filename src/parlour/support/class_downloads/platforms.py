"""How each teaching platform names the files in a class's download. To add one, add a row."""

import calendar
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
    """As in `Mar 1, 2024 905 PM` or `1 March 2024 2105`. Uploads in other forms are not ordered."""
    text = upload.lower()
    months = [n for n in range(1, 13) if calendar.month_abbr[n].lower() in text]
    found = re.search(r"(\d{1,2})\D+(\d{4})\D+(\d{1,2})\D?(\d\d)\s*([ap]?)", text)
    if not (months and found):
        return ()
    day, year, hour, minute = map(int, found.groups()[:4])
    hour = hour % 12 + 12 * (found[5] == "p") if found[5] else hour
    return year, months[0], day, hour, minute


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
            r"(?P<id>\d+)-\d+ - (?P<name>[^/]+?) ?- (?P<upload>(?:(?! - )[^/])*\d{4}[^/]*?)"
            rf"(?: - |/){_FILE}",
        ),
        own_files=r"index\.html",
        order=_brightspace_time,
        has_lasting_ids=True,
    ),
    Platform(
        "Gradescope",  # submission_20011/dfs.py
        (rf"(?P<name>submission_\d+)/{_FILE}",),
        own_files=r"submission_metadata\.yml",
        real_names=_gradescope_names,
        has_lasting_ids=True,
    ),
    Platform(
        "Canvas",  # leeann_LATE_101_9001_dfs.py, team_2_101_9001_dfs.py, anon_qX7fA_9001_dfs.py
        (
            rf"(?:LATE_)?(?P<name>anon_[A-Za-z0-9]{{5}})_{_CANVAS_UPLOAD}",
            r"(?P<name>[^/]+?(?:_\d\d?(?=_(?:LATE_)?\d+_[1-9]\d\d+_))?)"
            rf"_(?:LATE_|late_)?(?P<id>[1-9]\d*)_{_CANVAS_UPLOAD}",
        ),
        has_lasting_ids=True,
        numbers_each_file=True,
    ),
    Platform(
        "Teams",  # Submitted files/Ann Lee/Search/Version 2/dfs.py
        (
            r"(?:Submitted files/)?+(?!Working files/)(?P<name>[^/]+)/[^/]+/"
            rf"Version (?P<upload>\d+)/{_FILE}",
            rf"Submitted files/(?P<name>[^/]+)/{_FILE}",
        ),
        own_files=r"Working files/.*",
    ),
    Platform(
        "nbgrader",  # submitted/alee/search/dfs.py
        (rf"submitted/(?P<name>[^/]+)/{_FILE}",),
        own_files=r"(?:source|release|autograded|feedback)/.*",
    ),
)
