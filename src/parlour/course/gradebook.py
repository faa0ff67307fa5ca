"""The folder that marking writes to. Each marking is merged with what is there."""

import csv
import io
import re
import secrets
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise
from parlour.course.marking import Marks
from parlour.course.platform_marks import platform_tables
from parlour.course.reports import feedback_page, gradescope_results
from parlour.course.verdict import Verdict
from parlour.errors import ParlourError
from parlour.support import versioned
from parlour.support.class_downloads.learners import ONE, listed, unused_name
from parlour.support.class_downloads.platforms import BY_NAME, has_lasting_ids
from parlour.support.documents import Document
from parlour.support.outputs import Notify, check_outputs, write_output, write_report
from parlour.support.reading import read_bytes, read_text
from parlour.support.spreadsheet import csv_text
from parlour.support.store import FolderStore

FORMAT, VERSION = "parlour-marks", 1
RECORD, TABLE = "marks.json", "gradebook.csv"
MAX_BYTES = 200_000_000

_SUMMARY_ROWS = {"total", "sum", "average", "mean", "median"}


class Column(NamedTuple):
    title: str
    out_of: int
    place: int


@dataclass
class Record:
    """All that the table and the pages are made from."""

    seed: int = field(default_factory=lambda: secrets.randbelow(10**12))
    columns: dict[str, Column] = field(default_factory=dict)
    """By the exercise's name."""
    rows: dict[str, Marks] = field(default_factory=dict)
    """By the name of the learner's folder."""


def own_seed(notify: Notify) -> int:
    """The private seed in the data folder, for a class that is marked with no gradebook."""
    document = Document.of(FolderStore(), "course-seed.json", 1, _Seed, notify)
    return document.update(lambda it: _Seed(it.seed or Record().seed)).seed


@dataclass
class _Seed:
    seed: int = 0


