"""SGF for Othello, `(;GM[2];B[fe];W[df])`, with variations and comments."""

import re

from parlour.othello.board import PASS, Board, Colour, NotationError, squares
from parlour.othello.formats.properties import Dialect, Property, Tree
from parlour.othello.formats.readers import (
    COLOURS,
    MARK,
    RESIGNATIONS,
    Notify,
    Playback,
    read_figure,
    unreadable_move,
)
from parlour.othello.formats.results import parse_result
from parlour.othello.formats.tags import adopt_tags, read_result, tags_of
from parlour.othello.record import NO_NOTES, GameRecord, Node, Result
from parlour.support.translation import _

_LETTERS = "abcdefgh"
_POINTS = [column + row for row in _LETTERS for column in _LETTERS]
# Writers disagree: f5 is `fe` or `f5`, and a pass has many spellings.
_MOVES = (
    {point: square for square, point in enumerate(_POINTS)}
    | {f"{point[0]}{square // 8 + 1}": square for square, point in enumerate(_POINTS)}
    | dict.fromkeys(("", "tt", "pa", "ps", "pass", "--", "@@@@"), PASS)
)
_SETUP = ("AB", "AW", "AE", "PL")
_REASONS = {"R": "resignation", "T": "time"}
# SGF has no name for the seconds that a move took, or for most of PGN's marks, so XS and XN are
# our own. XN lists a move's marks unless one of SGF's says it all.
_FIGURES = {"V": "evaluation", "XS": "seconds_taken"}
_MARKS = {"TE[1]": "!", "BM[1]": "?", "TE[2]": "!!", "BM[2]": "??", "IT[]": "!?", "DO[]": "?!"}
_PROPERTIES = {
    it: name for n, (name, mark) in enumerate(_MARKS.items(), 1) for it in (mark, f"${n}")
}
_DIALECT = Dialect(
    prefix="SGF_",
    names={
        "EV": "Event",
        "PC": "Site",
        "DT": "Date",
        "RO": "Round",
        "PB": "Black",
        "PW": "White",
        "BR": "BlackElo",
        "WR": "WhiteElo",
    },
    structure=frozenset({"GM", "FF", "CA", "SZ", "RE", "C", *COLOURS, *_SETUP}),
    escape=lambda text: re.sub(r"[\]\\]|\((?=\s*;)", r"\\\g<0>", text),
    unescape=lambda text: re.sub(r"\\(?:\n|(.))", r"\1", text),
    lists_values=True,
)


def read_record(tree: Tree, notify: Notify) -> GameRecord:
    """Raises `NotationError` or `IllegalMoveError`."""
    root = {name: value.strip() for name, value in tree.nodes[0]}
    if root.get("GM", "2") != "2":
        if root["GM"] == "1":
            raise NotationError(_("This SGF is of Go, GM[1]: Othello is GM[2]."))
        raise NotationError(
            _("This SGF is of another game, GM[{text}]: Othello is GM[2].").format(
                text=root["GM"][:5]
            )
        )
    if root.get("SZ", "8") not in ("8", "8:8"):
        raise NotationError(
            _("Only 8x8 boards are supported, not size {text!r}.").format(text=root["SZ"][:5])
        )
    record = GameRecord()
    reader = _Reader(notify, tree.nodes[0])
    reader.follow(tree, record.root)
    tags = _DIALECT.read_tags(tree.nodes[0], notify)
    stated = _DIALECT.unescape(root.get("RE", ""))
    adopt_tags(record, tags, read_result(stated, tags, notify))
    reader.finish(record)
    if skipped := sorted(reader.skipped):
        notify(
            _("These properties of single moves were passed over: {names}.").format(
                names=", ".join(skipped)[:60]
            )
        )
    return record


def write_record(record: GameRecord) -> str:
    result = _write_result(record.result)
    tags = _DIALECT.write_tags(tags_of(record, parse_result(result)))
    stated = f"RE[{result}]" if record.result else ""
    root = f"GM[2]FF[4]CA[UTF-8]SZ[8]{tags}{stated}{_setup(record.start)}{_comment(record.root)}"
    notes = _notes(record.root) and f";{_notes(record.root)}"  # in the root, they would be tags
    return f"(;{root}\n{notes}{_continuation(record.root)})"


