"""A finished game's key moments, each played on the board."""

from parlour.app.othello.application import Othello
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.learn.playback import Playback
from parlour.errors import ParlourError
from parlour.othello.board import move_name
from parlour.othello.board_picture import BoardPicture
from parlour.support.translation import _
from parlour.views.dom import Child, h
from parlour.views.othello.board_screen import BoardScreen
from parlour.views.othello.play.mistakes import idea_title, lesson_link, mistake_card
from parlour.views.othello.view import PLAY
from parlour.views.othello.widgets import disc, row
from parlour.views.page import Screen
from parlour.views.widgets import button


def moment_links(othello: Othello, game: MyGame, shown: int | None = None) -> Child:
    if (moments := othello.moments.of(game)) is None:
        return othello.moments.busy and h("p", _("Looking through the game…"), class_="muted")
    links = [
        button(
            [
                h("b", disc(it.board.turn), f"{it.number}. {move_name(it.played.move)}"),
                h("small", idea_title(it.why.idea)),
            ],
            _address(game, index),
            aria_current="step" if index == shown else None,
        )
        for index, it in enumerate(moments)
    ]
    return links and h("nav", links, class_="moments", aria_label=_("Key moments"))


class MomentsView(BoardScreen):
    """At `othello/moments/GAME/INDEX`."""

    tab = PLAY

    def open(self) -> None:
        game_id, _slash, index = self.rest.partition("/")
        self._game = self.othello.games.find(game_id)
        if not self._game.record.result:
            raise ParlourError(_("Key moments come once the game is over."))
        self._index = int(index) if index in ("1", "2") else 0
        self._playback: Playback | None = None
        self.othello.moments.look_through(self._game)

    def choose(self, square: int) -> None:
        if self._playback:
            self._playback.restart()

    def advance(self) -> None:
        if self._playback and self._playback.advance(self.browser.now):
            self.browser.redraw()

    def render(self) -> Screen:
        game, moments = self._game, self.othello.moments.of(self._game)
        if moments and not self._playback:
            self._index = min(self._index, len(moments) - 1)
            self._playback = Playback(moments[self._index])
        playback, none = self._playback, _("This game had no mistakes to show.")
        if self._index + 1 < len(moments or ()):
            onward = button(_("Next moment"), _address(game, self._index + 1), style="primary")
        else:
            onward = button(_("New game"), PLAY, style="primary")
        return self.lay_out(
            _("Key moments"),
            playback.picture if playback else BoardPicture(game.record.end.board),
            head=moment_links(self.othello, game, self._index),
            panel=mistake_card(playback) if playback else moments == [] and h("p", none),
            tools=row(playback is not None and lesson_link(playback.mistake.why.idea), onward),
            style="play",
            parent=game.play_address if game.match else game.study_address,
        )


def _address(game: MyGame, index: int) -> str:
    return f"othello/moments/{game.id}/{index}"
