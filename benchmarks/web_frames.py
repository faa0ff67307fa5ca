"""Pac-Man in Chromium, on either host: its frames, how soon a key shows, and how soon it starts.

A frame has every overlay. It takes Python's time, by the clock, for the ticks, the drawing and any
saving, and then the processor time of the page's thread, from Chromium's trace. A random agent
plays, and frames in which nothing moves are left out. For the speed, both are slowed fourfold.

A key's delay is the frames from the key to the first that shows a tick played with it. The search
is the engine playing itself in another tab. The start is from the command to the first painting,
in a browser that is already open.
"""

import argparse
import bisect
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from parlour.hosts.site.build.publishing import SiteServer
from parlour.hosts.site.build.site import make_site
from parlour.pacman import PRESETS
from parlour.pacman.rules.levels import TICKS_PER_SECOND

SLOWDOWN = 4
BUDGET_MILLISECONDS = 16.7
KEYS, STARTS = 60, 5
ENGINE = "engine:seconds=60"
PYTHON_PROBE = f"""
import time
from parlour.views.channel import Channel
from parlour.views.pacman.game import GameScreen

receive, take_effects, advance = Channel.receive, Channel.take_effects, GameScreen.advance
seen = dict(began=0.0, slowdown=1, state=None)

def timed_receive(self, event):
    seen["began"] = time.perf_counter()
    if "F13" in event:
        seen["slowdown"] = {SLOWDOWN}
    receive(self, event)

def endless_advance(self, now):
    seen["state"] = state = self.session.game.state
    state.lives, self._thoughts.is_on, self.session.paused = 3, True, False
    advance(self, now)

def probed_effects(self):
    is_painted = any(effect[0] == "paint" for effect in self.effects)
    answer, state = take_effects(self), seen["state"]
    spent = time.perf_counter() - seen["began"]
    while time.perf_counter() < seen["began"] + seen["slowdown"] * spent:
        pass
    if not (is_painted and state):
        return answer
    facts = 1000 * spent, state.ticks, state.phase.name, state.pacman.wish.name
    return answer[:-1] + ',["probe",%f,%d,"%s","%s"]]' % facts

Channel.receive, Channel.take_effects = timed_receive, probed_effects
GameScreen.advance = endless_advance
"""
SCRIPT_PROBE = """
const parse = JSON.parse;
let frame = 0, pressed;
Object.assign(window, { delays: [], clock: null });
const count = () => { frame++; requestAnimationFrame(count); };
requestAnimationFrame(count);
addEventListener("keydown", ({ key }) => (pressed = { frame, way: key.slice(5).toUpperCase() }));
JSON.parse = (text) => {
  const value = parse(text);
  if (value?.at?.(-1)?.[0] !== "probe") return value;
  const [, milliseconds, ticks, phase, wish] = value.pop();
  console.timeStamp(`${phase} ${milliseconds}`);
  window.clock = [ticks, performance.now() / 1000];
  if (pressed?.way === wish) {
    delays.push(frame + 1 - pressed.frame); // What is painted now shows with the next frame.
    pressed = null;
  }
  return value;
};
"""
SEAT_ENGINES = f"""
import gc
from parlour.views.host import Host
host = next(each for each in gc.get_objects() if isinstance(each, Host))
host.options["othello"] = dict(black="{ENGINE}", white="{ENGINE}")
"""


@contextmanager
def command(*arguments, probe=""):
    """Gives the address. Each tab has a process of its own, which runs `probe` as it starts."""
    with tempfile.TemporaryDirectory() as folder:
        hook = f"import sys\nif 'resident' in str(sys.orig_argv): exec({probe!r}, {{}})"
        Path(folder, "sitecustomize.py").write_text(hook)
        environment = os.environ | {"PARLOUR_DATA": f"{folder}/data", "PYTHONPATH": folder}
        line = [sys.executable, "-m", "parlour", *arguments, "--no-open"]
        with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, env=environment) as process:
            try:
                yield process.stdout.readline().split()[3]
            finally:
                process.terminate()


@contextmanager
def serving(host):
    if host == "local":
        with command(
            "othello", "--black", ENGINE, "--white", ENGINE, probe=PYTHON_PROBE
        ) as address:
            yield address.partition("#")[0]
        return
    with SiteServer(make_site()) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


def open_tab(context, address, first, code, then):
    """On the site, `code` runs in the page's Python between the two addresses."""
    page = context.new_page()
    page.goto(f"{address}#{first}")
    page.wait_for_selector("body[data-state=ready] .screen", timeout=300_000)
    for worker in page.workers[:1]:
        worker.evaluate("code => { python.runPython(code); }", code)
    page.evaluate("fragment => { location.hash = fragment; }", then)
    return page


