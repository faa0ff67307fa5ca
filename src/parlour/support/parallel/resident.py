"""The far side of `Isolated`: the process in which the object lives."""

import json
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, Any, Literal, NamedTuple

from parlour.errors import ParlourError

INTERRUPT = "interrupt"


class Call(NamedTuple):
    number: int
    method: str
    arguments: tuple[object, ...]


class Answer(NamedTuple):
    """To a question that the method asked."""

    value: Any


class Reply(NamedTuple):
    number: int
    kind: Literal["report", "question", "result", "error"]
    value: Any


class Caller(NamedTuple):
    """How a method keeps in touch while it runs."""

    stop: threading.Event
    """Set once the answer is wanted at once, or no longer."""
    report: Callable[[Any], None]


_caller = Caller(threading.Event(), lambda value: None)
_ask: Callable[[object], object] | None = None
_Calls = queue.SimpleQueue[tuple[Call, threading.Event] | None]


def current_call() -> Caller:
    return _caller


def ask_caller(question: object) -> object:
    """Wait for what the caller's `answer` makes of the question; None if nobody is calling."""
    return _ask and _ask(question)


def serve() -> None:
    """Make the object, and answer calls until the input ends."""
    global _caller, _ask
    orders, replies = _take_pipes()
    name, make, arguments, text_only = pickle.load(orders)
    sending, asking = threading.Lock(), threading.Lock()
    answers: queue.SimpleQueue[object] = queue.SimpleQueue()

    def send(number: int, kind: str, value: object) -> None:
        if text_only:
            message = f"{json.dumps([number, kind, str(value)])}\n".encode()
        else:
            message = pickle.dumps((number, kind, pickle.dumps(value)))
        with sending, suppress(OSError):
            replies.write(message)
            replies.flush()

    def ask(number: int, question: object) -> object:
        with asking:
            send(number, "question", question)
            return answers.get()

    calls: _Calls = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(orders, calls, answers), daemon=True).start()
    resident = failure = None
    try:
        resident = make(*arguments)
    except Exception as error:
        failure = _sendable(name, error)
    for call, stop in iter(calls.get, None):
        _caller = Caller(stop, partial(send, call.number, "report"))
        _ask = partial(ask, call.number)
        try:
            if failure:
                raise failure.with_traceback(None)
            send(call.number, "result", getattr(resident, call.method)(*call.arguments))
        except Exception as error:
            send(call.number, "error", _sendable(name, error))
    if close := getattr(resident, "close", None):
        close()


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move them out of reach of `input` and `print`, and of any program that is started here."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    return pipes


def _listen(orders: IO[bytes], calls: _Calls, answers: queue.SimpleQueue[object]) -> None:
    stop = threading.Event()
    try:
        with suppress(EOFError):
            while True:
                order = pickle.load(orders)
                if isinstance(order, Answer):
                    answers.put(order.value)
                    continue
                stop.set()
                if order != INTERRUPT:
                    stop = threading.Event()
                    calls.put((order, stop))
    finally:
        stop.set()
        calls.put(None)


def _sendable(name: str, error: Exception) -> ParlourError:
    if isinstance(error, ParlourError):
        return error
    theirs = error.__traceback__ and error.__traceback__.tb_next
    lines = traceback.format_exception(type(error), error, theirs)
    return ParlourError(f"{name} failed.\n{''.join(lines).rstrip()}")
