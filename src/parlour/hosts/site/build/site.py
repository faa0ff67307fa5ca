"""Putting the site together."""

import gzip
import hashlib
import json
from collections.abc import Callable

from parlour.hosts.site.build import steps, wasm
from parlour.hosts.site.build.library import library_files
from parlour.hosts.site.build.licences import licences
from parlour.hosts.site.build.publishing import Site
from parlour.views import home, shell

_PAGES_BY_PREFIX: dict[tuple[str, ...], list[str]] = {
    ("coding.js", "frame.js", "rest.zip", "packages-coding"): ["workshop", "course"],
    (*wasm.FILES, "packages-book"): ["othello", "workshop"],
}
"""A file that is not here is for every page."""
_BACKGROUND = "#14161d"

Announce = Callable[[str], None]
"""Hears of each step as it begins."""


def make_site(announce: Announce = lambda step: None, games: bytes = b"") -> Site:
    """`games` is a packed library to publish. Raises `ParlourError`."""
    site = _Files()
    listings = {name: site.add_packed(name, it) for name, it in python_files(announce).items()}
    _add_shell(site, listings, site.add("games.bin", games) if games else "")
    return site


def python_files(announce: Announce) -> dict[str, bytes]:
    """All that it takes to run Parlour's Python in a browser, as the sandbox does in both hosts."""
    announce("1/4 Fetching Pyodide and its packages")
    pyodide = steps.node_modules() / "pyodide"
    announce("2/4 Compiling the engine to WebAssembly, which takes a minute the first time")
    files = {path.name: path.read_bytes() for path in steps.engine()}
    announce("3/4 Compiling Python to bytecode")
    files |= library_files()
    announce("4/4 Packing the site")
    # Pyodide insists on a list of the packages that it could fetch.
    lock = json.dumps(json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}})
    return files | {
        "worker.js": steps.bundle("worker.ts", PYODIDE_LOCK=lock),
        "frame.js": steps.bundle("frame.ts"),
        "coding.js": steps.bundle("coding.ts", "esm"),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
    }


class _Files(dict[str, bytes]):
    def add(self, name: str, content: bytes) -> str:
        """Gives its path, which holds its hash, so that no cache can serve a stale copy."""
        stem, _, suffix = name.rpartition(".")
        path = f"files/{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        self[path] = content
        return path

    def add_packed(self, name: str, content: bytes) -> dict[str, object]:
        """Gives a `Listing` of script/listing.ts. Not `.gz`, which some hosts would unpack."""
        pages = next((it for starts, it in _PAGES_BY_PREFIX.items() if name.startswith(starts)), [])
        packed = gzip.compress(content, 6, mtime=0)
        return {"path": self.add(f"{name}.bin", packed), "bytes": len(packed), "pages": pages}


def _add_shell(site: _Files, listings: object, games_path: str) -> None:
    """The home page, and what keeps it offline and lets it be installed."""
    pictures = {name: site.add(name, shell.picture(name)) for name in shell.PICTURES}
    icons = {size: pictures[f"icon-{size}.png"] for size in (192, 512)}
    manifest = {
        "name": "Parlour",
        "description": shell.DESCRIPTION,
        "start_url": "../",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": [
            {"src": f"../{path}", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size, path in icons.items()
        ],
    }
    manifest_path = site.add("parlour.webmanifest", json.dumps(manifest).encode())
    main = steps.bundle("main.ts", "esm", LISTINGS=listings, PUBLISHED_LIBRARY=games_path)
    script = site.add("main.js", main)
    head = (
        f'<link rel="manifest" href="{manifest_path}">'
        f'<link rel="apple-touch-icon" href="{icons[192]}">'
    )
    site["licences.txt"] = licences()
    site["index.html"] = page = shell.index_page(script, pictures, head, home.preview)
    kept = [manifest_path, script, *pictures.values()]
    # A browser renews its saved copy only if this file changes, so it holds the page's hash.
    worker = steps.bundle("service-worker.ts", LISTINGS=listings, SHELL=kept)
    site["service-worker.js"] = worker + f"// {hashlib.sha256(page).hexdigest()}".encode()
