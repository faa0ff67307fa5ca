"""The panel beside a game being played."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from parlour.gui import theme
from parlour.gui.othello import status
from parlour.gui.othello.board import art
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.controller import Controller
from parlour.gui.othello.play.clock import TIME_CONTROLS
from parlour.gui.othello.play.player_card import PlayerCard
from parlour.gui.othello.widgets.basic import action_button, column, headline, label, row
from parlour.othello.board import Colour


class PlayPanel(QWidget):
    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self._controller, session = controller, controller.session
        self.cards = {colour: PlayerCard(colour, session.specs[colour]) for colour in Colour}
        self.headline = headline()
        self.detail = label(colour=theme.MUTED_TEXT)
        self.announcement = label(colour=art.ACCENT, pixels=15)
        self.stop_button = action_button(commands.stop, "Move now")
        self.review_button = action_button(commands.review, "Review this game")
        self.clock_box = QComboBox(accessibleName="Clock")
        self.clock_box.addItems(list(TIME_CONTROLS))
        self.clock_box.setFixedHeight(self.stop_button.height())
        self.setLayout(
            column(
                *self.cards.values(),
                self.headline,
                self.detail,
                self.announcement,
                self.review_button,
                None,
                row(
                    *map(action_button, (commands.undo, commands.redo, commands.hint)),
                    self.stop_button,
                ),
                row(self.clock_box, action_button(commands.swap)),
                row(action_button(commands.new), action_button(commands.random, "Random opening")),
            )
        )
        for colour, card in self.cards.items():
            card.spec_chosen.connect(partial(session.set_player, colour))
        self.clock_box.textActivated.connect(self._choose_clock)
        session.ticked.connect(self._show_times)

    def refresh(self) -> None:
        session = self._controller.session
        board = session.study.node.board
        for colour, card in self.cards.items():
            to_move = session.is_live and colour is board.turn
            card.show_state(session.specs[colour], board.count(colour), to_move)
        self.headline.setText(status.headline(session))
        self.detail.setText(status.detail(session, self._controller.ranking))
        self.announcement.setText(status.announcement(session))
        self.review_button.setVisible(not session.is_live)
        self.clock_box.setCurrentIndex(list(TIME_CONTROLS.values()).index(session.time_control))
        self._show_times()

    def _choose_clock(self, name: str) -> None:
        if TIME_CONTROLS[name] != self._controller.session.time_control:
            self._controller.session.set_time_control(TIME_CONTROLS[name])

    def _show_times(self) -> None:
        clock = self._controller.session.clock
        for colour, card in self.cards.items():
            card.show_time(clock.remaining(colour) if clock else None)
