"""The workshop in Chromium. Each visit starts several Pythons, so each test does a lot."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from parlour.app.links import workshop_fragment

FAULTY_GHOST = """class Lost:
    def target(self, scene):
        print("<b>asked</b>")
        return 1 / 0
"""

FAULTY_PLAYER = """class Hasty:
    def choose(self, game, request):
        print("after", game.transcript())
        return game.board.best_move
"""

PROBE = """import js
from pyodide.ffi import create_once_callable as once

URL = "{url}"
print("origin", js.origin)


def attempt(name, act):
    try:
        result = act()
    except Exception:
        return print(name, "refused")
    result.then(lambda _: print(name, "worked"), lambda _: print(name, "refused"))


def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", URL + "xhr", False)
    xhr.send()
    return js.Promise.resolve(None)


def connect():
    socket = js.WebSocket.new(URL.replace("http", "ws") + "socket")
    return js.Promise.new(once(lambda yes, no: [
        socket.addEventListener("open", yes), socket.addEventListener("error", no)
    ]))


attempt("localStorage", lambda: js.Promise.resolve(js.localStorage))
attempt("IndexedDB", lambda: js.Promise.resolve(js.indexedDB.open("probe")))
attempt("caches", lambda: js.caches.keys())
# The worker's own `fetch` is a stand-in that reads Pyodide's files.
attempt("fetch", lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, URL + "fetch"))
attempt("XHR", request)
attempt("WebSocket", connect)

# There is no `eval`, so `import()` needs a worker with a script of its own.
source = f"import('{{URL}}module.js').then(() => 'worked', () => 'refused').then(postMessage)"
worker = js.Worker.new(js.URL.createObjectURL(js.Blob.new([source])))
worker.onmessage = once(lambda event: print("import", event.data))


class Idle:
    def target(self, scene):
        return scene.pacman
"""


@pytest.fixture
def mock_server():
    """Its address, and the paths asked of it. It would let any origin in."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", asked
        server.shutdown()


def editor(page):
    return page.get_by_role("textbox", name="Python code")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def write(page, code):
    editor(page).press("Control+a")
    page.keyboard.insert_text(code)


def game(page):
    return page.frame_locator("iframe:not([hidden])")


def test_code_is_written_run_stopped_kept_and_downloaded(visit, parlour, tmp_path):
    page = visit("#workshop")
    output = page.get_by_role("log")
    expect(editor(page)).to_contain_text("class Guard:")
    with page.expect_download() as download:
        press(page, "Download")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    _, _, *options = page.locator(".command code").inner_text().split()
    done = parlour("pacman", "sim", *options, "--max-ticks", 900, "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["score"] > 0

    write(page, "while True:\n    print('again')\n")
    press(page, "Run")
    expect(page.get_by_role("alert").first).to_contain_text("Write a class with a method target")
    write(page, "class Late: pass\nwhile True:\n    print('again')\n")
    page.keyboard.press("Control+Enter")
    expect(output).to_contain_text("Only the last 200 lines")
    press(page, "Stop")
    expect(page.locator("iframe:not([hidden])")).to_have_count(0)
    assert output.inner_text().count("again") in (198, 200)  # Stop may name the line.

    write(page, "class Odd:\n    def target(self)\n")
    press(page, "Run")
    expect(page.locator("[data-problem^=SyntaxError]")).to_contain_text("def target(self)")
    write(page, "\nClass Guard:\n    pass")
    press(page, "Run")
    expect(page.locator("[data-problem^=SyntaxError]")).to_contain_text("Class Guard:")
    write(page, "class Curious: pass\nname = input()")
    press(page, "Run")
    expect(page.locator("[data-problem*='nobody is typing']")).to_contain_text("input()")

    write(page, FAULTY_GHOST)
    page.get_by_label("against").select_option("Our agent")
    press(page, "Run")
    expect(game(page).get_by_role("img", name="The maze")).to_be_visible()
    expect(page.locator("[data-problem^=ZeroDivisionError]")).to_contain_text("return 1 / 0")
    expect(output).to_contain_text("<b>asked</b>")

    # The same file in a second tab follows the first, and outlasts it.
    second = page.context.new_page()
    second.goto(page.url)
    expect(editor(second)).to_contain_text("class Lost:")
    write(second, "class Found: pass")
    expect(editor(page)).to_have_text("class Found: pass")
    second.close()
    page.reload()
    expect(editor(page)).to_have_text("class Found: pass")


def test_code_from_a_link_waits_and_then_reaches_nothing(visit, mock_server):
    url, asked = mock_server
    page = visit(workshop_fragment("ghost", PROBE.format(url=url)))
    output = page.get_by_role("log")
    expect(page.get_by_text("This code came in a link")).to_be_visible()
    expect(page.locator("iframe[hidden]")).to_be_attached()
    expect(page.locator("iframe:not([hidden])")).to_have_count(0)
    expect(output).to_have_text("What you print appears here.")

    press(page, "Run")
    expect(output).to_contain_text("origin null")
    for name in ("localStorage", "IndexedDB", "caches", "fetch", "XHR", "WebSocket", "import"):
        expect(output).to_contain_text(f"{name} ")
        assert f"{name} refused" in output.inner_text()

    # The frame's document is shut in as its workers are, and cannot leave for an address.
    frame = page.locator("iframe:not([hidden])").element_handle().content_frame()
    with pytest.raises(Exception, match="SecurityError"):
        frame.evaluate("localStorage.length")
    with page.expect_console_message(lambda message: "frame-src" in message.text):
        frame.evaluate("url => { location.href = url }", url + "leave")

    page.evaluate("url => fetch(url)", url + "from-the-page")
    assert asked == ["/from-the-page"]


def test_a_player_is_opened_and_played_against_offline_on_a_phone(visit):
    page = visit("#workshop=player", viewport={"width": 360, "height": 740}, has_touch=True)
    expect(editor(page)).to_contain_text("class Stifler:")
    page.evaluate("navigator.serviceWorker.ready")
    page.context.set_offline(True)
    page.reload()
    file = {"name": "my bot (1).py", "mimeType": "text/plain", "buffer": FAULTY_PLAYER.encode()}
    with page.expect_file_chooser() as chooser:
        press(page, "Open…")
    chooser.value.set_files(file)
    expect(page.locator(".command code")).to_contain_text("--white my_bot_1.py:Hasty")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_label("against").select_option("Random")
    press(page, "Run")
    expect(page.get_by_role("log")).to_contain_text(re.compile("after (c4|d3|e6|f5)"))
    expect(page.locator("[data-problem^=AttributeError]")).to_contain_text("best_move")
