"""A game: a starting position and the moves played from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from parlour.othello.board import PASS, Board, IllegalMoveError, Move, move_name


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable line of play. Passes are moves, and `boards[n]` stands before `moves[n]`.

    Begin with `Game()` or `Game.of(...)`, then `play`.
    """

    boards: tuple[Board, ...] = field(default=(Board(),), repr=False)
    moves: tuple[Move, ...] = ()

    @classmethod
    def of(cls, moves: Iterable[Move] = (), start: Board | None = None) -> "Game":
        """Replay `moves`, with forced passes stated or omitted. Raises `IllegalMoveError`."""
        game = cls((start or Board(),))
        for move in moves:
            game = (game if move == PASS else game.after_forced_pass()).play(move)
        return game

    @property
    def start(self) -> Board:
        return self.boards[0]

    @property
    def board(self) -> Board:
        """The current position."""
        return self.boards[-1]

    @property
    def last_square(self) -> Move | None:
        """Where the latest disc was placed, if any was."""
        return next((move for move in reversed(self.moves) if move != PASS), None)

    def play(self, move: Move) -> "Game":
        """The game after `move`. An `IllegalMoveError` numbers the move, passes not counted."""
        try:
            board = self.board.play(move)
        except IllegalMoveError as error:
            number = self.start.empties - self.board.empties + 1
            raise IllegalMoveError.at_move(number, str(error)) from None
        return Game((*self.boards, board), (*self.moves, move))

    def after_forced_pass(self) -> "Game":
        """The game with a pass added if the side to move has nothing else."""
        return self.play(PASS) if self.board.must_pass() else self

    def until(self, ply: int) -> "Game":
        """The game as it stood after `ply` moves, passes counted."""
        return Game(self.boards[: ply + 1], self.moves[:ply])

    def transcript(self) -> str:
        """The moves in lower case, without passes: `f5d6c3`."""
        return "".join(move_name(move) for move in self.moves if move != PASS)
