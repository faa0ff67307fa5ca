import msgspec
import pytest

from parlour.support.documents import Document
from parlour.support.store import FolderStore, MemoryStore


class Counts(msgspec.Struct):
    counts: tuple[int, ...] = ()


@pytest.fixture(params=["folder", "memory"])
def store(request, tmp_path):
    return FolderStore(tmp_path / "new") if request.param == "folder" else MemoryStore()


def test_what_is_written_is_read(store):
    assert store.read("a") is None
    with store.locked("a"):
        store.write("a", b"")
    assert (store.read("a"), store.read("b")) == (b"", None)


def test_nothing_set_aside_is_overwritten(store):
    for content in (b"first", b"second"):
        store.write("a", content)
        store.set_aside("a")
    names = "a", "a.damaged-1", "a.damaged-2"
    assert [store.read(name) for name in names] == [None, b"first", b"second"]


def test_a_typed_document_is_kept_and_its_bad_field_named(store):
    document = Document.of(store, "a", 1, Counts, (notices := []).append)
    document.update(lambda _: Counts((1, 2)))
    assert Document.of(store, "a", 1, Counts, notices.append).load() == Counts((1, 2))
    store.write("a", b'{"version": 1, "counts": [1, true]}')
    assert document.load() == Counts()
    assert ["`counts[1]`" in notice for notice in notices] == [True]
