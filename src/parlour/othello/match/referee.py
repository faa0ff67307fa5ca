"""Playing one pair of games. This is the part of a match that runs in the workers."""

import math
import random
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from parlour.errors import ParlourError
from parlour.othello.board import Colour, IllegalMoveError, Move
from parlour.othello.formats.transcript import write_transcript
from parlour.othello.game import Game
from parlour.othello.match.checksums import checksums_of, first_changed, listed
from parlour.othello.match.isolated_player import IsolatedPlayer, seconds_to_wait
from parlour.othello.match.record import SIDES, Pair, PlayedGame, SideName, Terms
from parlour.othello.player import Player, Request
from parlour.othello.players.roster import ask, call_if_present, make_player, runs_users_code
from parlour.othello.protocols.client.process import EngineFailure
from parlour.support.parallel.isolated import OverranError, ProcessEndedError
from parlour.support.plugins import StrategyError

FORFEIT_MARGIN = 64


@dataclass(frozen=True, slots=True)
class Pairing:
    """All that a worker needs, wherever it runs."""

    run_id: str
    terms: Terms
    number: int
    opening: Game
    checksums: Mapping[str, list[str]] = field(hash=False)
    """For each spec, of the files that it had when the games began."""
    players: Mapping[SideName, Player] = field(default_factory=dict, hash=False)
    """Ready-made ones, which stay their owner's to close."""
    absent: Mapping[SideName, str] = field(default_factory=dict, hash=False)
    """The sides that are known not to load, each with the reason."""


class _OutOfTime(ParlourError):
    pass


def player_for(terms: Terms, name: SideName) -> Player:
    """A user's player gets a process of its own if the match must outlive its loop or crash."""
    side = terms.side(name)
    clock = side.clock_seconds if terms.lose_on_time else None
    if (clock or terms.forfeit_errors) and runs_users_code(side.spec):
        return IsolatedPlayer(side.spec, clock, terms.cpu_clock, side.spec in terms.in_own_folders)
    return make_player(side.spec)


class _KeptPlayers(threading.local):
    """A worker's players, kept from game to game because some take seconds to start."""

    def __init__(self) -> None:
        self._run_id = ""
        self._players: dict[SideName, tuple[str, Player]] = {}

    def player(self, pairing: Pairing, side: SideName) -> Player:
        if side in pairing.players:
            return pairing.players[side]
        if pairing.run_id != self._run_id:
            self.dismiss()
            self._run_id = pairing.run_id
        spec = pairing.terms.side(side).spec
        if side in self._players and self._players[side][0] != spec:
            self.dismiss(side)
        if side not in self._players:
            self._players[side] = spec, player_for(pairing.terms, side)
            _require_same_code(spec, pairing.checksums[spec])
        return self._players[side][1]

    def dismiss(self, *sides: SideName) -> None:
        """By default, both."""
        for side in sorted(self._players.keys() & (sides or SIDES)):
            call_if_present(self._players.pop(side)[1], "close")


def _require_same_code(spec: str, before: list[str]) -> None:
    """Only Python counts here, since a player may learn, and rewrite its data, as it plays."""
    if runs_users_code(spec):
        lists = before, listed(checksums_of(spec))
        if name := first_changed(*([it for it in each if it.endswith(".py")] for each in lists)):
            raise ParlourError(
                f"The games stop, since {name} of {spec} has changed or differs on a worker."
            )


_kept_players = _KeptPlayers()


def play_pair(pairing: Pairing) -> Pair:
    play = _walk_over if pairing.absent else _play_game
    return play(pairing, black="a"), play(pairing, black="b")


def dismiss_players() -> None:
    """Close the players that `play_pair` has kept in this thread."""
    _kept_players.dismiss()


