"""Importing files in batches, each of which the library keeps whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from parlour.errors import ParlourError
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
from parlour.othello.library.sources import Source, is_zip, sources_in_zip
from parlour.othello.library.stored import StoredGame
from parlour.othello.library.table import MAGIC, Table
from parlour.othello.record import GameRecord, Result
from parlour.support.progress import Progress
from parlour.support.translation import _

BATCH_GAMES = 16_000

_Entry = TypeVar("_Entry")
_Found: TypeAlias = Iterator[tuple[StoredGame | None, float]]
"""Games, or None for mere progress, each with the share of the work that is then done."""

_GAME_SUFFIXES = {*SUFFIXES, ".wtb", ".zip", ".games"}


@dataclass(slots=True)
class ImportReport:
    """What an import did. `problems` name the games left out, and `notices` the assumptions."""

    added: int = 0
    repeated: int = 0
    problems: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    cancelled: bool = False


def import_games(
    sources: list[Source],
    store: Callable[[list[StoredGame]], int],
    progress: Progress,
    cancelled: Callable[[], bool],
) -> ImportReport:
    """Hand the games in batches to `store`, which says how many were new."""
    report = ImportReport()
    batch: list[StoredGame] = []

    def flush() -> None:
        added = store(batch) if batch else 0
        report.added += added
        report.repeated += len(batch) - added
        batch.clear()

    reported = -1
    for draft, share in _from_sources(sources, report, in_zip=False):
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
            report.problems.append(_("No game was found."))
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
            raise ParlourError(_("A zip within a zip is not opened: unpack the outer one first."))
        elif content.startswith(MAGIC):
            games = _from_library(content, source.path.name, problems.append)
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
        problems, notices = [], [_("Passed over, as it holds no games.")]
    report.problems += (_about_file(source, problem) for problem in problems)
    report.notices += (_about_file(source, notice) for notice in notices)


def _from_text(content: bytes, complain: Notify, notify: Notify) -> _Found:
    readers = content_readers(content, wthor.Names, notify)
    for number, record in enumerate(read_each(readers, complain, notify), 1):
        yield StoredGame.of(record), number / len(readers)


def _from_wthor(content: bytes, names: wthor.Names, complain: Notify, notify: Notify) -> _Found:
    entries, damage = wthor.read_entries(content, names, notify)
    yield from _replayed(entries, StoredGame.of_wthor, wthor.Entry.record, complain)
    if damage:
        complain(about_game(len(entries) + 1, damage))


def _from_library(content: bytes, name: str, complain: Notify) -> _Found:
    table = Table.from_bytes(content, name, indexed=False)

    def game(place: int) -> StoredGame:
        stored = table[place]
        return stored._replace(squares=stored.squares[: stored.start.empties])

    return _replayed(range(len(table)), game, lambda place: table[place].record(), complain)


def _replayed(
    entries: Sequence[_Entry],
    game_of: Callable[[_Entry], StoredGame],
    record_of: Callable[[_Entry], GameRecord],
    complain: Notify,
) -> _Found:
    """Games are checked in bulk. Only one with notes or a fault is read by itself."""
    for first in range(0, len(entries), BATCH_GAMES):
        games = list(map(game_of, entries[first : first + BATCH_GAMES]))
        outcomes = bulk.outcomes([it.start for it in games], [it.squares for it in games])
        for place, (game, (is_legal, margin)) in enumerate(
            zip(games, outcomes, strict=True), first
        ):
            try:
                if game.notes or not is_legal:
                    read = StoredGame.of(record_of(entries[place]), game.is_own)
                    game = read._replace(origin=game.origin)
                elif margin is not None and not game.finished:
                    game = game._replace(finished=True, result=Result.of(margin))
            except ParlourError as error:
                complain(about_game(place + 1, str(error)))
                continue
            yield game, (place + 1) / len(entries)


def _about_file(source: Source, sentence: str) -> str:
    return sentence if str(source.path) in sentence else f"{source.path}: {sentence}"
