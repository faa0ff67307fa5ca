"""Loading and storage: what all of the site's pages share."""

import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from parlour.hosts.site.build import site as site_module
from parlour.hosts.site.build.publishing import SiteServer

GAME = "#pacman=snug"
WORKER_IS_ACTIVE = "navigator.serviceWorker.controller?.state === 'activated'"
SAVED_FILES = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
}"""
PYTHON_IS_UP = "document.body.dataset.page"
BOXES = """[...document.querySelectorAll(".card, .item")].map((it) => it.getBoundingClientRect())
    .map(({ x, y, right, bottom }) => [x, y, right, bottom])"""
SIZES = [(320, 640), (390, 720), (720, 340), (1280, 800)]
FIXTURES = Path(__file__).parents[1] / "fixtures"
FORBID_STORAGE = """for (const name of ["localStorage", "caches", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });"""


@pytest.fixture
def host(site_files):
    """A server whose files a test may change."""
    with SiteServer(dict(site_files)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def expect_play(page):
    expect(page.get_by_role("img", name="The maze")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()


def in_python(page, code):
    return page.workers[0].evaluate("(code) => python.runPython(code)", code)


def test_pacman_plays_after_8_mb_and_fetches_the_rest_when_wanted(visit, host):
    page, asked = visit("licences.txt", host.address, service_workers="block"), set()
    page.context.on("request", lambda request: asked.add(request.url.partition("#")[0]))
    page.goto(host.address + GAME)
    expect_play(page)
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("heading", name="Blinky")).to_be_visible()
    names = [url.removeprefix(host.address) for url in asked if not url.startswith("blob:")]
    assert 5_000_000 < sum(len(host.site[name or "index.html"]) for name in names) <= 8_000_000
    assert in_python(page, "import json.tool, tomllib; tomllib.loads('a = 1')['a']") == 1


def test_home_stays_in_place_and_continues_an_earlier_parlours_games(visit, site):
    def layouts():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            last = page.get_by_role("link", name="Today's maze").bounding_box()
            assert last["y"] + last["height"] <= height
            yield page.evaluate(BOXES)

    page, held = visit("licences.txt", service_workers="block"), []
    for name, sample in (
        ("othello-session-1.json", "othello/session-v1.json"),
        ("pacman-game-1.json", "web/pacman-game-v1.json"),
    ):
        entry = [f"parlour:/games/:{name}", (FIXTURES / sample).read_text("utf-8")]
        page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    page.route("**/worker.js*", lambda route: held.append(route))
    page.goto(site)
    expect(page.get_by_role("link", name="Play", exact=True)).to_have_count(1)
    preview = list(layouts())
    held[0].continue_()
    expect(page.get_by_role("link", name="Continue")).to_have_count(2)
    assert list(layouts()) == preview


def test_after_the_home_page_both_games_work_offline_even_in_a_new_build(visit, host, monkeypatch):
    page = visit("", host.address)
    page.wait_for_function(WORKER_IS_ACTIVE)
    (old_script,) = (name for name in host.site if "worker.js." in name)
    first_number = in_python(page, "import random; random.random()")

    bundle = site_module.steps.bundle
    monkeypatch.setattr(site_module.steps, "bundle", lambda *a, **k: bundle(*a, **k) + b"//2\n")
    host.site = site_module.make_site()
    page.goto(host.address + "index.html")
    page.wait_for_function(PYTHON_IS_UP)
    page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => 0)")
    for _ in range(600):
        if old_script not in page.evaluate(SAVED_FILES):
            break
        page.wait_for_timeout(100)
    kept = page.evaluate(SAVED_FILES)
    assert old_script not in kept
    assert sum(name.startswith("snapshot/") for name in kept) == 1

    host.shutdown()
    host.server_close()
    warnings = []
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    page.goto(host.address + GAME)
    expect_play(page)
    assert warnings == []  # The snapshot was restored.
    assert in_python(page, "import random; random.random()") != first_number
    assert in_python(page, "import chardet; chardet.detect(b'plain')['encoding']") == "ascii"
    page.goto(host.address + "#othello")
    page.get_by_role("button", name="White").click()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("main")).to_contain_text("Your move")


def test_japanese_follows_the_browser_works_offline_and_can_be_switched_off(visit, host):
    page = visit("", host.address, locale="ja-JP")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.wait_for_function(WORKER_IS_ACTIVE)
    host.shutdown()
    host.server_close()
    page.goto(host.address + "index.html#othello/archive")
    expect(page.locator("main")).to_contain_text("棋譜を取り込む")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="棋譜を取り込む").click()
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"f5f5"})
    expect(page.locator("main")).to_contain_text("すでに石がある")  # said by a worker
    page.goto(host.address + "index.html#home/settings")
    page.get_by_role("button", name="言語").click()
    page.get_by_role("button", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.reload()
    expect(page.get_by_role("button", name="Back up")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_site_can_be_installed(visit):
    page = visit()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == page.url
    assert all(page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])


def test_a_download_cut_short_is_named_and_can_be_tried_again(visit, host, site_files):
    (name,) = (name for name in host.site if "packages-parlour" in name)
    host.site[name] = site_files[name][:-100]
    page = visit(GAME, host.address)
    expect(page.get_by_role("status")).to_contain_text("could not be downloaded")
    host.site[name] = site_files[name]
    page.get_by_role("button", name="Try again").click()
    expect_play(page)


def test_what_a_browser_lacks_is_named(visit, site):
    assert "needs JavaScript" in visit(java_script_enabled=False).inner_text("#state")
    page = visit("licences.txt")
    page.add_init_script("WebAssembly.validate = () => false")
    page.goto(site + "#othello")
    expect(page.get_by_role("status")).to_contain_text("too old")
    page.add_init_script("delete String.prototype.toWellFormed")
    page.route("**/main.*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("too old")


def test_play_goes_on_without_storage_and_says_so(visit, site):
    page = visit("licences.txt", service_workers="block")
    page.add_init_script(FORBID_STORAGE)
    page.goto(site + GAME)
    expect_play(page)
    page.get_by_role("button", name="Mute").click()
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("heading", name="Blinky")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("full or forbidden")
