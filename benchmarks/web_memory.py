"""The memory that the site takes in WebKit, since an iPhone ends a tab that takes too much.

python benchmarks/web_memory.py FOLDER...

Each folder is from `parlour web --build`. The figures are the resident size of the page's process,
in Study with live scores, and in the workshop while a player is run and played against, twice.
"""

import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import WebKitGTK
from selenium.webdriver.support.wait import WebDriverWait
from webkit import STILL, webkit

STUDY = "#othello=f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6"
FIND = """const named = (it) => RegExp(arguments[0]).test((it.ariaLabel || it.textContent).trim());
const found = [...document.querySelectorAll("button:enabled")].find(named);
if (arguments[1]) found?.click();
return Boolean(found);"""
FRAME = 'return document.querySelector("iframe:not([hidden])")'
SECONDS = 20
"""How long each is left running, once it is at work."""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def megabytes() -> float:
    ours = psutil.Process().children(recursive=True)
    return sum(it.memory_info().rss for it in ours if "WebKitWebProc" in it.name()) / 1e6


def find(browser: WebKitGTK, name: str, *, press: bool = False) -> None:
    waiting = WebDriverWait(browser, 120, 1, [WebDriverException])
    waiting.until(lambda it: it.execute_script(FIND, name, press), f"No button is called {name}.")


def study(browser: WebKitGTK) -> None:
    find(browser, r"legal move, \D?\d")
    time.sleep(SECONDS)


def workshop(browser: WebKitGTK) -> None:
    for _ in range(2):
        find(browser, "^Run", press=True)
        time.sleep(3)
        browser.switch_to.frame(
            WebDriverWait(browser, 120).until(lambda it: it.execute_script(FRAME))
        )
        find(browser, "legal move", press=True)
        find(browser, "[Ww]hite, last move")
        find(browser, "^Hint", press=True)
        find(browser, "advised")
        time.sleep(SECONDS)
        browser.switch_to.default_content()


def measure(address: str, use: Callable[[WebKitGTK], None]) -> str:
    sizes, done = [], threading.Event()

    def sample() -> None:
        while not done.wait(0.5):
            sizes.append(megabytes())

    with webkit() as browser:
        threading.Thread(target=sample, daemon=True).start()
        browser.get(address)
        browser.execute_script(STILL)
        use(browser)
        done.set()
    return f"at most {max(sizes):.0f} MB, and at last {sizes[-1]:.0f}"


def main(*folders: str) -> None:
    for folder in folders:
        handler = partial(QuietHandler, directory=folder)
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            site = f"http://127.0.0.1:{server.server_port}/"
            print(f"{folder}: Study {measure(site + STUDY, study)}", flush=True)
            print(f"{folder}: workshop {measure(site + '#workshop=player', workshop)}", flush=True)
            server.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
