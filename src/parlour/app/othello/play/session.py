"""Taking turns at one game: the computers think, and the clock runs."""

import math
from collections.abc import Callable

from parlour.app.jobs import Jobs, Lane
from parlour.app.othello.games.stored import Match, Timing
from parlour.app.othello.play.clock import Clock
from parlour.app.othello.play.computers import Computers
from parlour.app.othello.study.details import details_of, set_details
from parlour.app.othello.study.study import Study
from parlour.app.signals import Signal
from parlour.othello.board import PASS, Board, Colour, Move
from parlour.othello.classic import ClassicPlayer
from parlour.othello.game import Game
from parlour.othello.interactive import colour_name
from parlour.othello.player import Choice
from parlour.othello.players.roster import ask, is_human
from parlour.othello.record import GameRecord, Node, Result
from parlour.support.translation import _

PACE_SECONDS = 0.7
RESIGNATION, TIME = "resignation", "time"

_STAND_IN_DEPTH = 2


class Session:
    """Nothing happens until `carry_on`. Its owner delivers the jobs' news, and calls `advance`."""

    def __init__(
        self,
        jobs: Jobs,
        study: Study,
        match: Match,
        now: Callable[[], float],
        is_allowed: Callable[[str], bool] = lambda spec: True,
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.finished: Signal[[GameRecord]] = Signal()
        self.study, self.specs = study, dict(zip(Colour, match.players, strict=True))
        self.clock = match.timing and Clock(match.timing, now)
        if self.clock and match.seconds_left:
            self.clock.banked = dict(zip(Colour, match.seconds_left, strict=True))
        self.held = False
        """Whether the players and the clock are waiting for `carry_on`."""
        self.thought: Choice | None = None
        """The best move so far of the computer to move."""
        self.failure: tuple[Colour, str] | None = None
        """Which computer cannot play, and why."""
        self.pace_seconds = PACE_SECONDS
        """The least time before a computer's move, so that the eye can follow the last one."""
        self._now, self._is_allowed = now, is_allowed
        self._computers = Computers(jobs, match.seed)
        self._computers.changed.connect(self.changed)
        self._computers.failed.connect(self._note_failure)
        self._earliest_move, self._move_due = 0.0, math.inf

    @property
    def board(self) -> Board:
        return self.study.node.board

    @property
    def game(self) -> Game:
        return self.study.node.game()

    @property
    def humans(self) -> set[Colour]:
        return {colour for colour, spec in self.specs.items() if is_human(spec)}

    @property
    def result(self) -> Result | None:
        """How the game ended, if it did so in the position on the board."""
        if self.study.node is self.study.record.end:
            return self.study.record.result
        return Result.of(self.board.final_margin(Colour.BLACK)) if self.board.is_over() else None

    @property
    def resigner(self) -> Colour | None:
        """Who may resign now: the only person playing, or of two the one to move."""
        if self.result or not (self.humans and self.study.node.parent):
            return None
        return self.board.turn if self.board.turn in self.humans else self.board.turn.opponent

    @property
    def is_thinking(self) -> bool:
        return not (self.result or self.failure or self.held or self.board.turn in self.humans)

    @property
    def playable(self) -> list[Move]:
        """The squares on which a person may play now."""
        is_free = self.board.turn in self.humans and not (self.result or self.held)
        return self.board.legal_moves() if is_free else []

    def advance(self) -> None:
        """Make any move or loss on time that is due."""
        if self._now() >= self._move_due and self.thought:
            self._make(self.thought.move)
        elif self.clock and self.clock.running and not self.clock.remaining(self.clock.running):
            self._end(Result(self.board.turn.opponent, reason=TIME))

    def prepare(self) -> list[Lane]:
        """Have the computers that wait for their turn made ready, so that a fault shows at once."""
        busy = self.humans | ({self.board.turn} if self.is_thinking else set())
        waiting = [it for it in Colour if it not in busy and self._is_allowed(self.specs[it])]
        return [self._computers.prepare(colour, self.specs[colour]) for colour in waiting]

    def set_timing(self, timing: Timing | None) -> None:
        """Give both sides a fresh clock, or none."""
        self.clock = timing and Clock(timing, self._now)
        self.carry_on()

    def seat(self, specs: dict[Colour, str]) -> None:
        """Hand these sides to other players, who carry on with the same game."""
        self.specs = self.specs | specs
        self._computers.dismiss(*specs)
        self.carry_on()

    def play(self, move: Move, *, hold: bool = False) -> None:
        """Play a person's move, and perhaps `hold` the game. One not `playable` is ignored."""
        if move in self.playable:
            self._make(move, hold)

    def resign(self) -> None:
        if loser := self.resigner:
            self._end(Result(loser.opponent, reason=RESIGNATION))

    def step_target(self, direction: int) -> Node | None:
        if direction < 0 and self.result and not self.board.is_over():
            return self.study.node
        return self.study.turn_of(self.humans, direction)

    def step(self, direction: int) -> None:
        """Undo (-1) or redo (+1) as far as a person's turn.

        Undo withdraws a resignation, and after a fallen flag it ends the timing.
        """
        if node := self.step_target(direction):
            if node is self.study.node and (result := self.result):
                self.study.record.stated_result = None
                self.clock = None if result.reason == TIME else self.clock
            self.study.go_to(node)
            self.carry_on()

    def move_now(self) -> bool:
        """Play the computer's best move so far. True if it had none, and so got a quick one."""
        if not self.is_thinking:
            return False
        choice = self.thought
        if choice and choice.move in self.board.legal_moves():
            self._make(choice.move)
            return False
        self._make(ask(ClassicPlayer(_STAND_IN_DEPTH), self.game).move)
        return True

    def hold(self) -> None:
        self._halt(held=True)
        self.changed()

    def carry_on(self) -> None:
        """Go on from the study's position, cancelling any search."""
        self._halt()
        if self.is_thinking:
            beats = 2 if self.study.node.move == PASS else 1  # leave time to read of a pass
            self._earliest_move = self._now() + beats * self.pace_seconds
            self._ask()
        elif not self.result and self._has_begun:
            self._run_clock(self.board.turn)
        self.changed()

    def close(self, wait: bool = False) -> None:
        """With `wait`, return only once the players have been closed."""
        self._halt()
        self._computers.dismiss(*Colour, wait=wait)

    @property
    def _has_begun(self) -> bool:
        """A person's time runs only once a move has been chosen."""
        record = self.study.record
        return self.study.placed(record.end) > record.imposed_moves

    def _halt(self, *, held: bool = False) -> None:
        """Cancelling a search signals a change, so `held` must be right by then."""
        self._move_due, self.held = math.inf, held
        self._run_clock(None)
        self.thought = self.failure = None
        self._computers.cancel()

    def _make(self, move: Move, hold: bool = False) -> None:
        if not self._stop_in_time():
            return
        if self.clock:
            self.clock.add_increment(self.board.turn)
        if self.study.record.result:
            self._branch()
        self.study.play(move)
        self.study.promote()
        if hold and not self.result:
            self.hold()
        else:
            self.carry_on()
        if self.result:
            self.finished(self.study.record)

    def _branch(self) -> None:
        """Go on in a copy of the moves so far, so that the game stays as it ended."""
        record = self.study.so_far()
        set_details(record, details_of(self.study.record))
        self.study = Study(record)

    def _run_clock(self, colour: Colour | None) -> None:
        if self.clock:
            self.clock.run(colour)

    def _stop_in_time(self) -> bool:
        self._run_clock(None)
        if is_late := self.clock and not self.clock.banked[self.board.turn]:
            self._end(Result(self.board.turn.opponent, reason=TIME))
        return not is_late

    def _end(self, result: Result) -> None:
        if self.study.node is not self.study.record.end:
            self._branch()
        self.study.record.stated_result = result
        self.carry_on()
        self.finished(self.study.record)

    def _ask(self) -> None:
        colour = self.board.turn
        if not self._is_allowed(spec := self.specs[colour]):
            words = _("{colour} was {player}, which starts only when you choose it again.")
            self.failure = colour, words.format(colour=colour_name(colour), player=spec)
            return
        time_left = self.clock.left_for(colour) if self.clock else None
        self._computers.ask(spec, self.game, time_left, self._accept_choice, self._note_thought)

    def _note_thought(self, choice: Choice | None) -> None:
        self.thought = choice
        if choice is None:  # the search begins: starting up was not on the clock
            self._run_clock(self.board.turn)

    def _accept_choice(self, choice: Choice | None) -> None:
        if self._stop_in_time():
            self.thought, self._move_due = choice, self._earliest_move

    def _note_failure(self, colour: Colour, message: str) -> None:
        self._halt()
        self.failure = colour, message
        self.changed()
