"""What a window, a terminal or a page lends to the game."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from parlour.app.pacman.play.strategies import Strategies
from parlour.pacman import Game
from parlour.pacman.replay.replay import Replay
from parlour.support.printing import notice
from parlour.support.store import Store


class Speaker(Protocol):
    """Plays the sounds that `synth.SOUNDS` names."""

    @property
    def working(self) -> bool:
        """Whether there is an audio device."""

    def set_gain(self, gain: float) -> None:
        """From 0 to 1, also for what is already playing."""

    def play(self, name: str) -> None: ...

    def set_drone(self, name: str | None) -> None:
        """Loop this sound in place of the one before."""

    def hush(self) -> None: ...


class Dialogs(Protocol):
    """None of them blocks. Whatever follows an answer must be run through `Cabinet.perform`."""

    def ask_text(self, prompt: str, text: str, take: Callable[[str], None]) -> None: ...

    def ask_maze(self, take: Callable[[str], None]) -> None:
        """`take` gets the path of a file."""

    def ask_drawing(self, take: Callable[[str], None]) -> None:
        """As `ask_maze`, for a file that need not be playable, and is read only once."""

    def save_maze(self, file_name: str, text: str) -> None: ...

    def copy_link(self) -> None:
        """To `Cabinet.shown_setup`."""

    def open_replay(self) -> None: ...

    def save_replay(self, replay: Replay) -> None: ...

    def close_window(self) -> None: ...


@dataclass(frozen=True)
class FrontEnd:
    store: Store
    calendar: Callable[[], datetime]
    """Dates a high score."""
    make_minds: Callable[[], Strategies] = Strategies
    """Where each session's ghosts and agent think."""
    ticked: Callable[[Game], None] = lambda game: None
    """Follows each tick of a session."""
    log: Callable[[str], None] = notice
    """Takes a traceback to where it stays, and can be copied."""
    log_name: str = "terminal"
    bookmark: str | None = None
    """The name in the store of an unfinished game. Without one, it lasts only for this run."""
    closes_unwarned: bool = False
    """Whether the player can close it with no chance for it to save."""
    open_workshop: Callable[[], None] | None = None
    """Where players have no files of code, it leads to the place to write some."""
