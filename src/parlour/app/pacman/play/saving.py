"""Saving a game as it is played, and bringing it back to where it stood."""

import secrets
import zlib
from collections.abc import Callable, Container
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from msgspec import structs

from parlour.app.links import read_choice
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Setup
from parlour.app.pacman.play.strategies import Strategies
from parlour.app.pacman.play.unfinished import FORMAT_VERSION, PREFIX, KeptGame, name_of, read_game
from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Direction
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.replay.replay import MAX_BYTES
from parlour.pacman.replay.tape import NO_WISH, Tape
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support import versioned
from parlour.support.store import Store
from parlour.support.translation import _

SAVE_EVERY_TICKS = 4 * TICKS_PER_SECOND
"""Writing to a disk can take longer than a frame."""
_DIGITS = b"0123456789"
_TO_DIGITS, _FROM_DIGITS = _DIGITS.ljust(256), bytes.maketrans(_DIGITS, bytes(range(10)))
_LIMITS = NO_WISH, NO_WISH - 1, 9, NO_WISH
"""The largest digit of each of a tape's tracks."""
_STAND_INS = {"ghosts": "bfs", "agent": "lookahead"}


class Autosave:
    """Keeps one session in its blob. It takes a new key rather than replace a game that has ended,
    or that another tab has played on.
    """

    def __init__(self, store: Store, session: Session, key: str = "") -> None:
        self.session, self.key, self._store = session, key or session.identity, store
        self._content = store.read(name_of(key)) if key else None
        self._saved, self._was_over = self._moment() if key else None, session.over

    @property
    def is_due(self) -> bool:
        if self._saved is None:
            return True
        if self.session.paused or self.session.over:
            return self._moment() != self._saved
        return abs(self.session.game.state.ticks - self._saved[0]) >= SAVE_EVERY_TICKS

    def save(self) -> None:
        """If anything has changed. Raises `ParlourError`, once for each moment."""
        if self._saved == (moment := self._moment()):
            return
        self._saved = moment
        content = versioned.dump(_kept(self.session), FORMAT_VERSION)
        with self._store.locked(PREFIX):
            if self._was_over or self._store.read(name_of(self.key)) not in (None, self._content):
                self.key = secrets.token_hex(8)
            self._store.write(name_of(self.key), content)
        self._content, self._was_over = content, self.session.over

    def _moment(self) -> tuple[int, str, bool]:
        return self.session.game.state.ticks, self.session.ghosts, self.session.timeline.altered


def resume(
    store: Store,
    key: str,
    strategies: Strategies | None = None,
    named_code: Container[str | None] = (),
    notify: Callable[[str], None] = lambda text: None,
) -> Session:
    """Paused. Built-in ones stand in for code not in `named_code`. Raises `ParlourError`."""
    content = store.read(name_of(key)) if key.replace("-", "").isalnum() else None
    if content is None:
        raise ParlourError(_("That game is not kept on this device."))
    game = read_game(content)
    own: dict[str, Any] = {
        role: game.own_code[role] for role in _STAND_INS if role in game.own_code
    }
    allowed = {role: name for role, name in own.items() if name in named_code}
    setup = replace(read_pacman(game.link), trial=game.trial, **allowed)
    session, presets = Session(setup, strategies, game.seed), dict(sorted(game.presets))
    last = next(reversed(presets.values()), session.ghosts)
    try:
        _play_through(session, game, presets, last if last in (*PRESETS, *allowed.values()) else "")
    except BaseException:
        session.strategies.close()
        raise
    for name in {*own.values(), last} - {*allowed.values(), *PRESETS}:
        notify(_("“{name}” will be used only if you choose it again.").format(name=name))
    session.paused, session.identity = True, game.identity or key
    session.timeline.altered = game.assisted or own != allowed
    session.inherited_points = 0 if game.is_listed else session.points
    return session


def _play_through(session: Session, game: KeptGame, presets: dict[int, str], ghosts: str) -> None:
    tape = _tape(game)
    if game.turns is None and not game.tape:
        for tick, wish in enumerate(tape.wishes):
            if tick in presets:
                session.switch_ghosts(read_choice("ghosts", presets[tick], PRESETS))
            session.timeline.tick(None if wish == NO_WISH else Direction(wish))
        return
    if ghosts and ghosts != session.ghosts:
        session.switch_ghosts(ghosts)
    session.timeline.take_up(tape, presets, len(tape.wishes))


def _tape(game: KeptGame) -> Tape:
    damaged = ParlourError(_("This game's recording is damaged."))
    text = f"{game.wishes} {game.turns or ''} {game.rolls} {game.ghost_wishes}".encode()
    try:
        text = zlib.decompressobj().decompress(game.tape, MAX_BYTES) if game.tape else text
        tracks = list(zip(text.split(b" "), _LIMITS, strict=True))
    except (zlib.error, ValueError):
        raise damaged from None
    if any(track.translate(None, _DIGITS[: limit + 1]) for track, limit in tracks):
        raise damaged
    tape = Tape(*(bytearray(track.translate(_FROM_DIGITS)) for track, _limit in tracks))
    if len(tape.turns) != len(tape.rolls) or len(tape.ghost_wishes) not in (0, len(tape.wishes)):
        raise damaged
    return tape


@lru_cache(1)
def _start(setup: Setup) -> KeptGame:
    """Remembered, because making a link can mean generating its maze again."""
    names = {"ghosts": setup.ghosts, "agent": setup.agent}
    built_in: dict[str, Container[str]] = {"ghosts": PRESETS, "agent": AGENTS}
    own = {role: name for role, name in names.items() if name and name not in built_in[role]}
    stand_ins: dict[str, Any] = {role: _STAND_INS[role] for role in own}
    link = pacman_fragment(replace(setup, **stand_ins))
    return KeptGame(link, own_code=own, trial=setup.trial, maze=setup.maze.name)


def _kept(session: Session) -> KeptGame:
    replay, state = session.timeline.replay(), session.game.state
    tracks = (track.translate(_TO_DIGITS) for track in vars(replay.tape).values())
    has_scored = session.points > session.inherited_points
    return structs.replace(
        _start(session.setup),
        seed=replay.seed,
        presets=list(replay.presets.items()),
        assisted=session.timeline.altered,
        identity=session.identity,
        tape=zlib.compress(b" ".join(tracks), 1),
        scores=tuple(each.score for each in state.standings),
        level=state.level,
        when=datetime.now(UTC),
        is_over=session.over,
        is_listed=has_scored and session.is_steered and not session.setup.trial,
    )
