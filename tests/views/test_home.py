from pathlib import Path

import pytest

from parlour.hosts.local.store import WatchedFolder
from parlour.othello.library import Library
from parlour.support.documents import Document
from parlour.views.host import Ability

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = {"a.parlour": (FIXTURES / "web" / "backup-v1.parlour").read_bytes()}


def links(tab, text):
    return [it[1]["href"] for it in tab.controls if it[2] == [text]]


def test_a_restored_backup_offers_both_games_to_continue(device):
    tab, other = device.open(), device.open()
    assert links(tab, "I'm new") + links(tab, "Play") == ["#othello/new", "#pacman"]
    tab.click("Settings", "Restore")
    tab.upload(BACKUP)
    assert tab.notices == ["Restored."]
    other.wait()
    assert [it.split("/")[0] for it in links(other, "Continue")] == ["#othello", "#pacman"]
    tab.upload(BACKUP, "dropped")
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


def test_a_host_that_runs_programs_asks_before_restoring(device):
    (tab := device.open(can=Ability.LINKS | Ability.PROGRAMS)).upload(BACKUP, "dropped")
    assert device.stored == {}
    tab.submit()
    assert "pacman-scores.json" in device.stored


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
