"""The Moves menu."""

from collections.abc import Callable
from functools import partial

from parlour.app.othello.commands.command import Command, Menu, View
from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.study.study import Study
from parlour.app.othello.study.turn_to_f5 import can_turn, turn_to_f5

_WHOLE_GAME = 64


def moves_menu(controller: Controller, view: View) -> Menu:
    def studying() -> bool:
        return controller.mode is Mode.STUDY

    def edit(name: str, label: str, keys: str, change: Callable[[Study], None]) -> Command:
        return Command(name, label, keys, partial(controller.edit, change), studying)

    def delete() -> None:
        act, node = partial(controller.edit, Study.delete), controller.study.last_placed
        if node.parent and node.children:
            view.confirm("Delete", "Delete this move, and every move and variation after it?", act)
        else:
            act()

    def comment() -> None:
        node = controller.study.last_placed
        view.ask_for_comment(node.comment, partial(controller.set_comment, node))

    def mirror() -> None:
        record, was_reviewing = controller.study.record, controller.review_runner.busy
        turn_to_f5(record, controller.review)
        controller.session.carry_on()
        if was_reviewing:
            controller.start_review()
        if any(node.comment for node in record.root.walk()):
            controller.noticed("Mirrored. Any squares named in comments are as they were typed.")

    def is_askew() -> bool:
        return controller.shows_game and can_turn(controller.study.record)

    yield edit("first", "&First", "Home", lambda study: study.step(-_WHOLE_GAME))
    yield edit("back", "&Back", "Left", lambda study: study.step(-1))
    yield edit("forward", "F&orward", "Right", lambda study: study.step(1))
    yield edit("last", "&Last", "End", lambda study: study.step(_WHOLE_GAME))
    yield None
    yield edit("previous", "&Previous variation", "Up", lambda study: study.switch_variation(-1))
    yield edit("next", "&Next variation", "Down", lambda study: study.switch_variation(1))
    yield edit("main_line", "&Return to the main line", "Backspace", Study.return_to_main_line)
    yield edit("promote", "Make this the &main line", "Ctrl+Up", Study.promote)
    yield Command("delete", "&Delete from this move…", "Ctrl+Delete", delete, studying)
    yield Command("comment", "&Comment…", "Ctrl+K", comment, studying)
    yield None
    yield Command("mirror", "M&irror the game to f5", "", mirror, is_askew)
