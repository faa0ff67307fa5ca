"""A person's unfinished game, kept for a front end that can be closed without warning.

It is the setup's link and the wish of each tick, since the same inputs give the same game.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct, field

from parlour.app.links import read_choice
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.links import pacman_fragment, read_pacman
from parlour.app.pacman.session import Session
from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Direction
from parlour.pacman.replay.tape import NO_WISH
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support.documents import Document
from parlour.support.store import Store

FORMAT_VERSION = 1
_SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND
_DIGITS = b"0123456789".ljust(256)


class _Saved(Struct, frozen=True):
    link: str = ""
    """Empty if there is no game."""
    seed: int = 0
    wishes: Annotated[str, Meta(pattern=f"^[0-{NO_WISH}]*\\Z")] = ""
    presets: list[tuple[int, str]] = field(default_factory=list)
    assisted: bool = False


class Bookmark:
    def __init__(self, store: Store, name: str, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, name, FORMAT_VERSION, _Saved, notify)
        self._moment: object = None

    def follow(self, session: Session | None) -> None:
        """Call it for each frame. It saves now and then, and whenever the game is paused."""
        moment = None
        if session and not (session.over or session.setup.agent or session.own_ghosts):
            ticks = session.game.state.ticks
            moment = session, ticks if session.paused else ticks - ticks % _SAVE_EVERY_TICKS
        if moment != self._moment:
            self._moment, saved = moment, _saved(session) if session and moment else _Saved()
            self._document.update(lambda _: saved)

    def resume(self, cabinet: Cabinet) -> str | None:
        """Put the saved game in the cabinet, paused, and give its link. Raises `ParlourError`."""
        saved = self._document.load()
        if not saved.link:
            return None
        self._moment = saved  # So that `follow` clears it, if it cannot be resumed.
        setup, presets = read_pacman(saved.link), dict(saved.presets)
        session = cabinet.start(replace(setup, seed=saved.seed))
        session.setup, session.paused = setup, True  # A restart draws a new seed.
        cabinet.speaker.hush()
        for tick, wish in enumerate(map(int, saved.wishes)):
            if tick in presets:
                session.switch_ghosts(read_choice("ghosts", presets[tick], PRESETS))
            session.timeline.tick(None if wish == NO_WISH else Direction(wish))
        session.timeline.altered |= saved.assisted
        return saved.link


def _saved(session: Session) -> _Saved:
    replay = session.timeline.replay()
    try:
        link = pacman_fragment(session.setup)
    except ParlourError:  # The maze is too large for one.
        return _Saved()
    wishes, assisted = replay.tape.wishes.translate(_DIGITS), session.unranked_because == "assisted"
    return _Saved(link, replay.seed, wishes.decode(), list(replay.presets.items()), assisted)
