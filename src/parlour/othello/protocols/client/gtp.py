"""An engine that speaks GTP, as a player."""

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board, move_name
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.protocols.client.outside import (
    OutsidePlayer,
    legal_answer,
    read_folder,
    read_spec,
    read_tells_clock,
)
from parlour.othello.protocols.client.process import EngineFailure, EngineProcess
from parlour.support.specs import Spec


class GtpPlayer(OutsidePlayer):
    """Keeps its own board and sends no passes, on which engines disagree."""

    _engines_game = Game()
    _clock_announced = False

    @classmethod
    def from_spec(cls, spec: Spec) -> "GtpPlayer":
        command, timeout_seconds, options = read_spec(spec)
        return cls(command, timeout_seconds, read_folder(options), read_tells_clock(options))

    def _greet(self, process: EngineProcess) -> None:
        _offer(process, "set_game Othello")
        _offer(process, "boardsize 8")
        self._forget(process)

    def _forget(self, process: EngineProcess) -> None:
        _demand(process, "clear_board")
        self._engines_game, self._clock_announced = Game(), False

    def _fetch_move(self, process: EngineProcess, game: Game, request: Request) -> Choice:
        self._catch_up(process, game)
        colour = game.board.turn.value.lower()
        if request.clock_seconds is not None:
            seconds = max(1, int(request.clock_seconds))  # GTP counts whole seconds
            if not self._clock_announced:
                _offer(process, f"time_settings {seconds} 0 0")
                self._clock_announced = True
            _offer(process, f"time_left {colour} {seconds} 0")
        answer = _demand(process, f"genmove {colour}")
        if answer.lower() == "resign":
            raise EngineFailure("resigned")
        move = legal_answer(answer, game.board)
        self._engines_game = game.play(move)
        return Choice(move)

    def _catch_up(self, process: EngineProcess, game: Game) -> None:
        if game.until(len(self._engines_game.moves)) != self._engines_game:
            self._forget(process)
            if game.start != Board() and not _offer(process, f"grhino-setup_board {game.start}"):
                raise ParlourError("This GTP engine can play only from the standard start.")
        for ply in range(len(self._engines_game.moves), len(game.moves)):
            if (move := game.moves[ply]) != PASS:
                _demand(process, f"play {game.boards[ply].turn.value.lower()} {move_name(move)}")


def _offer(process: EngineProcess, command: str) -> bool:
    """Whether the engine accepts a command that it need not know."""
    return _exchange(process, command)[0]


def _demand(process: EngineProcess, command: str) -> str:
    accepted, answer = _exchange(process, command)
    if not accepted:
        raise EngineFailure(f"refused {command!r}, saying {answer[:60]!r}")
    return answer


def _exchange(process: EngineProcess, command: str) -> tuple[bool, str]:
    process.send(command)
    while True:
        line = process.receive()
        if line.startswith(("=", "?")) and not line.startswith("=="):  # else a banner's rule
            return line[0] == "=", line[1:].strip()
