"""The board, as a grid of buttons that say what is on them."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.app.othello.study.position_editor import Editor
from parlour.othello.board import Board, move_name, parse_move
from parlour.othello.board_picture import BoardPicture, Ring, score_text, turned
from parlour.views.dom import Child, Element, h

_COLUMNS, _ROWS = "ABCDEFGH", "12345678"
TYPED_KEYS = [*_COLUMNS, *_ROWS, *(f"Shift+{digit}" for digit in _ROWS)]
"""For typing a square's name. Some keyboards need Shift for digits."""

_RING_WORDS = {Ring.ADVISED: "advised", Ring.MISTAKEN: "a mistake", Ring.PLAYED: "played next"}
_FIRST_FOCUS = parse_move("d4")


class BoardView:
    """Without `choose` it is only a picture."""

    def __init__(self, choose: Callable[[int], object] | None = None) -> None:
        self._choose = choose
        self._quarter_turns, self._typed_column = 0, ""
        self._before = self._shown = Board(0, 0)

    def rotate(self) -> None:
        self._quarter_turns += 1
        self._before = self._shown

    def type(self, key: str) -> None:
        column, self._typed_column = self._typed_column, key if key in _COLUMNS else ""
        if self._choose and column and key in TYPED_KEYS and key[-1] in _ROWS:
            self._choose(parse_move(column.lower() + key[-1]))

    def render(
        self, picture: BoardPicture, weights: Sequence[int] = (), editor: Editor | None = None
    ) -> Element:
        """The discs flip if the picture's last move is all it adds to the board now shown.

        With an `editor`, the pointer paints.
        """
        board, shown = picture.board, self._shown
        if board != shown:
            added = (board.own | board.other) ^ (shown.own | shown.other)
            is_move = picture.last_move is not None and added == 1 << picture.last_move
            self._before, self._shown = shown if is_move else board, board
        squares = [turned(place, -self._quarter_turns) for place in range(64)]
        rows = [squares[start : start + 8] for start in range(0, 64, 8)]
        across = self._quarter_turns % 2  # which half of a square's name runs along the top
        return h(
            "div",
            _edge("top", [move_name(square)[across] for square in rows[0]]),
            _edge("left", [move_name(row[0])[1 - across] for row in rows]),
            h(
                "div",
                [
                    h("div", [self._cell(picture, each, weights) for each in row], role="row")
                    for row in rows
                ],
                role="grid" if self._choose else "img",
                aria_label="Othello board" if self._choose else "The position",
                class_=f"felt {board.turn.value.lower()}-to-move",
                **(self._strokes(editor) if editor else {}),
            ),
            class_="board",
        )

    def _strokes(self, editor: Editor) -> dict[str, object]:
        def square_at(column: int, row: int) -> int | None:
            is_on_board = 0 <= column < 8 and 0 <= row < 8
            return turned(8 * row + column, -self._quarter_turns) if is_on_board else None

        def press(column: int, row: int) -> None:
            if (square := square_at(column, row)) is not None:
                editor.paint(square)

        return {
            "data_tiles": "8 8",
            "on_pointerdown": press,
            "on_pointermove": lambda column, row: editor.drag(square_at(column, row)),
            "on_pointerleave": lambda *_: editor.drag(None),
        }

    def _cell(self, picture: BoardPicture, square: int, weights: Sequence[int]) -> Element:
        colour, ring = picture.board.colour_at(square), picture.rings.get(square)
        choice = next((each for each in picture.scores if each.move == square), None)
        words = [move_name(square), colour.value.lower() if colour else "empty"]
        marks: list[Child] = []
        if square in picture.shaded:
            words.append("shaded")
            marks.append(h("span", class_="shade"))
        if colour:
            marks.append(self._disc(picture, square, words[1]))
        if square == picture.last_move:
            words.append("last move")
            marks.append(h("span", class_="last"))
        if square in picture.playable:
            words[1] = "legal move"
            marks.append(h("span", class_="ghost" if choice else "ghost dot"))
        if choice:
            words.append(score_text(choice))
            best = " best" if choice.score == picture.scores[0].score else ""
            style = f"score{best}{' exact' if choice.exact else ''}"
            marks.append(h("span", words[-1], class_=style + " book" * choice.book))
            words += ["book"] * choice.book
        if ring:
            words.append(_RING_WORDS[ring])
            marks.append(h("span", class_=f"ring {ring.name.lower()}"))
        if weights:
            marks.append(h("span", str(weights[square]), class_="weight"))
        if not self._choose:
            return h("div", h("div", marks, class_="square"))
        button = h(
            "button",
            marks,
            class_="square",
            aria_label=", ".join(words),
            tabindex=0 if square == _FIRST_FOCUS else -1,
            on_click=partial(self._choose, square),
        )
        return h("div", button, role="gridcell")

    def _disc(self, picture: BoardPicture, square: int, shade: str) -> Element:
        """The discs nearest to the move turn first."""
        move, before = picture.last_move, self._before.colour_at(square)
        if move is None or before in (None, picture.board.colour_at(square)):
            return h("span", class_=f"disc {shade}", key=shade)
        distance = max(abs(square // 8 - move // 8), abs(square % 8 - move % 8))
        return h("span", class_=f"disc {shade} flip", key=shade, style=f"--distance:{distance}")


def _edge(side: str, labels: list[str]) -> Element:
    return h("div", [h("span", each) for each in labels], class_=f"edge {side}", aria_hidden="true")
