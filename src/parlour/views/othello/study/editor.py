"""Setting a position up by hand."""

from functools import partial

from parlour.app.othello.games.links import board_text, read_board
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.study.position_editor import Editor
from parlour.app.othello.study.study import Study
from parlour.othello.board import Board, Colour
from parlour.othello.board_picture import BoardPicture
from parlour.othello.interactive import colour_name
from parlour.othello.record import GameRecord, Node
from parlour.support.translation import _
from parlour.views.dom import h
from parlour.views.othello.board_screen import BoardScreen
from parlour.views.othello.view import STUDY
from parlour.views.othello.widgets import row
from parlour.views.page import Screen
from parlour.views.widgets import button, segments


class EditorView(BoardScreen):
    tab = STUDY

    def open(self) -> None:
        self.editor = Editor(read_board(self.rest))

    @property
    def address(self) -> str:
        return f"othello/edit/{board_text(self.editor.board)}"

    def choose(self, square: int) -> None:
        self.editor.paint(square)

    def render(self) -> Screen:
        editor, board = self.editor, self.editor.board
        brushes = {
            it: f"{colour_name(it)} {board.count(it)}" if it else _("Erase")
            for it in (*Colour, None)
        }
        turns = {Colour.BLACK: _("Black to move"), Colour.WHITE: _("White to move")}
        reset = partial(setattr, editor, "board")
        return self.lay_out(
            _("Edit the position"),
            BoardPicture(board),
            head=segments(_("Put down"), brushes, editor.brush, partial(setattr, editor, "brush")),
            panel=[
                segments(_("To move"), turns, board.turn, editor.set_turn),
                h("p", editor.remark, role="status", class_="advice"),
            ],
            tools=row(
                button(_("Clear"), partial(reset, Board(0, 0))),
                button(_("Reset"), partial(reset, Board())),
                button(_("Study it"), self._use, not board.is_over(), "primary"),
            ),
            style="edit",
            parent=STUDY,
            editor=editor,
        )

    def _use(self) -> None:
        self.othello.games.keep(game := MyGame(Study(GameRecord(Node(self.editor.board)))))
        self.browser.address.go(game.study_address)
