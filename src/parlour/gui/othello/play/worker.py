"""The process in which a computer player thinks, where it cannot hold the window's lock.

It imports no Qt, so that it starts quickly.
"""

import os
import queue
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Literal, NamedTuple

from parlour.errors import ParlourError
from parlour.gui.othello.play.clock import TimeControl
from parlour.othello.game import Game
from parlour.othello.player import Choice, Player, Request
from parlour.othello.players import ask, open_player

SECONDS_TO_QUIT = 2.0


class Question(NamedTuple):
    """A game to move in. Any later order stops the search for it."""

    number: int
    game: Game
    time_left: TimeControl | None


class Began(NamedTuple):
    """The player is ready, and has turned to the question of that number."""

    number: int


class Answer(NamedTuple):
    """A provisional or final choice for the question of that number."""

    number: int
    choice: Choice
    final: bool


class Compiling(NamedTuple):
    """How much of the engine's first compile is done, from 0 to 1."""

    fraction: float


Order = Question | Literal["stop", "quit"]
_Job = tuple[Question, threading.Event] | None


def serve(connection: Connection, spec: str, seed: int | None) -> None:
    """Send answers until told to quit or abandoned. A refusal is sent as text, and is the end."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the window to act on
    jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(connection, jobs), daemon=True).start()

    def progress(done: float, total: float) -> None:
        connection.send(Compiling(done / total))

    with suppress(ConnectionError):
        try:
            with open_player(spec, seed, progress) as player:
                for question, stop in iter(jobs.get, None):
                    _answer(connection, player, spec, question, stop)
        except ParlourError as error:
            connection.send(str(error))


def _listen(connection: Connection, jobs: "queue.SimpleQueue[_Job]") -> None:
    stop = threading.Event()
    with suppress(EOFError, OSError):
        for order in iter(connection.recv, "quit"):
            stop.set()
            if isinstance(order, Question):
                stop = threading.Event()
                jobs.put((order, stop))
    stop.set()
    jobs.put(None)
    time.sleep(SECONDS_TO_QUIT)
    os._exit(1)  # the player will not stop, and a window that has crashed cannot end it


def _answer(
    connection: Connection, player: Player, name: str, question: Question, stop: threading.Event
) -> None:
    def report(choice: Choice) -> None:
        connection.send(Answer(question.number, choice, final=False))

    if not stop.is_set():
        connection.send(Began(question.number))
        seconds, increment = question.time_left or (None, 0.0)
        request = Request(stop, clock_seconds=seconds, increment_seconds=increment, report=report)
        choice = ask(player, question.game, request, name)
        connection.send(Answer(question.number, choice, final=True))
