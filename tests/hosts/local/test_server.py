"""The local host's guards and processes, tried on a server of the test's own."""

import http.client
import json
import os
import re
import socket
import stat
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import psutil
import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from parlour.errors import ParlourError
from parlour.hosts.local.server import LocalServer


@pytest.fixture
def server():
    with closing(LocalServer()) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server


def get(address, path=None, **headers):
    place = urlsplit(address)
    with closing(http.client.HTTPConnection(place.netloc)) as line:
        line.request("GET", path or place.path, headers=headers)
        response = line.getresponse()
        return response.status, response.headers, response.read()


def dial(address, name="page", origin="own"):
    origin = f"http://{urlsplit(address).netloc}" if origin == "own" else origin
    return connect(
        address.replace("http", "ws", 1) + name, origin=origin, proxy=None, max_size=None
    )


@contextmanager
def tab(address, fragment=""):
    def send(*event):
        line.send(json.dumps(event))
        return line.recv(60)

    with dial(address) as line:
        line.send("[]")
        send.first = send("navigated", fragment)
        yield send


def eventually(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_it_listens_on_the_loopback_address_alone(server):
    port = urlsplit(server.address).port
    listening = [it for it in psutil.Process().net_connections() if it.laddr.port == port]
    assert {it.laddr.ip for it in listening} == {"127.0.0.1"}


def test_the_page_and_all_its_scripts_are_served_and_cannot_be_framed(server):
    status, headers, page = get(server.address)
    assert (status, headers["Content-Security-Policy"]) == (200, "frame-ancestors 'none'")
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in headers
    names = set(re.findall(r'(?:href|src)="([\w./-]+)"', page.decode()))
    assert {"views/script/view.js", "icon-192.png"} < names
    assert {get(server.address + name)[0] for name in names} == {200}


def test_nothing_is_served_without_this_runs_secret(server):
    secret = urlsplit(server.address).path.strip("/")
    with closing(LocalServer()) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        get(other.address)
        others = urlsplit(other.address).path
    for path in ("/", "/index.html", "/page", f"/{secret[:-1]}/", f"/?{secret}", "/%ff/", others):
        status, _, text = get(server.address, path)
        assert (status, secret.encode() in text) == (403, False), path
    with pytest.raises(InvalidStatus, match="403"):
        dial(server.address.replace(secret, "guess"))


@pytest.mark.parametrize("host", ["example.org", "example.org:{}", "127.0.0.1", "localhost.x:{}"])
def test_a_request_for_another_host_is_refused_even_with_the_secret(server, host):
    port = urlsplit(server.address).port
    assert get(server.address, Host=host.format(port))[0] == 403
    assert get(server.address, Host=f"localhost:{port}")[0] == 200


@pytest.mark.parametrize("name", ["page", "build"])
@pytest.mark.parametrize("origin", [None, "null", "https://example.org", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused_and_starts_nothing(server, name, origin):
    before = psutil.Process().children()
    with pytest.raises(InvalidStatus, match="403"):
        dial(server.address, name, origin)
    assert psutil.Process().children() == before


@pytest.mark.parametrize("name", ["../../../errors.py", "views/tab.py", "%2e%2e/pyproject.toml"])
def test_no_address_reaches_another_file(server, name):
    assert get(server.address + name)[0] == 404


def test_a_port_in_use_is_named():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(ParlourError, match="--port"),
    ):
        LocalServer(taken.getsockname()[1])


def test_no_link_runs_a_file_or_a_program(server, tmp_path):
    sign, code = tmp_path / "ran", tmp_path / "plug.py"
    code.write_text(f"open({str(sign)!r}, 'w')")
    links = [f"pacman=classic&{field}={code}" for field in ("ghosts", "agent")]
    links += [f"pacman={code}", f"othello=f5&white={code}", f"othello=&black=gtp:touch {sign}"]
    with tab(server.address) as send:
        for link in (*links, "pacman/launch", "othello/launch", "marking", "film", "tab"):
            assert "went wrong" not in send("navigated", link) + send("tick", 1), link
    assert not sign.exists()


def test_closing_a_tab_ends_its_processes_and_leaves_the_others(server):
    before = set(psutil.Process().children(recursive=True))
    with tab(server.address) as send:
        of_one = set(psutil.Process().children(recursive=True))
        with tab(server.address, "othello"):
            assert set(psutil.Process().children(recursive=True)) > of_one > before
        eventually(lambda: set(psutil.Process().children(recursive=True)) == of_one)
        assert "Pac-Man" in send("navigated", "pacman")
    eventually(lambda: set(psutil.Process().children(recursive=True)) == before)


def test_a_tab_is_told_when_its_process_dies(server):
    before = set(psutil.Process().children())
    with tab(server.address) as send:
        for process in set(psutil.Process().children()) - before:
            process.kill()
        with pytest.raises(ConnectionClosed, match="stopped unexpectedly"):
            send("tick", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_browser_is_opened_through_a_private_file_so_no_process_shows_the_secret(tmp_path):
    browser, told = tmp_path / "browser", tmp_path / "told"
    browser.write_text(f'#!/bin/sh\necho "$@" > {told}.part; mv {told}.part {told}\n')
    browser.chmod(0o700)
    variables = os.environ | {"BROWSER": str(browser), "HOME": str(tmp_path)}
    command = [sys.executable, "-m", "parlour", "pacman", "--ghosts", "greedy"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as process:
        try:
            address = process.stdout.readline().split()[3]
            secret = urlsplit(address).path.strip("/")
            eventually(told.exists)
            forward = Path(url2pathname(urlsplit(told.read_text().strip()).path))
            assert address.endswith("#pacman/launch")
            assert address in forward.read_text()
            assert stat.S_IMODE(forward.stat().st_mode) == 0o600
            family = [psutil.Process(process.pid), *psutil.Process(process.pid).children()]
            shown = [told.read_text(), *(str(it.as_dict(["cmdline", "environ"])) for it in family)]
            assert len(secret) >= 32
            assert secret not in "".join(shown)
        finally:
            process.terminate()
    assert not forward.exists()
