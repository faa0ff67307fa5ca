"""The dialogs that say who played a game, and which way round it stands."""

import datetime
from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.games.events import Event
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.play.players import HUMAN_NAME
from parlour.app.othello.study.details import (
    LABELS,
    details_of,
    read_score,
    score_text,
    set_details,
)
from parlour.app.othello.study.study import Study
from parlour.app.othello.study.studying import Studying
from parlour.app.othello.study.turning import NAMES, symmetries_for, turn
from parlour.othello.board import Colour, move_name
from parlour.othello.interactive import colour_name
from parlour.othello.symmetry import move_image
from parlour.support.translation import _
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice, Dialog, Fields
from parlour.views.dom import Child, h
from parlour.views.othello.widgets import field, row


def ask_for_new_game(browser: Browser, othello: Othello, event: Event | None = None) -> None:
    """Then go to enter its moves. It is offered as the next round of `event`."""

    def begin(fields: Fields) -> None:
        if (own_name := " ".join(fields["name"].split())) != othello.own_name:
            othello.preferences.change(own_name=own_name)
        names = own_name or HUMAN_NAME, fields["opponent"]
        black, white = names if fields["side"] == Colour.BLACK.value else names[::-1]
        game, date = MyGame(Study()), datetime.date.today().isoformat()
        set_details(game.record, {**fields, "black": black, "white": white, "date": date})
        othello.games.keep(game)
        browser.address.go(game.entry_address)

    def side(colour: Colour) -> Child:
        radio = h("input", type="radio", name="side", value=colour.value, required=True)
        return h("label", radio, colour_name(colour), class_="button")

    content = [
        h("fieldset", h("legend", _("You played")), row(map(side, Colour)), class_="sides"),
        field(_("Opponent"), "opponent"),
        h(
            "div",
            field(_("Event"), "event", event.name if event else ""),
            field(_("Round"), "round", str(event.next_round) if event else ""),
            class_="occasion",
        ),
        field(_("Your name"), "name", othello.own_name),
    ]
    browser.dialogs.show(Dialog(_("Enter a game"), lambda: content, _("Next"), begin))


def ask_for_details(browser: Browser, studying: Studying) -> None:
    def keep(fields: Fields) -> None:
        if fields.get("score", score) != score:
            record.stated_result = read_score(fields["score"])
        studying.edit(lambda study: set_details(record, fields))

    record, score = studying.study.record, score_text(studying.study.record)
    content = [field(_(LABELS[key]), key, text) for key, text in details_of(record).items()]
    if not (record.finished or studying.game.match):
        note = _("If the last moves are missing. Black's discs come first: 36-28.")
        content.append(field(_("Result"), "score", score, note))
    browser.dialogs.show(Dialog(_("Game details"), lambda: content, _("Save"), keep))


def ask_to_turn(browser: Browser, studying: Studying) -> None:
    def apply(symmetry: int) -> None:
        studying.edit(lambda study: turn(record, symmetry))
        if any(node.comment for node in record.root.walk()):
            browser.notify(_("Any squares named in comments are as they were typed."))

    def opening(symmetry: int) -> str:
        moves = " ".join(move_name(move_image(it, symmetry)) for it in record.game.moves[:4])
        return _("It then begins {moves}").format(moves=moves) if moves else ""

    record = studying.study.record
    choices = [
        Choice(_(NAMES[it]), partial(apply, it), note=opening(it)) for it in symmetries_for(record)
    ]
    browser.dialogs.menu(_("Turn or mirror the game"), choices)
