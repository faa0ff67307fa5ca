"""The Othello window: the board, and beside it the panel for what the user is doing."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QMainWindow,
    QProgressBar,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from parlour.app.othello import status
from parlour.app.othello.autosave import Autosave
from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.library import LibraryAccess
from parlour.app.othello.session import Session
from parlour.gui import theme
from parlour.gui.othello.board.view import BoardView
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.files.dialogs import FileDialogs
from parlour.gui.othello.library.panel import LibraryPanel
from parlour.gui.othello.play.panel import PlayPanel
from parlour.gui.othello.study.editor_panel import EditorPanel
from parlour.gui.othello.study.panel import StudyPanel
from parlour.gui.othello.study.puzzle_panel import PuzzlePanel
from parlour.gui.othello.widgets.basic import action_button, column, row
from parlour.gui.othello.widgets.notice_bar import NoticeBar
from parlour.othello.players.roster import DEFAULT_OPPONENT, HUMAN

_SIZE = QSize(1200, 790)
_PANEL_WIDTHS = (350, 560)
_MARGIN = 14
_MODE_STYLE = f"""
QPushButton {{ border: 0; border-bottom: 2px solid {theme.BORDER.name()}; font-size: 15px;
               color: {theme.MUTED_TEXT.name()}; }}
QPushButton:hover, QPushButton:focus {{ background: {theme.PANEL.name()}; }}
QPushButton:checked {{ border-color: {theme.ACCENT.name()}; color: {theme.TEXT.name()};
                       font-weight: 600; }}
"""


class OthelloWindow(QMainWindow):
    """With no arguments it carries on where the last window left off.

    With a player spec or a seed it begins a new game, and keeps the old one as an earlier game.
    """

    def __init__(
        self, black: str | None = None, white: str | None = None, seed: int | None = None
    ) -> None:
        super().__init__()
        self.session = Session(black or HUMAN, white or DEFAULT_OPPONENT, seed, self)
        self.controller = controller = Controller(self.session, self)
        self.library = LibraryAccess(controller)
        self.board_view = BoardView()
        self.files = FileDialogs(self, controller, self._import)
        self.commands = commands = Commands(
            self, controller, self.board_view, self.files, self.library
        )
        self.play_panel = PlayPanel(controller, commands)
        self.study_panel = StudyPanel(
            controller, commands, LibraryPanel(controller, self.library, commands)
        )
        self.puzzle_panel, self.editor_panel = PuzzlePanel(controller), EditorPanel(controller)
        self.play_button = action_button(commands.play, "Play")
        self.study_button = action_button(commands.study, "Study")
        self.notice_bar = NoticeBar()
        self.compile_bar = QProgressBar(format="Preparing the engine, this once: %p%")
        self._panels: dict[Mode, PlayPanel | StudyPanel | PuzzlePanel | EditorPanel] = {
            Mode.PLAY: self.play_panel,
            Mode.STUDY: self.study_panel,
            Mode.PUZZLE: self.puzzle_panel,
            Mode.EDIT: self.editor_panel,
        }
        self._stack = QStackedWidget()
        self._lay_out()
        self.setAcceptDrops(True)

        self.board_view.square_chosen.connect(controller.choose_square)
        self.files.game_files.listed.connect(self._refresh)
        controller.changed.connect(self._refresh)
        controller.noticed.connect(self.notice_bar.announce)
        self._autosave = Autosave(controller)
        self._begin(resume=black is None and white is None and seed is None)
        self.board_view.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        for part in (self.controller, self.files.game_files, self.library, self._autosave):
            part.close()
        super().closeEvent(event)

    def _begin(self, *, resume: bool) -> None:
        saved = self._autosave.load()
        if saved and not resume:
            self.session.keep(*saved.studies)
        elif saved and (notices := saved.resume(self.session)):
            self.notice_bar.announce("\n".join(notices))
        self.session.carry_on()
        # Now, since a late notice that saving fails would replace the answer to a first command.
        self._autosave.save()

    def _import(self, paths: Sequence[Path]) -> None:
        self.commands.search_library.trigger()
        self.library.import_paths(paths)

    def _lay_out(self) -> None:
        modes = row(self.play_button, self.study_button)
        modes.setSpacing(0)
        for each in (self.play_button, self.study_button):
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
        layout = row(board, side)
        layout.setStretchFactor(board, 64)
        layout.setStretchFactor(side, 36)
        layout.setSpacing(_MARGIN)
        layout.setContentsMargins(*[_MARGIN] * 4)
        self.setCentralWidget(central := QWidget())
        central.setLayout(layout)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.94))

    def _refresh(self) -> None:
        controller, panel = self.controller, self._panels[self.controller.mode]
        self.board_view.show_scene(controller.scene)
        self.commands.refresh()
        panel.refresh()
        if panel is not self._stack.currentWidget():
            self._stack.setCurrentWidget(panel)
            self.board_view.setFocus()
        self.play_button.setChecked(controller.mode is Mode.PLAY)
        self.study_button.setChecked(controller.mode is not Mode.PLAY)
        self.compile_bar.setVisible(controller.compiled_fraction is not None)
        self.compile_bar.setValue(round(100 * (controller.compiled_fraction or 0)))
        game = "" if controller.mode is Mode.PLAY else status.title(controller.study.record)
        self.setWindowTitle(" - ".join(filter(None, (game, "Othello - Parlour"))))
