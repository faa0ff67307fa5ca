"""Whose is each file? By a platform's naming where one fits, and otherwise by the folders."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Literal

from parlour.errors import ParlourError
from parlour.support.class_downloads.files import File, is_zip
from parlour.support.class_downloads.platforms import PLATFORMS, Person, Platform, has_lasting_ids

Layout = Literal["auto", "one", "folders"]

ONE, FOLDERS, LOOSE = "one", "folders", "loose"

_NUMBERED = r"(?:[ _-]*\(?\d+[a-z]?\)?|[ _-]+[a-z])?"
_PART_OF_WORK = re.compile(
    r"(?i)(?:my[ _-]?)?(?:(?:week|wk|lab|hw|homework|assignment|project|part|task|exercise|ex|"
    r"question|unit|lesson|version|attempt|try|draft|old|new|final|backup|copy|archive|src|code|"
    r"lib|helper|util|test|doc|note|data|image|screenshot|report|marks|env|work|mine|course|solution|"
    rf"starter|handout|search|ghost|othello|pacman|parlour|parlour-course)s?{_NUMBERED}|[vq]\d+)"
)
"""Names that a learner gives to the folders of their own work."""
_PART_OF_CLASS = re.compile(
    rf"(?i)(?:section|sec|period|class|cohort|submissions|students|late|download|export){_NUMBERED}"
)
_MOST_NAMES_LISTED = 10


@dataclass(frozen=True)
class Learner:
    name: str
    files: Sequence[File]
    """With paths as the learner gave them."""
    layout: str
    """A platform's name, or `ONE`, `FOLDERS` or `LOOSE`."""
    id: str = ""
    filed_as: str = ""
    """The name in the platform's paths, which may be only a number."""


