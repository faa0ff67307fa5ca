"""script/storage.ts in Chromium, with no Python behind it."""

import base64
import threading

import pytest

from parlour.hosts.site.build import steps
from parlour.hosts.site.build.publishing import SiteServer

PAGE = b"""<script type="module">
import { readStorage, storage } from "./storage.js";
window.events = [];
window.store = storage({ send: (...event) => events.push(event) }).store;
window.stored = await readStorage();
</script>"""
EARLIER_TAB = """new Promise((held) =>
    navigator.locks.request("parlour:/:1", () => new Promise(() => held())))"""


@pytest.fixture(scope="module")
def address():
    files = {
        "index.html": PAGE,
        "storage.js": steps.bundle("storage.ts", "esm"),
        "blank.html": b" ",
    }
    with SiteServer(files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


@pytest.fixture
def blank(visit, address):
    return visit("blank.html", address)


def start(page, address):
    """What a new start finds."""
    page.goto(address)
    stored = page.wait_for_function("window.stored").json_value()
    return {name: base64.b64decode(content).decode() for name, content in stored.items()}


def write(page, name, text):
    content = text and base64.b64encode(text.encode()).decode()
    page.evaluate("(values) => store(...values)", [name, content])


def test_a_write_survives_a_reload_that_abandons_its_transaction(blank, address):
    start(blank, address)
    write(blank, "gone", "1")
    blank.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw Error(); }; }")
    write(blank, "a", "2")
    write(blank, "gone", None)
    assert blank.evaluate("events") == [
        ["saved", "gone", True],
        ["saved", "a", False],
        ["saved", "gone", False],
    ]
    assert start(blank, address) == {"a": "2"}
    assert blank.evaluate("localStorage.length") == 0
    for number in range(10):
        with blank.expect_navigation():
            blank.evaluate(f"store('a', btoa({number})); location.reload()")
        assert start(blank, address) == {"a": str(number)}


def test_a_blob_too_large_for_local_storage_is_kept(blank, address):
    start(blank, address)
    blank.evaluate("store('a', btoa('x'.repeat(6e6)))")
    blank.reload()
    assert blank.wait_for_function("window.stored?.a.length").json_value() == 8_000_000


def test_a_full_disk_is_reported(blank, address):
    limit = {"origin": address.rstrip("/"), "quotaSize": 1}
    blank.context.new_cdp_session(blank).send("Storage.overrideQuotaForOrigin", limit)
    start(blank, address)
    write(blank, "a", "x" * 9999)
    assert blank.evaluate("events") == [["saved", "a", False]]


def test_other_tabs_are_told(blank, address):
    other = blank.context.new_page()
    start(blank, address), start(other, address)
    for number, text in enumerate(("1", None), 1):
        write(blank, "a", text)
        other.wait_for_function(f"events.length === {number}")
    assert other.evaluate("events") == [["stored", "a", "MQ=="], ["stored", "a", None]]


def test_an_earlier_parlours_tab_loses_nothing_and_undoes_nothing(blank, address):
    def earlier_writes(**blobs):
        for name, text in blobs.items():
            blank.evaluate("(it) => localStorage.setItem(...it)", [f"parlour:/:{name}", text])

    page = blank.context.new_page()
    blank.evaluate(EARLIER_TAB)
    earlier_writes(a="café", b="1", c="1", d="1")
    blank.evaluate("localStorage['parlour:/other/:a'] = 'of another site'")
    assert start(page, address) == {"a": "café", "b": "1", "c": "1", "d": "1"}
    for name, text in {"a": None, "b": "ours", "c": "ours"}.items():
        write(page, name, text)
    earlier_writes(c="theirs", d="theirs")
    expected = {"b": "ours", "c": "ours", "incoming/c": "theirs", "d": "theirs"}
    assert start(page, address) == expected
    assert blank.evaluate("localStorage['parlour:/:a']") == "café"

    blank.close()
    page.wait_for_function("navigator.locks.request('parlour:/:1', () => true)")
    assert start(page, address) == start(page, address) == expected
    assert page.evaluate("Object.keys(localStorage)") == ["parlour:/other/:a"]
