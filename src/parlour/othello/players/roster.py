"""Making players from their specs, and asking them for moves."""

import math
import operator
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import Any

from parlour.othello.board import IllegalMoveError, Move
from parlour.othello.book.book import load_book, shipped_book
from parlour.othello.classic import DEFAULT_DEPTH, ClassicPlayer
from parlour.othello.engine.engine import DEFAULT_MEMORY_MIB, MAX_MEMORY_MIB, MAX_THREADS, Engine
from parlour.othello.game import Game
from parlour.othello.heuristics import HEURISTICS, find_heuristic
from parlour.othello.mcts import DEFAULT_EXPLORATION, DEFAULT_PLAYOUTS, MAX_PLAYOUTS, MctsPlayer
from parlour.othello.player import MAX_DEPTH, MAX_NODES, MAX_SECONDS, Choice, Player, Request
from parlour.othello.players.booked import BookedEngine
from parlour.othello.players.fitting import FIRST_RATING, MAX_RATING, FittingPlayer
from parlour.othello.players.levels import DEFAULT_LEVEL, LEVELS, LevelPlayer
from parlour.support.neighbours import staying_put
from parlour.support.plugins import Kind, StrategyError, strategy_name
from parlour.support.progress import Progress
from parlour.support.specs import Spec, SpecError
from parlour.support.translation import _

HUMAN = "human"
SPAR = "spar"
FIT = "fit"
"""With no rating, the page gives it the player's own as each game begins."""
DEFAULT_OPPONENT = f"level:{DEFAULT_LEVEL}"
CLASSIC_OPTIONS = ("depth", "heuristic", "pruning")
PLAYER = Kind("player", "parlour.players", "choose")

_SWITCH = {"on": True, "off": False}


class RandomPlayer:
    """Plays any legal move, each as likely as the next."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def reseed(self, seed: int) -> None:
        self._random.seed(seed)

    def choose(self, game: Game, request: Request) -> Move:
        return self._random.choice(game.board.legal_moves())


def _human(spec: Spec, seed: int | None) -> Player:
    spec.options()
    raise SpecError(_("A human can play only in `parlour othello`: name a computer player here."))


def _random(spec: Spec, seed: int | None) -> Player:
    spec.options()
    return RandomPlayer(seed)


def _classic(spec: Spec, seed: int | None) -> Player:
    options = spec.options(*CLASSIC_OPTIONS)
    return ClassicPlayer(
        options.integer("depth", DEFAULT_DEPTH, 1, MAX_DEPTH),
        find_heuristic(options.values.get("heuristic", "standard")),
        options.choice("pruning", True, _SWITCH),
    )


def _mcts(spec: Spec, seed: int | None) -> Player:
    options = spec.options("playouts", "exploration")
    return MctsPlayer(
        options.integer("playouts", DEFAULT_PLAYOUTS, 1, MAX_PLAYOUTS),
        options.number("exploration", DEFAULT_EXPLORATION, 0, 100),
        random.Random(seed),
    )


def _engine(spec: Spec, seed: int | None) -> Player:
    options = spec.options(
        "depth", "nodes", "seconds", "exact", "selective", "threads", "memory", "weights", "book"
    )
    weights = options.values.get("weights")
    engine = Engine(
        depth=options.integer("depth", None, 1, MAX_DEPTH),
        nodes=options.integer("nodes", None, 1, MAX_NODES),
        seconds=options.number("seconds", None, 0.001, MAX_SECONDS),
        exact_empties=options.integer("exact", 0, 0, MAX_DEPTH),
        selective=options.choice("selective", True, _SWITCH),
        threads=options.integer("threads", 1, 1, MAX_THREADS),
        memory_mib=options.integer("memory", DEFAULT_MEMORY_MIB, 1, MAX_MEMORY_MIB),
        weights=Path(weights) if weights else None,
    )
    book = options.values.get("book", "off")
    if book.lower() == "off":
        return engine
    return BookedEngine(
        engine, shipped_book() if book.lower() == "on" else load_book(Path(book)), seed
    )


def _level(spec: Spec, seed: int | None) -> Player:
    numbers = {str(number): number for number in LEVELS}
    if spec.argument not in numbers:
        raise SpecError(
            _("Choose a level from level:{least} to level:{most}.").format(
                least=min(LEVELS), most=max(LEVELS)
            )
        )
    return LevelPlayer(numbers[spec.argument], seed)


def _fit(spec: Spec, seed: int | None) -> Player:
    return FittingPlayer(
        spec.options("rating").integer("rating", FIRST_RATING, 0, MAX_RATING), seed
    )


def _outside(spec: Spec, seed: int | None) -> Player:
    # Here, since running a program needs psutil, which a browser lacks.
    from parlour.othello.protocols.client.gtp import GtpPlayer
    from parlour.othello.protocols.client.nboard import NBoardPlayer

    return (GtpPlayer if spec.name.lower() == "gtp" else NBoardPlayer).from_spec(spec)


def _spar(spec: Spec, seed: int | None) -> Player:
    # Here, so that a page which never spars does not wait for the library's code.
    from parlour.othello.players.sparring import SparringPlayer

    return SparringPlayer.from_spec(spec, seed)


_BUILT_IN: dict[str, Callable[[Spec, int | None], Player]] = {
    HUMAN: _human,
    "random": _random,
    "level": _level,
    FIT: _fit,
    "classic": _classic,
    "mcts": _mcts,
    "engine": _engine,
    "gtp": _outside,
    "nboard": _outside,
    SPAR: _spar,
}


def is_human(spec: str) -> bool:
    return Spec.parse(spec.lower()) == Spec(HUMAN)


def runs_users_code(spec: str) -> bool:
    """Whether making this player would import a plug-in. Asking imports nothing."""
    parsed = Spec.parse(spec)
    if parsed.name.lower() != "classic":
        return parsed.name.lower() not in _BUILT_IN
    heuristic = parsed.options(*CLASSIC_OPTIONS).values.get("heuristic", "standard")
    return heuristic.lower() not in HEURISTICS


def make_player(spec: str, seed: int | None = None) -> Player:
    """The computer player that `spec` names, such as `classic:depth=3` or `mine.py:Bot,n=2`.

    With a `seed`, whatever the player leaves to chance is repeatable. Raises `SpecError`, or
    `StrategyError` if a user's code fails.
    """
    plugin = PLAYER.find(spec, _BUILT_IN)
    if plugin is None:
        parsed = Spec.parse(spec)
        return _BUILT_IN[parsed.name.lower()](parsed, seed)
    plugin.require("choose")
    player: Player = plugin.create()
    if seed is not None:
        call_if_present(player, "reseed", seed)
    return player


@contextmanager
def open_player(
    spec: str, seed: int | None = None, progress: Progress | None = None
) -> Iterator[Player]:
    """`make_player`, with the player's `prepare` called before and `close` after, if it has them.

    `progress` follows the engine's first compile.
    """
    player = make_player(spec, seed)
    try:
        call_if_present(player, "prepare", progress)
        yield player
    finally:
        call_if_present(player, "close")


@staying_put()
def call_if_present(player: Player, method: str, *arguments: object) -> Any:
    """The result of one of a player's optional methods, or None if it lacks that method."""
    act = getattr(player, method, None)
    return act(*arguments) if act else None


