"""Serving a player over GTP, version 2."""

import math
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from parlour import __version__
from parlour.errors import ParlourError
from parlour.othello.board import PASS, Colour, Move, NotationError, move_name, parse_move
from parlour.othello.formats.board_string import parse_board
from parlour.othello.game import Game
from parlour.othello.player import Player, Request
from parlour.othello.players.roster import ask
from parlour.support.plugins import StrategyError

_COLOURS = {"b": Colour.BLACK, "black": Colour.BLACK, "w": Colour.WHITE, "white": Colour.WHITE}
_IGNORED = re.compile(r"#.*|[\x00-\x08\x0a-\x1f\x7f]")
_SYNTAX_ERROR = "syntax error"
_SAFE_SHARE_OF_OVERTIME = 0.9


def serve_gtp(player: Player, lines: Iterable[str], send: Callable[[str], None]) -> None:
    """Answer each request until `quit` or the last line. `send` adds a newline, and flushes."""
    server = _Server(player)
    for line in lines:
        if not (words := _IGNORED.sub("", line).split()):
            continue
        number = words.pop(0) if words[0].isascii() and words[0].isdigit() else ""
        try:
            reply = f"={number} {server.obey(words) or ''}"
        except StrategyError:
            raise  # A traceback has no place in the protocol.
        except ParlourError as error:
            reply = f"?{number} {error}"
        send(f"{reply}\n")
        if server.finished:
            return


@dataclass(frozen=True, slots=True)
class _Clock:
    main_seconds: float = math.inf
    overtime_seconds: float = 0.0
    """For each move, once the main time has gone."""

    def request(self) -> Request:
        if self.overtime_seconds and self.main_seconds <= self.overtime_seconds:
            return Request(max_seconds=_SAFE_SHARE_OF_OVERTIME * self.overtime_seconds)
        if math.isinf(self.main_seconds):
            return Request()
        return Request(clock_seconds=self.main_seconds, increment_seconds=self.overtime_seconds)

    def after(self, seconds: float) -> "_Clock":
        return replace(self, main_seconds=max(0.0, self.main_seconds - seconds))


