import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from parlour.hosts.site.build.publishing import write_site
from parlour.hosts.site.build.site import make_site

PATIENCE_MILLISECONDS = 120_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site_files():
    return make_site()


@pytest.fixture(scope="session")
def site(site_files, tmp_path_factory):
    """The site's address: under a sub-path, on a host that sets no special header."""
    host = tmp_path_factory.mktemp("host")
    write_site(site_files, host / "games")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=host)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/games/"
        server.shutdown()


@pytest.fixture
def local():
    """Start a command that serves the page, and give its address. `local.process` is the last."""
    started = []

    def start(*arguments, **options):
        command = [sys.executable, "-m", "parlour", *map(str, arguments), "--no-open"]
        start.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
        started.append(start.process)
        return start.process.stdout.readline().split()[3]

    yield start
    for process in started:
        process.terminate()
        process.communicate()


@pytest.fixture(scope="module")
def chromium():
    """For one module, since Playwright keeps an event loop running that would upset Dask."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(chromium, request):
    """Open an address in a new profile. An error in a script fails the test.

    Give it a `site` from `local` wherever the host does not matter, since that starts far sooner.
    """
    contexts, errors = [], []

    def open_page(fragment="", site=None, **options):
        contexts.append(chromium.new_context(**options))
        contexts[-1].set_default_timeout(PATIENCE_MILLISECONDS)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: print(message.text))
        page.goto((site or request.getfixturevalue("site")) + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
