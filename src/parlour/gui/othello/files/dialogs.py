"""What commands need of the window: its dialogs, the clipboard and the board."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QPlainTextEdit, QWidget

from parlour.app.othello.form import Form
from parlour.app.othello.game_files import GAME_KINDS
from parlour.app.othello.help import HELP_HTML
from parlour.app.othello.othello import Othello
from parlour.app.othello.why import Why
from parlour.gui.othello.board.view import BoardView
from parlour.gui.othello.files.caption import captioned
from parlour.gui.othello.files.form import FormDialog
from parlour.gui.othello.files.game_list import GameList
from parlour.gui.othello.study.explain_dialog import ExplainDialog
from parlour.gui.othello.widgets.basic import choose_file, confirm, open_dialog
from parlour.othello.pictures import describe_turn


class Dialogs:
    """The commands' `View`. No dialog blocks: each acts when it is accepted."""

    def __init__(self, window: QWidget, othello: Othello, board: BoardView) -> None:
        assert othello.library
        self._window, self._board, self._controller = window, board, othello.controller
        self._files, self._import_paths = othello.files, othello.library.import_paths
        othello.files.listed.connect(self.list_games)

    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)

    def copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self._picture())

    def close(self) -> None:
        self._window.close()

    def rotate_board(self) -> None:
        self._board.rotate()

    def confirm(self, verb: str, question: str, act: Callable[[], object]) -> None:
        confirm(self._window, verb, question, act)

    def ask_for_comment(self, comment: str, keep: Callable[[str], object]) -> None:
        dialog = QInputDialog(self._window)
        dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput)
        dialog.setWindowTitle("Comment")
        dialog.setLabelText("On this move:")
        dialog.setTextValue(comment)
        for editor in dialog.findChildren(QPlainTextEdit):
            editor.setTabChangesFocus(True)  # or else the keyboard could not reach OK
        dialog.textValueSelected.connect(keep)
        open_dialog(dialog)

    def show_form(self, form: Form) -> None:
        open_dialog(FormDialog(form, self._window))

    def explain(self, why: Why) -> None:
        dialog = ExplainDialog(why, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()

    def show_help(self) -> None:
        icon = QMessageBox.Icon.NoIcon
        open_dialog(QMessageBox(icon, "How to play", HELP_HTML, parent=self._window))

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """Open text or one file. Several files, a folder or a zip go into the library."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if not paths:
            self._files.open_text(data.text())
        elif len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() == ".zip":
            self._import_paths(paths)
        else:
            self._files.open_file(paths[0])

    def open(self) -> None:
        choose_file(self._window, "Open a game", self._files.open_file)

    def import_files(self) -> None:
        self._import(self._dialog("Import files or zips", QFileDialog.FileMode.ExistingFiles))

    def import_folder(self) -> None:
        self._import(self._dialog("Import a folder", QFileDialog.FileMode.Directory))

    def list_games(self) -> None:
        if collection := self._files.collection:
            dialog = GameList(collection, self._window)
            dialog.record_chosen.connect(self._controller.open_record)
            open_dialog(dialog)

    def save(self) -> None:
        self._save_as("Save the game", GAME_KINDS, self._files.save)

    def export_review(self) -> None:
        self.offer_file("game.html", self._files.export_review)

    def offer_file(self, name: str, write: Callable[[Path], None]) -> None:
        stem, suffix = name.split(".")
        self._save_as(f"Export the {stem}", {f"{suffix.upper()} (*.{suffix})": suffix}, write)

    def export_picture(self) -> None:
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(self._picture())
        content = bytes(buffer.data().data())
        kinds = {"Picture (*.png)": "png"}
        self._save_as("Export the picture", kinds, lambda path: self._files.export(path, content))

    def _picture(self) -> QImage:
        return captioned(self._board.image(), describe_turn(self._board.picture.board))

    def _import(self, dialog: QFileDialog) -> None:
        dialog.accepted.connect(lambda: self._import_paths([*map(Path, dialog.selectedFiles())]))
        open_dialog(dialog)

    def _save_as(self, title: str, kinds: dict[str, str], write: Callable[[Path], None]) -> None:
        dialog = self._dialog(title, QFileDialog.FileMode.AnyFile)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(kinds))
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.fileSelected.connect(lambda name: write(Path(name)))
        open_dialog(dialog)

    def _dialog(self, title: str, mode: QFileDialog.FileMode) -> QFileDialog:
        dialog = QFileDialog(self._window, title)
        dialog.setFileMode(mode)
        return dialog
