"""What a visitor waits for: the download, the first paint, and the start of play.

python benchmarks/web_loading.py [MEGABITS_PER_SECOND]

It needs Chromium. Each game is visited with a new profile, and then again with the line cut.
"""

import shutil
import sys
import threading

from playwright.sync_api import Page, sync_playwright

from parlour.hosts.site.build.publishing import SiteServer
from parlour.hosts.site.build.site import make_site

READY = "document.body.dataset.state === 'ready' && performance.now() / 1000"
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
LATENCY_MILLISECONDS = 40


class CountedSite(dict[str, bytes]):
    sent_bytes = 0

    def get(self, name, default=None):
        self.sent_bytes += len(content := super().get(name, default) or b"")
        return content or default


def timed_visit(page: Page, address: str) -> str:
    page.goto("about:blank")
    page.goto(address)
    ready = page.wait_for_function(READY, timeout=120_000).json_value()
    return f"first paint {page.evaluate(PAINTED):.2f} s, play {ready:.1f} s"


def main(megabits: str = "50") -> None:
    site = CountedSite(make_site())
    line = {
        "offline": False,
        "latency": LATENCY_MILLISECONDS,
        "downloadThroughput": float(megabits) * 125_000,
        "uploadThroughput": -1,
    }
    print(f"At {megabits} Mbit/s. Targets: 15 MB at most, and a first paint within a second.")
    with SiteServer(site) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game in ("pacman", "othello"):
            site.sent_bytes, page = 0, browser.new_page()
            tools = page.context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", line)
            times = timed_visit(page, f"{server.address}#{game}")
            print(f"{game:8} first visit  {times}, {site.sent_bytes / 1e6:.1f} MB")
            page.context.set_offline(True)
            print(f"{game:8} offline      {timed_visit(page, f'{server.address}#{game}')}")
            page.close()
        server.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
