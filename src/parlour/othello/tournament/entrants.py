"""Who plays in a tournament. Finding them runs none of their code."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.players.roster import runs_users_code
from parlour.support.class_downloads.copies import Folder, meant_name, source_of
from parlour.support.class_downloads.files import File, is_zip, open_files, write_files
from parlour.support.class_downloads.learners import (
    LOOSE,
    Finder,
    Layout,
    Learner,
    describe,
)
from parlour.support.imports import imported_names, needed_by
from parlour.support.outputs import Notify
from parlour.support.plugins import source_file, split_options
from parlour.support.storage import cache_folder

MAX_PLAYERS = 200

_CHOOSES = re.compile(r"\bdef\s+choose\b")
_SUBCLASS = re.compile(r"(?m)^class\s+\w+\s*\(")
_TEST_NAME = re.compile(r"(?i)(?:^|/)(?:tests?/|(?:test_[^/]*|[^/]*_test|tests?|conftest)\.py$)")


class Entrant(NamedTuple):
    name: str
    spec: str
    in_own_folder: bool = False
    """Whether it runs there, as an entry in a class does, rather than in the working folder."""

    @property
    def file(self) -> Path | None:
        return source_file(split_options(self.spec)[0])


def find_entrants(specs: Sequence[str], notify: Notify, layout: Layout = "auto") -> list[Entrant]:
    """Each spec is a player, or a folder or zip of them, such as a class's download."""
    entrants: list[Entrant] = []
    for spec in map(str.strip, specs):
        is_many = os.path.isdir(spec) or (is_zip(spec) and os.path.isfile(spec))  # noqa: PTH112, PTH113 (they can raise)
        if is_many and runs_users_code(spec):
            entrants += _in_class(Path(spec), notify, layout)
        else:
            entrants.append(Entrant(spec, spec))
    if not 2 <= len(entrants) <= MAX_PLAYERS:
        raise ParlourError(f"A tournament needs 2 to {MAX_PLAYERS} players, not {len(entrants)}.")
    [(commonest, count)] = Counter(each.spec for each in entrants).most_common(1)
    if count > 1:
        raise ParlourError(f"The player {commonest} is entered twice.")
    uses = Counter(each.name for each in entrants)
    return [each if uses[each.name] == 1 else each._replace(name=each.spec) for each in entrants]


def _in_class(path: Path, notify: Notify, layout: Layout) -> list[Entrant]:
    with open_files(path) as files:
        if not any(meant_name(file.name).endswith(".py") for file in files):
            problem = next((file.problem for file in files if file.problem), "")
            raise ParlourError(f"{path} has no Python files. {problem}".strip())
        player_in = cache(_player_in)  # Each file is asked about at every level, and read once.
        finder = Finder(
            lambda it: player_in(replace(it, path=it.name)), notify, keeps_loose_code=True
        )
        learners = finder.one_each(finder.learners(path, files, layout))
        if found := describe(learners):
            notify(found)
        entrants = [entrant for each in learners for entrant in _entrants_of(each, notify)]
    # A saved tournament depends on this order.
    return sorted(
        entrants, key=lambda it: Path(it.spec) if path in Path(it.spec).parents else path / it.name
    )


def _player_in(file: File) -> str | None:
    with suppress(ParlourError):
        is_code = meant_name(file.name).endswith(".py") and not _TEST_NAME.search(file.name)
        return "player" if is_code and _CHOOSES.search(source_of(file)) else None
    return None


def _entrants_of(learner: Learner, notify: Notify) -> Iterator[Entrant]:
    """A learner's one player takes their name. Loose files are a player each."""
    is_loose = learner.layout == LOOSE
    folder = Folder.of(learner.files, keeps_copies=is_loose)
    places = _players(folder, is_loose)
    used = [folder.origins[place] for place in needed_by(folder.contents, places)]
    notes = folder.notes("entered", learner.files, used)
    if is_loose:
        helpers = (each for each in used if each not in map(folder.origins.get, places))
        notes += [f"{each.path} is left out: another file uses it." for each in helpers]
    elif len(places) != 1:
        notes.append(
            "There are several players, so each is entered." if places else "There is no player."
        )
    for note in notes:
        notify(note if is_loose else f"{learner.name}: {note}")
    for place in places:
        stem = str(PurePosixPath(place).with_suffix(""))
        name = stem if is_loose else f"{learner.name}/{stem}" if len(places) > 1 else learner.name
        yield Entrant(name, _on_disk(learner.name, folder, place).as_posix(), in_own_folder=True)


def _players(folder: Folder, is_loose: bool) -> list[str]:
    """With no player in sight, a file is entered all the same, so that its forfeit says why."""
    sources = {
        place: code
        for place, code in sorted(folder.contents.items())
        if isinstance(code, str) and not place.endswith("__init__.py") and not _is_test(place, code)
    }
    needs = {place: needed_by(sources, [place]) - {place} for place in sources}
    choosers = {place for place, code in sources.items() if _CHOOSES.search(code)}
    heirs = {p for p, code in sources.items() if needs[p] & choosers and _SUBCLASS.search(code)}
    players = choosers | heirs
    helpers = {each for place in sources for each in needs[place]}
    others = [p for p in sources if p not in players | helpers and not needs[p] & players]
    if is_loose:
        return sorted({*players, *(place for place in others if "/" not in place)})
    outer = players - {each for place in players for each in needs[place]} or players
    ranks = {place: (folder.origins[place].upload, -place.count("/")) for place in outer}
    return sorted(place for place in outer if ranks[place] == max(ranks.values())) or others[:1]


def _is_test(place: str, code: str) -> bool:
    is_testing = imported_names(code) & {"pytest", "unittest"} and not _CHOOSES.search(code)
    return bool(is_testing or _TEST_NAME.search(place))


def _on_disk(owner: str, folder: Folder, place: str) -> Path:
    """The file itself if it can run where it lies, or else a copy whose path is repeatable."""
    needed = {each: folder.origins[each] for each in needed_by(folder.contents, [place])}
    is_in_place = all(
        it.on_disk and it.on_disk.as_posix().endswith(f"/{p}") for p, it in needed.items()
    )
    if is_in_place and (path := needed[place].on_disk):
        return path
    digest = hashlib.sha256(repr((owner, sorted(folder.contents.items()))).encode()).hexdigest()
    copy = cache_folder() / "entries" / digest[:16]
    try:
        write_files(copy, folder.contents)
    except OSError as error:
        raise ParlourError(f"Cannot write {copy}: {error.strerror}.") from error
    return copy / place
