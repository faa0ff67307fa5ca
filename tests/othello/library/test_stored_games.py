"""Importing a game again, and a library whose file is read-only or damaged inside."""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from parlour.othello import Board, read_file, read_games, write_games
from parlour.othello.library import Library, LibraryError, Query
from parlour.othello.symmetry import board_image, move_image

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"
FIRST, SECOND = FAULTS / "notes-first.pgn", FAULTS / "notes-second.pgn"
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
def test_a_read_only_library_is_searched_and_left_as_it_was(locked):
    with tempfile.TemporaryDirectory() as folder:  # unlike tmp_path, within anyone's reach
        library = Library(Path(folder) / "odd ?#% name")
        library.import_path(SECOND)
        paths = {"folder": Path(folder), "file": library.path}
        for path in paths.values():
            path.chmod(0o777)
        before = set(Path(folder).iterdir())
        with read_only(*map(paths.get, locked)):
            assert library.count(Query(player="ann", position=Board())) == 1
            assert notes(library.get(1))["f5f6"] == "coach line"
            with pytest.raises(LibraryError, match="readonly"):
                library.remove(1)
        assert set(Path(folder).iterdir()) == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE positions SET visits = substr(visits, 2)",
        "UPDATE positions SET visits = 'text'",
        "UPDATE positions SET visits = CAST(substr(visits, 1, 13) || x'6363' AS BLOB)",
        "DELETE FROM positions",
        "UPDATE games SET squares = x'00'",
        "UPDATE games SET squares = x'ff'",
        "UPDATE games SET squares = 7",
        "UPDATE games SET start = 'junk'",
        "UPDATE games SET winner = 9",
        "UPDATE games SET black = x'ff'",
        "INSERT INTO notes VALUES (1, '')",
        "INSERT INTO notes VALUES (1, x'ff')",
    ],
)
def test_damage_inside_a_value_is_reported(library, import_text, damage):
    import_text("f5d6")
    with closing(sqlite3.connect(library.path)) as connection, connection:
        connection.execute(damage)

    def use():
        library.statistics(Board())
        library.search(Query(position=Board()))
        library.remove(1)

    with pytest.raises(LibraryError, match="damaged"):
        use()
