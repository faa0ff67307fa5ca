"""The board, as a grid of buttons that say what is on them."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.app.othello.study.position_editor import Editor
from parlour.othello.board import Board, move_name, parse_move
from parlour.othello.board_picture import BoardPicture, Ring, score_text, turned
from parlour.othello.interactive import colour_name
from parlour.support.translation import N_, _, ngettext
from parlour.views.dom import Child, Element, h

_COLUMNS, _ROWS = "ABCDEFGH", "12345678"
_RING_WORDS = {
    Ring.ADVISED: N_("advised"),
    Ring.MISTAKEN: N_("a mistake"),
    Ring.PLAYED: N_("played next"),
}
_FIRST_FOCUS = parse_move("d4")


class BoardView:
    """Without `choose` it is only a picture. `moved` is called as discs begin to flip."""

    def __init__(
        self, choose: Callable[[int], object] | None = None, moved: Callable[[], object] = tuple
    ) -> None:
        self._choose, self._moved, self._typed_column = choose, moved, ""
        self._before = self._shown = Board(0, 0)

    @property
    def keys(self) -> dict[str, Callable[[], object]]:
        """For typing a square's name. Some keyboards need Shift for digits."""
        names = [*_COLUMNS, *_ROWS, *(f"Shift+{digit}" for digit in _ROWS)]
        return {name: partial(self._type, name[-1]) for name in names}

    def render(
        self,
        picture: BoardPicture,
        quarter_turns: int = 0,
        *,
        weights: Sequence[int] = (),
        editor: Editor | None = None,
    ) -> Element:
        """The discs flip if the picture's last move is all it adds to the board now shown.

        With an `editor`, the pointer paints.
        """
        board, shown = picture.board, self._shown
        if board != shown:
            added = (board.own | board.other) ^ (shown.own | shown.other)
            is_move = picture.last_move is not None and added == 1 << picture.last_move
            self._before, self._shown = shown if is_move else board, board
            if is_move:
                self._moved()
        squares = [turned(place, -quarter_turns) for place in range(64)]
        rows = [squares[start : start + 8] for start in range(0, 64, 8)]
        across = quarter_turns % 2  # which half of a square's name runs along the top
        lines = [
            h("div", [self._cell(picture, it, weights) for it in row], role=self._choose and "row")
            for row in rows
        ]
        felt = h(
            "div",
            lines,
            role="grid" if self._choose else "img",
            aria_label=_("Othello board"),
            class_=f"felt {board.turn.value.lower()}-to-move",
            **(_strokes(editor, squares) if editor else {}),
        )
        top = _edge("top", [move_name(square)[across] for square in rows[0]])
        left = _edge("left", [move_name(row[0])[1 - across] for row in rows])
        return h("div", top, left, felt, class_="board")

    def _type(self, sign: str) -> None:
        column, self._typed_column = self._typed_column, sign if sign in _COLUMNS else ""
        if self._choose and column and sign in _ROWS:
            self._choose(parse_move(column.lower() + sign))

    def _cell(self, picture: BoardPicture, square: int, weights: Sequence[int]) -> Element:
        colour, ring = picture.board.colour_at(square), picture.rings.get(square)
        choice = next((each for each in picture.scores if each.move == square), None)
        words = [move_name(square), colour_name(colour) if colour else _("empty")]
        marks: list[Child] = [colour and self._disc(picture, square, colour.value.lower())]
        if square in picture.shaded:
            words.append(_("shaded"))
            marks.append(h("span", class_="shade"))
        if square == picture.last_move:
            words.append(_("last move"))
            marks.append(h("span", class_="last"))
        if square in picture.playable:
            words[1] = _("legal move")
            marks.append(h("span", class_="ghost" if choice else "ghost dot"))
        if choice:
            words += [score_text(choice), *[_("book")] * choice.book]
            kinds = {"best": choice.score == picture.scores[0].score, "exact": choice.exact}
            style = " ".join(["score", *(name for name, is_so in kinds.items() if is_so)])
            book = choice.book and [" ", h("i", _("book"))]
            marks.append(h("span", score_text(choice), book, class_=style))
        if count := picture.counts.get(square):
            words.append(ngettext("{count:,} game", "{count:,} games", count).format(count=count))
            share = "" if (score := picture.shares.get(square)) is None else f"{score:.0%}"
            words += [_("scoring {share}").format(share=share)] * bool(share)
            marks.append(h("span", h("b", f"{count:,}"), share, class_="count"))
        if ring:
            words.append(_(_RING_WORDS[ring]))
            marks.append(h("span", class_=f"ring {ring.name.lower()}"))
        if weights:
            words.append(str(weights[square]))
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
        if move is None or before is picture.board.colour_at(square):
            return h("span", class_=f"disc {shade}", key=shade)
        distance = max(abs(square // 8 - move // 8), abs(square % 8 - move % 8))
        style = f"disc {shade} {'flip' if before else 'placed'}"
        return h("span", class_=style, key=shade, style=f"--distance:{distance}")


def _strokes(editor: Editor, squares: list[int]) -> dict[str, object]:
    def square_at(column: int, row: int) -> int | None:
        return squares[8 * row + column] if 0 <= column < 8 and 0 <= row < 8 else None

    def press(column: int, row: int) -> None:
        if (square := square_at(column, row)) is not None:
            editor.paint(square)

    return {
        "data_tiles": "8 8",
        "on_pointerdown": press,
        "on_pointermove": lambda column, row: editor.drag(square_at(column, row)),
        "on_pointerleave": lambda *place: editor.drag(None),
    }


def _edge(side: str, labels: list[str]) -> Element:
    return h("div", [h("span", each) for each in labels], class_=f"edge {side}", aria_hidden=True)
