"""WebKit, Safari's engine, under Selenium on a screen of its own. The tests use it too."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import which

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

STILL = 'document.querySelector("progress").style.display = "none"'
"""With no graphics processor, animating the loading bar takes more time than starting Python."""
MISSING = [program for program in ("WebKitWebDriver", "Xvfb") if not which(program)]


@contextmanager
def webkit() -> Iterator[WebKitGTK]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            variables = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
            options.add_argument("--automation")
            service = WebKitGTKService(
                which("WebKitWebDriver"), service_args=["--host=127.0.0.1"], env=variables
            )
            with WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()
