"""The panel beside a game being played."""

from functools import partial

from PySide6.QtWidgets import QWidget

from parlour.app.othello import status
from parlour.app.othello.clock import Timing, clock_choices
from parlour.app.othello.controller import Controller
from parlour.app.othello.players import is_classic
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.play.coach_box import CoachBox
from parlour.gui.othello.play.player_card import PlayerCard
from parlour.gui.othello.study.move_list import MoveList
from parlour.gui.othello.widgets.basic import (
    action_button,
    button,
    column,
    drop_down,
    headline,
    label,
    row,
)
from parlour.othello.board import Colour


class PlayPanel(QWidget):
    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self._controller, session = controller, controller.session
        self.cards = {colour: PlayerCard(colour, session.specs[colour]) for colour in Colour}
        self.headline = headline()
        self.detail = label(colour=theme.MUTED_TEXT)
        self.announcement = label(colour=art.GOLD, pixels=15)
        self.stop_button = button("Move now", session.move_now)
        self.stop_button.setToolTip("Make the computer move at once (Esc)")
        self.again_button = action_button(commands["new"], "Play again")
        self.review_button = action_button(commands["review"], "Review this game")
        self.why_button = action_button(commands["classic"])
        self.coach_box = CoachBox(controller, commands, "coach")
        self.move_list = MoveList(controller)
        self._clocks: dict[str, Timing | None] = {}
        self.clock_box = drop_down("Clock", ())
        self.setLayout(
            layout := column(
                *self.cards.values(),
                self.headline,
                self.detail,
                self.announcement,
                row(self.again_button, self.review_button),
                self.coach_box,
                self.move_list,
                self.why_button,
                row(
                    *map(action_button, (commands["undo"], commands["redo"], commands["hint"])),
                    self.stop_button,
                ),
                row(self.clock_box, action_button(commands["swap"])),
                row(
                    action_button(commands["new"]),
                    action_button(commands["random"], "Random opening"),
                    action_button(commands["resign"]),
                ),
            )
        )
        layout.setStretchFactor(self.move_list, 1)
        for colour, card in self.cards.items():
            card.spec_chosen.connect(partial(session.set_player, colour))
        self.clock_box.textActivated.connect(self._choose_clock)

    def refresh(self) -> None:
        session = self._controller.session
        board = session.study.node.board
        for colour, card in self.cards.items():
            to_move = session.is_live and colour is board.turn
            card.suggestion = session.withheld.get(colour, "")
            card.offer(session.offered)
            card.show_state(session.specs[colour], board.count(colour), to_move)
        self.headline.setText(status.headline(session, self._controller.coach.busy))
        self.detail.setText(status.detail(session))
        self.coach_box.refresh()
        self.announcement.setText(self._controller.refusal or status.announcement(session))
        self.announcement.setVisible(bool(self.announcement.text()))
        self.move_list.refresh()
        self.why_button.setVisible(any(map(is_classic, session.specs.values())))
        self.stop_button.setEnabled(session.is_thinking)
        for each in (self.again_button, self.review_button):
            each.setVisible(not session.is_live)
        self._show_clocks()
        self.show_times()

    def _show_clocks(self) -> None:
        present = self._controller.session.time_control
        choices = clock_choices(present)
        if choices != self._clocks:
            self._clocks = choices
            self.clock_box.clear()
            self.clock_box.addItems(list(choices))
        self.clock_box.setCurrentIndex(list(choices.values()).index(present))

    def _choose_clock(self, name: str) -> None:
        if self._clocks[name] != self._controller.session.time_control:
            self._controller.session.set_time_control(self._clocks[name])

    def show_times(self) -> None:
        clock = self._controller.session.clock
        for colour, card in self.cards.items():
            card.show_time(clock.remaining(colour) if clock else None)
