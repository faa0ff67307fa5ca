"""The archive in the site's own storage, which only a real browser has."""

import threading

from playwright.sync_api import expect

from parlour.hosts.site.build.publishing import SiteServer
from parlour.hosts.site.build.site import make_site
from parlour.othello import Library, read_games


def pgn(name, years):
    game = '[Black "{}"]\n[White "Bo"]\n[Date "{}"]\n1. f5 f6 2. e6 *\n\n'
    return "".join(game.format(name, year) for year in years)


def choose_file(page, name):
    page.get_by_role("button", name="More", exact=True).click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import games").click()
    content = pgn(name, range(1800, 2400)).encode()
    return lambda: chooser.value.set_files({"name": "a.pgn", "mimeType": "", "buffer": content})


def test_a_club_s_games_come_once_and_two_tabs_add_to_them_at_once(visit):
    Library().add(read_games(pgn("Club", [2000])).records[0])
    with SiteServer(files := dict(make_site(games=Library().packed()[0]))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first = visit("#othello/archive", server.address)
        expect(first.get_by_role("button", name="Club v Bo")).to_be_visible()
        del files[next(name for name in files if name.startswith("files/games."))]
        second = first.context.new_page()
        second.goto(f"{server.address}#othello/archive")
        for send in [choose_file(first, "Ann"), choose_file(second, "Cy")]:
            send()
        for page in (first, second):
            expect(page.get_by_text("Added: 600 games")).to_be_visible()
        second.close()
        first.evaluate("navigator.serviceWorker.ready.then(() => {})")
        server.shutdown()

    first.reload()
    expect(first.get_by_role("heading", name="1,201 games")).to_be_visible()
    first.get_by_role("searchbox").fill("bo")
    first.get_by_role("link", name="Bo 1,201 games").click()
    first.get_by_role("button", name="Spar against their White").click()
    first.get_by_role("button", name="Level 1:").click()
    first.get_by_role("button", name="f5, legal move").click()
    expect(first.get_by_role("button", name="f6, White")).to_be_visible()
