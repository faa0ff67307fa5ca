"""Every game that was played, annotated or reviewed. Nothing is dropped to make room."""

import datetime
import re
import secrets
import time
import unicodedata
from collections.abc import Callable
from weakref import WeakValueDictionary

from msgspec.structs import replace

from parlour.app.links import kind_of
from parlour.app.othello.games.links import read_othello
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.stored import (
    VERSION,
    Listing,
    Match,
    Stored,
    id_in,
    ids_in,
    name_of,
    read_stored,
    unreadable,
)
from parlour.app.othello.play.players import shown_names
from parlour.app.othello.study.study import Study
from parlour.errors import ParlourError
from parlour.othello.game import Game
from parlour.othello.record import GameRecord, Node
from parlour.support import versioned
from parlour.support.store import Store
from parlour.support.translation import _


class MyGames:
    """Where two tabs change one game unknown to each other, each version is kept as a game."""

    def __init__(
        self,
        store: Store,
        notify: Callable[[str], None],
        name_player: Callable[[str], str],
        recognise_xot: Callable[[GameRecord], None],
        today: Callable[[], datetime.date],
    ) -> None:
        self._store, self._notify, self._today = store, notify, today
        self._name_player, self._recognise_xot = name_player, recognise_xot
        self._open = WeakValueDictionary[str, MyGame]()
        self._unsaved: dict[str, Stored] = {}
        self._all: dict[str, Stored] | None = None
        self.problems: dict[str, str] = {}
        """Why each game that `listed` leaves out cannot be read."""

    def listed(self, search: str = "") -> list[tuple[str, Stored]]:
        """With their ids, the latest first: those that hold every word of `search`."""
        if self._all is None:
            self._all = {}
            for game_id in (*ids_in(self._store), *self._unsaved):
                self._list(game_id)
        words = plain(search).split()
        found = [it for it in self._all.items() if it[1].listing and _holds(it[1].listing, words)]
        return sorted(found, key=lambda it: -it[1].changed)

    def find(self, reference: str) -> MyGame:
        """By its id, or from a link, or else a blank one. Raises `ParlourError`."""
        if not reference:
            return MyGame(Study())
        if kind_of(reference):
            study = read_othello(reference)
            self._recognise_xot(study.record)
            return MyGame(study)
        if game := self._open.get(reference):
            return game
        if not (stored := self._read(reference)):
            raise ParlourError(_("That game is not here. It was deleted, or is on another device."))
        try:
            game = self._open[reference] = MyGame.of(reference, stored)
        except (ValueError, ParlourError) as error:
            raise unreadable(self._store.describe(name_of(reference)), error) from None
        return game

    def address_of(self, record: GameRecord, at: Node | None = None) -> str:
        """For looking at a record, which keeps it only if it is too large for a link."""
        game = MyGame(Study(record))
        game.study.go_to(at or game.study.node)
        if not game.fits_a_link:
            self.keep(game)
        return game.reference if game.is_problem else game.study_address

    def begin(
        self, match: Match, opening: Game | None = None, imposed: int | None = None
    ) -> MyGame:
        """A new game to play. The opening's moves count as imposed, unless `imposed` says fewer."""
        record = GameRecord.of(opening or Game())
        placed = record.start.empties - record.end.board.empties
        record.imposed_moves = placed if imposed is None else imposed
        record.black, record.white = map(self._name_player, match.players)
        record.date, study = self._today().isoformat(), Study(record)
        self.keep(game := MyGame(study, replace(match, place=study.place)))
        return game

    def keep(self, game: MyGame) -> None:
        """Make it one of My games, if it is not."""
        if not game.id:
            self._give_id(game)
        self.save(game)

    def keep_apart(self, game: MyGame) -> None:
        """Leave the stored game as it is, and make this one another, which nobody is playing."""
        game.match, game.saved = None, replace(game.saved, changed=0)
        self._give_id(game)

    def save(self, game: MyGame, *, is_edited: bool = True) -> None:
        """After any change. A game that was only looked at is kept once its record differs."""
        saved = game.saved
        new = replace(
            saved, place=game.study.place, match=game.match, is_reviewing=game.is_reviewing
        )
        new = replace(new, review_work=game.review_work)
        if is_edited and (sgf := game.sgf()) != saved.sgf:
            new = replace(new, sgf=sgf, listing=game.listing(), revision=saved.revision + 1)
        if not (game.id or new.revision) or (new == saved and new.changed):
            return
        if new.revision > saved.revision or not new.changed:
            new = replace(new, changed=time.time())
        if game.id and saved.changed and self._is_overtaken(game, new):
            if new.sgf == saved.sgf:
                return  # There is only a place to lose, and `refresh` will bring the other's moves.
            self._give_id(game)
        if not game.id:
            self._give_id(game)
        game.saved = new
        self._write(game.id, new)

    def delete(self, game_id: str) -> None:
        self._store.remove(name_of(game_id))
        self._unsaved.pop(game_id, None)
        self._open.pop(game_id, None)
        self._list(game_id)

    def has(self, game_id: str) -> bool:
        return self._list(game_id) is not None

    def is_with_friend(self, game_id: str, *, or_was: bool = False) -> bool:
        """Whether it is being played by link, and so may have no scores and no hints."""
        stored = self._list(game_id)
        return bool(stored and stored.friend and (or_was or stored.is_unfinished))

    def is_current(self, game: MyGame) -> bool:
        """False once it has been deleted, or another tab has changed it."""
        return not game.id or self._open.get(game.id) is game

    def refresh(self, name: str) -> None:
        """Another tab has changed this blob."""
        if not (game_id := id_in(name)):
            return
        stored, game = self._list(game_id), self._open.get(game_id)
        if not game:
            return
        place, work = game.saved.place, game.saved.review_work
        if stored and replace(stored, place=place, review_work=work) == game.saved:
            return
        del self._open[game_id]
        if stored and stored.sgf != game.saved.sgf and stored.revision <= game.saved.revision:
            self._give_id(game)  # The other tab wrote without having seen this one's last change.
            self._write(game.id, game.saved)

    def _is_overtaken(self, game: MyGame, new: Stored) -> bool:
        try:
            stored = self._read(game.id)
        except ParlourError:
            return True
        return not stored or stored.sgf not in (game.saved.sgf, new.sgf)

    def _give_id(self, game: MyGame) -> None:
        self._open.pop(game.id, None)
        game.id = secrets.token_hex(8)
        self._open[game.id] = game

    def _read(self, game_id: str) -> Stored | None:
        return self._unsaved.get(game_id) or read_stored(self._store, game_id)

    def _write(self, game_id: str, stored: Stored) -> None:
        """What failed before goes again, since there may be room by now."""
        had_failed, self._unsaved[game_id] = bool(self._unsaved), stored
        if self._all is not None:
            self._all[game_id] = stored
        try:
            for each in list(self._unsaved):
                self._store.write(name_of(each), versioned.dump(self._unsaved[each], VERSION))
                del self._unsaved[each]
        except ParlourError as error:
            self._notify("" if had_failed else str(error))

    def _list(self, game_id: str) -> Stored | None:
        self.problems.pop(game_id, None)
        listed = {} if self._all is None else self._all
        listed.pop(game_id, None)
        try:
            if stored := self._read(game_id):
                listed[game_id] = stored
        except ParlourError as error:
            self.problems[game_id] = str(error)
        return listed.get(game_id)


def _holds(game: Listing, words: list[str]) -> bool:
    if not words:
        return True
    names = (game.black, game.white, *shown_names(game.black, game.white).values())
    text = plain(" ".join((*names, game.event, game.round, game.date)))
    return all(word in text or game.moves.startswith(word) for word in words)


def plain(text: str) -> str:
    """Without case, width or Latin accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
