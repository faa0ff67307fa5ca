"""Taking turns at the game on the board, apart from any widget."""

import datetime
import math
from collections import deque
from collections.abc import Callable

from parlour.app.jobs import Jobs, Lane
from parlour.app.othello.play.clock import Clock, Timing
from parlour.app.othello.play.computers import Computers
from parlour.app.othello.play.record_names import RecordNames
from parlour.app.othello.play.session_state import SessionState
from parlour.app.othello.study.study import RESIGNATION, Study
from parlour.app.othello.study.xot import XotList
from parlour.app.signals import Signal
from parlour.othello.board import PASS, Colour, Move
from parlour.othello.classic import ClassicPlayer
from parlour.othello.formats.tags import XOT_MOVES
from parlour.othello.game import Game
from parlour.othello.player import Choice
from parlour.othello.players.roster import ask
from parlour.othello.record import GameRecord, Node, Result
from parlour.support.specs import Spec, SpecError

PACE_SECONDS = 0.7
EARLIER_GAMES = 5

_STAND_IN_DEPTH = 2


class Session(SessionState):
    """While `playing`, computers take their turns and the clock runs. Otherwise the user moves
    both sides.

    Views read its attributes whenever `changed` is signalled. Whoever moves about in `study`
    calls `carry_on` afterwards.
    """

    def __init__(
        self,
        jobs: Jobs,
        black: str,
        white: str,
        seed: int | None,
        today: Callable[[], datetime.date],
    ) -> None:
        super().__init__(black, white)
        self.changed: Signal[[]] = Signal()
        self.noticed: Signal[[str]] = Signal()
        self.finished: Signal[[GameRecord]] = Signal()
        """A game has just been played out, resigned or lost on time."""
        self.jobs = jobs
        self.now = 0.0
        """The time of the latest `advance`, in seconds. Commands happen then."""
        self.earlier: deque[Study] = deque(maxlen=EARLIER_GAMES)
        """The games that were on the board before, the latest last."""
        self.xot_list = XotList()
        self.pace_seconds = PACE_SECONDS
        """The least time before a computer's move, so that the eye can follow the last one."""
        self._names = RecordNames(self, today)
        self._computers = Computers(jobs, seed)
        self._computers.changed.connect(self.changed)
        self._computers.failed.connect(self._note_failure)
        self._earliest_move = 0.0
        self._move_due = math.inf

    @property
    def compiled_fraction(self) -> float | None:
        """How far the engine's first compile has come, while the game waits for it."""
        return self._computers.compiled_fraction

    def advance(self, now: float) -> None:
        """Receive the jobs' results, and make any move or loss on time that is due."""
        self.now = now
        self.jobs.deliver()
        if now >= self._move_due and self.thought:
            self._make(self.thought.move)
        elif self.clock and self.clock.running and not self.clock.remaining(self.clock.running):
            self._lose_on_time()

    def prepare(self, colour: Colour) -> Lane:
        """Have a computer made ready before its turn, in the lane that is returned."""
        return self._computers.prepare(colour, self.specs[colour])

    def new_game(self, opening: Game | None = None) -> None:
        """Play from the start, or from an opening whose moves count as imposed."""
        record = GameRecord.of(opening or Game())
        record.imposed_moves = record.start.empties - record.end.board.empties
        self.show(Study(record, own=True), playing=True)

    def show(self, study: Study, *, playing: bool = False) -> None:
        """Put another game on the board, and keep the present one among the `earlier`."""
        if study in self.earlier:
            self.earlier.remove(study)
        elif not study.own:
            self.xot_list.recognise(study.record)
        if study is not self.study:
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

    def set_coached(self, coached: bool) -> None:
        self.coached = coached
        if self.held:
            self.carry_on()
        else:
            self.changed()

    def set_time_control(self, control: Timing | None) -> None:
        """Give both sides a fresh clock, or none."""
        self.time_control = control
        self.clock = Clock(control, lambda: self.now) if control else None
        self.carry_on()

    def set_player(self, colour: Colour, spec: str) -> None:
        """Hand one side to another player, who carries on with the same game."""
        try:
            Spec.parse(spec)
        except SpecError as error:
            self.noticed(str(error))
            self.changed()
            return
        self.specs[colour] = spec
        self._computers.dismiss(colour)
        if colour is self.study.node.board.turn:
            self.carry_on()
        else:
            self.changed()

    def swap_sides(self) -> None:
        self.specs = {colour: self.specs[colour.opponent] for colour in Colour}
        self._computers.dismiss(*Colour)
        self.carry_on()

    def play(self, move: Move, *, hold: bool = False) -> None:
        """Play a person's move, and perhaps `hold` the game. One not `playable` is ignored."""
        if move in self.playable:
            self._make(move, hold)

    def resign(self) -> None:
        """End the game here. If its record goes on, or is another's, that is kept as it is."""
        if loser := self.resigner:
            if not self.study.is_at_own_end:
                self.keep(self.study)
                self.study = Study(self.played_record(), own=True)
            self._end(Result(loser.opponent, reason=RESIGNATION))

    def can_step(self, direction: int) -> bool:
        return self._step_target(direction) is not None

    def step(self, direction: int) -> None:
        """Undo (-1) or redo (+1) as far as a person's turn.

        Undo withdraws a resignation, and after a fallen flag it ends the timing.
        """
        if node := self._step_target(direction):
            if self.resigned:
                self.study.record.stated_result = None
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
            self.noticed(f"{game.board.turn.value} had no move ready, so got a quick one.")
        self._make(choice.move)

    def carry_on(self) -> None:
        """Go on from the study's position, cancelling any search."""
        self._halt()
        if self.is_thinking:
            beats = 2 if self.study.node.move == PASS else 1  # leave time to read of a pass
            self._earliest_move = self.now + beats * self.pace_seconds
            self._ask()
        elif self.is_live and self.clock and self.clock.has_begun:
            self._start_clock()
        self.changed()

    def played_record(self, result: Result | None = None) -> GameRecord:
        """The moves that led to the board, as a game between the present players."""
        record = self.study.so_far()
        self._names.write(record, result)
        return record

    def close(self, wait: bool = False) -> None:
        """With `wait`, return only once the players have been closed."""
        self._halt()
        self._computers.dismiss(*Colour, wait=wait)

    def _step_target(self, direction: int) -> Node | None:
        if direction < 0 and self.resigned:
            return self.study.node
        return self.study.turn_of(self.humans if self.playing else set(Colour), direction)

    def _halt(self) -> None:
        self._move_due, self.held = math.inf, False
        self._stop_clock()
        self.thought = self.failure = None
        self._computers.cancel()

    def _make(self, move: Move, hold: bool = False) -> None:
        study = self.study
        if self.playing and self.clock:
            self.clock.complete_move(study.node.board.turn)
        if self.flagged:
            self._lose_on_time()
            return
        is_the_game = self.playing and study.own and not study.record.finished
        is_entered = not self.playing and study.node is study.record.end
        study.play(move)
        if is_the_game:
            study.promote()
            self._names.write(study.record)
        elif is_entered and study.placed(study.node) == XOT_MOVES:
            self.xot_list.recognise(study.record)  # an opening entered in order to play from it
        if hold and self.is_live:
            self._halt()
            self.held = True
            self.changed()
        else:
            self.carry_on()
        if self.playing and study.node.board.is_over():
            self.finished(self.played_record())

    def _start_clock(self) -> None:
        if self.clock:
            self.clock.run(self.study.node.board.turn)

    def _stop_clock(self) -> None:
        if self.clock:
            self.clock.run(None)

    def _lose_on_time(self) -> None:
        self._stop_clock()
        self._end(Result(self.study.node.board.turn.opponent, reason="time"))

    def _end(self, result: Result) -> None:
        if self.study.is_at_own_end:
            self._names.write(self.study.record, result)
        self.carry_on()
        self.finished(self.played_record(result))

    def _ask(self) -> None:
        colour = self.study.node.board.turn
        time_left = self.clock.left_for(colour) if self.clock else None
        receivers = (self._accept_choice, self._note_thought)
        self._computers.ask(self.specs[colour], self.game, time_left, *receivers)

    def _note_thought(self, choice: Choice | None) -> None:
        self.thought = choice
        if choice is None:  # the search begins: starting up was not on the clock
            self._start_clock()

    def _accept_choice(self, choice: Choice | None) -> None:
        self._stop_clock()
        if self.flagged:
            self._lose_on_time()
        else:
            self.thought, self._move_due = choice, self._earliest_move

    def _note_failure(self, message: str) -> None:
        self._halt()
        self.failure = message
