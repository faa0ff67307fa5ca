import pytest
from PySide6.QtCore import QPointF, Qt

from parlour.app.pacman.host import Choices
from parlour.gui.pacman.painting import area_of
from parlour.gui.pacman.window import PacmanWindow


class Player:
    """Sits at a window whose clock moves only when told to."""

    def __init__(self, qtbot, **choices):
        self.qtbot, self.now = qtbot, 0.0
        self.window = PacmanWindow(Choices(**choices), clock=lambda: self.now)
        self.cabinet, self.menu = self.window.cabinet, self.window.cabinet.menu
        qtbot.addWidget(self.window)
        if not self.window.isFullScreen():
            self.window.resize(348, 455)
        self.window.show()

    @property
    def state(self):
        return self.cabinet.game.state

    @property
    def session(self):
        return self.cabinet.session

    @property
    def notice(self):
        self.window.catch_up()
        return self.window.banner.text()

    @property
    def rows(self):
        return {item.label: item.value for item in self.menu.page.items}

    def press(self, *keys):
        for key in keys:
            self.qtbot.keyClick(self.window, getattr(Qt.Key, f"Key_{key}"))
            self.window.catch_up()

    def choose(self, *labels):
        """Go through menus by keyboard."""
        for label in labels:
            for _ in self.rows:
                if self.menu.item.label != label:
                    self.press("Down")
            assert self.menu.item.label == label
            self.press("Return")

    def click_row(self, label, arrow=0):
        area, index = area_of(self.window), list(self.rows).index(label)
        menu = self.window.view.menu_view(area)
        box = menu.arrow(index, arrow) if arrow else menu.row(index)
        self.click(QPointF(*self.window.view.screen(area).outer(*box.centre)))

    def click_hint(self, label):
        view = self.window.view
        boxes = {hint.label: box for hint, box in view.hint_bar.buttons.items()}
        self.click(QPointF(*view.bar(area_of(self.window)).outer(*boxes[label].centre)))

    def click(self, point):
        self.qtbot.mouseClick(self.window, Qt.MouseButton.LeftButton, pos=point.toPoint())

    def wait(self, seconds, frames_a_second=20):
        for _ in range(round(seconds * frames_a_second)):
            self.now += 1 / frames_a_second
            self.window.catch_up()


@pytest.fixture
def sit_down(qtbot):
    players = []  # Kept, so that each window is closed, and its sound stopped, and not just lost.

    def sit(**choices):
        players.append(Player(qtbot, **choices))
        return players[-1]

    return sit
