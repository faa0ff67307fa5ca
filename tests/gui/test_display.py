import re
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from parlour.errors import MissingLibrariesError, ParlourError
from parlour.gui import display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have Qt's")


@pytest.fixture(autouse=True)
def no_display(qapp, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, False),
        ({"DISPLAY": "no display is named so"}, False),
        ({"QT_QPA_PLATFORM": "xcb"}, False),
        ({"QT_QPA_PLATFORM": "wayland;xcb"}, False),
        ({"WAYLAND_DISPLAY": "wayland-0"}, True),
        ({"QT_QPA_PLATFORM": "offscreen"}, True),
    ],
)
def test_has_display(monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert display.has_display() is expected


def test_a_window_without_a_display_is_refused():
    with pytest.raises(ParlourError, match="no display"):
        display.require_window_support()


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install libxcb-icccm4 libxcb-keysyms1"),
        ("dnf", "sudo dnf install 'libxcb-icccm.so.4()(64bit)' 'libxcb-keysyms.so.1()(64bit)'"),
    ],
)
def test_only_the_libraries_really_missing_are_named(monkeypatch, manager, command):
    missing = ("libxcb-icccm.so.4", "libxcb-keysyms.so.1")
    monkeypatch.setattr(display, "has_display", lambda: True)
    monkeypatch.setattr(display, "_loads", lambda library: library not in missing)
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    with pytest.raises(MissingLibrariesError) as refusal:
        display.require_window_support()
    assert f"({', '.join(missing)})" in str(refusal.value)
    assert str(refusal.value).endswith(command)


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
def test_the_list_has_every_xcb_library_that_qt_links_to():
    plugin = Path(PySide6.__file__).parent / "Qt/plugins/platforms/libqxcb.so"
    linked = subprocess.check_output(["readelf", "--dynamic", plugin], text=True)
    needed = set(re.findall(r"\[(libxcb-[^]]+)]", linked))
    assert needed
    assert needed <= display.PLATFORM_LIBRARIES["xcb"].keys()