def play(context, address, link):
    page = open_tab(context, address, "pacman/more", PYTHON_PROBE, link)
    page.wait_for_function("window.clock")
    return page


def frame_milliseconds(events):
    """For each frame, Python's time and the script's."""
    marks = sorted((it for it in events if it["name"] == "TimeStamp"), key=lambda it: it["ts"])
    moments, thread = [mark["ts"] for mark in marks], (marks[0]["pid"], marks[0]["tid"])
    spent = [0.0 for _ in marks]
    for task in events:
        if task["name"] == "RunTask" and (task["pid"], task["tid"]) == thread:
            frame = bisect.bisect(moments, task["ts"] + task.get("dur", 0)) - 1
            if frame >= 0:
                spent[frame] += task.get("tdur", 0) / 1000
    notes = [mark["args"]["data"]["message"].split() for mark in marks]
    pairs = zip(notes, spent, strict=True)
    return [(float(python), script) for (phase, python), script in pairs if phase == "PLAYING"]


def report_frames(browser, page, preset, seconds):
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    page.wait_for_timeout(1000 * seconds)
    frames = frame_milliseconds(json.loads(browser.stop_tracing())["traceEvents"])

    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate("dispatchEvent(new KeyboardEvent('keyup', { code: 'F13' }))")
    ticks_before, began = page.evaluate("clock")
    page.wait_for_timeout(500 * seconds)
    ticks, ended = page.evaluate("clock")
    speed = (ticks - ticks_before) / (ended - began) / TICKS_PER_SECOND

    totals = [sum(frame) for frame in frames]
    times = "".join(
        f"{statistics.median(each):8.1f}{statistics.quantiles(each, n=100)[-1]:6.1f}"
        for each in (*zip(*frames, strict=True), totals)
    )
    share = sum(total <= BUDGET_MILLISECONDS for total in totals) / len(totals)
    print(f"{preset:8}{len(frames):7}{times}{share:10.1%}{speed:14.1%}", flush=True)


def report_keys(page, label):
    page.bring_to_front()
    page.evaluate("delays.length = 0")
    for number in range(KEYS):
        page.keyboard.press(("ArrowRight", "ArrowLeft")[number % 2])
        page.wait_for_timeout(110)
    delays = page.evaluate("delays")
    share = sum(delay <= 2 for delay in delays) / KEYS
    print(
        f"A key shows, {label}: median {statistics.median(delays):g} frames, "
        f"worst {max(delays)}, {share:.0%} of {KEYS} within two",
        flush=True,
    )


def report_start(context):
    seconds = []
    for _ in range(STARTS):
        page, began = context.new_page(), time.perf_counter()
        with command("pacman", "--maze", "classic") as address:
            page.goto(address)
            page.wait_for_function("document.querySelector('canvas[width]')")
            seconds.append(time.perf_counter() - began)
            page.close()
    print(
        f"Command to playable: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", nargs="+", choices=("local", "site"), default=["local", "site"])
    parser.add_argument("--seconds", type=int, default=40, help="for each preset")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 800), help="of the window")
    parser.add_argument("--maze", default="classic")
    parser.add_argument("--ghosts", nargs="+", choices=PRESETS, default=list(PRESETS))
    arguments = parser.parse_args()
    link = f"pacman={arguments.maze}&level=3&seed=1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for host in arguments.hosts:
            context = browser.new_context(
                viewport=dict(zip(("width", "height"), arguments.size, strict=True))
            )
            context.add_init_script(SCRIPT_PROBE)
            print(f"\n{host.title():23}Python        Script          Both   In 16.7  Slowed speed")
            print("Median and 99%, in ms")
            with serving(host) as address:
                for preset in arguments.ghosts:
                    with play(context, address, f"{link}&agent=random&ghosts={preset}") as page:
                        report_frames(browser, page, preset, arguments.seconds)
                with play(context, address, f"{link}&ghosts=bfs") as page:
                    report_keys(page, "alone")
                    with open_tab(
                        context, address, "othello/games", SEAT_ENGINES, "othello/launch"
                    ) as other:
                        other.wait_for_timeout(1000 * arguments.seconds)  # for the engine to start
                        report_keys(page, "beside a search")
            if host == "local":
                report_start(context)
            context.close()


if __name__ == "__main__":
    main()
