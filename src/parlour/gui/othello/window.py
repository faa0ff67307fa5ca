"""The Othello window, which joins a session to its board and its panel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from parlour.gui.othello import art, status
from parlour.gui.othello.board_view import BoardView
from parlour.gui.othello.player_card import PlayerCard
from parlour.gui.othello.session import Session
from parlour.othello.board import Colour
from parlour.othello.players import DEFAULT_OPPONENT, HUMAN

_PANEL_WIDTH = 270


class OthelloWindow(QMainWindow):
    """A game between two player specs."""

    def __init__(
        self, black: str = HUMAN, white: str = DEFAULT_OPPONENT, seed: int | None = None
    ) -> None:
        super().__init__()
        self.setWindowTitle("Othello - Parlour")
        self.session = Session(black, white, seed, self)
        self.board_view = BoardView()
        self.cards = {colour: PlayerCard(colour, self.session.specs[colour]) for colour in Colour}
        self.headline = _label("font-size: 20px; font-weight: 600;")
        self.announcement = _label(f"font-size: 15px; color: {art.ACCENT.name()};")
        self.detail = _label("color: #a3aab4;")
        self.compile_bar = QProgressBar()

        self._game_menu = self.menuBar().addMenu("&Game")
        keys = QKeySequence.StandardKey
        self.new_button = self._button("New game", keys.New, self.session.new_game)
        self.undo_button = self._button("Undo", keys.Undo, self.session.undo)
        self._game_menu.addSeparator()
        self._action("Close", keys.Close, self.close)
        self._lay_out()
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize() * 0.95))

        for colour, card in self.cards.items():
            card.spec_chosen.connect(partial(self.session.set_player, colour))
        self.board_view.square_chosen.connect(self.session.play)
        self.session.changed.connect(self._refresh)
        self.session.new_game()
        self.board_view.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.close()
        super().closeEvent(event)

    def _action(
        self, text: str, key: QKeySequence.StandardKey, act: Callable[[], object]
    ) -> QAction:
        action = self._game_menu.addAction(text)
        action.setShortcuts(key)
        action.triggered.connect(act)
        return action

    def _button(
        self, text: str, key: QKeySequence.StandardKey, act: Callable[[], object]
    ) -> QPushButton:
        """A button with a menu entry and a shortcut, none of which takes the board's focus."""
        action = self._action(text, key, act)
        button = QPushButton(text)
        button.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setFixedHeight(38)
        button.clicked.connect(action.trigger)
        return button

    def _lay_out(self) -> None:
        buttons = QHBoxLayout()
        buttons.addWidget(self.undo_button)
        buttons.addWidget(self.new_button)

        panel = QWidget()
        panel.setFixedWidth(_PANEL_WIDTH)
        column = QVBoxLayout(panel)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        for card in self.cards.values():
            column.addWidget(card)
        column.addSpacing(10)
        for widget in (self.headline, self.compile_bar, self.detail, self.announcement):
            column.addWidget(widget)
        column.addStretch()
        column.addLayout(buttons)

        self.setCentralWidget(central := QWidget())
        row = QHBoxLayout(central)
        row.setContentsMargins(18, 14, 18, 18)
        row.setSpacing(18)
        row.addWidget(self.board_view, stretch=1)
        row.addWidget(panel)

    def _refresh(self) -> None:
        session, board = self.session, self.session.game.board
        self.board_view.show_position(board, session.game.last_square, session.playable)
        for colour, card in self.cards.items():
            card.show_state(board.count(colour), colour is board.turn and not board.is_over())
        self.headline.setText(status.headline(session))
        self.announcement.setText(status.announcement(session))
        self.detail.setText(status.detail(session))
        self.compile_bar.setVisible(session.compiled_fraction is not None)
        self.compile_bar.setValue(round(100 * (session.compiled_fraction or 0)))
        self.undo_button.setEnabled(session.can_undo)


def _label(style: str) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setStyleSheet(style)
    return label
