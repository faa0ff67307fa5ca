import subprocess
import sys

INTERRUPTED_WINDOW = """
import signal
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget
from parlour.cli import app
from parlour.gui import launcher

class Window(QWidget):
    def showEvent(self, event):
        QTimer.singleShot(0, lambda: signal.raise_signal(signal.SIGINT))

    def closeEvent(self, event):
        print("closed")

launcher.Launcher = Window
app.main()
"""

BUSY_WIDGET = """
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

class Widget(QWidget):
    changed = Signal()

application, widget, calls = QApplication([]), Widget(), []
widget.changed.connect(lambda: calls.append(1))
for _ in range(50_000):
    widget.update()
    widget.changed.emit()
print(len(calls))
"""


def run_python(program):
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=120
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout.strip()


def test_ctrl_c_closes_the_window_in_good_order():
    assert run_python(INTERRUPTED_WINDOW) == (130, "closed")


def test_this_pyside_keeps_its_reference_counts():
    """PySide6 6.12.0 on Python 3.11 crashes within some thousands of these calls."""
    assert run_python(BUSY_WIDGET) == (0, "50000")
