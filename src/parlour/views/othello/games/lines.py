"""A game and an event, as lines of a list."""

from functools import partial

from parlour.app.othello.games.events import Event
from parlour.app.othello.games.stored import Listing, Stored
from parlour.othello.board import Board, Colour
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.othello.view import View
from parlour.views.othello.widgets import game_item, versus
from parlour.views.widgets import icon_button

_FIRST_DISCS = tuple(map(Board().discs, Colour))


def game_line(view: View, game_id: str, game: Stored, shown: Listing, remark: str = "") -> Child:
    name = versus(shown.black, shown.white)
    question = _("Delete {game}, with its comments and review?").format(game=name)
    delete = partial(view.othello.games.delete, game_id)
    ask = partial(view.browser.dialogs.confirm, _("Delete"), question, delete)
    is_blank = not (shown.moves or game.match) and shown.discs == _FIRST_DISCS
    screen = "play" if game.is_unfinished else "enter" if is_blank else "study"
    line = game_item(
        shown, game.is_unfinished, f"othello/{screen}/{game_id}", remark, game.whose_turn
    )
    bin_ = icon_button(icons.DELETE, _("Delete {game}").format(game=name), ask)
    return h("div", line, bin_, class_="line")


def describe_event(event: Event, own_name: str) -> str:
    games, (won, drawn, lost) = len(event.rounds), event.tally(own_name)
    count = ngettext("{count:,} game", "{count:,} games", games).format(count=games)
    tally = _("{won} won, {drawn} drawn, {lost} lost").format(won=won, drawn=drawn, lost=lost)
    return f"{count} · {tally}" if won or drawn or lost else count