class _Reader(Playback):
    """Turns one game's nodes into moves, remembering what was said about its start."""

    def __init__(self, notify: Notify, root: list[Property]) -> None:
        super().__init__(notify)
        self.skipped: set[str] = set()
        self._root, self._has_turn = root, False

    def follow(self, tree: Tree, node: Node) -> None:
        for properties in tree.nodes:
            node = self._apply(properties, node)
        for branch in tree.branches:
            self.follow(branch, node)

    def _apply(self, properties: list[Property], node: Node) -> Node:
        for name, value in properties:
            if name in _SETUP:
                self._set_up(node, name, value.strip().lower())
        for name, value in properties:
            if name in COLOURS:
                node = self._play(node, COLOURS[name], value)
        for name, value in properties:
            if name == "C":
                self.comment(node, _DIALECT.unescape(value))
            elif properties is not self._root and name not in (*COLOURS, *_SETUP):
                self._note(node, name, value.strip())
        return node

    def _note(self, node: Node, name: str, value: str) -> None:
        mark = _MARKS.get(f"{name}[{value}]") or _MARKS.get(f"{name}[{value}1]")
        if field := _figures(node).get(name):
            node.notes = node.notes.with_figure(field, read_figure(value, self.notify))
        elif name == "XN" and all(map(MARK.fullmatch, value.split())):
            node.notes = node.notes._replace(marks=tuple(value.split()))
        elif mark:
            node.notes = node.notes.with_mark(mark)
        else:
            self.skipped.add(name)

    def _set_up(self, node: Node, name: str, value: str) -> None:
        if node.parent or node.children:
            if name == "PL":
                return
            raise NotationError(_("Discs added or removed after the first move are not supported."))
        self.has_start = True
        black, white, turn = *map(node.board.discs, Colour), node.board.turn
        if name == "PL":
            self._has_turn = True
            turn = Colour.WHITE if value[:1] in ("w", "2") else Colour.BLACK
        else:
            area = _area(value)
            black = black | area if name == "AB" else black & ~area
            white = white | area if name == "AW" else white & ~area
        node.board = Board.from_discs(black, white, turn)

    def _play(self, node: Node, colour: Colour, value: str) -> Node:
        word = value.strip().lower()
        if word in RESIGNATIONS:
            self.resign(node, colour)
            return node
        move = _MOVES.get(word)
        if move is None:
            raise unreadable_move(node, value)
        if self.has_start and not self._has_turn:
            self._set_up(node, "PL", colour.value.lower())
        return self.play(node, move, colour)


def _figures(node: Node) -> dict[str, str]:
    """The fields of the node's notes, by SGF's names."""
    clocks = ("WL", "BL") if node.board.turn is Colour.BLACK else ("BL", "WL")
    return _FIGURES | dict(zip(clocks, ("seconds_left", "opponent_seconds_left"), strict=True))


def _area(value: str) -> int:
    """The bitboard of a point, or of a rectangle such as `aa:bc`."""
    if not value:
        return 0
    corners = [_MOVES.get(point, PASS) for point in value.split(":", 1)]
    if PASS in corners:
        raise NotationError(
            _("The setup has {text!r}, which is not a square.").format(text=value[:20])
        )
    rows, columns = zip(*(divmod(corner, 8) for corner in corners), strict=True)
    return sum(
        1 << 8 * row + column
        for row in range(min(rows), max(rows) + 1)
        for column in range(min(columns), max(columns) + 1)
    )


def _write_result(result: Result | None) -> str:
    if result is None:
        return "?"
    if result.winner is None:
        return "0"
    reason = next((key for key, reason in _REASONS.items() if reason == result.reason), None)
    return f"{result.winner.value[0]}+{reason or result.lead or ''}"


def _setup(start: Board) -> str:
    if start == Board():
        return ""
    black, white = map(start.discs, Colour)
    cleared = (Board().own | Board().other) & ~(black | white)
    lists = (
        name + "".join(f"[{_POINTS[square]}]" for square in squares(discs))
        for name, discs in (("AB", black), ("AW", white), ("AE", cleared))
        if discs
    )
    return f"{''.join(lists)}PL[{start.turn.value[0]}]"


def _continuation(node: Node) -> str:
    lines = [_move(node.board.turn, child) + _continuation(child) for child in node.children]
    return lines[0] if len(lines) == 1 else "".join(f"\n({line})" for line in lines)


def _move(colour: Colour, node: Node) -> str:
    move = node.move
    # Quarry refuses a stated pass, so one is written only where something would be lost.
    if move == PASS and node.children and not node.annotated:
        return ""
    point = "" if move is None or move == PASS else _POINTS[move]
    return f";{colour.value[0]}[{point}]{_notes(node)}{_comment(node)}"


def _notes(node: Node) -> str:
    if (notes := node.notes) == NO_NOTES:
        return ""
    figures = ((name, getattr(notes, field)) for name, field in _figures(node).items())
    text = "".join(f"{name}[{figure:f}]" for name, figure in figures if figure is not None)
    usual = next((_PROPERTIES[mark] for mark in notes.marks if mark in _PROPERTIES), "")
    marks = " ".join(notes.marks)
    return text + usual + ("" if marks == _MARKS.get(usual, "") else f"XN[{marks}]")


def _comment(node: Node) -> str:
    return f"C[{_DIALECT.escape(node.comment)}]" if node.comment else ""
