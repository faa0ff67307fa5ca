import pytest

from parlour.app.pacman.commands import DEFAULT_KEYS, command_for, seat_of
from parlour.app.pacman.play.controls import Controls
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.setup import Choices
from parlour.support.store import MemoryStore

# A Pac-Man who never steers eats two of the three dots, and is caught.
TRAP = "%%%%%%%%%%%\n%G   .. P.%\n%%%%%%%%%%%\n"


class Player:
    """Plays the game that the choices ask for, with no screen. Time moves only when told to."""

    def __init__(self, store, **choices):
        self.notices = []
        self.games = Games(store, Choices(**choices), self.notices.append)
        self.take(self.games.start(self.games.first_setup))

    def take(self, session):
        self.session, self.controls = session, Controls(session, {})

    @property
    def state(self):
        return self.session.game.state

    @property
    def table(self):
        """Once this game's score is in it."""
        self.games.enter_score(self.session)
        return [score.points for score in self.games.scores.table(self.session.setup.table_name)]

    def hold(self, key):
        self.controls.press(command_for(key, DEFAULT_KEYS), key, seat_of(key, DEFAULT_KEYS))

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.controls.release(key)

    def wait(self, seconds, frames_a_second=20):
        for _ in range(round(seconds * frames_a_second)):
            self.controls.advance(1 / frames_a_second)
            self.session.advance(1 / frames_a_second)

    def lose(self):
        assert not self.session.paused
        while not self.session.over:
            self.wait(1, frames_a_second=4)


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def sit_down(store):
    return lambda **choices: Player(store, **choices)


@pytest.fixture
def trap(tmp_path):
    (path := tmp_path / "trap.lay").write_text(TRAP)
    return str(path)
