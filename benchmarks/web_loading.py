"""What a visitor waits for: the download, the first paint, and the start of play.

python benchmarks/web_loading.py [--rounds N] [--megabits N] FOLDER...

Each folder is from `parlour web --build`. It needs Chromium. Each game is visited with a new
profile, and then returned to in a new tab. The sites take turns, so that all meet the same machine.
"""

import argparse
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from parlour.hosts.site.build.publishing import SiteServer

NOTE_READY = """let isDrawn = false;
function check() {
    const isShown = isDrawn || !document.querySelector("canvas");
    const isReady = isShown && document.body?.dataset.state === "ready";
    if (isReady) window.ready ??= performance.now() / 1000;
}
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (...values) {
    drawImage.apply(this, values);
    isDrawn = true;
    if (!window.ready) check();
};
const watched = { attributeFilter: ["data-state"], subtree: true };
new MutationObserver(check).observe(document, watched);"""
"""Pac-Man is ready only when its maze has been drawn."""
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime / 1000"
KEPT_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
LATENCY_MILLISECONDS = 40
PATIENCE_MILLISECONDS = 120_000


class CountedSite(dict[str, bytes]):
    def __init__(self, folder: Path) -> None:
        paths = filter(Path.is_file, folder.rglob("*"))
        super().__init__({it.relative_to(folder).as_posix(): it.read_bytes() for it in paths})
        self.requests: list[tuple[float, int]] = []

    def get(self, name, default=None):
        self.requests.append((time.time(), len(super().get(name, b""))))
        return super().get(name, default)


class Visitor:
    def __init__(self, folder: Path, profile: BrowserContext, megabits: float) -> None:
        self._site, self._profile, self._megabits = CountedSite(folder), profile, megabits
        self._server = SiteServer(self._site)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        profile.add_init_script(NOTE_READY)
        profile.set_default_timeout(PATIENCE_MILLISECONDS)

    def visit(self, game: str) -> tuple[float, float, float]:
        """The seconds to the first paint and to play, and the megabytes asked for by then."""
        page = self._profile.new_page()
        tools = self._profile.new_cdp_session(page)
        tools.send("Network.enable")
        line = {"downloadThroughput": self._megabits * 125_000, "uploadThroughput": -1}
        line |= {"offline": False, "latency": LATENCY_MILLISECONDS}
        tools.send("Network.emulateNetworkConditions", line)
        page.goto(f"{self._server.address}#{game}")
        ready = page.wait_for_function("window.ready").json_value()
        painted = page.wait_for_function(PAINTED).json_value()
        end = page.evaluate("performance.timeOrigin / 1000") + ready
        page.wait_for_function(KEPT_OFFLINE)
        page.close()
        return painted, ready, sum(size for when, size in self._site.requests if when < end) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--megabits", type=float, default=50)
    given = parser.parse_args()
    with sync_playwright() as playwright:
        for game in ("pacman", "othello"):
            with tempfile.TemporaryDirectory() as profiles:
                # On the disk, as a visitor's is. A private window keeps its caches in memory.
                opened = [
                    playwright.chromium.launch_persistent_context(
                        f"{profiles}/{number}", executable_path=shutil.which("chromium")
                    )
                    for number in range(len(given.folders))
                ]
                visitors = [
                    Visitor(folder, profile, given.megabits)
                    for folder, profile in zip(given.folders, opened, strict=True)
                ]
                firsts = [visitor.visit(game) for visitor in visitors]
                rounds = [[it.visit(game)[1] for it in visitors] for _ in range(given.rounds)]
                for profile in opened:
                    profile.close()
            for number, (painted, ready, megabytes) in enumerate(firsts):
                again = statistics.median(each[number] for each in rounds)
                share = statistics.median(each[number] / each[0] for each in rounds)
                print(
                    f"{game:8}{given.folders[number]}: {megabytes:.1f} MB, first paint "
                    f"{painted:.2f} s, play {ready:.1f} s; return {again:.2f} s, "
                    f"{share:.2f} of the first site's"
                )


if __name__ == "__main__":
    main()
