"""Imports the modules named in the working folder, and lists all that this loaded.

It runs in Pyodide, through in_pyodide.mjs.
"""

import site
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

if __name__ == "__main__":
    for wheel in Path().glob("*.whl"):
        zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
    for name in Path("wanted.txt").read_text().split():
        with suppress(ImportError):  # It is no module, or is for other systems.
            __import__(name)
    Path("imported.txt").write_text(" ".join(sys.modules))
