"""A game with a friend, played by sending links. Each device keeps its own copy in My games."""

import secrets
from collections.abc import Iterable

from msgspec.structs import replace

from parlour.app.othello.games.friend_links import Letter, friend_fragment
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.my_games import MyGames
from parlour.app.othello.games.stored import Friend, Match, Turn
from parlour.app.othello.play.players import FRIEND, FRIEND_NAME
from parlour.errors import ParlourError
from parlour.othello.board import PASS, Colour, Move
from parlour.othello.game import Game
from parlour.othello.players.roster import HUMAN
from parlour.othello.record import Result
from parlour.support.translation import _

_RESIGNATION = "resignation"


class DifferentGameError(ParlourError):
    """A link's earlier moves are not those of the game that is kept here."""


class FriendGame:
    def __init__(self, games: MyGames, game: MyGame) -> None:
        if not (game.match and game.match.friend):
            raise ParlourError(_("That game was not played with a friend."))
        self.game, self.record, self._games = game, game.record, games
        self._match, self._friend = game.match, game.match.friend
        self.side = Colour.BLACK if game.match.players[0] == HUMAN else Colour.WHITE

    @classmethod
    def begin(cls, games: MyGames, side: Colour = Colour.BLACK, key: str = "") -> "FriendGame":
        players = (HUMAN, FRIEND) if side is Colour.BLACK else (FRIEND, HUMAN)
        return cls(games, games.begin(Match(players, friend=Friend(key or secrets.token_hex(8)))))

    @property
    def turn(self) -> Turn:
        return self._friend.turn

    @property
    def playable(self) -> list[Move]:
        board = self.record.end.board
        return board.legal_moves() if board.turn is self.side and not self.record.result else []

    @property
    def can_take_back(self) -> bool:
        """Only a move that is in no link yet."""
        return not self.record.result and _placed(self.record.game) > self._friend.shared

    def play(self, move: Move) -> None:
        if move in self.playable:
            self._extend([move])
            self._save(is_sent=False)

    def take_back(self) -> None:
        if self.can_take_back:
            next(it for it in self.record.end.path()[::-1] if it.move != PASS).delete()
            self._save(is_sent=False)

    def resign(self) -> None:
        if not self.record.result:
            self.record.stated_result = Result(self.side.opponent, reason=_RESIGNATION)
            self._save(is_sent=False)

    def rename(self, name: str) -> None:
        """What this device calls the friend. No link carries it."""
        field = self.side.opponent.value.lower()
        setattr(self.record, field, " ".join(name.split()) or FRIEND_NAME)
        self._games.save(self.game)

    def send(self) -> str:
        """The link's fragment."""
        result = self.record.result
        loser = result.winner.opponent if result and result.winner and result.reason else None
        self._friend = replace(self._friend, shared=_placed(self.record.game))
        self._save(is_sent=True)
        return friend_fragment(Letter(self._friend.key, self.side, self.record.game, loser))

    def take_in(self, letter: Letter) -> str:
        """One that agrees with this game as far as both go. Gives what to say, if anything."""
        ours, theirs = self.record.game, letter.game.after_forced_pass()
        added = range(len(ours.moves), len(theirs.moves))
        if self.record.result and added:
            return _("This game ended before that link's last move, so it stays as it was.")
        if self.record.result or not (added or letter.resigner):
            if len(theirs.moves) < len(ours.moves):
                return _("That link is an old one. This is the game as it stands now.")
            is_own = letter.sender is self.side
            return _("That is your own link. It is for your friend to open.") * is_own
        self._extend(theirs.moves[len(ours.moves) :])
        if letter.resigner:
            self.record.stated_result = Result(letter.resigner.opponent, reason=_RESIGNATION)
        self._friend = replace(self._friend, shared=_placed(self.record.game))
        self._save(is_sent=True)
        moved = (theirs.boards[ply].turn for ply in added if theirs.moves[ply] != PASS)
        if ours.moves and self.side in moved:
            return _("That link has moves of yours that were not played on this device.")
        return ""

    def _extend(self, moves: Iterable[Move]) -> None:
        node = self.record.end
        for move in moves:
            node = node.add(move)
        if node.board.must_pass():
            node.add(PASS)

    def _save(self, is_sent: bool) -> None:
        turn = Turn.MINE if self.playable else Turn.THEIRS if is_sent else Turn.UNSENT
        self._friend = replace(self._friend, turn=turn)
        self.game.match = replace(self._match, friend=self._friend)
        self.game.study.go_to(self.record.end)
        self._games.save(self.game)


def receive(games: MyGames, letter: Letter) -> tuple[FriendGame, str]:
    """The link's game, which never goes backwards, and what to say. Raises `DifferentGameError`."""
    kept, moves = _copies(games, letter.key), letter.game.transcript()
    if not kept:
        return keep_as_new(games, letter), ""
    agreeing = [it for it in kept if moves.startswith(kept[it]) or kept[it].startswith(moves)]
    if agreeing:
        game = FriendGame(games, games.find(max(agreeing, key=lambda it: len(kept[it]))))
        return game, game.take_in(letter)
    same, ours = max((_moves_alike(it, moves), it) for it in kept.values())
    words = _(
        "This link's earlier moves differ from your game. Move {number} was {ours} here, "
        "but the link has {theirs}. Your game has not been changed."
    )
    at = slice(2 * same, 2 * same + 2)
    raise DifferentGameError(words.format(number=same + 1, ours=ours[at], theirs=moves[at]))


def keep_as_new(games: MyGames, letter: Letter) -> FriendGame:
    known = game_of(games, letter)
    game = FriendGame.begin(games, known.side if known else letter.sender.opponent, letter.key)
    game.take_in(letter)
    return game


def game_of(games: MyGames, letter: Letter) -> FriendGame | None:
    """The latest that has the link's key, whatever its moves."""
    return next((FriendGame(games, games.find(it)) for it in _copies(games, letter.key)), None)


def _copies(games: MyGames, key: str) -> dict[str, str]:
    """Their moves by their ids. A backup, or a link that differed, may have made several."""
    return {
        game_id: it.listing.moves
        for game_id, it in games.listed()
        if it.listing and it.friend and it.friend.key == key
    }


def _moves_alike(first: str, second: str) -> int:
    """Before the first that differs in two transcripts."""
    return next(at for at, letter in enumerate(first) if letter != second[at]) // 2


def _placed(game: Game) -> int:
    return game.start.empties - game.board.empties