@staying_put()
def ask(
    player: Player, game: Game, request: Request | None = None, name: str | None = None
) -> Choice:
    """The player's legal move, as a `Choice` even if it answered with a bare move.

    Raises `IllegalMoveError` if the game is over, or if the answer is no legal move. The error
    calls the player `name`, by default as `strategy_name` does.
    """
    if game.board.is_over():
        raise IllegalMoveError(_("The game is over, so there is no move to choose."))
    name = name or strategy_name(player)
    request = request or Request()
    if report := request.report:
        request = replace(request, report=lambda choice: report(_plain(choice, name)))
    answer = player.choose(game, request)
    choice = answer if isinstance(answer, Choice) else Choice(answer)
    try:
        move = operator.index(choice.move)  # NumPy's integers would overflow in a bitboard
        game.play(move)
    except TypeError:
        raise IllegalMoveError(
            _("{name} answered {move!r}, which is not a move.").format(name=name, move=choice.move)
        ) from None
    except IllegalMoveError as error:
        raise IllegalMoveError(f"{name} chose an illegal move. {error}") from None
    return _plain(choice, name)


def _plain(choice: Choice, name: str) -> Choice:
    """With Python's own numbers in place of NumPy's, and no score in place of NaN or infinity."""
    try:
        score = choice.score
        if score is not None:
            score = int(score) if isinstance(score, Integral) else float(score)
            score = score if math.isfinite(score) else None
        exact, line = bool(choice.exact) and score is not None, tuple(map(int, choice.line))
        move, depth, nodes = int(choice.move), int(choice.depth), int(choice.nodes)
        return Choice(move, score, depth, nodes, exact, line, bool(choice.book))
    except (TypeError, ValueError, OverflowError):
        raise StrategyError(
            _("{name} answered {choice!r}, whose figures are not numbers.").format(
                name=name, choice=choice
            )
        ) from None
