"""The engine in Chromium against one native thread, taking turns on the same searches.

    parlour web --no-open --port 8000 &
    python benchmarks/web_engine.py http://127.0.0.1:8000/

With `--release`, the site of another checkout takes its turn too. It also times a stop: from the
page's Python interrupting a job to the job's last word.
"""

import argparse
import json
import shutil
from functools import partial

from playwright.sync_api import sync_playwright

SEARCHES = """
import json, time
from parlour.othello import Engine, parse_position

def rates():
    game = parse_position(
        "f5d6c4d3c3f4c5b3e2e3c2d2e6e1g4d1a3c6d7f3f2h4h3h2g3h5g5g6f6h6b6f1g2f7b4b5e7a4g8"
    )
    engine, found = Engine(depth=24, memory_mib=32), {}
    for name, plies in (("Midgame", range(12, 28, 2)), ("Endgame", (38, 39))):
        nodes = seconds = 0
        for ply in plies:
            engine.prepare(), engine.clear()
            started = time.perf_counter()
            nodes += engine.choose(game.until(ply)).nodes
            seconds += time.perf_counter() - started
        found[name] = nodes, seconds
    return json.dumps(found)
"""

STOP = """
import asyncio, gc, time
from functools import partial
from parlour.app.othello.study.analysis import score_moves
from parlour.othello import Board
from parlour.hosts.site.jobs import WorkerPool

async def stop_seconds():
    worker = next(it for it in gc.get_objects() if isinstance(it, WorkerPool))(None)
    worker.start(partial(score_moves, Board(), 60))
    await asyncio.sleep(1)
    started = time.perf_counter()
    worker.interrupt()
    while not any(news.kind == "returned" for news in worker.news()):
        await asyncio.sleep(0.002)
    return time.perf_counter() - started

max([await stop_seconds() for _ in range(10)])
"""

RUN = """async (code) => {
    while (!globalThis.python) await new Promise((resolve) => setTimeout(resolve, 50));
    return python.runPythonAsync(code);
}"""


def open_workers(browser, site):
    """The page's own worker, and the one for its jobs."""
    page = browser.new_page()
    page.goto(f"{site}#othello")
    while len(page.workers) < 2:
        page.wait_for_event("worker")
    return page.workers[:2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("--release", metavar="SITE")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    native = {}
    exec(SEARCHES, native)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        own, jobs = open_workers(browser, options.site)
        sides = {"Browser": partial(jobs.evaluate, RUN, f"{SEARCHES}\nrates()")}
        sides["Native"] = native["rates"]
        if options.release:
            _, theirs = open_workers(browser, options.release)
            sides["Release"] = partial(theirs.evaluate, RUN, f"{SEARCHES}\nrates()")
        rounds = [
            {side: json.loads(rates()) for side, rates in sides.items()}
            for _ in range(options.rounds)
        ]
        print(f"Slowest of ten stops: {own.evaluate(RUN, STOP):.3f} s")
    for name in ("Midgame", "Endgame"):
        for side in sides:
            nodes, seconds = min(each[side][name] for each in rounds)
            ours = min(each["Browser"][name][1] for each in rounds)
            print(
                f"{name}, {side}: {nodes:,} nodes in {seconds:.2f} s, "
                f"{nodes / seconds / 1e6:.1f} M a second; time ratio {seconds / ours:.2f}"
            )


if __name__ == "__main__":
    main()
