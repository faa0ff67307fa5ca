"""The Game menu."""

from functools import partial

from parlour.app.othello.commands.command import Command, Menu, View
from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.play.setups import clock_form, handicap_form
from parlour.othello.board import Colour


def game_menu(controller: Controller, view: View) -> Menu:
    session = controller.session

    def playing() -> bool:
        return controller.mode is Mode.PLAY

    def step(name: str, label: str, keys: str, direction: int) -> Command:
        def enabled() -> bool:
            return controller.shows_game and session.can_step(direction)

        return Command(name, label, keys, partial(session.step, direction), enabled)

    def resign() -> None:
        if loser := session.resigner:
            view.confirm("Resign", f"Resign this game as {loser.value}?", partial(give_up, loser))

    def give_up(loser: Colour) -> None:
        if loser is session.resigner:  # the game may have ended while the question was open
            session.resign()

    yield Command("new", "&New game", "Ctrl+N", session.new_game)
    yield Command(
        "random", "New game from a random &opening", "Ctrl+Shift+N", controller.deal_opening
    )
    yield Command(
        "handicap", "New game with a h&andicap…", "", lambda: view.show_form(handicap_form(session))
    )
    yield Command("play", "&Play from here", "Ctrl+1", controller.play)
    yield Command("swap", "S&wap sides", "Ctrl+Shift+W", session.swap_sides, playing)
    yield Command("clock", "Custom c&lock…", "", lambda: view.show_form(clock_form(session)))
    yield Command("resign", "Resi&gn…", "", resign, lambda: playing() and session.resigner)
    yield None
    yield step("undo", "&Undo", "Ctrl+Z", -1)
    yield step("redo", "&Redo", "Ctrl+Shift+Z", 1)
    yield Command("stop", "&Stop thinking", "Esc", controller.stop, lambda: controller.can_stop)
    yield None
    yield from _coach(controller)
    yield None
    yield Command("rotate", "Rotate &board", "Ctrl+T", view.rotate_board)


def _coach(controller: Controller) -> Menu:
    session, coach = controller.session, controller.coach

    def switch() -> None:
        session.set_coached(not session.coached)

    yield Command("hint", "&Hint", "F1", coach.hint, lambda: session.playing and session.playable)
    yield Command("coach", "&Coach", "F2", switch, checked=lambda: session.coached)
    yield Command(
        "take_back", "&Take it back", "", partial(session.step, -1), lambda: coach.warning
    )
    yield Command("play_on", "&Keep my move", "F4", session.carry_on, lambda: coach.warning)