class _Server:
    def __init__(self, player: Player) -> None:
        self.finished = False
        self._player = player
        self._full_clock = _Clock()
        self._begin(Game())
        # Each command, with the number of arguments that it takes.
        self._commands: dict[str, tuple[int, Callable[..., str | None]]] = {
            "protocol_version": (0, lambda: "2"),
            "name": (0, lambda: "Parlour"),
            "version": (0, lambda: __version__),
            "known_command": (1, lambda name: str(name in self._commands).lower()),
            "list_commands": (0, lambda: "\n".join(self._commands)),
            "list_games": (0, lambda: "Othello"),
            "set_game": (1, _set_game),
            "boardsize": (1, self._boardsize),
            "clear_board": (0, lambda: self._begin(Game())),
            "grhino-setup_board": (2, self._setup_board),
            "komi": (1, _komi),
            "play": (2, self._play),
            "genmove": (1, self._genmove),
            "reg_genmove": (1, lambda colour: move_name(self._choose(_colour(colour)))),
            "undo": (0, self._undo),
            "time_settings": (3, self._time_settings),
            "time_left": (3, self._time_left),
            "final_score": (0, self._final_score),
            "showboard": (0, self._showboard),
            "quit": (0, self._quit),
        }

    def obey(self, words: list[str]) -> str | None:
        """The text of the reply. A `ParlourError` refuses the request, and changes nothing."""
        if not words or words[0].lower() not in self._commands:
            raise ParlourError("unknown command")
        count, act = self._commands[words[0].lower()]
        if len(words) - 1 != count:
            raise ParlourError(_SYNTAX_ERROR)
        return act(*words[1:])

    def _begin(self, game: Game) -> None:
        self._history = [game]  # an entry for each request that moved, so `undo` reverses one
        self._clocks = dict.fromkeys(Colour, self._full_clock)

    def _boardsize(self, size: str) -> None:
        if _number(size) != 8:
            raise ParlourError("unacceptable size")
        self._begin(Game())

    def _setup_board(self, cells: str, turn: str) -> None:
        self._begin(Game.of(start=parse_board(f"{cells} {turn}")))

    def _play(self, colour: str, square: str) -> None:
        try:
            move = parse_move(square)
        except NotationError:
            raise ParlourError(_SYNTAX_ERROR) from None
        self._place(_colour(colour), move)

    def _genmove(self, name: str) -> str:
        colour, started = _colour(name), time.monotonic()
        move = self._choose(colour)
        self._place(colour, move)
        self._clocks[colour] = self._clocks[colour].after(time.monotonic() - started)
        return move_name(move)

    def _place(self, colour: Colour, move: Move) -> None:
        game = self._game_for(colour)
        if move in game.board.legal_moves():
            game = game.play(move)
        elif not (move == PASS and game.board.is_over()):
            raise ParlourError("illegal move")
        self._history.append(game)

    def _choose(self, colour: Colour) -> Move:
        game = self._game_for(colour)
        if game.board.legal_moves() in ([], [PASS]):
            return PASS
        return ask(self._player, game, self._clocks[colour].request()).move

    def _game_for(self, colour: Colour) -> Game:
        """The game with `colour` to move, after any pass that the controller left out."""
        game = self._history[-1]
        if game.board.turn is colour or game.board.is_over():
            return game
        if game.board.must_pass():
            return game.play(PASS)
        raise ParlourError(f"illegal move: it is {colour.opponent.value}'s turn")

    def _undo(self) -> None:
        if len(self._history) == 1:
            raise ParlourError("cannot undo")
        self._history.pop()

    def _time_settings(self, *arguments: str) -> None:
        main, overtime, moves = map(_amount, arguments)
        if overtime and moves:
            self._full_clock = _Clock(main, overtime / moves)
        else:  # overtime for no moves is how GTP says that there is no limit
            self._full_clock = _Clock(main) if main and not overtime else _Clock()
        self._clocks = dict.fromkeys(Colour, self._full_clock)

    def _time_left(self, colour: str, *arguments: str) -> None:
        seconds, moves = map(_amount, arguments)
        self._clocks[_colour(colour)] = (
            _Clock(0, seconds / moves) if moves else replace(self._full_clock, main_seconds=seconds)
        )

    def _final_score(self) -> str:
        board = self._history[-1].board
        if not board.is_over():
            raise ParlourError("cannot score")
        margin = board.final_margin(Colour.BLACK)
        return f"{'B' if margin > 0 else 'W'}+{abs(margin)}" if margin else "0"

    def _showboard(self) -> str:
        board = self._history[-1].board
        cells = str(board)
        rows = (f"{row + 1} {' '.join(cells[8 * row : 8 * row + 8])}" for row in range(8))
        state = "Game over" if board.is_over() else f"{board.turn.value} to move"
        return "\n".join((state, "  a b c d e f g h", *rows))

    def _quit(self) -> None:
        self.finished = True


def _set_game(name: str) -> None:
    if name.lower() not in ("othello", "reversi"):
        raise ParlourError("unsupported game")


def _komi(points: str) -> None:
    _number(points)  # GTP forbids refusing any komi, and it changes no best move


def _colour(name: str) -> Colour:
    if name.lower() not in _COLOURS:
        raise ParlourError(_SYNTAX_ERROR)
    return _COLOURS[name.lower()]


def _number(text: str) -> float:
    if not re.fullmatch(r"[+-]?(\d{1,10}(\.\d{0,20})?|\.\d{1,20})", text):
        raise ParlourError(_SYNTAX_ERROR)
    return float(text)


def _amount(text: str) -> float:
    return max(0.0, _number(text))
