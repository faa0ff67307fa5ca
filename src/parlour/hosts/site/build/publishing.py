"""Putting a built site in a folder, or serving it."""

import socket
from collections.abc import Iterable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from msgspec import Struct

from parlour.errors import ParlourError
from parlour.hosts.content_types import content_type
from parlour.support import versioned
from parlour.support.outputs import check_outputs
from parlour.support.storage import write_atomically

Site = Mapping[str, bytes]
"""Each file's content, by its path. A file comes after those that it names."""

RECEIPT = "parlour-site.json"
_IN_EVERY_SITE = ("index.html", "licences.txt", "service-worker.js")


class _Receipt(Struct):
    files: list[str]


def write_site(site: Site, folder: Path) -> None:
    """Replace an earlier build's files, and touch no others. Raises `ParlourError`."""
    earlier = check_folder(folder, site)
    for name in site:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    # First with the old names too, so that a build that is interrupted can be done again.
    _write_receipt(folder, {*earlier, *site})
    for name, content in site.items():
        write_atomically(folder / name, content)
    for name in earlier - site.keys():
        (folder / name).unlink(missing_ok=True)
    _write_receipt(folder, {*site})


def check_folder(folder: Path, names: Iterable[str] = _IN_EVERY_SITE) -> set[str]:
    """Refuse one that cannot take these files. Gives those of the build that is there."""
    check_outputs(folder / RECEIPT)
    earlier = _earlier_files(folder)
    if taken := [name for name in names if name not in earlier and (folder / name).exists()]:
        raise ParlourError(
            f"{folder / taken[0]} is not Parlour's, so nothing was written. Choose another folder."
        )
    return earlier


def _earlier_files(folder: Path) -> set[str]:
    if not (path := folder / RECEIPT).exists():
        return set()
    try:
        names = versioned.load(path.read_bytes(), _Receipt, 1).files
    except (versioned.DamagedError, versioned.NewerError) as error:
        raise ParlourError(f"{path} cannot be read. Choose another folder.") from error
    return {name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())}


def _write_receipt(folder: Path, names: set[str]) -> None:
    write_atomically(folder / RECEIPT, versioned.dump(_Receipt(sorted(names)), 1, indent=2))


class SiteServer(ThreadingHTTPServer):
    """Serves from memory, so that no request can reach any other file. Port 0 is any free one."""

    def __init__(self, site: Site, host: str = "127.0.0.1", port: int = 0, path: str = "/") -> None:
        self.site, self.site_path = site, path
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            raise ParlourError(
                f"Cannot serve on port {port} of {host}: {error.strerror}. "
                "Choose another with --port or --host."
            ) from error
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        self.address = f"http://{f'[{name}]' if ':' in name else name}:{self.server_port}{path}"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_HEAD(self) -> None:
        self._send_head()

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # The visitor has gone to another page.
            self.wfile.write(self._send_head())

    def log_message(self, format: str, *args: object) -> None:
        """The terminal keeps showing the address."""

    def _send_head(self) -> bytes:
        name = urlsplit(self.path).path.removeprefix(self.server.site_path) or "index.html"
        if (content := self.server.site.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content
