"""Putting the site together."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Callable
from pathlib import Path
from string import Template

from parlour.app.workshop.kinds import EXAMPLES, examples_folder
from parlour.course.show.page import film_style
from parlour.hosts.site.build import pictures, steps
from parlour.hosts.site.build.licences import licences
from parlour.hosts.site.build.publishing import Site, write_site
from parlour.hosts.site.build.steps import PACKAGE

_STATIC = PACKAGE / "web" / "static"
_DESKTOP_ONLY = ("cli", "gui", "terminal", "lab", "envs", "web/build", "web/script", "web/static")
_ENGINE_PAGES = ["othello", "workshop"]
_MARKDOWN_WHEELS = ("packages-markdown_it_py-", "packages-mdurl-")
_DESCRIPTION = "Pac-Man and Othello, with opponents you can play, watch think and replace"
_BACKGROUND = "#171a23"


def build_site(folder: Path) -> None:
    write_site(make_site(), folder)


def make_site(announce: Callable[[str], None] = lambda step: None) -> Site:
    """`announce` hears of each step as it begins. Raises `ParlourError`."""
    announce("1/4 Fetching Pyodide and its packages")
    pyodide, wheels = steps.node_modules() / "pyodide", steps.wheels()
    announce("2/4 Compiling the engine to WebAssembly, which takes a minute the first time")
    engine = {path.name: path.read_bytes() for path in steps.engine()}
    announce("3/4 Compiling Python to bytecode")
    libraries = {f"packages-{wheel.name}": wheel.read_bytes() for wheel in wheels}
    libraries["python_stdlib.zip"] = (pyodide / "python_stdlib.zip").read_bytes()
    common = steps.precompiled(libraries) | steps.precompiled({"packages-parlour.zip": _package()})
    announce("4/4 Packing the site")
    common["worker.js"] = steps.bundle("worker.ts")
    for name in ("pyodide.asm.wasm", "pyodide-lock.json"):
        common[name] = (pyodide / name).read_bytes()
    site = _Files()
    listings = {
        name: site.add_packed(name, content, _ENGINE_PAGES if name in engine else _pages(name))
        for name, content in (common | engine).items()
    }
    for name in ("editor", "frame"):
        script = steps.bundle(f"{name}.ts")
        listings[f"{name}.js"] = site.add_packed(f"{name}.js", script, ["workshop", "course"])
    _add_shell(site, listings)
    return site


def _pages(name: str) -> list[str]:
    """Those that need the file, or none if all do."""
    return ["course"] if name.startswith(_MARKDOWN_WHEELS) else []


class _Files(dict[str, bytes]):
    def add(self, name: str, content: bytes) -> str:
        """Gives its path, which holds its hash, so that no cache can serve a stale copy."""
        stem, _, suffix = name.rpartition(".")
        path = f"files/{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        self[path] = content
        return path

    def add_packed(self, name: str, content: bytes, pages: list[str]) -> dict[str, object]:
        """Gives a `Listing` of script/listing.ts. Not `.gz`, which some hosts would unpack."""
        packed = gzip.compress(content, 6, mtime=0)
        return {"path": self.add(f"{name}.bin", packed), "bytes": len(packed), "pages": pages}


def _add_shell(site: _Files, listings: object) -> None:
    """The home page, and what keeps it offline and lets it be installed."""
    icons = {size: site.add(f"icon-{size}.png", pictures.icon(size)) for size in (192, 512)}
    manifest = {
        "name": "Parlour",
        "description": _DESCRIPTION,
        "start_url": "../",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": [
            {"src": f"../{path}", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size, path in icons.items()
        ],
    }
    shell = {
        "icon": icons[192],
        "manifest": site.add("parlour.webmanifest", json.dumps(manifest).encode()),
        "script": site.add("main.js", steps.bundle("main.ts", LISTINGS=listings)),
    }
    sheets = (path.read_text("utf-8") for path in sorted(_STATIC.glob("*.css")))
    page = Template((_STATIC / "index.html").read_text("utf-8")).substitute(
        shell,
        description=_DESCRIPTION,
        style="".join([*sheets, film_style()]),
        maze=pictures.maze_picture(),
        board=pictures.board_picture(),
        search=pictures.search_picture(),
    )
    site["licences.txt"] = licences()
    site["index.html"] = page.encode()
    # A browser renews its saved copy only if this file changes, so it holds the page's hash.
    worker = steps.bundle("service-worker.ts", LISTINGS=listings, SHELL=[*shell.values()])
    site["service-worker.js"] = worker + f"// {hashlib.sha256(page.encode()).hexdigest()}".encode()


def _package() -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(PACKAGE.rglob("*.*")):
            name = path.relative_to(PACKAGE)
            is_wanted = path.suffix not in (".pyc", ".npz") and name.parts[0] != "examples"
            if is_wanted and not any(map(name.is_relative_to, _DESKTOP_ONLY)):
                archive.writestr(zipfile.ZipInfo(f"parlour/{name.as_posix()}"), path.read_bytes())
        for name in (Path(example.source) for example in EXAMPLES):
            source = (examples_folder() / name).read_bytes()
            archive.writestr(zipfile.ZipInfo(f"parlour/examples/{name}"), source)
    return content.getvalue()
