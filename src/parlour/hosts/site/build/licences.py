"""The notices that go with a built site, which carries other people's code."""

import json
import re
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from parlour.hosts.site.build import steps

_PYODIDE = """Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide, where the libraries that it is built with are
named. It holds CPython, whose licence follows, and the runtime of Emscripten, which is under the
MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
Here the standard library is compiled to bytecode, and is otherwise unchanged."""


def licences() -> bytes:
    return "\n\n".join(f"{name}\n{'=' * 79}\n\n{text.strip()}\n" for name, text in _all()).encode()


def _all() -> Iterator[tuple[str, str]]:
    yield "Parlour", metadata.distribution("parlour").read_text("licenses/LICENSE") or "MIT"
    yield "Pyodide", _PYODIDE
    yield "Python", "https://docs.python.org/3/license.html"
    for folder in ("stdlib", "data"):  # The second is for Windows.
        yield from _texts("Python", Path(sysconfig.get_path(folder)))
    for wheel in steps.wheels():
        with zipfile.ZipFile(wheel) as archive:
            for name in archive.namelist():
                if re.search(r"\.dist-info/(licenses/.*[^/]|LICENSE)$", name):
                    yield name.partition(".dist-info")[0], archive.read(name).decode()
    packages = json.loads((steps.SCRIPT / "package-lock.json").read_bytes())["packages"]
    for path, about in packages.items():
        if path and not about.get("dev"):
            yield from _texts(
                path.removeprefix("node_modules/"), steps.node_modules().parent / path
            )


def _texts(name: str, folder: Path) -> Iterator[tuple[str, str]]:
    return ((name, path.read_text("utf-8")) for path in sorted(folder.glob("LICENSE*")))
