"""The lanes in which the computers of a game think."""

from collections.abc import Callable
from functools import partial

from parlour.app.jobs import Jobs, Lane
from parlour.app.othello.games.stored import TimeControl
from parlour.app.othello.play.players import seat, think
from parlour.app.signals import Signal
from parlour.othello.board import Colour
from parlour.othello.game import Game
from parlour.othello.interactive import seat_seed
from parlour.othello.player import Choice

_Receiver = Callable[[Choice | None], None]


class Computers:
    """A side's lane keeps its player from move to move, until it fails or is dismissed."""

    def __init__(self, jobs: Jobs, seed: int | None) -> None:
        self.changed: Signal[[]] = Signal()
        self.failed: Signal[[Colour, str]] = Signal()
        self._jobs, self._seed = jobs, seed
        self._lanes: dict[Colour, Lane] = {}

    def prepare(self, colour: Colour, spec: str) -> Lane:
        lane = self._lane(colour, spec)
        lane.start(partial(seat, spec, seat_seed(self._seed, colour)))
        return lane

    def ask(
        self, spec: str, game: Game, time_left: TimeControl | None, chose: _Receiver, saw: _Receiver
    ) -> None:
        """Have the side to move `think`. `saw` gets what it posts, and `chose` its move."""
        colour = game.board.turn
        job = partial(think, spec, seat_seed(self._seed, colour), game, time_left)
        self._lane(colour, spec).start(job, chose, saw)

    def cancel(self) -> None:
        for lane in self._lanes.values():
            lane.cancel()

    def dismiss(self, *colours: Colour, wait: bool = False) -> None:
        for colour in colours:
            if lane := self._lanes.pop(colour, None):
                lane.close(wait)

    def _lane(self, colour: Colour, spec: str) -> Lane:
        if colour not in self._lanes:
            self._lanes[colour] = lane = Lane(self._jobs, f"The player {spec}")
            lane.changed.connect(self.changed)
            lane.failed.connect(lambda why: self.dismiss(colour))
            lane.failed.connect(partial(self.failed, colour))
        return self._lanes[colour]
