from parlour.hosts.local import store as watching
from parlour.hosts.local.store import WatchedFolder
from parlour.support.documents import Document


def test_a_tab_hears_of_anothers_changes_and_not_of_its_own(monkeypatch):
    monkeypatch.setattr(watching, "_WATCH_SECONDS", 0)
    one, other = WatchedFolder(), WatchedFolder()
    one.write("a.json", b"1")
    one.write("b.json", b"2")
    assert (one.changes(), other.changes(), other.changes()) == ([], ["a.json", "b.json"], [])
    other.remove("a.json")
    assert (one.changes(), other.changes(), one.names()) == (["a.json"], [], ["b.json"])


def test_trouble_lasts_for_as_long_as_saving_fails(data_folder):
    store = WatchedFolder()
    document = Document("a.json", 1, dict, dict, lambda text: None, store)
    data_folder.touch()  # A file in the folder's place, which stops even root.
    document.update(lambda _: {"score": 1})
    assert "not saved" in store.trouble
    data_folder.unlink()
    document.update(lambda fields: fields)
    assert store.trouble == ""
    assert b"score" in store.read("a.json")
