"""Loading, addresses and storage: what all of the site's pages share."""

import threading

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

SETTINGS = "JSON.parse(localStorage['parlour:/games/:pacman-settings.json'] ?? '{}')"
SPOIL_STORAGE = {
    "full": """for (let size = 1 << 23; size; size >>= 1)
        try { localStorage[size] = "x".repeat(size); } catch {}""",
    "forbidden": """for (const name of ["localStorage", "caches"])
        Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });""",
}


@pytest.fixture
def host(site_files):
    """A server whose files a test may change."""
    with SiteServer(dict(site_files)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def expect_play(page, status="Playing the snug maze"):
    expect(page.locator("main").get_by_role("status")).to_contain_text(status)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_pacman_loads_no_weights_and_nothing_from_elsewhere(visit, site):
    page, asked = visit(), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.get_by_role("link", name="Pac-Man").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect_play(page, "Pac-Man: Play")
    downloads = [url for url in asked if not url.startswith("blob:")]
    assert any("python_stdlib" in url for url in downloads)
    assert [url for url in downloads if "network" in url or not url.startswith(site)] == []
    page.go_back()
    expect(page.get_by_role("heading", name="Parlour")).to_be_visible()
    expect(page.locator("main")).to_be_empty()


def test_a_new_build_replaces_the_old_and_works_offline(visit, host, monkeypatch):
    page = visit(GAME, host.address)
    expect_play(page)
    page.wait_for_function(WORKER_IS_ACTIVE)
    (old_script,) = (name for name in host.site if "worker.js." in name)

    bundle = site_module.steps.bundle
    monkeypatch.setattr(site_module.steps, "bundle", lambda *a, **k: bundle(*a, **k) + b"//2\n")
    host.site = site_module.make_site()
    page.goto(host.address + "index.html")  # The home page, which loads no game itself.
    page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => 0)")
    for _ in range(600):
        if set(page.evaluate(SAVED_FILES)) <= {"", *host.site}:
            break
        page.wait_for_timeout(100)
    assert old_script not in page.evaluate(SAVED_FILES)

    host.shutdown()
    host.server_close()
    page.goto(host.address + GAME)
    expect_play(page)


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
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.site[name] = site_files[name]
    page.get_by_role("button", name="Try again").click()
    expect_play(page)


def test_what_a_browser_or_a_link_lacks_is_named(visit):
    expect(visit(java_script_enabled=False).locator("noscript p")).to_be_visible()
    page = visit("#othel")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.evaluate("WebAssembly.validate = () => false; location.hash = 'othello'")
    expect(page.get_by_role("alert")).to_contain_text("lacks WebAssembly SIMD")
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("trouble", SPOIL_STORAGE)
def test_play_goes_on_without_storage(visit, site, trouble):
    page = visit()
    page.evaluate(SPOIL_STORAGE[trouble])
    page.goto(site + GAME)
    expect_play(page)
    page.keyboard.press("m")
    expect(page.get_by_role("alert")).to_contain_text("full or forbidden")
    page.keyboard.press("p")
    expect_play(page, "Paused")


def test_a_second_tab_loses_nothing_of_the_first(visit, site):
    first = visit(GAME)
    second = first.context.new_page()
    second.goto(site + GAME)
    for page in (first, second):
        expect_play(page, "")
    first.keyboard.press("m")
    second.wait_for_function(f"{SETTINGS}.muted")
    second.keyboard.press("t")
    first.wait_for_function(f"{SETTINGS}.show_minds")
    assert first.evaluate(f"{SETTINGS}.muted")
