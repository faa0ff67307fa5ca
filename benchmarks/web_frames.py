"""The time that a frame of Pac-Man takes in Chromium, with every overlay, and the game's speed.

A frame is the processor time that the page's two threads take for it, from Chromium's trace:
Python in its worker (ticks, overlay, drawing), then the script (the canvas and its pixels). A
random agent plays, and frames in which nothing moves are left out.

For the speed, both threads are slowed fourfold. Chromium's own throttle does not reach a worker, so
after each event Python's worker spins for three times as long as the event took.
"""

import argparse
import bisect
import json
import shutil
import statistics
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from parlour.hosts.site.build.site import build_site
from parlour.pacman import PRESETS
from parlour.pacman.rules.levels import TICKS_PER_SECOND

SLOWDOWN = 4
BUDGET_MILLISECONDS = 16.7
PROBE = """
import gc
from parlour.app.pacman.cabinet import Cabinet
from parlour.pacman.rules.state import PLAYING
cabinet = next(each for each in gc.get_objects() if isinstance(each, Cabinet))
cabinet.change(show_minds=True)
def probe():
    cabinet.game.state.lives = 3
    return cabinet.game.state.phase is PLAYING
probe
"""
INSTRUMENT = """probe => {
  const isPlaying = python.runPython(probe), receive = onmessage, send = postMessage;
  let began;
  self.slowdown = 1;
  self.onmessage = (event) => { began = performance.now(); receive(event); };
  self.postMessage = (message) => {
    const until = began + slowdown * (performance.now() - began);
    while (performance.now() < until);
    console.timeStamp(isPlaying() && message.effects?.includes('"paint"') ? "frame" : "still");
    send(message);
  };
}"""
CLOCK = "[python.runPython('cabinet.game.state.ticks'), performance.now() / 1000]"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def frame_milliseconds(events):
    """For each frame, Python's time and the script's."""
    marks = [each for each in events if each["name"] == "TimeStamp"]
    marks.sort(key=lambda mark: mark["ts"])
    moments, process, worker = [mark["ts"] for mark in marks], marks[0]["pid"], marks[0]["tid"]
    names = {each["args"].get("name"): each["tid"] for each in events if each["pid"] == process}
    threads = worker, names["CrRendererMain"]
    spent = [[0.0, 0.0] for _ in marks]
    for task in events:
        if task["name"] == "RunTask" and task["pid"] == process and task["tid"] in threads:
            # Python's task ends with its mark, and the script's follow it.
            is_script = task["tid"] != worker
            frame = bisect.bisect(moments, task["ts"]) - is_script
            if 0 <= frame < len(marks):
                spent[frame][is_script] += task.get("tdur", 0) / 1000
    kinds = [mark["args"]["data"]["message"] for mark in marks]
    return [times for times, kind in zip(spent, kinds, strict=True) if kind == "frame"]


def measure(browser, address, size, seconds):
    page = browser.new_page(viewport=dict(zip(("width", "height"), size, strict=True)))
    page.goto(address)
    page.wait_for_selector("canvas[width]", timeout=120_000)
    worker = page.workers[0]
    worker.evaluate(INSTRUMENT, PROBE)
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    page.wait_for_timeout(1000 * seconds)
    frames = frame_milliseconds(json.loads(browser.stop_tracing())["traceEvents"])

    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    worker.evaluate(f"slowdown = {SLOWDOWN}")
    ticks_before, began = worker.evaluate(CLOCK)
    page.wait_for_timeout(500 * seconds)
    ticks, ended = worker.evaluate(CLOCK)
    page.close()
    return frames, (ticks - ticks_before) / (ended - began) / TICKS_PER_SECOND


def report(preset, frames, speed):
    totals = [sum(frame) for frame in frames]
    columns = (*zip(*frames, strict=True), totals)
    times = "".join(
        f"{statistics.median(each):8.1f}{statistics.quantiles(each, n=100)[-1]:6.1f}"
        for each in columns
    )
    share = sum(total <= BUDGET_MILLISECONDS for total in totals) / len(totals)
    print(f"{preset:8}{len(frames):7}{times}{share:10.1%}{speed:14.1%}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=40, help="for each preset")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 800), help="of the window")
    parser.add_argument("--maze", default="classic")
    parser.add_argument("--ghosts", nargs="+", choices=PRESETS, default=list(PRESETS))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        link = (
            f"http://127.0.0.1:{server.server_port}/#pacman={arguments.maze}&level=3&agent=random"
        )
        print("Median and 99%, in ms:  Python        Script          Both   In 16.7  Slowed speed")
        for preset in arguments.ghosts:
            address = f"{link}&seed=1&ghosts={preset}"
            report(preset, *measure(browser, address, arguments.size, arguments.seconds))


if __name__ == "__main__":
    main()
