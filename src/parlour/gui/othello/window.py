"""The Othello window: the board, and beside it the panel for what the user is doing."""

import datetime
import time

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QMainWindow,
    QProgressBar,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from parlour.app.othello.commands import menus
from parlour.app.othello.controller import Mode
from parlour.app.othello.othello import Othello
from parlour.desktop import desktop_runner
from parlour.gui import theme
from parlour.gui.links import LinkCopier
from parlour.gui.othello.board.view import BoardView
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.drill.panel import DrillPanel
from parlour.gui.othello.files.dialogs import Dialogs
from parlour.gui.othello.library.panel import LibraryPanel
from parlour.gui.othello.play.panel import PlayPanel
from parlour.gui.othello.repertoire_dialog import RepertoireDialog
from parlour.gui.othello.study.editor_panel import EditorPanel
from parlour.gui.othello.study.panel import StudyPanel
from parlour.gui.othello.study.puzzle_panel import PuzzlePanel
from parlour.gui.othello.widgets.basic import action_button, column, row
from parlour.gui.othello.widgets.notice_bar import NoticeBar
from parlour.othello.library import Library
from parlour.support.store import FolderStore

_SIZE = QSize(1400, 790)
_PANEL_WIDTHS = (350, 720)
_MARGIN = 14
_TICK_MILLISECONDS = 15
_MODE_STYLE = f"""
QPushButton {{ border: 0; border-bottom: 2px solid {theme.BORDER.name()}; font-size: 15px;
               color: {theme.MUTED_TEXT.name()}; }}
QPushButton:hover, QPushButton:focus {{ background: {theme.PANEL.name()}; }}
QPushButton:checked {{ border-color: {theme.ACCENT.name()}; color: {theme.TEXT.name()};
                       font-weight: 600; }}
"""


class OthelloWindow(QMainWindow):
    """The arguments are those of `Othello`."""

    def __init__(
        self, black: str | None = None, white: str | None = None, seed: int | None = None
    ) -> None:
        super().__init__()
        today, library = datetime.date.today, Library()
        self.othello = othello = Othello(
            desktop_runner, FolderStore(), black, white, seed, today=today, library=library
        )
        assert othello.library
        self.session, self.controller = othello.session, (controller := othello.controller)
        self.board_view = board = BoardView()
        self.dialogs = Dialogs(self, othello, board)
        RepertoireDialog(othello.repertoire, self.dialogs.offer_file, self)
        listed = menus(othello, self.dialogs, LinkCopier(self, othello.noticed), self.dialogs)
        self.commands = commands = Commands(listed, self.menuBar(), board)
        self.play_panel = PlayPanel(controller, commands)
        self.study_panel = StudyPanel(
            controller, commands, LibraryPanel(controller, othello.library, commands)
        )
        self.puzzle_panel, self.editor_panel = PuzzlePanel(controller), EditorPanel(controller)
        self.play_button = action_button(commands["play"], "Play")
        self.study_button = action_button(commands["study"], "Study")
        self.drill_button = action_button(commands["drill"], "Drill")
        self.drill_panel = DrillPanel(othello.drills, commands)
        self.study_panel.review_panel.offer_drills(commands["drill_black"], commands["drill_white"])
        self._tabs = {
            Mode.PLAY: self.play_button,
            Mode.STUDY: self.study_button,
            Mode.DRILL: self.drill_button,
        }
        self.notice_bar = NoticeBar()
        self.compile_bar = QProgressBar(format="Preparing the engine, this once: %p%")
        self._panels: dict[
            Mode, PlayPanel | StudyPanel | PuzzlePanel | EditorPanel | DrillPanel
        ] = {
            Mode.PLAY: self.play_panel,
            Mode.STUDY: self.study_panel,
            Mode.PUZZLE: self.puzzle_panel,
            Mode.EDIT: self.editor_panel,
            Mode.DRILL: self.drill_panel,
        }
        self._stack = QStackedWidget()
        self._lay_out()
        self.setAcceptDrops(True)

        self.board_view.square_chosen.connect(controller.choose_square)
        self.board_view.square_dragged.connect(self.editor_panel.drag)
        othello.changed.connect(self._refresh)
        othello.library.changed.connect(self._show_board)
        othello.noticed.connect(self.notice_bar.announce)
        othello.begin(time.monotonic())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self._timer.start(_TICK_MILLISECONDS)
        self.board_view.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self.dialogs.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The panel takes the width that a square board leaves."""
        side = max(self.width() - self.height() + _MARGIN, _PANEL_WIDTHS[0])
        self._halves.setStretch(0, max(self.width() - side - 3 * _MARGIN, 1))
        self._halves.setStretch(1, side)

    def closeEvent(self, event: QCloseEvent) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self._timer.stop()
        self.othello.close()
        super().closeEvent(event)

    def _advance(self) -> None:
        self.othello.advance(time.monotonic())
        if self.session.clock and self.session.clock.running:
            self.play_panel.show_times()

    def _lay_out(self) -> None:
        modes = row(*self._tabs.values())
        modes.setSpacing(0)
        for each in self._tabs.values():
            each.setCheckable(True)
            each.setStyleSheet(_MODE_STYLE)
        for panel in self._panels.values():
            self._stack.addWidget(panel)
        side = QWidget(minimumWidth=_PANEL_WIDTHS[0], maximumWidth=_PANEL_WIDTHS[1])
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        side.setLayout(column(modes, self.compile_bar, self._stack))
        board = QGridLayout()  # a notice lies over the frame, so that nothing moves to make room
        board.addWidget(self.board_view, 0, 0)
        board.addWidget(self.notice_bar, 0, 0, Qt.AlignmentFlag.AlignBottom)
        self._halves = layout = row(board, side)
        layout.setSpacing(_MARGIN)
        layout.setContentsMargins(*[_MARGIN] * 4)
        self.setCentralWidget(central := QWidget())
        central.setLayout(layout)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.94))

    def _show_board(self) -> None:
        library = self.study_panel.library_panel.library
        self.board_view.show_picture(library.with_counts(self.controller.picture))

    def _refresh(self) -> None:
        controller, panel = self.controller, self._panels[self.controller.mode]
        self._show_board()
        self.commands.refresh()
        if panel is not self._stack.currentWidget():
            self._stack.setCurrentWidget(panel)
            self.board_view.setFocus()
        panel.refresh()
        for tab, each in self._tabs.items():
            each.setChecked(tab is controller.tab)
        self.compile_bar.setVisible(controller.compiled_fraction is not None)
        self.compile_bar.setValue(round(100 * (controller.compiled_fraction or 0)))
        self.setWindowTitle(self.othello.title)
