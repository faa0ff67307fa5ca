"""What every page is lent, tried on a small page of the test's own."""

import json
import sys
from types import SimpleNamespace

import pytest

from parlour.errors import ParlourError
from parlour.views.dom import h
from parlour.views.host import Ability
from parlour.views.page import Page, Screen
from parlour.views.widgets import button


class Notes(Page):
    def __init__(self, browser):
        self.browser, self.notes, self.is_closed = browser, ["one", "two", "three"], False

    def follow(self, fragment):
        self.fragment = fragment
        if "=" in fragment:
            raise ParlourError("The link is damaged.")

    def advance(self, now):
        self.now = now

    def close(self):
        self.is_closed = True

    def add(self, text):
        if not text.isalpha():
            raise ParlourError("Use letters.")
        self.notes.append(text)
        self.browser.store.write(text, b"{}")
        self.browser.notices.show_once_saved("Saved.")

    def render(self):
        dialogs, files = self.browser.dialogs, self.browser.files
        acts = {
            "Add": lambda: dialogs.ask("Add", "Text", "Keep", self.add),
            "Delete": lambda: dialogs.confirm("Delete", "Sure?", self.notes.pop),
            "Link": lambda: self.browser.sharing.copy_link("notes/1"),
            "Open": lambda: files.choose("Open", lambda it: self.add(it[0].read_text()), [".txt"]),
            "Save": lambda: files.save("Save", "notes.txt", lambda it: it.write_text("mine")),
            "Deeper": "notes/deeper",
        }
        return Screen("Notes", [h("p", self.notes), [button(*each) for each in acts.items()]])


@pytest.fixture
def open_notes(device, monkeypatch):
    monkeypatch.setitem(sys.modules, "parlour.views.notes", SimpleNamespace(open_page=Notes))
    return lambda fragment="notes", **host: device.open(fragment, options={"notes": {}}, **host)


@pytest.mark.parametrize("event", [["nonsense"], ["tick", "soon"], ["tick"], ["pasted", "a", "b"]])
def test_an_unknown_or_mistyped_event_is_an_error(open_notes, event):
    assert "Something went wrong" in open_notes().tab.receive(json.dumps(event))


@pytest.mark.parametrize("fragment", ["nowhere", "tab", "marking/launch", "..=x"])
def test_an_address_opens_only_a_page(device, fragment):
    assert "leads to nothing" in device.open(fragment).text


def test_one_page_lasts_through_its_own_addresses_and_is_closed_on_leaving(open_notes):
    tab = open_notes()
    page = tab.page
    tab.click("Deeper")
    assert (tab.page, page.fragment) == (page, "notes/deeper")
    tab.click("Add")
    tab.back()
    assert (page.fragment, "Deeper" in tab.text, page.is_closed) == ("notes", True, False)
    tab.click("Back")
    assert page.is_closed
    assert "Othello" in tab.text


def test_a_notice_about_a_link_does_not_outlast_the_next_link(open_notes):
    tab = open_notes("notes=bad")
    assert tab.notices == ["The link is damaged."]
    tab.go("notes/good")
    assert tab.notices == []


def test_a_dialog_that_refuses_its_text_stays_the_same_element(open_notes):
    tab = open_notes()
    tab.click("Add")
    dialog = tab.elements[0]
    tab.submit(text="4")
    assert "Use letters." in tab.text
    assert tab.elements[0][1]["key"] == dialog[1]["key"]
    tab.submit(text="four")
    assert (tab.page.notes[-1], tab.notices) == ("four", ["Saved."])


def test_a_second_tap_on_an_answered_question_does_nothing(open_notes):
    tab = open_notes()
    tab.click("Delete")
    tree, form = tab.effects["tree"][0], next(it for it in tab.elements if it[0] == "form")
    for _ in range(2):
        tab.send("handle", tree, form[1]["on-submit"], [{}])
    assert tab.page.notes == ["one", "two"]


def test_while_saving_fails_a_notice_stays_and_nothing_is_called_saved(open_notes, device):
    tab, device.is_full = open_notes(), True
    tab.click("Add")
    tab.submit(text="four")
    tab.wait(60)
    tab.go("notes/deeper")
    assert ["not saved" in each for each in tab.notices] == [True]
    device.is_full = False
    tab.click("Add")
    tab.submit(text="five")
    assert tab.notices == ["Saved."]
    assert {"four", "five"} <= device.stored.keys()


def test_copied_is_said_only_when_true(open_notes, device):
    tab, device.allows_copying = open_notes(), False
    tab.click("Link")
    assert (tab.notices, "https://example.org/play/#notes/1" in tab.text) == ([], True)
    device.allows_copying = True
    tab.click("Close", "Link")
    assert (tab.notices, tab.clipboard) == (["Copied."], "https://example.org/play/#notes/1")


def test_a_host_that_others_cannot_reach_asks_once_where_links_lead(open_notes):
    tab = open_notes(site="")
    tab.click("Link")
    tab.submit(text="club")
    assert (tab.clipboard, "not an address" in tab.text) == ("", True)
    tab.submit(text="https://club.example/#othello")
    tab.reload()
    tab.click("Link")
    assert tab.clipboard == "https://club.example/#notes/1"


def test_time_stands_still_while_the_device_sleeps(open_notes):
    tab = open_notes()
    before = tab.page.now
    tab.wait(60, step=60)
    tab.wait(3600, step=3600)
    assert tab.page.now == pytest.approx(before + 60)


def test_files_go_up_and_down(open_notes):
    tab = open_notes()
    tab.click("Open")
    tab.upload({"../../escape.txt": b"sent"})
    tab.click("Save")
    assert (tab.page.notes[-1], tab.downloads) == ("sent", {"notes.txt": b"mine"})


def test_files_are_opened_and_saved_in_place_and_none_is_lost(open_notes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "inner").mkdir()
    (folder / "notes.txt").write_text("theirs")
    (folder / "photo.png").touch()
    tab = open_notes(can=Ability.LINKS | Ability.FILES_IN_PLACE)
    tab.click("Open")
    tab.submit(name="absent.txt")
    assert "There is no file called" in tab.text
    tab.click("inner")
    assert "photo.png" not in tab.text
    tab.click("notes.txt")
    assert tab.page.notes[-1] == "theirs"
    tab.click("Save")
    tab.submit(name="notes")
    assert (folder / "notes.txt").read_text() == "mine"
    assert (folder / "notes.txt.original-1").read_text() == "theirs"
