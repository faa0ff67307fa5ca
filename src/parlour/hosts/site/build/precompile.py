"""Adds bytecode to each zip in the working folder, so that no visitor waits for the compiler.

Bytecode is particular to a version of Python, so this runs in Pyodide, through in_pyodide.mjs.
"""

import importlib.util
import marshal
import site
import zipfile
from pathlib import Path

_UNCHECKED = b"\x01" + bytes(11)
"""The rest of a bytecode file's header, saying that its source need not be looked at."""


def _bytecode(source: bytes, path: str, optimize: int = 0) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def precompile(path: Path) -> None:
    """The result is not compressed, since gzip does that better for the whole."""
    with zipfile.ZipFile(path) as old:
        # Pyodide takes no snapshot of a Python that started with a wheel's record in place.
        names = [it for it in old.namelist() if not it.endswith("/") and ".dist-info/" not in it]
        files = {name: old.read(name) for name in names}
    for name in [name for name in files if name.endswith(".py")]:
        if not path.name.startswith("packages-"):  # It stays zipped, and needs no sources.
            # Its docstrings go too, but for Pyodide's, which Pyodide itself reads.
            optimize = 0 if "pyodide" in name else 2
            files[f"{name}c"] = _bytecode(files.pop(name), name, optimize)
        else:
            installed = f"{site.getsitepackages()[0]}/{name}"
            files[importlib.util.cache_from_source(name)] = _bytecode(files[name], installed)
    with zipfile.ZipFile(path, "w") as new:
        for name, content in files.items():
            new.writestr(zipfile.ZipInfo(name), content)


if __name__ == "__main__":
    for each in Path().glob("*.*"):
        precompile(each)
