"""A game in progress and who plays each side, apart from any widget."""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from parlour.gui.othello.thinker import Thinker
from parlour.othello.board import PASS, Colour, Move
from parlour.othello.game import Game
from parlour.othello.player import Choice
from parlour.othello.players import is_human
from parlour.othello.table import seat_seed, take_back

PACE_MILLISECONDS = 700


class Session(QObject):
    """Takes people's moves, fetches the computers' and plays forced passes.

    Views read its attributes whenever `changed` is emitted, and alter them only through methods.
    """

    changed = Signal()

    def __init__(
        self, black: str, white: str, seed: int | None = None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.game = Game()
        self.specs = {Colour.BLACK: black, Colour.WHITE: white}
        self.thought: Choice | None = None
        """The best move so far of the computer to move."""
        self.compiled_fraction: float | None = None
        """How far the engine's first compile has come, while the game waits for it."""
        self.failure: str | None = None
        """Why the computer to move cannot."""
        self.pace_milliseconds = PACE_MILLISECONDS
        """The least time before a computer's move, so that the eye can follow the last one."""
        self._seed = seed
        self._thinkers: dict[Colour, Thinker] = {}
        self._earliest_move = QDeadlineTimer()
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_thought)

    @property
    def humans(self) -> set[Colour]:
        return {colour for colour, spec in self.specs.items() if is_human(spec)}

    @property
    def playable(self) -> list[Move]:
        """The squares on which a person may play now."""
        board = self.game.board
        return board.legal_moves() if board.turn in self.humans else []

    @property
    def can_undo(self) -> bool:
        return take_back(self.game, self.humans) is not None

    def new_game(self) -> None:
        self.set_game(Game())

    def play(self, move: Move) -> None:
        """Play a person's move. One that is not `playable` is ignored."""
        if move in self.playable:
            self.set_game(self.game.play(move))

    def undo(self) -> None:
        """Go back to the last move that a person chose."""
        if earlier := take_back(self.game, self.humans):
            self.set_game(earlier)

    def set_player(self, colour: Colour, spec: str) -> None:
        """Hand one side to another player, who carries on with the same game."""
        self.specs[colour] = spec
        self._dismiss(colour)
        if colour is self.game.board.turn:
            self.set_game(self.game)
        else:
            self.changed.emit()

    def set_game(self, game: Game) -> None:
        """Play on from `game`, cancelling any search."""
        self._pause.stop()
        for thinker in self._thinkers.values():
            thinker.cancel()
        self.game = game.after_forced_pass()
        self.thought = self.failure = self.compiled_fraction = None
        board = self.game.board
        if board.turn not in self.humans and not board.is_over():
            beats = 2 if self.game.moves[-1:] == (PASS,) else 1  # leave time to read of a pass
            self._earliest_move = QDeadlineTimer(beats * self.pace_milliseconds)
            self._thinker(board.turn).think(self.game)
        self.changed.emit()

    def close(self) -> None:
        self._pause.stop()
        for colour in Colour:
            self._dismiss(colour)

    def _thinker(self, colour: Colour) -> Thinker:
        if colour not in self._thinkers:
            thinker = Thinker(self.specs[colour], seat_seed(self._seed, colour), self)
            thinker.compiling.connect(self._note_compiling)
            thinker.progressed.connect(self._note_thought)
            thinker.chose.connect(self._accept_choice)
            thinker.failed.connect(self._note_failure)
            self._thinkers[colour] = thinker
        return self._thinkers[colour]

    def _dismiss(self, colour: Colour) -> None:
        if thinker := self._thinkers.pop(colour, None):
            thinker.close()
            thinker.deleteLater()

    def _note_compiling(self, fraction: float) -> None:
        self.compiled_fraction = fraction
        self.changed.emit()

    def _note_thought(self, choice: Choice) -> None:
        self.thought, self.compiled_fraction = choice, None
        self.changed.emit()

    def _accept_choice(self, choice: Choice) -> None:
        self._pause.start(self._earliest_move.remainingTime())
        self._note_thought(choice)

    def _play_thought(self) -> None:
        if self.thought:
            self.set_game(self.game.play(self.thought.move))

    def _note_failure(self, message: str) -> None:
        self._dismiss(self.game.board.turn)
        self.thought, self.compiled_fraction, self.failure = None, None, message
        self.changed.emit()