@dataclass(frozen=True)
class Finder:
    work_in: Callable[[File], str | None]
    """Which piece of work a file is, if any. One learner does each piece once."""
    notify: Callable[[str], None]
    keeps_loose_code: bool = False
    """Whether Python files that lie loose in a class are wanted, as a nameless `LOOSE` learner."""

    def learners(self, path: Path, files: Sequence[File], layout: Layout = "auto") -> list[Learner]:
        """Those whose `files` were found at `path`. Raises `ParlourError` if it is ambiguous."""
        name = path.resolve().name
        if layout == "one":
            return [Learner(_unzipped(name), files, ONE)]
        if layout == "folders":
            loose, folders = _split(files)
            while len(folders) == 1 and not self._work(loose):
                inner_loose, inner = _split(*folders.values())
                if len(inner) < 2 or self._work(inner_loose):
                    break
                loose, folders = loose + inner_loose, inner
            return self._class(loose, folders)
        if self.keeps_loose_code and _has_code(_split(files)[0]):
            return self._by_platform(files) or self._class(*_split(files))
        return self._find([name], files)

    def one_each(self, learners: Sequence[Learner]) -> list[Learner]:
        """Someone found twice is joined. Namesakes get their ids after their names, or numbers."""
        joined: list[Learner] = []
        for each in learners:
            at = next((n for n, it in enumerate(joined) if self._is_same(it, each)), None)
            if at is None:
                joined.append(each)
            else:
                joined[at] = replace(joined[at], files=[*joined[at].files, *each.files])
        uses = Counter(each.name.casefold() for each in joined)
        for at, each in enumerate(joined):
            has_namesake = each.id and uses[each.name.casefold()] > 1
            name = f"{each.name} ({each.id})" if has_namesake else each.name
            joined[at] = replace(each, name=unused_name(name, (it.name for it in joined[:at])))
        return joined

    def _is_same(self, one: Learner, other: Learner) -> bool:
        """By a lasting id, or else by a name whose two folders hold different pieces of work."""
        if (one.name, one.layout) != (other.name, other.layout):
            return False
        if one.id and has_lasting_ids(one.layout):
            return one.id == other.id
        first, second = (set(self._work(each.files)) for each in (one, other))
        return bool(first and second) and first.isdisjoint(second)

    def _find(self, names: list[str], files: Sequence[File]) -> list[Learner]:
        """`names` are of the folders that lead here."""
        if found := self._by_platform(files):
            return found
        loose, folders = _split(files)
        working = {name: inner for name, inner in folders.items() if self._work(inner)}
        people = self._people(working)
        as_one = [Learner(_likeliest_name(names), files, ONE)]
        if self._work(loose) or not working:
            is_class = len(people) > 1 or (
                self.keeps_loose_code and not (working or _has_code(loose))
            )
            return self._class(loose, folders) if is_class else as_one
        if sections := self._sections(working):
            found = [each for name in sections for each in self._find([name], folders.pop(name))]
            found = [replace(it, layout=FOLDERS) if it.layout == ONE else it for it in found]
            return found + self._class(loose, folders)
        if len(working) == 1:
            [(name, inner)] = working.items()
            others = self._people({key: folders[key] for key in folders if key != name})
            if people and others:
                return self._class(loose, folders)
            found = self._find([*names, name], inner)
            if found[0].layout == ONE:
                return [replace(found[0], files=files)]
            return found + self._class([f for f in files if not f.path.startswith(f"{name}/")], {})
        if not people:
            return as_one
        if not self._repeats_work(working.values()) and not all(map(is_zip, working)):
            raise ParlourError(
                f"Are {listed(working)} one learner's folders, or a learner each? "
                "Say which with --layout one or --layout folders."
            )
        return self._class(loose, folders)

    def _by_platform(self, files: Sequence[File]) -> list[Learner]:
        for platform in PLATFORMS:
            uploads, own, rest = _sort(platform, files)
            loose, folders = _split(rest)
            if claimed := self._work(chain(*uploads.values())):
                fits = self.keeps_loose_code or len(claimed) > len(self._work(loose))
            else:
                fits = len(uploads) > 1 and not self._work(files)
            if not fits:
                continue
            if unused := {file.path.partition("/")[0] for file in own if "/" in file.path}:
                self.notify(f"Left out, as nobody handed it in: {listed(sorted(unused))}.")
            names = platform.real_names(list(uploads), own)
            found = [
                Learner(person.name, work, platform.name, person.id, key.name)
                for key, work in uploads.items()
                for person in names.get(key) or [key]
            ]
            return found + self._class(loose, folders)
        return []

    def _sections(self, working: dict[str, list[File]]) -> list[str]:
        """The folders that hold learners, where there are several such or others beside them."""
        if len(working) == 1:
            return []
        downloads = {name for name in working if self._is_download(working[name])}
        nested = [it for it in working if it in downloads or not self._work(_split(working[it])[0])]
        alike = [name for name in nested if self._looks_like_class(working[name])]
        named = [it for it in nested if it in downloads or _PART_OF_CLASS.fullmatch(_unzipped(it))]
        if 2 * len({*alike, *named}) > len(working):
            return nested
        if 2 * len(alike) == len(working) and not named:
            raise ParlourError(
                f"Is {alike[0]} one learner, or a section of the class? For a learner, add "
                "--layout folders. For sections, name each one's folder in the command."
            )
        return named

    def _looks_like_class(self, files: Sequence[File]) -> bool:
        folders = _split(files)[1]
        return self._repeats_work(folders[name] for name in self._people(folders))

    def _is_download(self, files: Sequence[File]) -> bool:
        return any(self._work(work) for it in PLATFORMS for work in _sort(it, files)[0].values())

    def _class(self, loose: Sequence[File], folders: dict[str, list[File]]) -> list[Learner]:
        """A learner who handed in no work still gets a row."""
        people, found, strays = self._people(folders), [], list(loose)
        for name, inner in folders.items():
            if name in people or self._work(inner):
                found.append(Learner(_unzipped(name), inner, FOLDERS))
            else:
                strays += [replace(file, path=f"{name}/{file.path}") for file in inner]
        if self.keeps_loose_code and _has_code(loose):
            return [Learner("", strays, LOOSE), *found]
        if strays:
            paths = listed(file.path for file in strays)
            self.notify(f"Left out, being in nobody's folder or zip: {paths}.")
        return found

    def _people(self, folders: dict[str, list[File]]) -> list[str]:
        """The folders that may be named after someone, and not after the work in them."""
        return [
            name
            for name, inner in folders.items()
            if not _PART_OF_WORK.fullmatch(_unzipped(name))
            and f"{_unzipped(name).lower()}.py" not in self._work(inner)
            and not any(file.path == "__init__.py" and not self._work(inner) for file in inner)
        ]

    def _work(self, files: Iterable[File]) -> list[str]:
        """A platform's prefix may still be on a file that lies further in."""
        pieces = (self.work_in(each) or self.work_in(_unprefixed(each)) for each in files)
        return list(filter(None, pieces))

    def _repeats_work(self, folders: Iterable[Sequence[File]]) -> bool:
        counts = Counter(piece for files in folders for piece in set(self._work(files)))
        return any(count > 1 for count in counts.values())


