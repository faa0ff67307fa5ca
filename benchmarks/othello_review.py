"""Seconds to a rough review of whole games, and to the finished one.

    python benchmarks/othello_review.py WTH_2019.wtb --release ../other/src
    python benchmarks/othello_review.py WTH_2019.wtb --release ../other/src --browser --games 4

Only games of 60 moves are timed, with the engine loaded. With `--release`, another checkout takes
its turn at each game, with its own defaults. With `--browser` each builds its site, and the time is
Chromium's, from the tap that asks for a first visit's first review. It fails if a limit is passed,
or if the marks on the site or on several threads are not those of one thread.
"""

import argparse
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

import psutil

ROUGH_SECONDS = 2
RELEASE_SHARE = 0.6
COMPARED = 4
BUTTONS = "Review game", "Review"
"""A release's, which begins a review, and ours, which shows the panel."""
SETTLING_MS = 4000
"""For the engine to load and score the board, as it does while a player reaches for the button."""

SAVED_REVIEW = """async () => python.runPython(`
import gc
from parlour.app.othello.study.studying import Studying
next(it for it in gc.get_objects() if isinstance(it, Studying)).study.record.tags["Review"]
`)"""

_reviewer = None


def load(source, options):
    global _reviewer
    sys.path.insert(0, str(source))
    from parlour.othello.review import Reviewer

    assert Path(sys.modules["parlour"].__file__).is_relative_to(source)
    _reviewer = Reviewer(**options)
    _reviewer.prepare()


def review(transcript):
    """Seconds to the first scores, to the last, and of processor time; and the review's line."""
    from parlour.othello import parse_position
    from parlour.othello.review import write_review

    started, cpu_started = time.perf_counter(), time.process_time()
    reviews = _reviewer.review(parse_position(transcript))
    times = [(time.perf_counter() - started, it) for it in reviews if it.moves]
    return times[0][0], times[-1][0], time.process_time() - cpu_started, write_review(times[-1][1])


def processor_seconds():
    return sum(sum(it.cpu_times()[:4]) for it in psutil.Process().children(recursive=True))


def review_on_site(browser, address, transcript):
    """As `review`. A release shows no scores until the end, and its marks are not read."""
    page = browser.new_page(viewport={"width": 390, "height": 720})
    page.set_default_timeout(600_000)
    page.goto(f"{address}#othello={transcript}")
    start, panel = (page.get_by_role("button", name=it, exact=True) for it in BUTTONS)
    start.or_(panel).first.wait_for()
    if is_rough_first := bool(panel.count()):
        panel.click()
        start = page.get_by_role("button", name="Review the game")
    page.wait_for_timeout(SETTLING_MS)
    cpu_started = processor_seconds()
    start.click()
    started = time.perf_counter()
    if is_rough_first:
        page.wait_for_function("document.querySelector('.graph')")
    first = time.perf_counter() - started
    page.wait_for_function("document.body.textContent.includes('Review again')", polling=100)
    last, cpu = time.perf_counter() - started, processor_seconds() - cpu_started
    marks = is_rough_first and page.workers[0].evaluate(SAVED_REVIEW)
    page.close()
    return first if is_rough_first else last, last, cpu, marks


@contextmanager
def site_of(source):
    from parlour.hosts.site.build.publishing import SiteServer

    with tempfile.TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "parlour", "web", "--build", folder]
        subprocess.run(build, env={**os.environ, "PYTHONPATH": str(source)}, check=True)
        paths = (it for it in Path(folder).rglob("*") if it.is_file())
        files = {it.relative_to(folder).as_posix(): it.read_bytes() for it in paths}
    with SiteServer(files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


@contextmanager
def in_process(source, **options):
    with multiprocessing.get_context("spawn").Pool(1, load, (source, options)) as pool:
        pool.apply(time.time)  # so that no loading is timed
        yield lambda transcript: pool.apply(review, [transcript])


def compare(games, sides, alone):
    results = {name: [] for name in sides}
    for game in games:
        for name, side in sides.items():
            results[name].append(result := side(game))
            words = "{}: first scores in {:.2f} s, all in {:.1f} s; {:.1f} CPU s"
            print(words.format(name, *result), flush=True)
    firsts, lasts, _, marks = zip(*results["Ours"], strict=True)
    print(f"The slowest rough review: {max(firsts):.2f} s (limit {ROUGH_SECONDS})")
    yield max(firsts) <= ROUGH_SECONDS
    print(f"Whole reviews: {min(lasts):.1f} to {max(lasts):.1f} s, {sum(lasts):.1f} s in all")
    if "Release" in results:
        theirs = sum(it[1] for it in results["Release"])
        print(f"{sum(lasts) / theirs:.2f} of the release's {theirs:.1f} s (limit {RELEASE_SHARE})")
        yield sum(lasts) <= RELEASE_SHARE * theirs
    same = [it == alone(game)[-1] for game, it in zip(games[:COMPARED], marks, strict=False)]
    print(f"The marks of one native thread: in {sum(same)} of {len(same)} games")
    yield all(same)


def main():
    from parlour.othello.formats import read_file

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--threads", type=int, default=2, help="natively; a site chooses its own")
    parser.add_argument("--release", type=Path, help="another checkout's src folder")
    parser.add_argument("--browser", action="store_true", help="measure in Chromium instead")
    options = parser.parse_args()
    every = (record.game for record in read_file(options.file).records)
    games = list(islice((it.transcript() for it in every if not it.board.empties), options.games))
    ours = Path(__file__).resolve().parents[1] / "src"
    sources = {"Ours": ours} | ({"Release": options.release.resolve()} if options.release else {})
    with ExitStack() as stack:
        enter = stack.enter_context
        alone = enter(in_process(ours))
        if options.browser:
            from playwright.sync_api import sync_playwright

            addresses = {name: enter(site_of(it)) for name, it in sources.items()}
            chromium = enter(sync_playwright()).chromium
            browser = chromium.launch(executable_path=shutil.which("chromium"))
            sides = {name: partial(review_on_site, browser, it) for name, it in addresses.items()}
        else:
            own = {"Ours": {"threads": options.threads}, "Release": {}}
            sides = {name: enter(in_process(it, **own[name])) for name, it in sources.items()}
        return all(list(compare(games, sides, alone)))


if __name__ == "__main__":
    sys.exit(not main())
