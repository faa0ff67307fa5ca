import json
from pathlib import Path

import pytest

from parlour.app.backup.file import write_backup
from parlour.hosts.local.store import WatchedFolder
from parlour.othello.library import Library
from parlour.support.documents import Document
from parlour.support.store import MemoryStore

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = {"a.parlour": (FIXTURES / "web" / "backup-v1.parlour").read_bytes()}


def links(tab, text):
    return [it[1]["href"] for it in tab.controls if it[2] == [text]]


def test_a_restored_backup_offers_both_games_to_continue(device):
    tab, other = device.open(), device.open()
    assert links(tab, "I'm new") + links(tab, "Play") == ["#othello/new", "#pacman"]
    tab.click("Settings", "Restore")
    tab.upload(BACKUP)
    assert tab.notices == ["Restored, but for these outside engines, which run programs: Edax."]
    other.wait()
    assert [it.split("/")[0] for it in links(other, "Continue")] == ["#othello", "#pacman"]
    tab.click("Back up")
    tab.upload(tab.downloads, "dropped")
    assert tab.notices == ["Everything in this backup is here already."]


def test_a_backup_carries_the_blobs_and_the_archive(device, monkeypatch, tmp_path):
    games = {"a.txt": b"f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6"}
    assert Library().import_files(games, lambda *_: None, lambda: False).added == 1
    device.stored["site.json"] = (FIXTURES / "web" / "site-v1.json").read_bytes()
    (tab := device.open("home/settings")).click("Back up")

    monkeypatch.setenv("PARLOUR_DATA", str(tmp_path / "elsewhere"))
    (other := type(device)()).open().upload(tab.downloads, "dropped")
    assert other.stored == device.stored
    assert Library().packed()[1] == 1


def test_a_full_browser_never_says_restored(device):
    device.is_full = True
    (tab := device.open()).upload(BACKUP, "dropped")
    tab.wait(20)
    assert ["not saved" in it for it in tab.notices] == [True]


@pytest.mark.parametrize("name", ["othello-preferences.json", "Othello-Preferences.json"])
@pytest.mark.parametrize("ours", [None, b'{"version": 2, "engines": []}'])
def test_a_backup_adds_no_command_to_run(device, name, ours):
    engine = {"name": "Theirs", "protocol": "gtp", "command": "their-program"}
    theirs = MemoryStore()
    theirs.write(name, json.dumps({"version": 2, "coached": True, "engines": [engine]}).encode())
    device.stored = {name: ours} if ours else {}
    (tab := device.open()).upload({"a.parlour": write_backup(theirs)}, "dropped")
    assert "which run programs: Theirs." in tab.text
    assert json.loads(device.stored[name])["coached"]
    assert b"their-program" not in device.stored[name]


def test_what_an_earlier_parlour_wrote_meanwhile_is_merged(device):
    device.stored["notes.json"] = b'{"version": 1, "done": ["a"]}'
    device.stored["incoming/notes.json"] = b'{"version": 1, "done": ["b"]}'
    device.open()
    assert [*device.stored] == ["notes.json"]
    assert b"".join(device.stored["notes.json"].split()) == b'{"version":1,"done":["a","b"]}'


def test_a_failing_folder_gives_one_notice(data_folder, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    store = WatchedFolder()
    monkeypatch.setattr("os.fsync", refuse)
    Document("a.json", 1, dict, dict, pytest.fail, store).update(lambda it: {"a": 1})
    assert "not saved" in store.trouble
