import pytest
from PySide6.QtCore import Qt

from parlour.gui.othello.window import OthelloWindow

PATIENCE_MILLISECONDS = 120_000  # enough for the engine's first compile


@pytest.fixture
def open_window(qtbot):
    def open_with(*players):
        window = OthelloWindow(*players)
        window.session.pace_seconds = 0
        window.controller.review_runner.depth = 2
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return open_with


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(
        lambda: bool(condition()), timeout=PATIENCE_MILLISECONDS
    )


@pytest.fixture
def click(qtbot):
    def click_squares(window, *squares):
        for square in squares:
            place = window.board_view.centre_of(square).toPoint()
            qtbot.mouseClick(window.board_view, Qt.MouseButton.LeftButton, pos=place)

    return click_squares


@pytest.fixture
def press(qtbot):
    def press_keys(window, *sequences):
        for sequence in sequences:
            qtbot.keySequence(window.board_view, sequence)

    return press_keys


@pytest.fixture
def paste(qapp, press, wait):
    def paste_text(window, text):
        qapp.clipboard().setText(text)
        press(window, "Ctrl+V")
        wait(lambda: not window.othello.files.busy)

    return paste_text
