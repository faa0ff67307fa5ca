"""A game with a friend, by link. Nothing here asks the engine, or leads to a screen that does."""

from functools import partial

from parlour.app.othello.games import friend
from parlour.app.othello.games.friend import DifferentGameError, FriendGame
from parlour.app.othello.games.friend_links import Letter, is_friend_link, read_friend_link
from parlour.app.othello.games.stored import Turn
from parlour.app.othello.play.players import FRIEND_NAME, shown_names
from parlour.app.othello.play.status import why_not
from parlour.othello.board import PASS, Board, Colour, move_name
from parlour.othello.board_picture import BoardPicture
from parlour.othello.game import Game
from parlour.othello.interactive import colour_name, describe_pass, describe_result
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dialogs import Choice, Dialog
from parlour.views.dom import Child, h
from parlour.views.othello import icons as own_icons
from parlour.views.othello.board_screen import BoardScreen
from parlour.views.othello.games.opening import ask_for_text
from parlour.views.othello.view import FRIEND, GAMES, PLAY
from parlour.views.othello.widgets import disc, row
from parlour.views.page import Screen
from parlour.views.widgets import button, icon, icon_button


class FriendView(BoardScreen):
    """At a game's id or a link. With neither it is a new game, kept from its first move."""

    tab = PLAY

    def open(self) -> None:
        self._game: FriendGame | None = None
        self._refusal = ""
        if is_friend_link(self.rest):
            self._receive(read_friend_link(self.rest))
        elif self.rest:
            self._game = FriendGame(self.othello.games, self.othello.games.find(self.rest))

    @property
    def address(self) -> str:
        return f"{FRIEND}/{self._game.game.id}" if self._game else FRIEND

    def refresh(self) -> None:
        games = self.othello.games
        if self._game and not games.is_current(game := self._game.game):
            if games.has(game.id):
                self._game = FriendGame(games, games.find(game.id))
            else:
                self.browser.address.go(GAMES)

    def choose(self, square: int) -> None:
        if square in (playable := self._playable):
            self._game, self._refusal = self._game or FriendGame.begin(self.othello.games), ""
            self._game.play(square)
        elif playable:
            self._refusal = why_not(self._line.board, square)

    def render(self) -> Screen:
        line, side = self._line, self._game.side if self._game else Colour.BLACK
        dots = self._playable if self.othello.preferences.choices.shows_dots else []
        theirs = _latest_moves(line, side.opponent)
        headline, detail = self._status()
        style = "over" if self._game and self._game.record.result else ""
        status = h("h2", headline), h("p", self._refusal or detail, class_="muted")
        return self.lay_out(
            _("Play a friend"),
            BoardPicture(line.board, line.last_square, dots, shaded=theirs),
            head=[self._card(colour, line.board) for colour in Colour],
            panel=h("div", status, class_=f"status {style}", role="status", aria_atomic=True),
            tools=row(self._buttons()),
            style="play friend",
            parent=GAMES if self._game else PLAY,
            actions=icon_button(icons.MORE, _("More"), self._more),
        )

    @property
    def _line(self) -> Game:
        return self._game.record.game if self._game else Game()

    @property
    def _playable(self) -> list[int]:
        return self._game.playable if self._game else Board().legal_moves()

    def _receive(self, letter: Letter) -> None:
        def keep_both(fields: object) -> None:
            self._game = friend.keep_as_new(games, letter)

        games = self.othello.games
        try:
            self._game, news = friend.receive(games, letter)
            self.browser.notify(news)
        except DifferentGameError as error:
            self._game, words = friend.game_of(games, letter), h("p", str(error))
            dialog = Dialog(_("The moves differ"), lambda: words, _("Keep both games"), keep_both)
            self.browser.dialogs.show(dialog)

    def _card(self, colour: Colour, board: Board) -> Child:
        record = self._game.record if self._game else None
        names = shown_names(record.black, record.white) if record else {}
        name = names.get(colour) or (_("You") if colour is Colour.BLACK else _("Friend"))
        lit = record.result.winner if record and record.result else board.turn
        content = disc(colour), h("span", name, class_="words"), h("b", str(board.count(colour)))
        return h("div", content, class_="player lit" if colour is lit else "player")

    def _status(self) -> tuple[str, str]:
        game, line = self._game, self._line
        if not (game and line.moves):
            return _("Your move"), _("Play the first move, then send your friend the link.")
        if result := game.record.result:
            outcomes = {game.side: _("You won"), None: _("A draw")}
            headline = outcomes.get(result.winner) or _("Your friend won")
            if result.reason and result.winner:
                loser = colour_name(result.winner.opponent)
                return headline, _("{colour} resigned.").format(colour=loser)
            return headline, describe_result(line.board)
        if game.turn is Turn.UNSENT:
            return _("Send your move"), _("Your friend will send a link back.")
        if game.turn is Turn.THEIRS:
            return _("Your friend's turn"), _("Open the link that they send back to go on.")
        if not (moves := _latest_moves(line, game.side.opponent)):
            return _("Your move"), describe_pass(game.side.opponent)
        words = _("Your friend played {moves}. You are {colour}.")
        names = ", ".join(map(move_name, moves))
        return _("Your move"), words.format(moves=names, colour=colour_name(game.side))

    def _buttons(self) -> Child:
        if not (game := self._game):
            return None
        back = game.can_take_back and button(_("Take it back"), game.take_back)
        if game.turn is Turn.UNSENT:
            send = button([icon(icons.SHARE), _("Send the link")], self._send, style="primary")
            return [back, send]
        if game.record.result:
            return [button(_("Play again"), FRIEND), button(_("Review the game"), self._review)]
        if game.turn is Turn.MINE:
            return back
        paste = partial(ask_for_text, self.browser, self.othello)
        return [button(_("Send it again"), self._send), button(_("Paste their link"), paste)]

    def _send(self) -> None:
        if game := self._game:
            words = _("Our game of Othello has ended.") if game.record.result else ""
            self.browser.sharing.share_link(game.send(), words or _("Your move in Othello:"))

    def _review(self) -> None:
        if self._game:
            self.othello.reviews.ask_for(game := self._game.game)
            self.othello.preferences.change(panel="review")
            self.browser.address.go(game.study_address)

    def _more(self) -> None:
        dialogs, choices = self.browser.dialogs, []
        if (game := self._game) and self._line.moves:
            name = getattr(game.record, game.side.opponent.value.lower())
            title, prompt = _("Name your friend"), _("The name stays on this device.")
            typed = "" if name == FRIEND_NAME else name
            rename = partial(dialogs.ask, title, prompt, _("Save"), game.rename, typed)
            question = _("Resign this game as {colour}?").format(colour=colour_name(game.side))
            resign = partial(dialogs.confirm, _("Resign"), question, self._resign)
            choices = [
                Choice(title, rename, own_icons.PERSON),
                Choice(_("Send the link"), self._send, icons.SHARE, enabled=not game.playable),
                Choice(_("Resign"), resign, own_icons.FLAG, enabled=not game.record.result),
            ]
        dialogs.menu(_("This game"), [*choices, *self.general_choices()])

    def _resign(self) -> None:
        if self._game:
            self._game.resign()


def _latest_moves(line: Game, colour: Colour) -> list[int]:
    """Those of `colour` since the other side last placed a disc: several, if that had to pass."""
    moves: list[int] = []
    for move, board in zip(line.moves, line.boards, strict=False):
        if move != PASS:
            moves = [*moves, move] if board.turn is colour else []
    return moves