class Gradebook:
    def __init__(self, folder: Path, offered: dict[str, Exercise[Any]], notify: Notify) -> None:
        self._folder, self._notify = folder, notify
        self._offered = {name: Column(e.title, e.points, e.place) for name, e in offered.items()}
        check_outputs(folder / TABLE, folder / RECORD)

    def settle_seed(self, wanted: int | None) -> int:
        """The one given, or else the one recorded, or else a new one. It is recorded."""
        with self._changing() as record:
            if wanted is not None and wanted != record.seed:
                if record.rows:
                    self._notify(f"The marks already here may be from another seed, {record.seed}.")
                record.seed = wanted
        return record.seed

    def add(self, class_marks: Sequence[Marks]) -> None:
        with self._changing() as record:
            before, known = self._pages(record), set(record.rows)
            self._take_in_table(record)
            _rename_rows(record, class_marks)
            old_points = _points(record)
            marked: list[str] = []
            for marks in class_marks:
                record.columns |= {it.exercise: self._offered[it.exercise] for it in marks.verdicts}
                marked.append(_merge(record, marks, marked))
            if again := [record.rows[key].submission for key in marked if key in known]:
                self._notify(f"Added to the rows already there: {listed(again)}.")
            self._write_table(record, old_points)
            if len(record.rows) > 1 or class_marks[0].layout != ONE:
                self._write_for_platforms(class_marks, [record.rows[key] for key in marked])
            after = self._pages(record)
            for path, (key, text) in after.items():
                is_changed = before.get(path) != (key, text) and key in known
                if key in marked or is_changed:
                    write_report(path, text, "feedback", self._notify)
            for path in before.keys() - after.keys():  # The first learner now has a folder too.
                with suppress(OSError):
                    if path.read_bytes() == before[path][1].encode(errors="replace"):
                        path.unlink()

    def _write_table(self, record: Record, old_points: dict[tuple[str, str], float]) -> None:
        """The earlier one is kept if a mark falls, in case two learners were taken for one."""
        points = _points(record)
        changed = [cell for cell, old in old_points.items() if points[cell] != old]
        for cell in changed:
            self._notify(
                f"{cell[0]}'s {cell[1]} goes from {old_points[cell]:g} to {points[cell]:g}."
            )
        # Without the byte-order mark, Excel misreads names that are not ASCII.
        path, table = self._folder / TABLE, "\ufeff" + _table(record)
        if any(points[cell] < old_points[cell] for cell in changed):
            write_output(path, table, self._notify)
        write_report(path, table, "gradebook", self._notify)

    def _write_for_platforms(self, class_marks: Sequence[Marks], rows: Sequence[Marks]) -> None:
        """Only what was just marked, so that an import undoes no change made on the platform."""
        titles = {it.exercise: self._offered[it.exercise].title for it in class_marks[0].verdicts}
        standing = [  # The ids are the new ones, since Moodle's change with the assignment.
            replace(new, verdicts=[it for it in row.verdicts if it.exercise in titles])
            for new, row in zip(class_marks, rows, strict=True)
        ]
        for name, table in platform_tables(standing, titles).items():
            write_report(self._folder / name, table, "gradebook", self._notify)

    def _pages(self, record: Record) -> dict[Path, tuple[str, str]]:
        """Each with its row's key. A lone learner's have no folder."""
        titles = {name: column.title for name, column in record.columns.items()}
        makers = {"feedback.html": feedback_page, "results.json": gradescope_results}
        return {
            self._folder / (key if len(record.rows) > 1 else "") / name: (key, make(marks, titles))
            for key, marks in record.rows.items()
            for name, make in makers.items()
        }

    @contextmanager
    def _changing(self) -> Iterator[Record]:
        path = self._folder / RECORD
        with FolderStore(self._folder).locked(RECORD):
            record = _load(path) if path.exists() else Record()
            yield record
            content = versioned.dump(record, VERSION, FORMAT)
            if len(content) > MAX_BYTES:
                raise ParlourError(f"{path} would pass the limit of {MAX_BYTES:,} bytes.")
            write_output(path, content, self._notify, may_replace=lambda _: True)

    def _take_in_table(self, record: Record) -> None:
        """Its points stand, since a teacher may have changed them or added rows."""
        columns = self._offered | record.columns
        by_name = {marks.submission: marks for marks in record.rows.values()}
        spellings = {_plain(name): name for name in by_name}
        for cells in _read_table(self._folder / TABLE):
            spelt = cells["submission"]
            name = (
                spelt if spelt in by_name else spellings.get(_plain(spelt), spelt.removeprefix("'"))
            )
            typed = {key: cell for key, cell in cells.items() if key in columns and cell}
            if not typed or (name not in by_name and name.lower() in _SUMMARY_ROWS):
                continue
            marks = by_name.get(name) or record.rows[_add_row(record, Marks(name))]
            known = {verdict.exercise: verdict for verdict in marks.verdicts}
            for exercise, cell in typed.items():
                if not re.fullmatch(r"\d+([.,]\d+)?", cell):
                    self._notify(f"{name}'s {exercise} in {TABLE} is {cell!r}, which is no mark.")
                    continue
                points = float(cell.replace(",", "."))
                column = record.columns.setdefault(exercise, columns[exercise])
                if exercise not in known or known[exercise].points != points:
                    known[exercise] = Verdict(exercise, points, column.out_of)
            marks.verdicts = list(known.values())


def _read_table(path: Path) -> list[dict[str, str]]:
    """The rows that name a learner, however a spreadsheet has saved them."""
    text = read_text(path, MAX_BYTES) if path.is_file() else ""
    if not (heading := re.search(r"(?im)^(?=.*\bsubmission\b).*?([,;\t])", text)):
        return []
    try:
        header, *lines = csv.reader(io.StringIO(text[heading.start() :]), delimiter=heading[1])
    except csv.Error as error:
        raise ParlourError(f"{path} is damaged: {error}.") from error
    keys = [key.strip().lower() for key in header]
    rows = (dict(zip(keys, map(str.strip, line), strict=False)) for line in lines)
    return [cells for cells in rows if cells.get("submission")]


def _load(path: Path) -> Record:
    try:
        record = versioned.load(read_bytes(path, MAX_BYTES), Record, VERSION, FORMAT)
    except versioned.NewerError:
        raise ParlourError(f"{path} is from a newer Parlour, so it is left alone.") from None
    except versioned.DamagedError as cause:
        raise ParlourError(f"Cannot add to {path}: {cause}. Move it, or change --out.") from cause
    if any(key != _folder_name(key) for key in record.rows):
        raise ParlourError(f"Cannot add to {path}: a row's name is not that of a folder.")
    return record


def _points(record: Record) -> dict[tuple[str, str], float]:
    rows = record.rows.values()
    return {(row.submission, it.exercise): it.points for row in rows for it in row.verdicts}


def _plain(name: str) -> str:
    """Without what a spreadsheet, or a Mac's zip read as IBM's characters, has done to it."""
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()
    return " ".join(unicodedata.normalize("NFC", name).removeprefix("'").split())


