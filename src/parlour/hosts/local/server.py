"""The server behind `parlour`. Its socket can run programs, so it is guarded as Jupyter's is.

It listens on the loopback address alone. Every path begins with a secret that is fresh for each
run, and every request must name this very host, which a site that has rebound its name cannot. A
socket must also come from our own page: the sandbox's origin is `null`. The secret is in no
cookie, since cookies go to every port.
"""

import json
import logging
import secrets
import threading
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import PurePosixPath

import msgspec
from websockets import CloseCode, ConnectionClosed, Headers, Request, Response, State
from websockets.sync.server import ServerConnection, serve

from parlour.errors import ParlourError
from parlour.hosts.content_types import content_type
from parlour.hosts.local.files import page_files
from parlour.support.parallel.isolated import Isolated

LOOPBACK = "127.0.0.1"
MAX_EVENT_BYTES = 256 << 20

_SOCKETS = ("page", "build")
_HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = "Open the whole address that the parlour command printed. It is new for each run.\n"
_POLL_SECONDS = 0.2


class LocalServer:
    """`options` are for the pages, by their names. Port 0 is any that is free."""

    def __init__(self, port: int = 0, options: dict[str, dict[str, object]] | None = None) -> None:
        self._options, self._secret = options or {}, secrets.token_urlsafe(24)
        self._files = page_files()
        self._sandbox: list[str] = []
        self._building, self._closing = threading.Lock(), threading.Lock()
        quiet = logging.Logger("parlour", logging.CRITICAL)  # A browser drops connections freely.
        try:
            self._server = serve(
                self._converse,
                LOOPBACK,
                port,
                process_request=self._answer,
                compression=None,
                ping_interval=None,  # A laptop that sleeps would miss one.
                max_size=MAX_EVENT_BYTES,
                server_header=None,
                logger=quiet,
            )
        except OSError as error:
            raise ParlourError(
                f"Cannot serve on port {port}: {error.strerror}. Choose another with --port."
            ) from error
        port = self._server.socket.getsockname()[1]
        self._hosts = [f"{name}:{port}" for name in (LOOPBACK, "localhost")]
        self.address = f"http://{self._hosts[0]}/{self._secret}/"
        self._early: list[Isolated] = []
        self._tabs: set[Isolated] = set()

    def expect_a_tab(self) -> None:
        """Start its process while the browser starts."""
        self._early.append(self._start_tab())

    def serve_forever(self) -> None:
        self._server.serve_forever()

    def close(self) -> None:
        """Each open tab has a moment to save."""
        self._server.shutdown()
        for tab in (*self._early, *self._tabs):
            tab.close()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket open."""
        secret, _, name = request.path.removeprefix("/").partition("?")[0].partition("/")
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        is_ours = len(hosts) == 1 and hosts[0] in self._hosts
        if not (
            is_ours
            and secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode())
        ):
            return connection.respond(HTTPStatus.FORBIDDEN, _REFUSAL)
        if (origins or name in _SOCKETS) and origins != [f"http://{hosts[0]}"]:
            return connection.respond(HTTPStatus.FORBIDDEN, _REFUSAL)
        if name in _SOCKETS:
            return None
        if not (make := self._files.get(name := name or "index.html")):
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such file.\n")
        content = make()
        about = {"Content-Type": content_type(name), "Content-Length": str(len(content))}
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(_HEADERS | about), content)

    def _converse(self, connection: ServerConnection) -> None:
        assert connection.request
        is_page = PurePosixPath(connection.request.path).name.startswith("page")
        with suppress(ConnectionClosed):
            (self._carry if is_page else self._build)(connection)

    def _start_tab(self) -> Isolated:
        return Isolated("Its process", _make_tab, self._options, memory_mib=None)

    def _carry(self, connection: ServerConnection) -> None:
        """Between a tab and its process, which ends with the socket, as do all that it started."""
        try:
            tab = self._early.pop()
        except IndexError:
            tab = self._start_tab()
        self._tabs.add(tab)
        try:
            languages = msgspec.json.decode(connection.recv(), type=list[str])
            with self._closing:  # After a reload, the last process must save before this one reads.
                pass
            tab.call("open", languages)
            for event in connection:
                tab.start("receive", event)
                while not tab.wait(_POLL_SECONDS):
                    if connection.state is not State.OPEN:
                        return
                connection.send(tab.result())
        except ParlourError as error:
            connection.close(CloseCode.INTERNAL_ERROR, str(error).splitlines()[0][:100])
        finally:
            with self._closing:
                tab.close()
            self._tabs.discard(tab)

    def _build(self, connection: ServerConnection) -> None:
        from parlour.hosts.site.build.site import python_files

        def tell(**news: object) -> None:
            connection.send(json.dumps(news))

        try:
            with self._building:
                if not self._sandbox:
                    built = python_files(lambda step: tell(step=step))
                    self._files |= {f"sandbox/{it}": partial(built.__getitem__, it) for it in built}
                    self._sandbox = list(built)
        except ParlourError as error:
            tell(refusal=str(error))
        else:
            tell(files=self._sandbox)


def _make_tab(options: dict[str, dict[str, object]]) -> object:
    from parlour.hosts.local.page import LocalTab  # The server itself needs no views.

    return LocalTab(options)
