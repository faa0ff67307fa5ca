"""The Python code of the site, divided so that a page downloads only what it needs.

Each `packages-` file is unpacked for the pages that have it. `python_stdlib.zip` keeps the part of
the standard library that Parlour imports. All else is in `rest.zip`, which ../rest.py fetches.
"""

import io
import re
import sys
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from parlour.app.workshop.kinds import EXAMPLES, examples_folder
from parlour.hosts.site.build import steps
from parlour.hosts.site.build.steps import PACKAGE
from parlour.support.translation import ENGLISH, compile_catalogue, languages

_NATIVE_ONLY = (
    *("cli", "terminal", "lab", "envs", "examples"),
    *("hosts/local", "hosts/site/build", "othello/ladder"),
)
_NOT_FOR_PYTHON = (".pyc", ".npz", ".po")
_FOR_CODING = re.compile(r"/(course|workshop|examples|training)/")
_JUDGES = "parlour/course/exercises/"
"""They work out the right answers, so a learner gets no source to copy from."""
_SELDOM_NEEDED = ("chardet", "markdown_it_py", "mdurl")
_IMPORTED_UNSEEN = (
    "encodings.ascii",
    "encodings.cp437",
    "encodings.utf_8_sig",
    "importlib.resources._adapters",
    "importlib.readers",
    "_strptime",
)
"""By functions of the standard library, when they are first called."""
_IMPORT = re.compile(r"^ *(?:from ([\w.]+) )?import ([\w., ]*)", re.MULTILINE)

Members = Mapping[str, bytes]


def library_files() -> dict[str, bytes]:
    wheels = {wheel.name: wheel.read_bytes() for wheel in steps.wheels()}
    seldom = {name: wheels.pop(name) for name in [*wheels] if name.startswith(_SELDOM_NEEDED)}
    seldom["stdlib.zip"] = (steps.node_modules() / "pyodide" / "python_stdlib.zip").read_bytes()
    rest = _members(steps.precompiled(seldom).values())
    ours = _package()
    needed = steps.imported(_wanted_by(ours), wheels)
    standard = {name: rest.pop(name) for name in [*rest] if _module_of(name) in needed}
    return {
        **steps.precompiled({f"packages-{name}": wheel for name, wheel in wheels.items()}),
        **_divided(_members(steps.precompiled({"packages-parlour.zip": _zip(ours)}).values())),
        "python_stdlib.zip": _zip(standard),
        "rest.zip": _zip(rest, zipfile.ZIP_DEFLATED),  # Compressed, since it stays in memory.
        "rest.txt": " ".join(filter(None, map(_module_of, rest))).encode(),
    }


def _package() -> Members:
    files = {}
    for path in sorted(PACKAGE.rglob("*.*")):
        name = path.relative_to(PACKAGE)
        is_wanted = path.suffix not in _NOT_FOR_PYTHON and name.parent.name != "script"
        if is_wanted and not any(map(name.is_relative_to, _NATIVE_ONLY)):
            files[f"parlour/{name.as_posix()}"] = path.read_bytes()
    for code in sorted(set(languages()) - {ENGLISH}):
        files[f"parlour/locale/{code}.mo"] = compile_catalogue(code)
    for name in (Path(example.source) for example in EXAMPLES):
        files[f"parlour/examples/{name}"] = (examples_folder() / name).read_bytes()
    return files


def _wanted_by(package: Members) -> set[str]:
    """Every name that might be a module which the package imports."""
    names = {"fsrs", "msgspec", *_IMPORTED_UNSEEN}
    for source in (it.decode() for name, it in package.items() if name.endswith(".py")):
        for module, imported in _IMPORT.findall(source):
            found = [f"{module}.{each}".lstrip(".") for each in re.findall(r"[\w.]+", imported)]
            names |= {it for it in found if it.partition(".")[0] in sys.stdlib_module_names}
    return names


def _divided(package: Members) -> dict[str, bytes]:
    """Only a learner's tracebacks read our sources. An empty one will do to find its bytecode."""
    books = {name: it for name, it in package.items() if name.endswith(".book")}
    coding = {name: it for name, it in package.items() if _FOR_CODING.search(name)}
    sources = {name: it for name, it in package.items() if name.endswith(".py")}
    sources |= {name: b"" for name in sources if name.startswith(_JUDGES)}
    code = dict(package) | dict.fromkeys(sources, b"")
    return {
        "packages-parlour.zip": _zip(
            {it: code[it] for it in code if it not in books and it not in coding}
        ),
        "packages-book.zip": _zip(books),
        "packages-coding.zip": _zip(coding | sources),
    }


def _module_of(member: str) -> str:
    module = member.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
    return module if member.endswith(".pyc") else ""


def _members(zips: Iterable[bytes]) -> dict[str, bytes]:
    archives = (zipfile.ZipFile(io.BytesIO(content)) for content in zips)
    return {name: archive.read(name) for archive in archives for name in archive.namelist()}


def _zip(members: Members, method: int = zipfile.ZIP_STORED) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, member in members.items():
            archive.writestr(zipfile.ZipInfo(name), member, method)
    return content.getvalue()