def describe(learners: Sequence[Learner]) -> str:
    """Who was found, and by which layout."""
    names = defaultdict(list)
    for each in learners:
        names[each.layout].append(each.name)
    return "\n".join(
        f"Found {len(found)} learner{'s' * (len(found) != 1)} (layout: {layout}): "
        f"{', '.join(found)}."
        for layout, found in names.items()
        if layout != LOOSE
    )


def unused_name(name: str, taken: Iterable[str]) -> str:
    """With a number after it if it is taken, even in another case."""
    folded = {each.casefold() for each in taken}
    names = (f"{name} ({n})" if n > 1 else name for n in range(1, len(folded) + 2))
    return next(each for each in names if each.casefold() not in folded)


def listed(names: Iterable[str]) -> str:
    every = list(names)
    more = len(every) - _MOST_NAMES_LISTED
    return ", ".join(every[:_MOST_NAMES_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def _sort(
    platform: Platform, files: Sequence[File]
) -> tuple[dict[Person, list[File]], list[File], list[File]]:
    """Each person's files, the platform's own, and the rest."""
    uploads: dict[Person, list[File]] = {}
    numbered: dict[tuple[int, ...], str] = {}
    own, rest = [], []
    for file in files:
        if is_own := re.fullmatch(platform.own_files, file.path):
            own.append(file)
        if parts := platform.match(file.path):
            work = uploads.setdefault(Person(parts["name"], parts.get("id", "")), [])
            upload = platform.order(parts.get("upload", ""))
            if parts["file"] or file.problem:
                work.append(replace(file, path=parts["file"], upload=upload))
            top = file.path.partition("/")[0].removesuffix(".zip")
            if platform.numbers_each_file and upload and numbered.setdefault(upload, top) != top:
                return {}, [], list(files)
        elif not is_own:
            rest.append(file)
    return uploads, own, rest


def _unprefixed(file: File) -> File:
    matches = (each.match(file.name) for each in PLATFORMS)
    return next((replace(file, path=parts["file"]) for parts in matches if parts), file)


def _split(files: Iterable[File]) -> tuple[list[File], dict[str, list[File]]]:
    """Those that lie loose, and those in each folder."""
    loose: list[File] = []
    folders: dict[str, list[File]] = {}
    for file in files:
        name, slash, rest = file.path.partition("/")
        if slash:
            folders.setdefault(name, []).append(replace(file, path=rest))
        else:
            loose.append(file)
    return loose, folders


def _likeliest_name(names: Sequence[str]) -> str:
    """A zip is named after its sender, and a folder with one member is a class of one."""
    first, *inner = names
    order = names if is_zip(first) else [*inner[:1], first, *inner[1:]]
    plain = (_PART_OF_WORK, _PART_OF_CLASS)
    own = (name for name in map(_unzipped, order) if not any(it.fullmatch(name) for it in plain))
    return next(own, _unzipped(first))


def _unzipped(name: str) -> str:
    return name[:-4] if is_zip(name) else name


def _has_code(files: Iterable[File]) -> bool:
    return any(file.name.lower().endswith(".py") for file in files)