def _rename_rows(record: Record, class_marks: Sequence[Marks]) -> None:
    """A table with no record names its rows after uploads, and may have several for a learner.

    They become that learner's one row, with the best of each mark, and keep the best's folder.
    """
    unclaimed = {key: row for key, row in record.rows.items() if not row.layout}
    claimed = {key: row for key, row in record.rows.items() if row.layout}
    newcomers = [each for each in class_marks if not _same_learner(each, claimed)]
    taken: set[str] = set()
    for new in newcomers:
        if not (keys := _rows_of(new, unclaimed, class_marks)):
            continue
        verdicts = (verdict for key in keys for verdict in unclaimed[key].verdicts)
        best = {it.exercise: it for it in sorted(verdicts, key=lambda it: it.points)}
        row = Marks(new.submission, new.layout, new.id, list(best.values()))
        key = max(keys, key=lambda it: unclaimed[it].points)
        if key in taken:  # A group's row goes to each of its members.
            _add_row(record, row)
        else:
            record.rows = {k: it for k, it in record.rows.items() if k == key or k not in keys}
            record.rows[key] = row
        taken.update(keys)


def _rows_of(new: Marks, rows: dict[str, Marks], class_marks: Sequence[Marks]) -> list[str]:
    """Where ids change with the assignment, another will do for a learner with no namesake."""
    by_id, platform = defaultdict(list), BY_NAME.get(new.layout)
    for key, row in rows.items():
        name = _plain(row.submission)
        # It may be a folder's name, a zip's without its suffix, or Canvas's NAME_ID.
        parts = platform and (platform.match(f"{name}/") or platform.match(f"{name}_1_"))
        if name == new.submission:
            by_id[new.id].append(key)
        elif parts and parts["name"] == new.filed_as:
            by_id[parts.get("id", new.id)].append(key)
    is_alone = len(by_id) == sum(each.filed_as == new.filed_as for each in class_marks) == 1
    if is_alone and not has_lasting_ids(new.layout):
        return by_id.popitem()[1]
    return by_id[new.id]


def _merge(record: Record, new: Marks, marked: Sequence[str]) -> str:
    """Gives the row's key. An exercise that was not handed in this time keeps its mark."""
    rows = {key: old for key, old in record.rows.items() if key not in marked}
    key = _same_learner(new, rows) or _add_row(record, Marks(new.submission, new.layout, new.id))
    row = record.rows[key]
    verdicts = {verdict.exercise: verdict for verdict in row.verdicts}
    for verdict in new.verdicts:
        name, old = verdict.exercise, verdicts.get(verdict.exercise)
        if old and old.points and name not in new.sources:
            continue
        verdicts[name] = verdict
        row.printed.pop(name, None)
    row.verdicts = sorted(verdicts.values(), key=lambda it: record.columns[it.exercise].place)
    row.printed |= new.printed
    row.sources |= new.sources
    row.notes = new.notes
    return key


def _same_learner(new: Marks, rows: dict[str, Marks]) -> str | None:
    """By name, unless the platform's ids tell namesakes apart."""
    namesake = None
    for key, old in rows.items():
        is_comparable = old.id and new.id and old.layout == new.layout
        if is_comparable and old.id == new.id and _bare_name(old) == _bare_name(new):
            return key
        if old.submission == new.submission and not (is_comparable and has_lasting_ids(new.layout)):
            namesake = key
    return namesake


def _bare_name(marks: Marks) -> str:
    return marks.submission.removesuffix(f" ({marks.id})")


def _add_row(record: Record, marks: Marks) -> str:
    name, taken = marks.submission, [each.submission for each in record.rows.values()]
    name = unused_name(f"{name} ({marks.id})" if name in taken and marks.id else name, taken)
    key = unused_name(_folder_name(name[:60]), record.rows)
    record.rows[key] = replace(marks, submission=name)
    return key


def _folder_name(name: str) -> str:
    return re.sub(r"[^\w ()-]", "_", name).strip() or "_"


def _table(record: Record) -> str:
    """A cell is empty if that exercise has not been marked for that learner."""
    names = sorted(record.columns, key=lambda name: record.columns[name].place)
    rows: list[list[object]] = [["submission", *names, "total", "out_of"]]
    for marks in record.rows.values():
        points = {verdict.exercise: verdict.points for verdict in marks.verdicts}
        numbers = [*(points.get(name) for name in names), marks.points, marks.out_of]
        rows.append([marks.submission, *map(_cell, numbers)])
    return csv_text(rows)


def _cell(number: float | None) -> object:
    return "" if number is None else int(number) if number == int(number) else number
