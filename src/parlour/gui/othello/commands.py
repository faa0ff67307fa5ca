"""The menus: every command of the window, its keys, and when it applies."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from parlour.app.othello import status
from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.library import LibraryAccess
from parlour.app.othello.players import classic_question
from parlour.app.othello.study import Study
from parlour.errors import ParlourError
from parlour.gui.othello.board.view import BoardView
from parlour.gui.othello.files.dialogs import FileDialogs
from parlour.gui.othello.help import show_help
from parlour.gui.othello.study.comment_dialog import ask_for_comment
from parlour.gui.othello.study.explain_dialog import ExplainDialog
from parlour.gui.othello.widgets.basic import confirm
from parlour.othello.formats.tags import XOT_MOVES
from parlour.othello.formats.transcript import write_transcript

_Keys = str | QKeySequence.StandardKey
_KEYS = QKeySequence.StandardKey
_WHOLE_GAME = 64


class Commands:
    """The actions that panels also offer as buttons are attributes."""

    def __init__(
        self,
        window: QMainWindow,
        controller: Controller,
        board: BoardView,
        files: FileDialogs,
        library: LibraryAccess,
    ) -> None:
        self._window, self._controller, self._board = window, controller, board
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._add_file_menu(files)
        self._add_game_menu()
        self._add_moves_menu()
        self._add_study_menu()
        self._add_library_menu(files, library)
        self._add(window.menuBar().addMenu("&Help"), "&How to play", "", partial(show_help, window))

    def refresh(self) -> None:
        for action, applies in self._conditions.items():
            action.setEnabled(bool(applies()))
        self.scores.setChecked(self._controller.shows_scores)
        self._xot.setChecked(self._controller.study.record.imposed_moves > 0)

    def _add_file_menu(self, files: FileDialogs) -> None:
        controller, session, clipboard = (
            self._controller,
            self._controller.session,
            QGuiApplication.clipboard(),
        )
        menu = self._window.menuBar().addMenu("&File")
        self._add(menu, "&Open…", _KEYS.Open, files.open)
        self._add(menu, "&Paste game or position", _KEYS.Paste, files.paste)
        self._add(
            menu,
            "Games of the &last file…",
            "Ctrl+Shift+O",
            files.list_games,
            lambda: files.game_files.collection,
        )
        self._add(menu, "&Earlier game", "Alt+Left", session.show_earlier, lambda: session.earlier)
        menu.addSeparator()
        self._add(menu, "&Save game…", _KEYS.Save, files.save)
        self._add(
            menu, "Export &review as HTML…", "", files.export_review, lambda: controller.review
        )
        self._add(menu, "Export p&icture…", "", lambda: files.export_picture(self._board.picture()))
        menu.addSeparator()
        self._add(
            menu,
            "Copy &transcript",
            _KEYS.Copy,
            lambda: clipboard.setText(write_transcript(controller.study.line[-1].game())),
        )
        self._add(
            menu,
            "Copy &board string",
            "Ctrl+Shift+C",
            lambda: clipboard.setText(str(controller.scene.board)),
        )
        self._add(
            menu, "Copy pict&ure", "Ctrl+Shift+P", lambda: clipboard.setImage(self._board.picture())
        )
        menu.addSeparator()
        self._add(menu, "&Close", "Ctrl+W", self._window.close)

    def _add_game_menu(self) -> None:
        controller, session = self._controller, self._controller.session
        menu = self._window.menuBar().addMenu("&Game")
        self.new = self._add(menu, "&New game", _KEYS.New, session.new_game)
        self.random = self._add(
            menu, "New game from a random &opening", "Ctrl+Shift+N", controller.deal_opening
        )
        self.play = self._add(menu, "&Play from here", "Ctrl+1", partial(session.set_playing, True))
        self.swap = self._add(
            menu, "S&wap sides", "Ctrl+Shift+W", session.swap_sides, self._is_playing
        )
        menu.addSeparator()
        self.undo = self._add(
            menu, "&Undo", _KEYS.Undo, partial(session.step, -1), partial(self._can_step, -1)
        )
        self.redo = self._add(
            menu, "&Redo", _KEYS.Redo, partial(session.step, 1), partial(self._can_step, 1)
        )
        self.hint = self._add(
            menu, "&Hint", "F1", controller.hint, lambda: self._is_playing() and session.playable
        )
        self.stop = self._add(menu, "&Stop thinking", "Esc", controller.stop, self._can_stop)
        menu.addSeparator()
        self._add(menu, "Rotate &board", "Ctrl+T", self._board.rotate)

    def _add_moves_menu(self) -> None:
        menu = self._window.menuBar().addMenu("&Moves")
        self.steps = [
            self._add_edit(menu, text, key, partial(Study.step, moves=moves))
            for text, key, moves in (
                ("&First", "Home", -_WHOLE_GAME),
                ("&Back", "Left", -1),
                ("F&orward", "Right", 1),
                ("&Last", "End", _WHOLE_GAME),
            )
        ]
        menu.addSeparator()
        for text, key, offset in (
            ("&Previous variation", "Up", -1),
            ("&Next variation", "Down", 1),
        ):
            action = self._add_edit(menu, text, key, partial(Study.switch_variation, offset=offset))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # lists need these keys
            self._board.addAction(action)
        self.edits = [
            self._add_edit(
                menu, "&Return to the main line", "Backspace", Study.return_to_main_line
            ),
            self._add_edit(menu, "Make this the &main line", "Ctrl+Up", Study.promote),
            self._add_edit(menu, "&Delete from this move…", "Ctrl+Delete", self._delete),
            self._add_edit(menu, "&Comment…", "Ctrl+K", self._comment),
        ]

    def _add_study_menu(self) -> None:
        controller = self._controller
        menu = self._window.menuBar().addMenu("&Study")
        self.study = self._add(
            menu, "&Study this game", "Ctrl+2", partial(controller.session.set_playing, False)
        )
        self.scores = self._add(
            menu,
            "&Live scores",
            "Ctrl+L",
            lambda: controller.show_scores(not controller.shows_scores),
            self._is_studying,
        )
        self.scores.setCheckable(True)
        self.why = self._add(menu, "&Why this move?", "Ctrl+I", self._explain, self._can_explain)
        menu.addSeparator()
        self.review = self._add(menu, "&Review game", "Ctrl+R", controller.start_review)
        self._xot = self._add_edit(menu, "The opening was &imposed (XOT)", "", self._toggle_xot)
        self._xot.setCheckable(True)
        self._add(
            menu,
            "&Try the mistakes again",
            "Ctrl+G",
            controller.start_quiz,
            lambda: controller.review,
        )
        menu.addSeparator()
        self._add(menu, "&Edit position", "Ctrl+E", controller.start_editing)
        self._add(
            menu, "&Back to the game", "Esc", controller.leave, lambda: not self._shows_game()
        )

    def _add_library_menu(self, files: FileDialogs, library: LibraryAccess) -> None:
        controller = self._controller
        menu = self._window.menuBar().addMenu("&Library")
        self.search_library = self._add(menu, "&Search the library", "Ctrl+F", self.study.trigger)
        self._add(
            menu,
            "&Add this game",
            "Ctrl+D",
            lambda: library.store(controller.study.record, "The game is in the library."),
            lambda: not controller.study.is_blank,
        )
        menu.addSeparator()
        self.import_files = self._add(menu, "Import &files…", "", files.import_files)
        self.import_folder = self._add(menu, "Import a fol&der…", "", files.import_folder)

    def _add(
        self,
        menu: QMenu,
        text: str,
        keys: _Keys,
        act: Callable[[], object],
        applies: Callable[[], object] | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts(
            [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        action.triggered.connect(lambda: act())
        if applies:
            self._conditions[action] = applies
        return action

    def _add_edit(
        self, menu: QMenu, text: str, keys: str, edit: Callable[[Study], None]
    ) -> QAction:
        """A command that moves about in the game under study, or changes it."""

        def act() -> None:
            edit(self._controller.study)
            self._controller.session.carry_on()

        return self._add(menu, text, keys, act, self._is_studying)

    def _is_playing(self) -> bool:
        return self._controller.mode is Mode.PLAY

    def _is_studying(self) -> bool:
        return self._controller.mode is Mode.STUDY

    def _shows_game(self) -> bool:
        """Whether the board is the game's, and not a puzzle's or the editor's."""
        return self._is_playing() or self._is_studying()

    def _can_step(self, direction: int) -> bool:
        return self._shows_game() and self._controller.session.can_step(direction)

    def _can_stop(self) -> bool:
        return self._shows_game() and self._controller.is_busy

    def _can_explain(self) -> bool:
        return self._shows_game() and not self._controller.study.node.board.is_over()

    def _explain(self) -> None:
        session = self._controller.session
        board, spec = classic_question(session.game, session.specs, session.playing)
        try:
            dialog = ExplainDialog(board, spec, self._window)
        except ParlourError as error:
            self._controller.noticed.emit(status.brief_failure(str(error)))
            return
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()

    def _delete(self, study: Study) -> None:
        def delete() -> None:
            study.delete()
            self._controller.session.carry_on()

        if study.last_placed.parent and study.last_placed.children:
            question = "Delete this move, and every move and variation after it?"
            confirm(self._window, "Delete", question, delete)
        else:
            study.delete()

    def _comment(self, study: Study) -> None:
        ask_for_comment(self._window, study.last_placed, self._controller.session.carry_on)

    def _toggle_xot(self, study: Study) -> None:
        study.record.imposed_moves = 0 if study.record.imposed_moves else XOT_MOVES
        if self._controller.review:
            self._controller.start_review()
