"""One learner's folder, put together from their uploads: which copy of each file counts."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from parlour.errors import ParlourError
from parlour.support.class_downloads.files import File, is_zip
from parlour.support.class_downloads.learners import listed
from parlour.support.reading import decode

MAX_SOURCE_BYTES = 500_000
MAX_FOLDER_BYTES = 20_000_000
MAX_FOLDER_FILES = 1000

_COPY = re.compile(
    r"(?i)(?:copy of )?(?P<stem>.+?)(?: ?- ?copy| copy| - コピー)*(?: ?\((\d+)\)|[- ](\d\d?))*"
    r"(?P<suffix>(?:\.py(?: ?\(\d+\)|-\d+)?)+(?:\.txt)?|\.\w+)"
)
_DOCUMENT = re.compile(
    r"(?i).*\.(pdf|docx?|pptx?|odt|pages|html?|png|jpe?g|heic|gif|mp4|mov|rar|7z)"
)
_VERSION = re.compile(r"(?i)(?:^|/)(?:v|vers\w*?|attempt)[ _-]?(\d{1,9})/")
_SET_ASIDE = re.compile(r"(?i)(?:^|/)(?:old|backups?|drafts?|archive|starter|handout)[\W\d_]*/")


def meant_name(name: str) -> str:
    """`dfs.py` for `dfs (1).py`, `dfs-2.py`, `dfs.py.txt` or `dfs.ipynb`."""
    if not (parts := _COPY.fullmatch(name)):
        return name
    is_code = re.match(r"(?i)\.(py\b|ipynb)", parts["suffix"])
    return parts["stem"] + (".py" if is_code else parts["suffix"])


def place_of(file: File) -> str:
    """Its path once each zip is unpacked where it lies, and it has the name that was meant."""
    folders = [part for part in file.path.split("/")[:-1] if not is_zip(part)]
    return "/".join([*folders, meant_name(file.name)])


def source_of(file: File) -> str:
    """The Python in it, which for a notebook is its code cells. Raises `ParlourError`."""
    if not file.name.lower().endswith(".ipynb"):
        return decode(file.read(MAX_SOURCE_BYTES))
    try:
        cells = json.loads(decode(file.read(MAX_FOLDER_BYTES)))["cells"]
        code = "\n".join("".join(each["source"]) for each in cells if each["cell_type"] == "code")
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise ParlourError("The notebook is damaged.") from error
    return re.sub(r"(?m)^(?=[%!])", "# ", code.encode(errors="replace").decode())


def best_copy(
    copies: Sequence[File], is_untouched: Callable[[File], bool] = lambda _: False
) -> File:
    """The one that counts. Raises `ParlourError` if nothing decides between two that differ."""

    def rank(file: File) -> tuple[object, ...]:
        untouched, is_exact = is_untouched(file), meant_name(file.name) == file.name
        is_packed = any(map(is_zip, file.path.split("/")))
        return (
            () if untouched and is_packed else file.upload,  # It only came along with other work.
            not untouched,
            not _SET_ASIDE.search(file.path),
            [int(number) for number in _VERSION.findall(file.path)],
            not file.name.lower().endswith(".ipynb"),
            -file.path.count("/"),
            is_exact,
            [int(number) for number in re.findall(r"\d+", file.name)],
        )

    best, *others = sorted(copies, key=rank, reverse=True)
    for other in others:
        if rank(other) == rank(best) and _content(other) != _content(best):
            raise ParlourError(f"{best.path} and {other.path} are differing copies: hand in one.")
    return best


@dataclass
class Folder:
    contents: dict[str, str | bytes] = field(default_factory=dict)
    """Python as text, and data as it came, by place."""
    origins: dict[str, File] = field(default_factory=dict)
    """By place."""
    problems: dict[str, str] = field(default_factory=dict)
    """Why a file could not be used, by its path."""

    @classmethod
    def of(cls, files: Iterable[File], keeps_copies: bool = False) -> "Folder":
        """Documents and pictures are not read. Past the limits, the largest data are left out.

        With `keeps_copies`, `bot-1.py` and `bot-2.py` are two files, and not copies of one.
        """
        folder, copies = cls(), defaultdict(list)
        for file in files:
            if file.problem:
                folder.problems[file.path] = file.problem
            elif file.name and not _DOCUMENT.fullmatch(file.name):
                place = file.path if keeps_copies and file.name.endswith(".py") else place_of(file)
                copies[place].append(file)
                if not place.endswith(".py") and meant_name(file.name) != file.name:
                    copies[str(PurePosixPath(place).with_name(file.name))].append(file)
        order = sorted(copies, key=lambda it: (not it.endswith(".py"), copies[it][0].size))
        spare_bytes = MAX_FOLDER_BYTES
        for number, place in enumerate(order):
            try:
                file = best_copy(copies[place])
                if number >= MAX_FOLDER_FILES or file.size > spare_bytes:
                    limits = f"{MAX_FOLDER_FILES:,} files and {MAX_FOLDER_BYTES:,} bytes"
                    raise ParlourError(f"One learner's work is limited to {limits}.")
                spare_bytes -= file.size
                folder.put(place, file)
            except ParlourError as error:
                folder.problems[copies[place][0].path] = str(error)
        return folder

    def put(self, place: str, file: File) -> None:
        self.contents[place], self.origins[place] = _content(file), file

    def notes(self, noun: str, files: Iterable[File], used: Iterable[File]) -> list[str]:
        """Sentences on whichever of `files` are not `used`, or could not be."""
        by_problem, known = defaultdict(list), set(used)
        for file in files:
            if file not in known and (file.name or file.problem):
                by_problem[self.problems.get(file.path, "")].append(file)
        return [
            f"Not {noun}: {listed(_label(each, known) for each in group)}. {problem}".rstrip()
            for problem, group in by_problem.items()
        ]


def _label(file: File, used: Iterable[File]) -> str:
    is_earlier = any(
        each.upload > file.upload and place_of(each) == place_of(file) for each in used
    )
    return (file.path.rstrip("/") or "the upload") + " (an earlier upload)" * is_earlier


def _content(file: File) -> str | bytes:
    return source_of(file) if meant_name(file.name).endswith(".py") else file.read(MAX_FOLDER_BYTES)
