"""Putting the site together in a folder."""

import gzip
import hashlib
import io
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from parlour.web.build import steps
from parlour.web.build.steps import PACKAGE, SCRIPT

_STATIC = PACKAGE / "web" / "static"
_DESKTOP_ONLY = ("cli", "gui", "terminal", "lab", "envs", "web/build", "web/script", "web/static")
_ENGINE_PAGES = ["othello", "workshop"]


def build_site(folder: Path) -> None:
    pyodide = steps.node_modules() / "pyodide"
    common = {
        "worker.js": _bundle("worker.ts"),
        "packages-parlour": _parlour_zip(),
        **{f"packages-{wheel.name}": wheel.read_bytes() for wheel in steps.wheels()},
        **{
            name: (pyodide / name).read_bytes()
            for name in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
        },
    }
    listing = {name: _store(folder, content, []) for name, content in common.items()}
    for path in steps.engine():
        listing[path.name] = _store(folder, path.read_bytes(), _ENGINE_PAGES)
    (folder / "main.js").write_bytes(_bundle("main.ts", SITE_FILES=listing))
    (folder / "style.css").write_bytes(
        b"".join(map(Path.read_bytes, sorted(_STATIC.glob("*.css"))))
    )
    shutil.copy(_STATIC / "index.html", folder)


def _store(folder: Path, content: bytes, pages: list[str]) -> dict[str, object]:
    """A file is named by its content, so that no cache can hold a stale one."""
    path, packed = (
        f"files/{hashlib.sha256(content).hexdigest()[:16]}.bin",
        gzip.compress(content, 6),
    )
    (folder / "files").mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(packed)
    return {"path": path, "bytes": len(packed), "pages": pages}


def _bundle(entry: str, **constants: object) -> bytes:
    modules = steps.node_modules()
    (esbuild,) = modules.glob("@esbuild/*/**/esbuild*")
    definitions = {"import.meta.url": "file:///", **constants}
    # The sources are copied to where their imports can be found.
    with tempfile.TemporaryDirectory(dir=modules.parent) as copy:
        for source in SCRIPT.glob("*.ts"):
            shutil.copy(source, copy)
        return steps.run(
            esbuild,
            entry,
            *("--bundle", "--minify", "--log-level=error", "--external:node:*", "--external:ws"),
            *(f"--define:{name}={json.dumps(value)}" for name, value in definitions.items()),
            folder=Path(copy),
        )


def _parlour_zip() -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(PACKAGE.rglob("*.*")):
            name = path.relative_to(PACKAGE)
            is_wanted = path.suffix not in (".pyc", ".npz")
            if is_wanted and not any(map(name.is_relative_to, _DESKTOP_ONLY)):
                archive.writestr(zipfile.ZipInfo(f"parlour/{name.as_posix()}"), path.read_bytes())
    return content.getvalue()
