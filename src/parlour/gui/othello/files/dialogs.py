"""Asking which file, and taking what is pasted or dropped."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog, QWidget

from parlour.app.othello.controller import Controller
from parlour.app.othello.game_files import GameFiles
from parlour.gui.othello.files.game_list import GameList
from parlour.gui.othello.widgets.basic import open_dialog

_GAME_KINDS = {
    "SGF, with variations, comments and review (*.sgf)": "sgf",
    "PGN, with variations, comments and review (*.pgn)": "pgn",
    "GGF (*.ggf)": "ggf",
    "Transcript (*.txt)": "txt",
}


class FileDialogs:
    """No dialog blocks: each acts when it is accepted."""

    def __init__(
        self,
        window: QWidget,
        controller: Controller,
        import_paths: Callable[[Sequence[Path]], None],
    ) -> None:
        self._window, self._controller, self._import_paths = window, controller, import_paths
        self.game_files = GameFiles(controller)
        self.game_files.listed.connect(self.list_games)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """Open text or one file. Several files, a folder or a zip go into the library."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if not paths:
            self.game_files.open_text(data.text())
        elif len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() == ".zip":
            self._import_paths(paths)
        else:
            self.game_files.open_file(paths[0])

    def open(self) -> None:
        dialog = self._dialog("Open a game", QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.game_files.open_file(Path(name)))
        open_dialog(dialog)

    def import_files(self) -> None:
        self._import(self._dialog("Import files or zips", QFileDialog.FileMode.ExistingFiles))

    def import_folder(self) -> None:
        self._import(self._dialog("Import a folder", QFileDialog.FileMode.Directory))

    def list_games(self) -> None:
        if collection := self.game_files.collection:
            dialog = GameList(collection, self._window)
            dialog.record_chosen.connect(self._controller.open_record)
            open_dialog(dialog)

    def save(self) -> None:
        self._save_as("Save the game", _GAME_KINDS, self.game_files.save)

    def export_review(self) -> None:
        self._save_as(
            "Export the review", {"Web page (*.html)": "html"}, self.game_files.export_review
        )

    def export_picture(self, picture: QImage) -> None:
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(picture)
        content = bytes(buffer.data().data())
        kinds = {"Picture (*.png)": "png"}
        self._save_as(
            "Export the picture", kinds, lambda path: self.game_files.export(path, content)
        )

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
