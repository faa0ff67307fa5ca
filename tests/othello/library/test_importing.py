import zipfile

import pytest

from parlour.errors import ParlourError
from parlour.othello import Board
from parlour.othello.formats import read_file, read_games, write_games
from parlour.othello.library import Library, Query, importing, keeping
from parlour.othello.library.stored import StoredGame
from parlour.othello.library.table import Table

GAMES = "WTH_1999.wtb"


def write_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.fixture
def folder(tmp_path, wthor_files):
    return write_folder(tmp_path / "wthor", wthor_files)


def test_bulk_import_agrees_with_reading_each_game(library, folder):
    steps = []
    report = library.import_path(folder, lambda done, total: steps.append(done / total))
    records = read_file(folder / GAMES).records
    assert (report.added, report.problems, report.notices) == (10, [], [])
    # Only a file's own reader gives this tag: it would cost the library a note for every game.
    assert {it.tags.pop("TheoreticalScore") for it in records} == {"32-32 from 24 empties"}
    assert write_games(library.records(), "pgn") == write_games(records, "pgn")
    assert [(game.result, game.finished) for game in library.search()[::-1]] == [
        (record.result, record.finished) for record in records
    ]
    last = library.search()[0]
    assert (last.black, last.event, last.year) == ("Dupré Ann", "Été Open", 1999)
    assert (str(last.result), last.finished) == ("40-24", False)
    assert (steps, steps[-1]) == (sorted(steps), 1)


def test_a_repeat_adds_nothing_in_any_form(library, folder, wthor_files, tmp_path):
    library.import_path(folder / GAMES)
    (tmp_path / "a.pgn").write_text(write_games(library.records(), "pgn"), "utf-8")
    nameless = write_folder(tmp_path / "bare", {GAMES: wthor_files[GAMES]})
    for path in (folder, write_zip(tmp_path / "a.zip", wthor_files), tmp_path / "a.pgn", nameless):
        report = library.import_path(path)
        assert (report.added, report.repeated, report.problems) == (0, 10, [])
    assert library.statistics(Board()).tally.games == library.count(Query(player="okada")) == 10


def test_names_that_come_later_are_filled_in(library, folder, wthor_files, tmp_path):
    report = library.import_path(write_folder(tmp_path / "bare", {GAMES: wthor_files[GAMES]}))
    assert "Names are missing" in report.notices[0]
    assert library.import_path(folder).added == 0
    assert library.count(Query(player="okada", event="open")) == 10


def test_a_folder_of_downloads(library, wthor_files, tmp_path):
    games = wthor_files.pop(GAMES)
    clutter = {"readme.txt": b"Hello", "a.md": b"a1 to h8", "b.png": b"\x89\0\1", ".git/f": b"f5"}
    folder = write_folder(tmp_path / "all", wthor_files | clutter | {"sub/game": b"f5d6"})
    write_zip(folder / "1999.zip", {f"../{GAMES}": games, f"__MACOSX/._{GAMES}": b"\0\5"})
    report = library.import_path(folder)
    assert (report.added, report.problems, len(report.notices)) == (11, [], 3)
    assert library.count(Query(player="okada")) == 10


@pytest.mark.parametrize(
    ("damage", "added", "problem"),
    [
        (lambda file: file[:-70], 8, "cut off after 8 of its 10 games"),
        (lambda file: file[:9], 0, "cut off within its header"),
        (lambda file: file + file[-68:], 10, "past the 10 games"),
        (lambda file: file[:93] + b"\x0b" + file[94:], 9, "Game 2, move 2: White cannot play a1"),
        (lambda file: file[:93] + b"\x63" + file[94:], 9, "Game 2, move 2: '99' is not a square"),
        (lambda file: file[:93] + b"\x00" + file[94:], 9, "Game 2, move 2: '0' is not a square"),
        (lambda file: file[:12] + b"\x0a" + file[13:], 0, "not 10x10"),
    ],
)
def test_damage_costs_only_the_games_it_touches(library, folder, damage, added, problem):
    (folder / GAMES).write_bytes(damage((folder / GAMES).read_bytes()))
    report = library.import_path(folder)
    assert (report.added, [problem in found for found in report.problems]) == (added, [True])
    if added:
        [read] = read_file(folder / GAMES).problems
        assert report.problems[0].endswith(read)


