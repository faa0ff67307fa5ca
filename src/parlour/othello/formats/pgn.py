"""The PGN-like records of PlayOK, FlyOrDie, Edax and WTHOR conversions. Black moves first."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import chain, pairwise

from parlour.othello.board import PASS, Board, Colour, Move, NotationError, move_name, parse_move
from parlour.othello.formats.board_string import find_board, parse_board
from parlour.othello.formats.pgn_tokens import TOKEN, Token, game_spans, is_comment, tag_name
from parlour.othello.formats.readers import (
    CUT_OFF,
    FIGURE,
    MAX_NESTING,
    RESIGNATIONS,
    TOO_DEEP,
    GameReader,
    Notify,
    Playback,
    check_between_games,
    check_length,
    read_figure,
    unheard,
    unreadable_move,
)
from parlour.othello.formats.tags import (
    adopt_tags,
    gather_tags,
    read_result,
    result_in_words,
    tags_of,
)
from parlour.othello.record import NO_NOTES, GameRecord, Node, Result
from parlour.support.translation import _

_SQUARE = re.compile(r"\b(?:[a-hA-H][1-8])+\b")
_PHRASE = re.compile(rf"(?:(?!{_SQUARE.pattern})[^\n{{;()*]){{1,80}}")
_REST_OF_LINE = re.compile(r"[^\n{]+")
_WINNERS = {"1-0": Colour.BLACK, "0-1": Colour.WHITE}
_REASONS = ("resignation", "time", "agreement")
_START_TAG = re.compile(r"(?i)(?:start|initial)?_?(?:board|position)|setup|start")
_USUAL_TAGS = {name.lower(): name for name in ("Event", "Date", "Black", "White", "Result", "FEN")}
_LINE_WIDTH = 79
# Commands in a comment, `[%clk 0:04:50]`, as in chess. The last is our own.
_FIGURES = {
    "eval": "evaluation",
    "emt": "seconds_taken",
    "clk": "seconds_left",
    "oclk": "opponent_seconds_left",
}
_COMMAND = re.compile(rf"(?<!\\)\[%({'|'.join(_FIGURES)}) +({FIGURE.pattern})\]")


def game_readers(text: str, notify: Notify) -> Iterator[GameReader]:
    """A reader for each game. A comment above a game is kept, and a title brings a notice."""
    position = 0
    for span, following in pairwise(chain(game_spans(text), [None])):
        assert span
        above = _comments_between(text[position : span.start], notify)
        below = [] if following else _comments_between(text[span.end :], notify)
        position, open_ended = span.end, not (following or span.closed)
        yield partial(_read_record, text[span.start : span.end], above, below, open_ended)


def write_record(record: GameRecord) -> str:
    result = _write_result(record)
    reason = record.result.reason if record.result else ""
    ending = {"Result": result} | ({"Termination": reason} if reason else {})
    tags = dict.fromkeys(("Event", "Date", "Black", "White"), "?")
    tags |= tags_of(record, _take_result(record.tags | ending, unheard)) | ending
    if record.start != Board():
        tags["FEN"] = _write_fen(record.start)
    head = "".join(f'[{name} "{_escape(value)}"]\n' for name, value in tags.items())
    first_slot = 0 if record.start.turn is Colour.BLACK else 1
    words = [*_remarks(record.root), *_line(record.root, first_slot, True), result]
    return f"{head}\n{_wrap(words)}\n"


def _comments_between(text: str, notify: Notify) -> list[str]:
    """The comments in text that is outside any game."""
    comments = []

    def take(token: Token) -> str:
        if not (token["closed"] or token[0].startswith(("; ", "//"))):
            return token[0]
        comments.append(_read_comment(token))
        return ""

    check_between_games(TOKEN.sub(take, text), notify)
    return comments


def _read_record(
    text: str, above: list[str], below: list[str], open_ended: bool, notify: Notify
) -> GameRecord:
    check_length(text)
    tokens = list(TOKEN.finditer(text))
    last = tokens[-1]
    half_a_move = last["other"] and len(last[0]) == 1 and last[0].isalpha()
    if open_ended and (tag_name(last) or last["broken"] or last["number"] or half_a_move):
        raise NotationError(_(CUT_OFF))
    tags = gather_tags((_read_tag(token) for token in tokens if tag_name(token)), notify)
    starts = (name for name in tags if _START_TAG.fullmatch(name) and find_board(tags[name]))
    fen = tags.pop("FEN", None) or tags.pop(next(starts, ""), None)
    record = GameRecord(Node(parse_board(fen) if fen else Board()))
    reader = _Reader(record.root, tags, bool(fen), notify)
    reader.comment(record.root, "\n".join(above))
    reader.read(tokens)
    reader.comment(record.end, "\n".join(below))
    reader.adopt_result(record)
    stated = record.stated_result
    if open_ended and stated and not (stated.reason or reader.has_ended or record.finished):
        raise NotationError(
            _("The game is cut off before its end. If it is whole, put the result after its moves.")
        )
    return record


def _read_tag(token: Token) -> tuple[str, str]:
    escapes = {"n": "\n", "r": "\r"}
    name = tag_name(token) or ""
    value = token["value"] or token["curled"] or token["single"] or (token["bare"] or "").strip()
    value = re.sub(r'\\([\\"nr])', lambda found: escapes.get(found[1], found[1]), value)
    return _USUAL_TAGS.get(name.lower(), name), value


class _Reader(Playback):
    """Follows one game's moves and variations, and what is said among them."""

    def __init__(self, root: Node, tags: dict[str, str], has_start: bool, notify: Notify) -> None:
        super().__init__(notify, has_start)
        self.has_ended = False  # whether a result has been stated since the last move
        self._node, self._tags = root, tags
        self._before: Node | None = None  # where the last move was played from
        self._outer: list[tuple[Node | None, Node]] = []
        self._preface: list[str] = []  # comments that open a variation go to its first move
        self._score = ""  # the latest result in figures
        self._read_to = 0

    def read(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.start() >= self._read_to:
                self._take(token)
        if self._outer:
            raise NotationError(_("A variation is cut off before its closing bracket."))

    def adopt_result(self, record: GameRecord) -> None:
        tags, score = self._tags, self._score
        if score and tags.get("Result", "*") in ("*", "?", ""):
            if record.finished or not self._counts_discs(score):
                tags["Result"] = score
        elif score and score != tags["Result"] and not self._counts_discs(score):
            self._end_with(score)
        result = _take_result(tags, self.notify)
        if record.finished:
            tags.pop("Result", None)
        elif "Result" in tags:
            self.notify(
                _("FlyOrDie's {text} does not say which colour won, so it is kept as text.").format(
                    text=tags["Result"]
                )
            )
        adopt_tags(record, tags, result)
        self.finish(record)

    def _take(self, token: Token) -> None:
        if token["move"]:
            self._move(parse_move(token[0]) if token[0][-1].isdigit() else PASS)
        elif is_comment(token) and self._outer and not self._before:
            self._preface.append(_read_comment(token))
        elif is_comment(token):
            for name, figure, *_rest in _COMMAND.findall(token["comment"] or ""):
                self._node.notes = self._node.notes.with_figure(_FIGURES[name], read_figure(figure))
            self.comment(self._node, _read_comment(token, _COMMAND))
        elif token["mark"]:
            self._node.notes = self._node.notes.with_mark(token[0])
        elif token["result"]:
            self._result(token)
        elif token[0] == "(" and self._before and (not self.has_ended or _is_line(token)):
            if len(self._outer) == MAX_NESTING:
                raise NotationError(_(TOO_DEEP).format(most=MAX_NESTING))
            self._outer.append((self._before, self._node))
            self._node, self._before = self._before, None
        elif token[0] == ")" and self._outer:
            self._keep_preface()
            self._before, self._node = self._outer.pop()
            self.has_ended = False
        elif token["broken"]:
            raise NotationError(
                _('{text!r} is not a tag such as [Black "Name"].').format(text=token[0][:30])
            )
        elif token["other"]:
            self._words(token)

    def _move(self, move: Move) -> None:
        if self._score and not self._counts_discs(self._score):
            self.comment(self._node, self._score)
        self._before, self._node = self._node, self.play(self._node, move)
        self._score, self.has_ended = "", False
        self._keep_preface()

    def _keep_preface(self) -> None:
        self.comment(self._node, "\n".join(self._preface))
        self._preface.clear()

    def _result(self, token: Token) -> None:
        text = token[0].strip("()")
        is_apart = token.string[token.start() - 1].isspace()  # or else a star marks a move
        if self._outer:
            self.comment(self._node, "" if text == "*" or self._counts_discs(text) else text)
        elif text == "*":
            self.has_ended = self.has_ended or is_apart
        else:
            if self._score and not self._counts_discs(self._score):
                self._end_with(self._score)
            self._score = text
            self.has_ended = self._node.board.is_over() or not self._counts_discs(text)

    def _counts_discs(self, score: str) -> bool:
        """Whether the figures are only a running score of the board."""
        discs = [str(self._node.board.discs(colour).bit_count()) for colour in Colour]
        return re.findall(r"\d+", score) == discs

    def _end_with(self, text: str) -> None:
        if result := read_result(text, self._tags, self.notify):
            self.end(self._node, result)

    def _words(self, token: Token) -> None:
        """Words among the moves must be an ending, or follow one."""
        text, board = token.string, self._node.board
        found = _PHRASE.match(text, token.start()) or token
        phrase, self._read_to = found[0].strip(), found.end()
        if token[0].rstrip(".!").lower() in RESIGNATIONS:
            self.resign(self._node, board.turn.opponent if board.must_pass() else board.turn)
            self._read_to = token.end()
        elif result_in_words(phrase, self._tags):
            self._end_with(phrase)
        elif not self._outer and (self.has_ended or board.is_over()):
            line = _REST_OF_LINE.match(text, token.start()) or token
            self._read_to = line.end()
            self.comment(self._node, line[0].strip())
            if _SQUARE.search(line[0]):
                self.notify(
                    _("{text!r} follows the result, so it is kept as a comment.").format(
                        text=line[0][:30]
                    )
                )
        else:
            raise unreadable_move(self._node, token[0])
        self.has_ended = True


def _is_line(bracket: Token) -> bool:
    """Whether the bracket opens a variation, and not a remark."""
    first = TOKEN.search(bracket.string, bracket.end())
    return bool(first and not first["other"])


def _read_comment(token: Token, taken: re.Pattern[str] | None = None) -> str:
    if token["remark"] is not None:
        return token["remark"].strip()
    if not token["closed"]:
        raise NotationError(_("A comment is cut off before its closing brace."))
    text = token["comment"]
    if taken and taken.search(text):
        text = taken.sub("", text).strip()
    return re.sub(r"\\([\\}\[])", r"\1", text)


def _take_result(tags: dict[str, str], notify: Notify) -> Result | None:
    """The result, whose tags are removed. FlyOrDie's stays, since its order is not known."""
    if tags.get("Result") in _WINNERS and "flyordie" in tags.get("Site", "").lower():
        return None
    result = read_result(tags.pop("Result", ""), tags, notify)
    reason = tags.get("Termination", "").lower().removesuffix(" forfeit")
    if result and reason in _REASONS:
        del tags["Termination"]
        return replace(result, reason=reason)
    return result


def _write_result(record: GameRecord) -> str:
    result = record.result
    if result is None:
        kept = record.tags.get("Result", "")
        return kept if kept in _WINNERS else "*"
    margin = result.black_margin
    if margin is not None:
        return f"{(64 + margin) // 2}-{(64 - margin) // 2}"
    return next((text for text, winner in _WINNERS.items() if winner is result.winner), "1/2-1/2")


def _write_fen(board: Board) -> str:
    cells = str(board).translate(str.maketrans("XO", "pP"))
    rows = "/".join(cells[first : first + 8] for first in range(56, -1, -8))
    layout = re.sub("-+", lambda run: str(len(run[0])), rows)
    return f"{layout} {board.turn.value[0].lower()} - - 0 1"


def _line(node: Node, slot: int, renumber: bool) -> list[str]:
    """The words for all that follows `node`. Black has the even slots, and passes fill slots."""
    words = []
    while node.children:
        main, *variations = node.children
        words += _move(main, slot, renumber)
        for variation in variations:
            inner = _move(variation, slot, True) + _line(variation, slot + 1, False)
            inner[0] = f"({inner[0]}"
            inner[-1] += ")"
            words += inner
        node, slot, renumber = main, slot + 1, bool(variations or main.annotated)
    return words


def _move(node: Node, slot: int, renumber: bool) -> list[str]:
    name = "--" if node.move is None or node.move == PASS else move_name(node.move)
    if slot % 2 == 0 or renumber:
        name = f"{slot // 2 + 1}{'...' if slot % 2 else '.'} {name}"
    remarks = _remarks(node)
    if remarks and remarks[0][0] in "!?":
        name += remarks.pop(0)
    return [name, *remarks]


def _remarks(node: Node) -> list[str]:
    """Its marks, its figures and its comment."""
    comments = [re.sub(r"[\\}]|(?<=\n)\[|\[(?=%)", r"\\\g<0>", node.comment)]
    if node.notes != NO_NOTES:
        figures = ((name, getattr(node.notes, field)) for name, field in _FIGURES.items())
        comments.insert(0, " ".join(_command(name, it) for name, it in figures if it is not None))
    return [*node.notes.marks, *(f"{{{comment}}}" for comment in comments if comment)]


def _command(name: str, figure: Decimal) -> str:
    if name == "eval" or figure < 0:
        return f"[%{name} {figure:f}]"
    minutes, seconds = divmod(figure, 60)
    return f"[%{name} {minutes // 60}:{minutes % 60:02}:{'0' * (seconds < 10)}{seconds:f}]"


def _escape(value: str) -> str:
    return re.sub(r'[\\"]', r"\\\g<0>", value).replace("\n", r"\n").replace("\r", r"\r")


def _wrap(words: list[str]) -> str:
    """Break lines between words only, since a comment must keep its own spacing."""
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < _LINE_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)
