"""Playing the games that rate a player: up the ladder, then the endgames."""

import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean

from parlour.othello.board import Colour, IllegalMoveError, Move
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.othello.ladder.rating import Outcome, Rating, by_opponent, estimate
from parlour.othello.ladder.rungs import PERFECT, RUNGS, VERSION, Ladder, Rung
from parlour.othello.player import Player
from parlour.othello.players.roster import ask, call_if_present
from parlour.support.progress import Progress

DEFAULT_GAMES = 512
ROUND_GAMES = 32
ENDGAMES = Path(__file__).with_name("endgames.txt")
"""On each line a transcript, and the margin that perfect play gives the side to move."""


@dataclass
class Table:
    """A game in which the contestant has `colour`."""

    game: Game
    colour: Colour
    opponent: Rung
    chance: Random
    """The opponent's."""
    contestant_seed: int = field(init=False)

    def __post_init__(self) -> None:
        self.contestant_seed = int(self.chance.random() * (1 << 32))

    def awaits_contestant(self, ladder: Ladder) -> bool:
        """Play the opponent's moves, and both sides' passes. False once the game is over."""
        while not (game := self.game.after_forced_pass()).board.is_over():
            if game.board.turn is self.colour:
                self.game = game
                return True
            self.game = game.play(ladder.move(self.opponent, game.board, self.chance))
        return False

    @property
    def margin(self) -> int:
        return self.game.board.final_margin(self.colour)


Contestant = Callable[[Ladder, Sequence[Table]], Iterator[Table]]
"""Plays up to `ROUND_GAMES` games to their ends, and yields each as it ends."""


def one_by_one(player: Player, name: str | None = None) -> Contestant:
    """A player meets its games as it would in a match, since it may remember the earlier moves."""

    def play(ladder: Ladder, tables: Sequence[Table]) -> Iterator[Table]:
        for table in tables:
            call_if_present(player, "prepare", None)
            call_if_present(player, "clear")
            call_if_present(player, "reseed", table.contestant_seed)
            while table.awaits_contestant(ladder):
                try:
                    table.game = table.game.play(ask(player, table.game, name=name).move)
                except IllegalMoveError as error:
                    raise _naming_position(table.game, error) from None
            yield table

    return play


def side_by_side(choose: Callable[[list[Game]], Sequence[Move]]) -> Contestant:
    """`choose` gives a move in each of several games."""

    def play(ladder: Ladder, tables: Sequence[Table]) -> Iterator[Table]:
        waiting = list(tables)
        while waiting := [table for table in waiting if table.awaits_contestant(ladder)]:
            for table, move in zip(waiting, choose([it.game for it in waiting]), strict=True):
                try:
                    table.game = table.game.play(move)
                except IllegalMoveError as error:
                    raise _naming_position(table.game, error) from None
        yield from tables

    return play


def rate_contestant(
    contestant: Contestant, ladder: Ladder, games: int, seed: int, progress: Progress
) -> Rating:
    """Raises `ParlourError` if the ladder has changed, or at an illegal move."""
    ladder.require_unchanged()
    endgames = read_endgames()
    outcomes: list[Outcome] = []
    total = games + len(endgames)
    progress(0, total)
    for first in range(0, games, ROUND_GAMES):
        numbers = range(first, min(first + ROUND_GAMES, games))
        rungs = _opponents(outcomes, len(numbers))
        tables = [new_table(ladder, it, n, seed) for it, n in zip(rungs, numbers, strict=True)]
        for table in contestant(ladder, tables):
            outcomes.append(Outcome(table.opponent.elo, table.margin))
            progress(len(outcomes), total)

    margins = []
    tables = [Table(it, it.board.turn, PERFECT, Random(n)) for n, it in enumerate(endgames)]
    for first in range(0, len(tables), ROUND_GAMES):
        for table in contestant(ladder, tables[first : first + ROUND_GAMES]):
            margins.append(table.margin)
            progress(games + len(margins), total)
    discs_lost = fmean(endgames.values()) - fmean(margins)
    return Rating(*estimate(outcomes), VERSION, by_opponent(outcomes), discs_lost)


def new_table(ladder: Ladder, opponent: Rung, number: int, seed: int) -> Table:
    """Every game has its own opening, so that a player without luck does not repeat itself."""
    chance = Random(f"{seed} {number}")
    return Table(ladder.opening(chance), list(Colour)[number % 2], opponent, chance)


def read_endgames() -> dict[Game, int]:
    lines = map(str.split, ENDGAMES.read_text("ascii").splitlines())
    return {parse_transcript(moves): int(margin) for moves, margin in lines}


def _opponents(outcomes: Sequence[Outcome], count: int) -> list[Rung]:
    """At first the whole ladder, and then the rungs on either side of the rating so far.

    Each comes twice running, to be met with both colours.
    """
    if outcomes:
        above = bisect.bisect([rung.elo for rung in RUNGS], estimate(outcomes)[0])
        rungs = RUNGS[max(above - 1, 0) : above + 1]
    else:
        pairs = (count + 1) // 2
        rungs = tuple(RUNGS[(2 * it + 1) * len(RUNGS) // (2 * pairs)] for it in range(pairs))
    return list(islice((rung for rung in cycle(rungs) for _ in Colour), count))


def _naming_position(game: Game, error: IllegalMoveError) -> IllegalMoveError:
    return IllegalMoveError(f"After {game.transcript()}, at {game.board}: {error}")
