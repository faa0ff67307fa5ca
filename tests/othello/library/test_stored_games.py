"""Importing a game again, and a library whose file is read-only, damaged or of version 1."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from parlour.othello import Board, read_file, read_games, write_games
from parlour.othello.library import Library, LibraryError, Query
from parlour.othello.symmetry import board_image, move_image
from parlour.support.storage import data_folder

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"
FIRST, SECOND = FAULTS / "notes-first.pgn", FAULTS / "notes-second.pgn"
VERSION_1 = FAULTS.parent / "othello" / "library-v1.sqlite"
NOBODY = 65534


def notes(record):
    return {node.game().transcript(): node.comment for node in record.root.walk()}


@pytest.fixture
def import_text(library, tmp_path):
    def run(text):
        (tmp_path / "copy").write_text(text)
        return library.import_path(tmp_path / "copy")

    return run


@pytest.mark.parametrize("symmetry", range(8))
def test_a_second_copy_adds_its_notes_once_however_it_is_turned(library, import_text, symmetry):
    [second] = read_file(SECOND).records
    expected = notes(second)
    assert (expected["f5f6"], expected["f5d6c3"]) == ("coach line", "added later")
    for node in second.root.walk():
        node.board = board_image(node.board, symmetry)
        node.move = None if node.move is None else move_image(node.move, symmetry)
    for _ in range(2):
        library.import_path(FIRST)
        assert import_text(write_games([second], "sgf")).repeated == 1
        [stored] = library.records()
        assert (stored.game.transcript(), notes(stored)) == ("f5d6c3d3", expected)


def test_differing_comments_and_variations_are_all_kept(library, import_text):
    for _ in range(2):
        import_text("1. f5 {not good} d6 (1... f6 2. e6) *")
        import_text('[Event "Club"] 1. f5 {good} d6 (1... f4) (1... f6 2. c4) *')
    [stored] = library.records()
    assert notes(stored)["f5"] == "not good\ngood"
    assert {"f5f6e6", "f5f6c4", "f5f4"} < notes(stored).keys()
    assert (stored.game.transcript(), stored.event) == ("f5d6", "Club")


def test_mirrored_games_without_names_stay_apart(import_text):
    assert import_text("f5d6\nc4e3\n").added == 2


def test_saving_a_game_can_still_change_a_comment(library):
    for comment in ("old", "new"):
        game_id = library.add(read_games(f"1. f5 {{{comment}}} *").records[0])
    assert notes(library.get(game_id))["f5"] == "new"


@contextmanager
def read_only(*paths):
    """Root may write anywhere, so it stands down for a while."""
    is_root = os.getuid() == 0
    for path in paths:
        path.chmod(0o555)
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        for path in paths:
            path.chmod(0o777)


@pytest.mark.skipif(not hasattr(os, "setresuid"), reason="needs modes and user ids")
@pytest.mark.parametrize("locked", [["folder"], ["file"], ["folder", "file"]], ids="+".join)
@pytest.mark.parametrize("is_old", [False, True])
def test_a_read_only_library_is_searched_and_left_as_it_was(locked, is_old):
    with tempfile.TemporaryDirectory() as folder:  # unlike tmp_path, within anyone's reach
        library = Library(Path(folder) / "odd ?#% name")
        library.import_path(SECOND)
        if is_old:
            Library(shutil.copy(VERSION_1, Path(folder, "other"))).count()  # imports its reader
            shutil.copy(VERSION_1, library.path)
        paths = {"folder": Path(folder), "file": library.path}
        for path in paths.values():
            path.chmod(0o777)
        before = set(Path(folder).iterdir())
        with read_only(*map(paths.get, locked)):
            assert library.count(Query(player="ann", position=Board())) == 1
            assert library.get(1).annotated
            with pytest.raises(LibraryError, match="Permission denied"):
                library.remove(1)
        assert set(Path(folder).iterdir()) == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: file[:16] + b"\x63" + file[17:], "newer Parlour"),
        (lambda file: b"no library" * 100, "not a library"),
        (lambda file: file[:20], "damaged"),
        (lambda file: file[:-1], "damaged"),
        (lambda file: file[:-1] + b"\x63", "damaged"),
        (lambda file: VERSION_1.read_bytes()[:5000], "damaged"),
    ],
)
def test_a_newer_foreign_or_damaged_file_is_left_alone(library, import_text, change, message):
    import_text("f5d6")
    library.path.write_bytes(before := change(library.path.read_bytes()))
    for use in (library.count, lambda: import_text("f5f6")):
        with pytest.raises(LibraryError, match=message):
            use()
    assert library.path.read_bytes() == before


@pytest.mark.parametrize("is_named", [False, True])
def test_version_1_is_migrated_once_and_its_file_is_kept(is_named):
    data_folder().mkdir(parents=True, exist_ok=True)
    old = Path(shutil.copy(VERSION_1, data_folder() / "othello-library.sqlite"))
    with closing(sqlite3.connect(old)) as database, database:
        database.execute("UPDATE games SET id = 5, date = '2020-01-31' WHERE id = 2")
        database.execute("UPDATE sqlite_sequence SET seq = 7")
    before, library = old.read_bytes(), Library(old if is_named else None)
    assert [game.id for game in library.search()] == [5, 1]
    assert library.packed(own_games=False)[1] == 1
    library.remove(5)
    assert (library.add(read_games("f5").records[0]), library.count()) == (8, 2)
    assert "After a pass" in notes(library.get(1)).values()
    assert Path(f"{old}.original-1" if is_named else old).read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    ["squares = 7", "start = 'junk'", "winner = 9", "black = x'ff'", "squares = zeroblob(70)"],
)
def test_damage_inside_version_1_is_reported(tmp_path, damage):
    library = Library(shutil.copy(VERSION_1, tmp_path))
    with closing(sqlite3.connect(library.path)) as database, database:
        database.execute(f"UPDATE games SET {damage}")
    with pytest.raises(LibraryError, match="damaged"):
        library.count()
