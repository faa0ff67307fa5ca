"""Serving a player over the NBoard protocol, version 2."""

import queue
import re
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Colour, parse_move
from parlour.othello.formats.ggf import ggf_move_name, parse_ggf
from parlour.othello.game import Game
from parlour.othello.player import Choice, Player, Request
from parlour.othello.players.roster import ask
from parlour.othello.protocols.ggf_clock import Clock, read_clocks
from parlour.support.plugins import StrategyError

SECONDS_AFTER_LAST_LINE = 30.0
"""A script's last search may finish, but one that its controller has abandoned must end."""

_Order = tuple[list[str], threading.Event] | None


def serve_nboard(player: Player, lines: Iterable[str], send: Callable[[str], None]) -> None:
    """Obey each line until `quit` or the last one. `send` adds a newline, and flushes."""
    orders: queue.SimpleQueue[_Order] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(lines, orders), daemon=True).start()
    server = _Server(player, send)
    for words, stop in iter(orders.get, None):
        try:
            server.obey(words, stop)
        except StrategyError:
            raise  # A traceback has no place in the protocol.
        except ParlourError as error:
            send(f"status {error}")


def _listen(lines: Iterable[str], orders: "queue.SimpleQueue[_Order]") -> None:
    """Read ahead, so that `ping` and `quit` stop the searches ordered before them."""
    stop = threading.Event()
    try:
        for words in filter(None, map(str.split, lines)):
            if words[0] in ("ping", "quit"):
                stop.set()
                stop = threading.Event()
            if words[0] == "quit":
                break
            orders.put((words, stop))
    finally:
        orders.put(None)
    time.sleep(SECONDS_AFTER_LAST_LINE)
    stop.set()


class _Server:
    def __init__(self, player: Player, send: Callable[[str], None]) -> None:
        self._player, self._send = player, send
        self._game = Game()
        self._clocks: dict[Colour, Clock] = {}
        self._depth: int | None = None

    def obey(self, words: list[str], stop: threading.Event) -> None:
        """Act on a command, or ignore an unknown one. A bad move or game changes nothing."""
        request = Request(stop, max_depth=self._depth)
        match words:
            case ["nboard", *_]:
                self._send("set myname Parlour")
            case ["set", "depth", depth]:
                self._depth = _count(depth)
            case ["set", "game", *ggf]:
                self._set_game(" ".join(ggf))
            case ["move", text, *_]:
                self._move(text)
            case ["go", *_]:
                self._go(request)
            case ["hint", *count]:
                self._hint(_count(count[0]) if count else 1, request)
            case ["ping", *number]:
                self._send(" ".join(("pong", *number[:1])))
            case ["learn", *_]:
                self._send("learned")

    def _set_game(self, ggf: str) -> None:
        # The position comes first, so that a bad time cannot leave us playing in the wrong one.
        self._game, self._clocks = parse_ggf(ggf), {}
        self._clocks = read_clocks(ggf)

    def _move(self, text: str) -> None:
        move = parse_move(text.partition("/")[0])
        game = self._game if move == PASS else self._game.after_forced_pass()
        self._game = game.play(move)
        if clock := self._clocks.get(game.board.turn):
            self._clocks[game.board.turn] = clock.after(text)

    def _go(self, request: Request) -> None:
        if clock := self._clocks.get(self._game.board.turn):
            request = replace(
                request, clock_seconds=clock.seconds, increment_seconds=clock.increment_seconds
            )
        started = time.perf_counter()
        is_over = self._game.board.is_over()
        choice = Choice(PASS) if is_over else ask(self._player, self._game, request)
        seconds = time.perf_counter() - started
        self._send(f"nodestats {choice.nodes} {seconds:.3f}")
        self._send(f"=== {ggf_move_name(choice.move)}/{choice.score or 0:.2f}/{seconds:.3f}")

    def _hint(self, count: int, request: Request) -> None:
        shown: list[str] = []

        def show(ranking: Sequence[Choice]) -> None:
            hints = [_hint_line(choice) for choice in ranking[:count]]
            if hints != shown:
                shown[:] = hints
                self._send("\n".join(hints))

        self._send("status Thinking")
        score_moves = getattr(self._player, "score_moves", None)
        if score_moves and count > 1:
            show(score_moves(self._game.board, request, show))
        else:
            reporting = replace(request, report=lambda choice: show([choice]))
            show([ask(self._player, self._game, reporting)])
        self._send("status")


def _hint_line(choice: Choice) -> str:
    line = "".join(map(ggf_move_name, choice.line or (choice.move,)))
    return f"search {line} {choice.score or 0:.2f} 0 {'100%' if choice.exact else choice.depth}"


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise ParlourError(f"{text[:20]!r} is not a whole number.")
    return max(1, int(text))
