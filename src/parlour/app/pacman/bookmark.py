"""A person's unfinished game, kept so that it can be resumed: its link, and every decision."""

from collections.abc import Callable
from dataclasses import astuple, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct, field

from parlour.app.links import read_choice
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.app.pacman.play.session import Session, Setup
from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Direction, Phase
from parlour.pacman.replay.tape import NO_WISH, Tape
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support.documents import Document
from parlour.support.store import Store

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet

FORMAT_VERSION = 2
_SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND
_DIGITS = b"0123456789"
_TO_DIGITS, _FROM_DIGITS = _DIGITS.ljust(256), bytes.maketrans(_DIGITS, bytes(range(10)))
_Wishes = Annotated[str, Meta(pattern=f"^[0-{NO_WISH}]*\\Z")]


class _Saved(Struct, frozen=True):
    link: str = ""
    """Empty if there is no game."""
    seed: int = 0
    wishes: _Wishes = ""
    presets: list[tuple[int, str]] = field(default_factory=list)
    assisted: bool = False
    turns: Annotated[str, Meta(pattern=f"^[0-{NO_WISH - 1}]*\\Z")] | None = None
    """Version 1 has none of the fields from here on, so its ghosts must think again."""
    rolls: Annotated[str, Meta(pattern="^[0-9]*\\Z")] = ""
    ghost_wishes: _Wishes = ""
    identity: str = ""
    summary: str = "Your unfinished game."
    left: bool = False
    """Whether the player left it, and its score was entered."""

    def __post_init__(self) -> None:
        if len(self.turns or "") != len(self.rolls):
            raise ValueError("its turns and rolls differ in number")


class Bookmark:
    """It saves whenever play stops. With `often` it saves during play too."""

    def __init__(
        self, store: Store, name: str, notify: Callable[[str], None], often: bool = True
    ) -> None:
        self._document = Document.of(store, name, FORMAT_VERSION, _Saved, notify)
        self._often = often
        self._moment: object = None
        self._session: Session | None = None

    @property
    def summary(self) -> str | None:
        """A sentence about the saved game, if there is one."""
        saved = self._document.load()
        return saved.summary if saved.link else None

    def follow(self, session: Session | None, behind_menu: bool = False) -> None:
        """Call it for each frame, and with None when the game is left."""
        if self._session and session is not self._session:
            self._save(self._session, left=True)
            self._session = None
        is_own = session and not (session.setup.agent or session.setup.trial)
        # A game begun by a slip of the finger must not displace the saved one at once.
        if session and is_own and (self._session or session.points > session.inherited_points):
            self._session, moment = session, self._moment_of(session, behind_menu)
            if moment not in (None, self._moment):
                self._moment = moment
                self._save(session, left=False)

    def resume(self, cabinet: "Cabinet", even_if_left: bool = False) -> str | None:
        """Put the saved game in the cabinet, paused, and give its link. Raises `ParlourError`."""
        saved = self._document.load()
        if not saved.link or (saved.left and not even_if_left):
            return None
        try:
            self._session = _restore(saved, cabinet)
        except ParlourError as error:
            cabinet.leave()
            self._document.update(lambda _: _Saved())
            cabinet.pages.show_title()
            raise ParlourError(f"The unfinished game cannot be resumed. {error}") from error
        self._save(self._session, left=False)
        return saved.link

    def _moment_of(self, session: Session, behind_menu: bool) -> object:
        """It changes when there is reason to save."""
        state = session.game.state
        if session.paused or session.over or behind_menu:
            return session, state.ticks, session.timeline.altered
        if self._often:
            return session, state.ticks // _SAVE_EVERY_TICKS
        # Writing to a disk can take longer than a frame.
        return (session, state.phase, state.score) if state.phase is not Phase.PLAYING else None

    def _save(self, session: Session, left: bool) -> None:
        link = not (session.over or session.own_ghosts) and _link(session.setup)
        if link:
            saved = _saved(session, link, left)
            self._document.update(lambda _: saved)
        else:
            self._forget(session.identity)

    def _forget(self, identity: str) -> None:
        """Unless another window has saved a game of its own since."""
        self._document.update(lambda saved: _Saved() if saved.identity == identity else saved)


def reopen(cabinet: "Cabinet", setup: Setup, seed: int) -> Session:
    """A paused and silent session, to be brought to a moment of an earlier game."""
    session = cabinet.start(replace(setup, seed=seed))
    session.setup, session.paused = replace(session.setup, seed=setup.seed), True
    session.timeline.altered = True  # So that it sets no score if its recording proves damaged.
    cabinet.speaker.hush()
    return session


def _restore(saved: _Saved, cabinet: "Cabinet") -> Session:
    presets = {tick: read_choice("ghosts", name, PRESETS) for tick, name in sorted(saved.presets)}
    session = reopen(cabinet, read_pacman(saved.link), saved.seed)
    timeline = session.timeline
    if saved.turns is None:
        for tick, wish in enumerate(map(int, saved.wishes)):
            if tick in presets:
                session.switch_ghosts(presets[tick])
            timeline.tick(None if wish == NO_WISH else Direction(wish))
    else:
        tracks = saved.wishes, saved.turns, saved.rolls, saved.ghost_wishes
        tape = Tape(*(bytearray(each.encode().translate(_FROM_DIGITS)) for each in tracks))
        session.switch_ghosts(next(reversed(presets.values()), session.ghosts))
        timeline.take_up(tape, presets, len(tape.wishes))
    timeline.altered, session.identity = saved.assisted, saved.identity or session.identity
    return session


@lru_cache(1)
def _link(setup: Setup) -> str | None:
    """Remembered, because making one can mean generating its maze again."""
    try:
        return pacman_fragment(setup)
    except ParlourError:  # The maze is too large for one.
        return None


def _saved(session: Session, link: str, left: bool) -> _Saved:
    replay, state = session.timeline.replay(), session.game.state
    scores = " to ".join(str(each.score) for each in state.standings)
    wishes, turns, rolls, ghost_wishes = (
        track.translate(_TO_DIGITS).decode() for track in astuple(replay.tape)
    )
    return _Saved(
        link,
        replay.seed,
        wishes,
        list(replay.presets.items()),
        session.unranked_because == "assisted",
        turns,
        rolls,
        ghost_wishes,
        session.identity,
        f"{scores} points, level {state.level}: the {session.setup}.",
        left,
    )
