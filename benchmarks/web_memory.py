"""The memory that the site takes in WebKit, since an iPhone ends a tab that takes too much.

python benchmarks/web_memory.py FOLDER...

Each folder is from `parlour web --build`. The figures are the resident size of the page's process.
"""

import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil
from selenium.webdriver.support.wait import WebDriverWait
from webkit import STILL, webkit

STUDY = "#othello=f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6"
PRESS = """const named = (it) => (it.ariaLabel || it.textContent).trim().startsWith(arguments[0]);
const found = [...document.querySelectorAll("button:enabled")].find(named);
found?.click();
return Boolean(found);"""
SECONDS = 20


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def megabytes() -> float:
    ours = psutil.Process().children(recursive=True)
    return sum(it.memory_info().rss for it in ours if "WebKitWebProc" in it.name()) / 1e6


def measure(address: str, buttons: list[str]) -> str:
    with webkit() as browser:
        browser.get(address)
        browser.execute_script(STILL)
        wait = WebDriverWait(browser, 300).until
        wait(lambda it: it.execute_script("return document.body.dataset.state") == "ready")
        sizes = []
        for button in [None, *buttons]:
            if button:
                wait(lambda it, button=button: it.execute_script(PRESS, button))
            for _ in range(SECONDS):
                time.sleep(1)
                sizes.append(megabytes())
    return f"at most {max(sizes):.0f} MB, and at last {sizes[-1]:.0f}"


def main(*folders: str) -> None:
    for folder in folders:
        handler = partial(QuietHandler, directory=folder)
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            site = f"http://127.0.0.1:{server.server_port}/"
            print(f"{folder}: Study {measure(site + STUDY, [])}", flush=True)
            print(f"{folder}: workshop {measure(site + '#workshop=player', ['Run'])}", flush=True)
            server.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
