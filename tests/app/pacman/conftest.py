from datetime import datetime
from unittest.mock import create_autospec

import pytest

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.front_end import Dialogs, FrontEnd, Speaker
from parlour.app.pacman.hints import hints_for
from parlour.app.pacman.play.games import Choices
from parlour.support.store import MemoryStore

# A Pac-Man who never steers eats two of the three dots, and is caught.
TRAP = "%%%%%%%%%%%\n%G   .. P.%\n%%%%%%%%%%%\n"


class Player:
    """Sits at a cabinet with no window, whose time moves only when told to."""

    def __init__(self, front_end, **choices):
        speaker, dialogs = (create_autospec(kind, instance=True) for kind in (Speaker, Dialogs))
        speaker.set_drone = lambda name: setattr(self, "drone", name)
        self.cabinet = Cabinet(front_end, Choices(**choices), speaker, dialogs)
        self.menu, self.controls, self.now = self.cabinet.menu, self.cabinet.controls, 0.0
        self.cabinet.advance(self.now)

    @property
    def state(self):
        return self.cabinet.game.state

    @property
    def session(self):
        return self.cabinet.session

    @property
    def notice(self):
        return "\n".join(self.cabinet.notices.texts)

    @property
    def rows(self):
        return {item.label: item.value for item in self.menu.page.items}

    def hold(self, key):
        self.controls.press_key(key, key)

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.controls.release(key)

    def choose(self, *labels):
        for label in labels:
            self.menu.select(list(self.rows).index(label))
            self.press("Return")

    def click_hint(self, label):
        (command,) = (hint.command for hint in hints_for(self.cabinet) if hint.label == label)
        self.controls.press(command, "mouse")
        self.controls.release("mouse")

    def answer(self, dialog, text):
        take = getattr(self.cabinet.dialogs, dialog).call_args.args[-1]
        self.cabinet.perform(lambda: take(str(text)))

    def wait(self, seconds, frames_a_second=20):
        for _ in range(round(seconds * frames_a_second)):
            self.now += 1 / frames_a_second
            self.cabinet.advance(self.now)

    def lose(self):
        while not self.menu.is_open:
            self.wait(1, frames_a_second=4)


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def front_end(store):
    return FrontEnd(store, lambda: datetime(2026, 3, 1))


@pytest.fixture
def sit_down(front_end):
    return lambda **choices: Player(front_end, **choices)


@pytest.fixture
def trap(tmp_path):
    (path := tmp_path / "trap.lay").write_text(TRAP)
    return str(path)
