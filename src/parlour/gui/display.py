"""Whether a window can open here, found out without Qt, which aborts when one cannot.

The set-up scripts import this before anything is installed, so it uses the standard library only.
"""

import ctypes
import functools
import os
import shutil
import sys

from parlour.errors import MissingLibrariesError, ParlourError

# The system libraries that Qt's wheels link to, each with the Debian package that holds it.
CORE_LIBRARIES = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


def has_display() -> bool:
    """Whether there is a screen to draw on, counting Qt's offscreen one if it was asked for."""
    if sys.platform in ("win32", "darwin"):
        return True
    platform = qt_platform()
    if platform == "xcb":
        return _x_server_answers(os.environ.get("DISPLAY", ""))
    if platform == "wayland":
        return bool(os.environ.get("WAYLAND_DISPLAY"))
    return True


def qt_platform() -> str:
    """The platform plugin that Qt will try first on Linux and its relatives."""
    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    choices = os.environ.get("QT_QPA_PLATFORM", "").split(";")
    names = [choice.partition(":")[0] for choice in choices]
    return usual if usual in names else names[0] or usual


def missing_libraries(platform: str) -> dict[str, str]:
    """The system libraries that Qt lacks on `platform`, each with its Debian package."""
    if not sys.platform.startswith("linux"):
        return {}
    needed = CORE_LIBRARIES | PLATFORM_LIBRARIES.get(platform, {})
    return {library: package for library, package in needed.items() if not _loads(library)}


def require_window_support() -> None:
    """Raise ParlourError, saying what to do about it, unless a window can open."""
    if not has_display():
        raise ParlourError(
            "There is no display to open a window on; `parlour pacman --terminal` "
            "and `parlour othello --terminal` play without one."
        )
    if missing := missing_libraries(qt_platform()):
        raise MissingLibrariesError(
            f"The window needs system libraries that are missing ({', '.join(missing)}); "
            f"{_how_to_install(missing)}"
        )


def _how_to_install(libraries: dict[str, str]) -> str:
    if shutil.which("apt-get"):
        return f"install them with: sudo apt-get install {' '.join(libraries.values())}"
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            names = " ".join(f"'{library}()(64bit)'" for library in libraries)
            return f"install them with: sudo {manager} install {names}"
    return "install them with your system's package manager."


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


@functools.cache
def _x_server_answers(name: str) -> bool:
    """A DISPLAY left over from an ended session names a server that is no longer there."""
    if not name:
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # There is no way to ask, and the check of libraries will say why.
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server whose last client leaves resets, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(os.fsencode(name), None))
    return not xcb.xcb_connection_has_error(connection)
