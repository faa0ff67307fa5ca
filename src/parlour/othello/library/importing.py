"""Importing files in batches, each of which the library keeps whole or not at all."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.formats import wthor
from parlour.othello.formats.files import (
    SUFFIXES,
    NoGamesError,
    about_game,
    content_readers,
    read_each,
)
from parlour.othello.formats.readers import Notify
from parlour.othello.library import bulk
from parlour.othello.library.rows import DraftRow
from parlour.othello.library.sources import Source, is_zip, sources_at, sources_in_zip
from parlour.support.progress import Progress

BATCH_GAMES = 2_000

_Found: TypeAlias = Iterator[tuple[DraftRow | None, float]]
"""Games, or None for mere progress, each with the share of the work that is then done."""

_GAME_SUFFIXES = {*SUFFIXES, ".wtb", ".zip"}


@dataclass(slots=True)
class ImportReport:
    """What an import did. `problems` name the games left out, and `notices` the assumptions."""

    added: int = 0
    repeated: int = 0
    problems: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    cancelled: bool = False


def import_games(
    path: Path,
    store: Callable[[list[DraftRow]], int],
    progress: Progress,
    cancelled: Callable[[], bool],
) -> ImportReport:
    """Hand the games at `path` in batches to `store`, which says how many were new."""
    report = ImportReport()
    batch: list[DraftRow] = []

    def flush() -> None:
        added = store(batch) if batch else 0
        report.added += added
        report.repeated += len(batch) - added
        batch.clear()

    reported = -1
    for draft, share in _from_sources(sources_at(path), report, in_zip=False):
        if cancelled():
            report.cancelled = True
            break
        if draft:
            batch.append(draft)
        if len(batch) == BATCH_GAMES:
            flush()
        if (thousandths := min(int(share * 1000), 999)) > reported:
            progress(reported := thousandths, 1000)
    flush()
    if not report.cancelled:
        progress(1000, 1000)
        if not (report.added or report.repeated or report.problems):
            report.problems.append(f"{path}: No game was found.")
    return report


def _from_sources(sources: list[Source], report: ImportReport, in_zip: bool) -> _Found:
    total_bytes = sum(source.size_bytes for source in sources) or 1
    done_bytes = 0
    for source in sources:
        yield None, done_bytes / total_bytes
        for draft, share in _from_source(source, report, in_zip):
            yield draft, (done_bytes + share * source.size_bytes) / total_bytes
        done_bytes += source.size_bytes


def _from_source(source: Source, report: ImportReport, in_zip: bool) -> _Found:
    problems: list[str] = []
    notices: list[str] = []
    found_any = False
    expected = source.chosen or source.path.suffix.lower() in _GAME_SUFFIXES
    try:
        content = source.read()
        if is_zip(content) and expected and not in_zip:
            games = _from_sources(sources_in_zip(source, content), report, in_zip=True)
        elif is_zip(content):
            raise ParlourError("A zip within a zip is not opened: unpack the outer one first.")
        elif wthor.is_wthor(content):
            games = _from_wthor(content, source.names(), problems.append, notices.append)
        else:
            games = _from_text(content, problems.append, notices.append)
        for draft, share in games:
            found_any = True
            yield draft, share
    except ParlourError as error:
        problems.append(str(error))
        is_prose = isinstance(error, NoGamesError) and source.path.suffix.lower() == ".txt"
        expected = expected and (source.chosen or not is_prose)
    if not (found_any or expected):
        problems, notices = [], ["Passed over, as it holds no games."]
    report.problems += (_about_file(source, problem) for problem in problems)
    report.notices += (_about_file(source, notice) for notice in notices)


def _from_text(content: bytes, complain: Notify, notify: Notify) -> _Found:
    readers = content_readers(content, wthor.Names, notify)
    for number, record in enumerate(read_each(readers, complain, notify), 1):
        yield DraftRow.of(record), number / len(readers)


def _from_wthor(content: bytes, names: wthor.Names, complain: Notify, notify: Notify) -> _Found:
    """Games are checked in bulk, and only a bad one is replayed alone, to find its fault."""
    entries, damage = wthor.read_entries(content, names, notify)
    for first in range(0, len(entries), BATCH_GAMES):
        batch = entries[first : first + BATCH_GAMES]
        replays = bulk.replay([Board()] * len(batch), [entry.squares for entry in batch])
        for column, entry in enumerate(batch):
            number = first + column + 1
            try:
                if not replays.legal[column]:
                    entry.record()
            except ParlourError as error:
                complain(about_game(number, str(error)))
                continue
            margin = int(replays.black_margins[column]) if replays.finished[column] else None
            yield (
                DraftRow.of_wthor(entry, margin, nameless=not names.players),
                number / len(entries),
            )
    if damage:
        complain(about_game(len(entries) + 1, damage))


def _about_file(source: Source, sentence: str) -> str:
    return sentence if str(source.path) in sentence else f"{source.path}: {sentence}"