def test_a_cancelled_import_can_be_finished(library, folder, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_GAMES", 4)
    report = library.import_path(folder, cancelled=lambda: library.count() > 0)
    assert (report.cancelled, report.added) == (True, 4)
    assert library.import_path(folder).added == 6


def test_an_interruption_within_a_batch_leaves_whole_games(library, folder, monkeypatch):
    write = keeping.write_atomically

    def write_until_interrupted(path, content):
        if path.exists():
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(importing, "BATCH_GAMES", 4)
        patch.setattr(keeping, "write_atomically", write_until_interrupted)
        with pytest.raises(KeyboardInterrupt):
            library.import_path(folder)
    assert library.count() == 4
    library.import_path(folder)
    assert library.count() == library.statistics(Board()).tally.games == 10


def test_bombs_and_broken_zips_are_refused(library, tmp_path):
    bomb = write_zip(tmp_path / "bomb.zip", {"a.txt": b"f5\n" * 1_000_000})
    nested = write_zip(tmp_path / "nested.zip", {"inner.zip": bomb.read_bytes()})
    (tmp_path / "cut.zip").write_bytes(bomb.read_bytes()[:-30])
    for path, problem in {
        bomb: "would unpack to more than",
        nested: "zip within a zip",
        tmp_path / "cut.zip": "damaged or cut off",
        write_zip(tmp_path / "empty.zip", {}): "No game was found",
    }.items():
        assert [problem in found for found in library.import_path(path).problems] == [True]
    with pytest.raises(ParlourError, match="Cannot read"):
        library.import_path(tmp_path / "missing")
    assert library.count() == 0


def test_a_real_year_is_the_same_in_both_its_forms(library, shared_data):
    assert library.import_path(shared_data / "othello/wthor/WTH_1985.wtb").added == 954
    assert library.import_path(shared_data / "othello/pgn/WTH_1985.pgn").added == 0


def test_files_chosen_together_share_their_names(library, wthor_files):
    def imported(files):
        return library.import_files(files, lambda done, total: None, lambda: False)

    assert "choose a .wtb file" in imported({"wthor.JOU": wthor_files["wthor.JOU"]}).problems[0]
    report = imported(wthor_files)
    assert (report.added, report.problems, report.notices) == (10, [], [])
    assert library.count(Query(player="okada", event="open")) == 10


@pytest.mark.parametrize(("notes", "own_games"), [(True, True), (True, False), (False, True)])
def test_a_packed_library_imports_as_it_was(library, folder, tmp_path, notes, own_games):
    (folder / "a.pgn").write_text('[Black "Cy"] 1. f5 {a secret} d6 (1... f6) *')
    library.import_path(folder)
    library.add(read_games('[Black "Me"] 1. f5 f4 *').records[0])
    content, count = library.packed(notes, own_games)
    (tmp_path / "packed.zip").write_bytes(content)
    twin = Library(tmp_path / "twin")
    assert twin.import_path(tmp_path / "packed.zip").added == count == 11 + own_games
    written = write_games(twin.records(), "sgf")
    assert (written == write_games(library.records(), "sgf")) == (notes and own_games)
    unpacked = zipfile.ZipFile(tmp_path / "packed.zip").read("othello.games")
    assert (b"a secret" in unpacked, twin.count(Query("me"))) == (notes, own_games)
    assert twin.packed(notes=False, own_games=False) == library.packed(False, False)
    assert library.import_path(tmp_path / "packed.zip").added == twin.import_path(folder).added == 0


def test_a_game_against_parlour_is_private_even_if_it_was_imported(library, tmp_path):
    (tmp_path / "a.pgn").write_text('[Black "Ann"][White "Parlour level 3"] 1. f5 *')
    assert library.import_path(tmp_path / "a.pgn").added == 1
    assert library.packed(own_games=False)[1] == 0


def test_a_made_up_library_brings_only_legal_games(library, tmp_path):
    good = StoredGame.of(read_games("f5d6").records[0])
    table = Table()
    table.extend([good._replace(squares=b"\0"), good._replace(notes="(;"), good], indexed=False)
    (tmp_path / "a.games").write_bytes(table.to_bytes())
    report = library.import_path(tmp_path / "a.games")
    assert (report.added, len(report.problems)) == (1, 2)