class _Seat:
    """One side of one game, with its clock and its use of the processor."""

    def __init__(self, pairing: Pairing, side: SideName) -> None:
        self.side = side
        self._pairing = pairing
        self._player = _kept_players.player(pairing, side)
        self._clock_seconds = pairing.terms.side(side).clock_seconds
        self._cpu_seconds = 0.0
        self._outside_cpu_at_start: float | None = None

    @property
    def overran(self) -> bool:
        return self._clock_seconds is not None and self._clock_seconds < 0

    @property
    def has_ended(self) -> bool:
        return type(self._player) is IsolatedPlayer and self._player.has_ended

    def begin(self, colour: Colour) -> None:
        """Make the player as good as new, so that no game depends on a worker's earlier ones."""
        pairing = self._pairing
        chance = random.Random(f"{pairing.terms.seed} {pairing.number} {self.side} {colour.value}")
        call_if_present(self._player, "prepare", None)
        call_if_present(self._player, "clear")
        call_if_present(self._player, "reseed", chance.getrandbits(32))
        self._outside_cpu_at_start = call_if_present(self._player, "cpu_seconds")

    def move(self, game: Game) -> Move:
        terms, clock = self._pairing.terms, self._clock_seconds
        request = Request(clock_seconds=None if clock is None else max(0.0, clock))
        meter = self.cpu_seconds if terms.cpu_clock else time.perf_counter
        alarm = threading.Timer(seconds_to_wait(clock or 0, terms.cpu_clock), request.stop.set)
        if clock is not None and terms.lose_on_time:
            alarm.start()
        started, cpu_at_start = meter(), time.process_time()
        try:
            move = ask(self._player, game, request, terms.side(self.side).spec).move
        except OverranError:
            self._clock_seconds = -math.inf
            raise _OutOfTime("Its clock ran out.") from None
        finally:
            alarm.cancel()
        self._cpu_seconds += time.process_time() - cpu_at_start
        if clock is not None:
            self._clock_seconds = -math.inf if request.stop.is_set() else clock - meter() + started
        if self.overran and terms.lose_on_time:
            raise _OutOfTime("Its clock ran out.")
        return move

    def cpu_seconds(self) -> float:
        """For a player with a process of its own, that process's time, not ours spent waiting."""
        if self._outside_cpu_at_start is None:
            return self._cpu_seconds
        now: float = call_if_present(self._player, "cpu_seconds")
        return max(0.0, now - self._outside_cpu_at_start)


def _walk_over(pairing: Pairing, black: SideName) -> PlayedGame:
    """If both sides are absent, both forfeit, and the margin is 0."""
    absent, opening = pairing.absent, write_transcript(pairing.opening)
    margin = FORFEIT_MARGIN * (("b" in absent) - ("a" in absent))
    side, seconds = min(absent), dict.fromkeys(SIDES, 0.0)
    return PlayedGame(black, opening, opening, margin, seconds, [], side, absent[side])


def _play_game(pairing: Pairing, black: SideName) -> PlayedGame:
    colour_of_a = Colour.BLACK if black == "a" else Colour.WHITE
    colours = (colour_of_a, colour_of_a.opponent)
    seats = {colour: _Seat(pairing, side) for colour, side in zip(colours, SIDES, strict=True)}
    game = pairing.opening
    forfeited: SideName | None = None
    reason = None
    try:
        for colour, seat in seats.items():
            seat.begin(colour)
        while not (game := game.after_forced_pass()).board.is_over():
            seat = seats[game.board.turn]
            game = game.play(seat.move(game))
        margin = game.board.final_margin(colour_of_a)
    except (EngineFailure, IllegalMoveError, _OutOfTime, ProcessEndedError, StrategyError) as error:
        if isinstance(error, StrategyError) and not pairing.terms.forfeit_errors:
            raise
        forfeited, reason = seat.side, str(error)
        margin = -FORFEIT_MARGIN if forfeited == "a" else FORFEIT_MARGIN
    cpu_seconds = {seat.side: round(seat.cpu_seconds(), 4) for seat in seats.values()}
    if forfeited and seat.has_ended:  # Its successor reads the files again, so must be checked.
        _kept_players.dismiss(forfeited)
    return PlayedGame(
        black,
        write_transcript(pairing.opening),
        write_transcript(game),
        margin,
        cpu_seconds,
        [seat.side for seat in seats.values() if seat.overran],
        forfeited,
        reason,
    )
