"""The game on the board, who plays each side and their clock, apart from any widget."""

import datetime
from collections import deque

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from parlour.app.othello.clock import Clock, TimeControl
from parlour.app.othello.players import player_name
from parlour.app.othello.study import Study
from parlour.gui.othello.play.thinker import Thinker
from parlour.othello.board import PASS, Colour, Move
from parlour.othello.classic import ClassicPlayer
from parlour.othello.game import Game
from parlour.othello.interactive import seat_seed
from parlour.othello.player import Choice
from parlour.othello.players.roster import ask, is_human
from parlour.othello.record import GameRecord, Result
from parlour.support.specs import Spec, SpecError

PACE_MILLISECONDS = 700
EARLIER_GAMES = 5

_TICK_MILLISECONDS = 100
_STAND_IN_DEPTH = 2


class Session(QObject):
    """While `playing`, computers take their turns and the clock runs. Otherwise the user moves
    both sides.

    Views read its attributes whenever `changed` is emitted. Whoever moves about in `study`
    calls `carry_on` afterwards.
    """

    changed = Signal()
    ticked = Signal()
    noticed = Signal(str)
    finished = Signal(object)
    """The `GameRecord` of a game that has just been played out."""

    def __init__(self, black: str, white: str, seed: int | None, parent: QObject) -> None:
        super().__init__(parent)
        self.study = Study(own=True)
        self.earlier: deque[Study] = deque(maxlen=EARLIER_GAMES)
        """The games that were on the board before, the latest last."""
        self.specs = {Colour.BLACK: black, Colour.WHITE: white}
        self.withheld: dict[Colour, str] = {}
        """The outside players of a saved session, which wait for the user to choose them."""
        self.playing = True
        self.time_control: TimeControl | None = None
        self.clock: Clock | None = None
        self.thought: Choice | None = None
        """The best move so far of the computer to move."""
        self.compiled_fraction: float | None = None
        """How far the engine's first compile has come, while the game waits for it."""
        self.failure: str | None = None
        """Why the computer to move cannot."""
        self.pace_milliseconds = PACE_MILLISECONDS
        """The least time before a computer's move, so that the eye can follow the last one."""
        self._seed = seed
        self._processes: dict[Colour, Thinker] = {}
        self._earliest_move = QDeadlineTimer()
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_thought)
        self._ticker = QTimer(self, interval=_TICK_MILLISECONDS)
        self._ticker.timeout.connect(self._tick)

    @property
    def game(self) -> Game:
        return self.study.node.game()

    @property
    def humans(self) -> set[Colour]:
        return {colour for colour, spec in self.specs.items() if is_human(spec)}

    @property
    def flagged(self) -> Colour | None:
        """The side that has lost on time."""
        return self.clock.flagged if self.clock and self.playing else None

    @property
    def is_live(self) -> bool:
        """Whether a game is being played and has not ended."""
        return self.playing and not self.flagged and not self.study.node.board.is_over()

    @property
    def is_thinking(self) -> bool:
        return self.is_live and not self.failure and self.study.node.board.turn not in self.humans

    @property
    def playable(self) -> list[Move]:
        """The squares on which a person may play now."""
        board = self.study.node.board
        is_free = not self.playing or (self.is_live and board.turn in self.humans)
        return board.legal_moves() if is_free else []

    def new_game(self, opening: Game | None = None) -> None:
        """Play from the start, or from an opening whose moves count as imposed."""
        record = GameRecord.of(opening or Game())
        record.imposed_moves = record.start.empties - record.end.board.empties
        self.show(Study(record, own=True), playing=True)

    def show(self, study: Study, *, playing: bool = False) -> None:
        """Put another game on the board, and keep the present one among the `earlier`."""
        self.keep(self.study)
        self.study, self.playing = study, playing
        self.set_time_control(self.time_control)

    def keep(self, *studies: Study) -> None:
        """Add to the `earlier` games those that hold anything."""
        self.earlier.extend(study for study in studies if not study.is_blank)

    def show_earlier(self) -> None:
        """Go round the games kept, from the latest back."""
        if self.earlier:
            present, self.study, self.playing = self.study, self.earlier.pop(), False
            if not present.is_blank:
                self.earlier.appendleft(present)
            self.set_time_control(self.time_control)

    def set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.carry_on()

    def set_time_control(self, control: TimeControl | None) -> None:
        """Give both sides a fresh clock, or none."""
        self.time_control, self.clock = control, Clock(control) if control else None
        self.carry_on()

    def set_player(self, colour: Colour, spec: str) -> None:
        """Hand one side to another player, who carries on with the same game."""
        try:
            Spec.parse(spec)
        except SpecError as error:
            self.noticed.emit(str(error))
            self.changed.emit()
            return
        self.specs[colour] = spec
        self._dismiss(colour)
        if colour is self.study.node.board.turn:
            self.carry_on()
        else:
            self.changed.emit()

    def swap_sides(self) -> None:
        self.specs = {colour: self.specs[colour.opponent] for colour in Colour}
        for colour in Colour:
            self._dismiss(colour)
        self.carry_on()

    def play(self, move: Move) -> None:
        """Play a person's move. One that is not `playable` is ignored."""
        if move in self.playable:
            self._make(move)

    def can_step(self, direction: int) -> bool:
        return self.study.turn_of(self._movers, direction) is not None

    def step(self, direction: int) -> None:
        """Undo (-1) or redo (+1) as far as a person's turn. A fallen flag ends the timing."""
        if node := self.study.turn_of(self._movers, direction):
            if self.flagged:
                self.clock = None
            self.study.go_to(node)
            self.carry_on()

    def move_now(self) -> None:
        """Play the computer's best move so far, without waiting for it to stop."""
        if not self.is_thinking:
            return
        game, choice = self.game, self.thought
        if choice is None or choice.move not in game.board.legal_moves():
            choice = ask(ClassicPlayer(_STAND_IN_DEPTH), game)
            self.noticed.emit(f"{game.board.turn.value} had no move ready, so got a quick one.")
        self._make(choice.move)

    def carry_on(self) -> None:
        """Go on from the study's position, cancelling any search."""
        self._halt()
        if self.is_thinking:
            beats = 2 if self.study.node.move == PASS else 1  # leave time to read of a pass
            self._earliest_move = QDeadlineTimer(beats * self.pace_milliseconds)
            self._ask(self.study.node.board.turn)
        elif self.is_live and self.clock and self.clock.has_begun:
            self._start_clock()
        self.changed.emit()

    def played_record(self, result: Result | None = None) -> GameRecord:
        """The moves that led to the board, as a game between the present players."""
        record = GameRecord.of(self.game)
        record.imposed_moves = self.study.record.imposed_moves
        self._sign(record, result)
        return record

    def close(self) -> None:
        self._halt()
        for colour in Colour:
            self._dismiss(colour)

    @property
    def _movers(self) -> set[Colour]:
        return self.humans if self.playing else set(Colour)

    def _halt(self) -> None:
        self._pause.stop()
        self._stop_clock()
        for process in self._processes.values():
            process.cancel()
        self.thought = self.failure = self.compiled_fraction = None

    def _make(self, move: Move) -> None:
        study = self.study
        if self.playing and self.clock:
            self.clock.complete_move(study.node.board.turn)
        if self.flagged:
            self._lose_on_time()
            return
        is_the_game = self.playing and study.own and not study.record.finished
        study.play(move)
        if is_the_game:
            study.promote()
            self._sign(study.record)
        self.carry_on()
        if self.playing and study.node.board.is_over():
            self.finished.emit(self.played_record())

    def _sign(self, record: GameRecord, result: Result | None = None) -> None:
        record.black, record.white = (player_name(self.specs[colour]) for colour in Colour)
        record.date = record.date or datetime.date.today().isoformat()
        record.stated_result = result

    def _start_clock(self) -> None:
        if self.clock:
            self.clock.run(self.study.node.board.turn)
            self._ticker.start()

    def _stop_clock(self) -> None:
        self._ticker.stop()
        if self.clock:
            self.clock.run(None)

    def _tick(self) -> None:
        if self.clock and not self.clock.remaining(self.study.node.board.turn):
            self._lose_on_time()
        self.ticked.emit()

    def _lose_on_time(self) -> None:
        self._stop_clock()
        result = Result(self.study.node.board.turn.opponent, reason="time")
        if self.study.own and self.study.node is self.study.record.end:
            self._sign(self.study.record, result)
        self.carry_on()
        self.finished.emit(self.played_record(result))

    def _ask(self, colour: Colour) -> None:
        if colour not in self._processes:
            process = Thinker(self.specs[colour], seat_seed(self._seed, colour), self)
            process.compiling.connect(self._note_compiling)
            process.began.connect(self._start_clock)  # starting up is not on the clock
            process.progressed.connect(self._note_thought)
            process.chose.connect(self._accept_choice)
            process.failed.connect(self._note_failure)
            self._processes[colour] = process
        time_left = self.clock.left_for(colour) if self.clock else None
        self._processes[colour].think(self.game, time_left)

    def _dismiss(self, colour: Colour) -> None:
        if process := self._processes.pop(colour, None):
            process.close()
            process.deleteLater()

    def _note_compiling(self, fraction: float) -> None:
        self.compiled_fraction = fraction
        self.changed.emit()

    def _note_thought(self, choice: Choice) -> None:
        self.thought, self.compiled_fraction = choice, None
        self.changed.emit()

    def _accept_choice(self, choice: Choice) -> None:
        self._stop_clock()
        if self.flagged:
            self._lose_on_time()
        else:
            self._pause.start(self._earliest_move.remainingTime())
            self._note_thought(choice)

    def _play_thought(self) -> None:
        if self.thought:
            self._make(self.thought.move)

    def _note_failure(self, message: str) -> None:
        self._dismiss(self.study.node.board.turn)
        self._halt()
        self.failure = message
        self.changed.emit()
