"""A computer player that thinks in the background and answers through signals."""

import threading

from PySide6.QtCore import QObject, QTimer, Signal

from parlour.app.othello.clock import TimeControl
from parlour.errors import ParlourError
from parlour.othello.game import Game
from parlour.othello.player import Choice
from parlour.othello.players.seated import isolate_player

_POLL_MILLISECONDS = 20


class Thinker(QObject):
    """Runs one player in a process of its own. Only the latest question is ever answered."""

    compiling = Signal(float)
    """The fraction done of the engine's first compile."""
    began = Signal()
    progressed = Signal(object)
    """A provisional `Choice`."""
    chose = Signal(object)
    """The final `Choice`, which is legal."""
    failed = Signal(str)
    """Why there will be no more answers."""

    def __init__(self, spec: str, seed: int | None, parent: QObject) -> None:
        super().__init__(parent)
        self._process = isolate_player(spec, seed)
        self._poller = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poller.timeout.connect(self._collect)

    def think(self, game: Game, time_left: TimeControl | None) -> None:
        """Start on a move for `game`, dropping any earlier question."""
        self._process.start("think_aloud", game, *(time_left or (None, 0.0)), report=self._hear)
        self._poller.start()

    def cancel(self) -> None:
        """Stop the search. Nothing more is heard of it."""
        self._poller.stop()
        self._process.interrupt()

    def close(self) -> None:
        """End the process without waiting for it, by force if the player will not stop."""
        self._poller.stop()
        threading.Thread(target=self._process.close, daemon=True).start()

    def _collect(self) -> None:
        if self._process.wait(0) and self._poller.isActive():
            self._poller.stop()
            try:
                choice = self._process.result()
            except ParlourError as error:
                self.failed.emit(str(error))
            else:
                self.chose.emit(choice)

    def _hear(self, news: Choice | float | None) -> None:
        if not self._poller.isActive():
            return
        if news is None:
            self.began.emit()
        elif isinstance(news, Choice):
            self.progressed.emit(news)
        else:
            self.compiling.emit(news)
