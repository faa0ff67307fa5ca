"""A computer player that thinks in the background and answers through signals."""

import multiprocessing
import threading
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from parlour.gui.othello.play.clock import TimeControl
from parlour.gui.othello.play.worker import (
    SECONDS_TO_QUIT,
    Answer,
    Began,
    Compiling,
    Order,
    Question,
    serve,
)
from parlour.othello.game import Game

_POLL_MILLISECONDS = 20


class PlayerProcess(QObject):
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
        self._spec = spec
        self._question_number = 0
        self._poller = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poller.timeout.connect(self._collect)

        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads' locks
        self._connection, far_end = context.Pipe()
        self._process = context.Process(target=serve, args=(far_end, spec, seed), daemon=True)
        self._process.start()
        far_end.close()

    def think(self, game: Game, time_left: TimeControl | None) -> None:
        """Start on a move for `game`, dropping any earlier question."""
        self._question_number += 1
        self._send(Question(self._question_number, game, time_left))
        self._poller.start()

    def cancel(self) -> None:
        """Stop the search. Nothing more is heard of it."""
        self._poller.stop()
        self._send("stop")

    def close(self) -> None:
        """End the process without waiting for it, by force if the player will not stop."""
        self._poller.stop()
        self._send("quit")
        self._connection.close()
        threading.Thread(target=self._reap, daemon=True).start()

    def _send(self, order: Order) -> None:
        with suppress(OSError):  # a dead process is reported by `_collect`
            self._connection.send(order)

    def _collect(self) -> None:
        while self._poller.isActive() and (message := self._receive()) is not None:
            if isinstance(message, str):
                self._poller.stop()
                self.failed.emit(message)
            elif isinstance(message, Compiling):
                self.compiling.emit(message.fraction)
            elif message.number != self._question_number:
                continue
            elif isinstance(message, Began):
                self.began.emit()
            elif message.final:
                self._poller.stop()
                self.chose.emit(message.choice)
            else:
                self.progressed.emit(message.choice)

    def _receive(self) -> Answer | Began | Compiling | str | None:
        try:
            return self._connection.recv() if self._connection.poll() else None
        except (EOFError, OSError):
            return f"The player {self._spec} stopped unexpectedly."

    def _reap(self) -> None:
        self._process.join(SECONDS_TO_QUIT)
        self._process.kill()
        self._process.join()
