"""No format writes what it cannot read back."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.othello.book import book, entries
from parlour.pacman import load_replay, save_replay
from parlour.support import versioned
from parlour.support.documents import Document
from parlour.support.store import MAX_BLOB_BYTES, FolderStore, MemoryStore

REPLAY = Path(__file__).parents[1] / "fixtures" / "pacman" / "game-v1.replay"


@dataclass
class Notes:
    lines: list[str] = field(default_factory=list)

    def __post_init__(self):
        if len(self.lines) > 2:
            raise ValueError("it has too many lines")


def notes(*lines):
    unchecked = Notes()
    unchecked.lines += lines
    return unchecked


UNREADABLE = {
    "too large": lambda: notes("x" * MAX_BLOB_BYTES),
    "of the wrong type": lambda: notes(7),
    "against its own rule": lambda: notes("a", "b", "c"),
}


@pytest.mark.parametrize("fault", UNREADABLE)
def test_an_unreadable_value_is_not_dumped(fault):
    with pytest.raises(ParlourError, match="could not be read back"):
        versioned.dump(UNREADABLE[fault](), 1)


@pytest.mark.parametrize("kind", [FolderStore, MemoryStore])
@pytest.mark.parametrize("fault", UNREADABLE)
def test_a_document_keeps_its_last_readable_value_says_so_and_recovers(kind, fault):
    store, notices = kind(), []
    document, other = (Document.of(store, "notes", 1, Notes, notices.append) for _ in range(2))
    document.update(lambda _: notes("kept"))
    document.update(lambda _: UNREADABLE[fault]())
    assert other.load() == notes("kept")
    document.update(lambda _: notes("mended"))
    assert other.load() == notes("mended")
    assert ["not saved" in each for each in notices] == [True]


def test_a_folder_takes_no_blob_that_it_would_not_give_back():
    with pytest.raises(ParlourError, match="would pass"):
        FolderStore().write("blob", bytes(MAX_BLOB_BYTES + 1))
    assert FolderStore().read("blob") is None


def test_a_replay_that_its_reader_would_refuse_is_not_saved(tmp_path):
    with pytest.raises(ParlourError, match="could not be read back"):
        save_replay(tmp_path / "a", replace(load_replay(REPLAY), presets={}))
    assert not (tmp_path / "a").exists()


def test_a_book_past_its_readers_limit_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(entries, "MAX_POSITIONS", 10)
    with pytest.raises(ParlourError, match="at most 10 positions"):
        book.save_book(book.shipped_book(), tmp_path / "a")
    assert not (tmp_path / "a").exists()
