"""Seconds to a rough review of whole games, and to the finished one.

    python benchmarks/othello_review.py WTH_2019.wtb --release ../other/src
    python benchmarks/othello_review.py WTH_2019.wtb --site http://127.0.0.1:8000/

Only games of 60 moves are timed, with the engine loaded. With `--release`, another checkout takes
its turn at each game, with its own defaults. With `--site` the time is Chromium's, from the tap on
"Review the game", and the marks are compared with native ones. It fails if a limit is passed.
"""

import argparse
import multiprocessing
import shutil
import sys
import time
from itertools import islice
from pathlib import Path

ROUGH_SECONDS = 2
RELEASE_SHARE = 0.6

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


def review_on_site(browser, site, transcript):
    """As a first visit's first review."""
    page = browser.new_page(viewport={"width": 390, "height": 720})
    page.set_default_timeout(600_000)
    page.goto(f"{site}#othello={transcript}")
    page.get_by_role("button", name="Review", exact=True).click()
    page.locator(".preparing").wait_for(state="detached")
    page.get_by_role("button", name="Review the game").click()
    started = time.perf_counter()
    page.locator(".graph").wait_for()
    rough = time.perf_counter() - started
    page.get_by_role("button", name="Review again").wait_for()
    times = rough, time.perf_counter() - started, page.workers[0].evaluate(SAVED_REVIEW)
    page.close()
    return times


def time_site(site, games, ours):
    from playwright.sync_api import sync_playwright

    is_met = True
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game in games:
            rough, whole, marks = review_on_site(browser, site, game)
            is_same = marks == ours.apply(review, [game])[-1]
            print(f"Rough in {rough:.2f} s, whole in {whole:.1f} s; as natively: {is_same}")
            is_met &= is_same and rough <= ROUGH_SECONDS
    return is_met


def time_natively(games, sides):
    totals = dict.fromkeys(sides, 0.0)
    for game in games:
        for name, side in sides.items():
            first, last, cpu, _ = side.apply(review, [game])
            print(f"{name}: first scores in {first:.2f} s, all in {last:.1f} s; {cpu:.1f} CPU s")
            totals[name] += last
    print(", ".join(f"{name}: {seconds:.1f} s" for name, seconds in totals.items()))
    if "Release" not in totals:
        return True
    print(f"Ratio {(ratio := totals['Ours'] / totals['Release']):.2f}")
    return ratio <= RELEASE_SHARE


def main():
    from parlour.othello.formats import read_file

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--release", type=Path, help="another checkout's src folder")
    parser.add_argument("--site")
    options = parser.parse_args()
    every = (record.game for record in read_file(options.file).records)
    games = list(islice((it.transcript() for it in every if not it.board.empties), options.games))
    pool, source = multiprocessing.get_context("spawn").Pool, Path(__file__).parents[1] / "src"
    sides = {"Ours": pool(1, load, (source.resolve(), {"threads": options.threads}))}
    if options.release:
        sides["Release"] = pool(1, load, (options.release.resolve(), {}))
    for side in sides.values():
        side.apply(time.time)  # so that no loading is timed
    if options.site:
        return time_site(options.site, games, sides["Ours"])
    return time_natively(games, sides)


if __name__ == "__main__":
    sys.exit(not main())
