"""Taking in a blob from elsewhere, so that neither it nor the one that is here loses anything.

Of two games with one name, both are kept. Any other record is joined with ours: by its own rule in
`_MERGES`, or else by `_joined`.
"""

import hashlib
import itertools
import re
import textwrap
from collections.abc import Callable
from typing import Any

from parlour.support import versioned
from parlour.support.store import Store

Fields = dict[str, Any]

_ONE_OF_MANY = re.compile(r"(.+)-[0-9a-f]+\.json|(pacman-game)\.json")
_ID_DIGITS = 16
_PREFERENCES = "othello-preferences.json"


def take_in(store: Store, name: str, content: bytes) -> bool:
    """Whether anything was new. Raises `ValueError` for damaged content, having changed nothing."""
    theirs = _fields(content)
    with store.locked(name):
        if (ours := _stored_fields(store, name)) is None:
            store.write(name, content)
            return True
        if ours == theirs or ("sgf" in ours and ours["sgf"] == theirs.get("sgf")):
            return False  # An Othello game is the same wherever it was last looked at.
        if not (found := _ONE_OF_MANY.fullmatch(name)):
            try:
                merged = _MERGES.get(name, _joined)(ours, theirs)
            except (KeyError, TypeError, AttributeError, RecursionError) as error:
                raise versioned.DamagedError(repr(error)) from error
            if merged != ours:
                store.write(name, versioned.encode(merged, indent=2))
            return bool(merged != ours)
    # The id follows from the content, so that restoring twice adds nothing.
    number = int.from_bytes(hashlib.sha256(content).digest()) % 10**_ID_DIGITS
    return take_in(store, f"{found[1] or found[2]}-{number:0{_ID_DIGITS}}.json", content)


def without_new_engines(store: Store, name: str, content: bytes) -> tuple[bytes, list[str]]:
    """The content with no outside engine, and the names of those that are not here already."""
    if name.lower() != _PREFERENCES:  # Some disks ignore case.
        return content, []
    theirs = _fields(content)
    engines = versioned.check(theirs.pop("engines", []), list[Fields])
    known = (_stored_fields(store, name) or {}).get("engines", [])
    return versioned.encode(theirs), [str(it.get("name")) for it in engines if it not in known]


def _fields(content: bytes) -> Fields:
    return versioned.check(versioned.parse(content), Fields)


def _stored_fields(store: Store, name: str) -> Fields | None:
    try:
        return None if (content := store.read(name)) is None else _fields(content)
    except versioned.DamagedError:
        store.set_aside(name)
        return None


def _joined(ours: Any, theirs: Any) -> Any:
    """All the keys and entries of both. Where they differ, as a setting may, ours stands."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: _joined(ours.get(key), value) for key, value in theirs.items()}
    if ours in (None, "", []):
        return theirs
    if isinstance(ours, list) and isinstance(theirs, list) and isinstance(ours[0], dict | str):
        return ours + [entry for entry in theirs if entry not in ours]
    return ours


def _keeping_both(key: str) -> Callable[[Fields, Fields], Fields]:
    """For works that are filed by name under `key`. Theirs is numbered if its name is taken."""

    def merge(ours: Fields, theirs: Fields) -> Fields:
        works = dict(ours.get(key, {}))
        for name, work in theirs.get(key, {}).items():
            stem, suffix = name.removesuffix(".py"), ".py" * name.endswith(".py")
            names = itertools.chain([name], (f"{stem}_{it}{suffix}" for it in itertools.count(2)))
            works[next(each for each in names if works.get(each, work) == work)] = work
        return {**_joined(ours, theirs), key: works}

    return merge


def _scores(ours: Fields, theirs: Fields) -> Fields:
    """A game that went on after the backup keeps one entry: its best."""
    merged: Fields = _joined(ours, theirs)
    for name, table in (tables := dict(merged.get("tables", {}))).items():
        best: Fields = {}
        for score in sorted(table, key=lambda score: -score["points"]):
            best.setdefault(score.get("game") or f"{score['points']} {score['when']}", score)
        tables[name] = list(best.values())
    return merged | {"tables": tables}


def _drills(ours: Fields, theirs: Fields) -> Fields:
    from parlour.othello.drill.record import VERSION, DrillRecord

    first, second = (versioned.check(fields, DrillRecord) for fields in (ours, theirs))
    merged = first.merged(second)
    return ours if merged == first else _fields(versioned.encode(merged)) | {"version": VERSION}


def _record(ours: Fields, theirs: Fields) -> Fields:
    from parlour.app.othello.learn.player_record import History, merged

    first, second = (versioned.check(fields, History) for fields in (ours, theirs))
    both = merged(first, second)
    return ours if both == first else ours | _fields(versioned.encode(both))


def _course(ours: Fields, theirs: Fields) -> Fields:
    """An exercise has one file. It keeps the answer with more points, and the other as comments."""
    work = theirs.get("work", {}) | ours.get("work", {})
    for name, other in theirs.get("work", {}).items():
        kept, other = sorted((work[name], other), key=lambda it: -(it.get("points") or 0))
        comments = textwrap.indent(other["code"].strip(), "# ", lambda line: True)
        if not (other["code"].strip() in kept["code"] or comments in kept["code"]):
            code = f"{kept['code'].rstrip()}\n\n\n# Your other answer:\n{comments}\n"
            kept = kept | {"code": code}
        work[name] = kept
    return {**_joined(ours, theirs), "work": work}


_MERGES: dict[str, Callable[[Fields, Fields], Fields]] = {
    "course.json": _course,
    "othello-drills.json": _drills,
    "othello-record.json": _record,
    "pacman-own-mazes.json": _keeping_both("mazes"),
    "pacman-scores.json": _scores,
    "pacman-settings.json": lambda ours, theirs: ours,  # or one key might get two commands
    "workshop.json": _keeping_both("files"),
}
