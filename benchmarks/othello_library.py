"""The time and space to import a folder of games into an empty library, and to look in it.

A look-up is what the study board asks at each step: the position's statistics and newest games. It
is timed for every position of some games spread through the library, each turned another way, with
nothing remembered of earlier look-ups. The first after opening the file is reported apart.

With --browser all is done in Chromium, on the site, as a user would. A look-up then runs from the
key that steps through the game until the page shows the answer. An import is stopped part of the
way, in a profile of its own, and finished after a reload. The status is 1 if a limit is passed.
"""

import argparse
import re
import shutil
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

from parlour.app.othello.games.library import questions
from parlour.othello import Board, Colour, GameRecord
from parlour.othello.library import Library, Query, keeping, masks, positions
from parlour.othello.symmetry import board_image, turn_to_face

LIMIT_IMPORT_SECONDS = 60
LIMIT_MEGABYTES = 40
LIMIT_LOOK_UP_MS = 50
LIMIT_FILTERED_MS = 100
LIMIT_BROWSER_LOOK_UP_MS = 150
FILTERS = {
    "a player": Query(player="marc tastet"),
    "every field": Query("tastet", colour=Colour.WHITE, opponent="a", since=1990, until=2020),
    "one letter": Query(player="a"),
    "years": Query(since=1980),
    "any text": Query(text="e"),
    "rare text": Query(text="tastet 1992"),
}
ANSWERED = ".of-archive [aria-busy=false] .item"
STEP_BACK = f"""() => new Promise((resolve, reject) => {{
  setTimeout(reject, 60_000, new Error("The page gave no answer."));
  const discs = () => document.querySelectorAll(".felt .disc").length;
  const [before, started] = [discs(), performance.now()];
  new MutationObserver((_, observer) => {{
    if (discs() === before || !document.querySelector("{ANSWERED}")) return;
    observer.disconnect();
    resolve(performance.now() - started);
  }}).observe(document.body, {{ subtree: true, childList: true, attributes: true }});
  document.body.dispatchEvent(
    new KeyboardEvent("keydown", {{ key: "ArrowLeft", code: "ArrowLeft", bubbles: true }}),
  );
}})"""


def within(name, figure, unit, limit):
    print(f"{name}: {figure:,.1f} {unit} (limit {limit})", flush=True)
    return figure <= limit


def within_each(times, limit):
    print(f"{len(times):,} look-ups: median {statistics.median(times):.1f} ms")
    return within("The slowest", max(times), "ms", limit)


def sample(library, count):
    """Games spread through the library, each opening with the next of the four first moves."""
    total = library.count()
    for number, game_id in enumerate(range(1, total + 1, -(-total // count))):
        record = GameRecord.of(library.get(game_id).game)
        start = record.start
        symmetries = [it for it in range(8) if board_image(start, it) == start]
        turn_to_face(
            record.root, board_image(record.end.board, symmetries[number % len(symmetries)])
        )
        yield record.game


def look_up_ms(library, board, query):
    masks.holding.cache_clear()
    positions._key_bits.cache_clear()
    started = time.perf_counter()
    found, _ = questions.position(library, query, board, 25)
    if query == Query() and not found.games:
        sys.exit(f"The library lost the position {board}.")
    return 1000 * (time.perf_counter() - started)


def natively(library, path, count):
    started = time.perf_counter()
    report = library.import_path(path)
    seconds = time.perf_counter() - started
    print(f"Natively: {report.added:,} games, with {len(report.problems)} problems")
    yield not report.problems
    yield within("Import", seconds, "s", LIMIT_IMPORT_SECONDS)
    yield within("The file", library.path.stat().st_size / 1e6, "MB", LIMIT_MEGABYTES)
    keeping._read.cache_clear()
    print(f"Opening it, with the first look-up: {look_up_ms(library, Board(), Query()):.0f} ms")
    games = list(sample(library, count))
    boards = dict.fromkeys(
        board_image(board, number % 8) for number, it in enumerate(games) for board in it.boards
    )
    yield within_each([look_up_ms(library, it, Query()) for it in boards], LIMIT_LOOK_UP_MS)
    for name, query in FILTERS.items():
        slowest = max(look_up_ms(library, board, query) for board in games[0].boards[:20])
        yield within(f"Filtered by {name}", slowest, "ms", LIMIT_FILTERED_MS)


def start_import(chromium, address, path):
    page = chromium.new_context(viewport={"width": 390, "height": 720}).new_page()
    page.set_default_timeout(300_000)
    page.goto(f"{address}#othello/archive")
    return page, choose(page, path)


def choose(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import games").click()
    started = time.perf_counter()
    chooser.value.set_files(sorted(path.iterdir()) if path.is_dir() else path)
    return started


def added(page):
    return int(re.sub(r"\D", "", page.get_by_text("Added:").inner_text()))


def in_chromium(chromium, address, library, path, count):
    page, started = start_import(chromium, address, path)
    print(f"In Chromium {chromium.version}: {(games := added(page)):,} games")
    yield within("Import", time.perf_counter() - started, "s", LIMIT_IMPORT_SECONDS)
    yield games == library.count()
    stored = page.evaluate("navigator.storage.estimate()")["usageDetails"]["indexedDB"]
    yield within("Storage", stored / 1e6, "MB", LIMIT_MEGABYTES)
    page.get_by_role("button", name="Explore the openings").click()
    page.wait_for_selector(ANSWERED)
    started = time.perf_counter()
    page.reload()
    page.wait_for_selector(ANSWERED)
    print(f"From a reload to the first answer: {time.perf_counter() - started:.1f} s")
    firsts, times = [], []
    for game in sample(library, count):
        page.goto(f"{address}#othello={game.transcript()}")
        page.locator(".felt .disc").nth(63 - game.board.empties).wait_for()
        first, *others = (page.evaluate(STEP_BACK) for _ in game.transcript()[::2])
        firsts.append(first)
        times += others
    print(f"The first in a game, for which a worker may have to start: up to {max(firsts):.0f} ms")
    yield within_each(times, LIMIT_BROWSER_LOOK_UP_MS)
    page.context.close()


def stopped_and_resumed(chromium, address, path, games):
    page, _ = start_import(chromium, address, path)
    page.get_by_text(re.compile(r"Importing: [2-9]\d%")).wait_for()
    started = time.perf_counter()
    page.get_by_role("button", name="Stop").click()
    first = added(page)
    print(f"Stopped in {time.perf_counter() - started:.1f} s, with {first:,} games kept")
    page.reload()
    page.get_by_role("button", name="More", exact=True).click()
    choose(page, path)
    print(f"After a reload, importing again added {(rest := added(page)):,}")
    return 0 < first < games == first + rest


def in_browser(library, path, count):
    from playwright.sync_api import sync_playwright

    from parlour.hosts.site.build.publishing import SiteServer
    from parlour.hosts.site.build.site import make_site

    with SiteServer(make_site()) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield from in_chromium(chromium, server.address, library, path, count)
        yield stopped_and_resumed(chromium, server.address, path, library.count())
        server.shutdown()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="a folder, zip or file of games, such as WTHOR")
    parser.add_argument("--games", type=int, default=16, help="how many games to step through")
    parser.add_argument("--browser", action="store_true", help="measure in Chromium too")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        given = Library(Path(folder) / "library.games"), arguments.path, arguments.games
        met = [*natively(*given), *(in_browser(*given) if arguments.browser else ())]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
