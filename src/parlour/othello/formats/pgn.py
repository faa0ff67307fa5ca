"""The PGN-like records of PlayOK, FlyOrDie, Edax and WTHOR conversions. Black moves first."""

import re
from collections.abc import Iterator
from functools import partial

from parlour.othello.board import PASS, Board, Colour, NotationError, move_name, parse_move
from parlour.othello.formats.board_string import parse_board
from parlour.othello.formats.readers import (
    CUT_OFF,
    MAX_GAME_CHARACTERS,
    MAX_NESTING,
    TOO_DEEP,
    GameReader,
    Notify,
    add_comment,
    assume_start,
    check_between_games,
    check_length,
    unreadable_move,
)
from parlour.othello.formats.tags import adopt_tags, tags_of
from parlour.othello.record import GameRecord, Node, Result

_QUOTE = '["\u201c\u201d]'
TAG_START = re.compile(rf"\[[ \t]*+[A-Za-z0-9_]++[ \t]*+{_QUOTE}")

_TOKEN = re.compile(
    r"\[[ \t]*+(?P<name>[A-Za-z0-9_]++)[ \t]*+"
    r"(?:\"(?P<value>(?:\\.|[^\\\n])*?)\"|\u201c(?P<curled>.*?)\u201d)[ \t]*+\]"
    r"|(?P<broken>\[.*)"
    # A comment left open stops at the next game's tags.
    r"|\{(?P<comment>(?:[^}\\\n]++|\\.?|\n(?!\[\w+ \"))*+)(?P<closed>\})?"
    r"|;(?P<remark>.*)|^[%#].*"
    r"|(?P<move>(?i:[a-h][1-8]|pass|pa|ps)|--|@@@@)"
    r"|(?P<result>1/2-1/2|\u00bd-\u00bd|\d{1,2} ?[-\u2013] ?\d{1,2}(?![\d.])|\*)"
    r"|(?P<number>\d++\.*+)"
    r"|\$\d+|[!?.,\u2026\ufeff\x1a]"
    r"|(?P<other>[()]|[^\s\[]{1,20})",
    re.MULTILINE,
)
_FIRST_MOVE = re.compile(r"1\.\s*[a-h][1-8]", re.IGNORECASE)
_WINNERS = {"1-0": Colour.BLACK, "0-1": Colour.WHITE}
_REASONS = ("resignation", "time", "agreement")
_USUAL_TAGS = {name.lower(): name for name in ("Event", "Date", "Black", "White", "Result", "FEN")}
_LINE_WIDTH = 79


def game_readers(text: str, notify: Notify) -> Iterator[GameReader]:
    """A reader for each game. Titles above a game's tags are passed over."""
    position = 0
    for start, end, open_ended in _game_spans(text):
        check_between_games(text[position:start], notify)
        position = end
        yield partial(_read_record, text[start:end], open_ended)
    check_between_games(text[position:], notify)


def write_record(record: GameRecord) -> str:
    result = _write_result(record)
    reason = record.result.reason if record.result else ""
    ending = {"Result": result} | ({"Termination": reason} if reason else {})
    tags = dict.fromkeys(("Event", "Date", "Black", "White"), "?")
    tags |= tags_of(record, _read_result(record.tags | ending)) | ending
    if record.start != Board():
        tags["FEN"] = _write_fen(record.start)
    head = "".join(f'[{name} "{_escape(value)}"]\n' for name, value in tags.items())
    first_slot = 0 if record.start.turn is Colour.BLACK else 1
    words = [*_comment(record.root), *_line(record.root, first_slot, True), result]
    return f"{head}\n{_wrap(words)}\n"


def _game_spans(text: str) -> Iterator[tuple[int, int, bool]]:
    """Where each game starts and ends, and whether it is only the end of the text that ends it."""
    start: int | None = None
    names: set[str] = set()
    in_moves, position = False, 0
    while token := _TOKEN.search(text, position):
        position = token.end()
        is_tag = bool(token["name"] or (token["broken"] and (start is not None or _is_cut(token))))
        if is_tag and start is not None and (in_moves or token["name"] in names):
            yield start, token.start(), False
            start = None
        if start is None and (is_tag or _FIRST_MOVE.match(text, token.start())):
            start, names, in_moves = token.start(), set(), False
        if token["name"]:
            names.add(token["name"])
        in_moves = in_moves or bool(token["move"])
        if token["result"] and start is not None:
            yield start, token.end(), False
            start = None
        elif start is not None and position - start > MAX_GAME_CHARACTERS:
            # It will be refused, so only the next game matters.
            following = TAG_START.search(text, position)
            position = following.start() if following else len(text)
            yield start, position, False
            start = None
    if start is not None:
        yield start, len(text), True


def _is_cut(token: re.Match[str]) -> bool:
    return bool(TAG_START.match(token[0])) or "]" not in token[0]


def _read_record(text: str, open_ended: bool, notify: Notify) -> GameRecord:
    check_length(text)
    tokens = list(_TOKEN.finditer(text))
    last = tokens[-1]
    half_a_move = last["other"] and len(last[0]) == 1 and last[0].isalpha()
    if open_ended and (last["name"] or last["broken"] or last["number"] or half_a_move):
        raise NotationError(CUT_OFF)
    tags = dict(_read_tag(token) for token in tokens if token["name"])
    fen = tags.pop("FEN", None)
    record = GameRecord(Node(_read_fen(fen) if fen else Board()))
    _read_moves(tokens, record.root, None if fen else notify)
    if last["result"] and tags.get("Result", "*") in ("*", "?", ""):
        tags["Result"] = last[0]
    _adopt(record, tags, notify)
    stated = record.stated_result
    if open_ended and stated and not stated.reason and not record.finished:
        raise NotationError(f"{CUT_OFF} If it is whole, put the result after its moves.")
    return record


def _read_tag(token: re.Match[str]) -> tuple[str, str]:
    escapes = {"n": "\n", "r": "\r"}
    value = token["value"] or token["curled"] or ""
    value = re.sub(r'\\([\\"nr])', lambda found: escapes.get(found[1], found[1]), value)
    return _USUAL_TAGS.get(token["name"].lower(), token["name"]), value


def _read_moves(tokens: list[re.Match[str]], node: Node, notify_of_start: Notify | None) -> None:
    before: Node | None = None  # where the last move was played from, and a variation branches
    outer: list[tuple[Node | None, Node]] = []
    preface = ""  # a comment that opens a variation belongs to that variation's first move
    for token in tokens:
        if token["move"]:
            move = PASS if token[0] == "@@@@" else parse_move(token[0])
            if notify_of_start and not node.parent:
                assume_start(node, move, notify_of_start)
            before, node = node, node.add(move)
            add_comment(node, preface)
            preface = ""
        elif token["comment"] is not None or token["remark"]:
            if outer and not before:
                preface += _read_comment(token)
            else:
                add_comment(node, _read_comment(token))
        elif token[0] == "(" and before:
            if len(outer) == MAX_NESTING:
                raise NotationError(TOO_DEEP)
            outer.append((before, node))
            node = before
            before = None
        elif token[0] == ")" and outer:
            before, node = outer.pop()
        elif token["broken"]:
            raise NotationError(f'{token[0][:30]!r} is not a tag such as [Black "Name"].')
        elif token["other"]:
            if node.board.is_over() and not outer:
                return  # the next game's title
            raise unreadable_move(node, token[0])
    if outer:
        raise NotationError("A variation is cut off before its closing bracket.")


def _read_comment(token: re.Match[str]) -> str:
    if token["remark"]:
        return token["remark"].strip()
    if not token["closed"]:
        raise NotationError("A comment is cut off before its closing brace.")
    return re.sub(r"\\([\\}\[])", r"\1", token["comment"])


def _adopt(record: GameRecord, tags: dict[str, str], notify: Notify) -> None:
    result = _read_result(tags)
    if result is None and tags.get("Result") in _WINNERS and not record.finished:
        notify(f"FlyOrDie's {tags['Result']} does not say which colour won, so it is kept as text.")
    elif result or record.finished or tags.get("Result") in ("*", "?", ""):
        tags.pop("Result", None)
    if result and result.reason:
        del tags["Termination"]
    adopt_tags(record, tags, result)


def _read_result(tags: dict[str, str]) -> Result | None:
    text = tags.get("Result", "").replace(" ", "").replace("\u2013", "-")
    reason = tags.get("Termination", "").lower().removesuffix(" forfeit")
    reason = reason if reason in _REASONS else ""
    if text in _WINNERS:
        if "flyordie" in tags.get("Site", "").lower():
            return None
        return Result(_WINNERS[text], None, reason)
    if text in ("1/2-1/2", "\u00bd-\u00bd"):
        return Result.of(0, reason)
    discs = re.fullmatch(r"(\d\d?)-(\d\d?)", text)
    if discs and 0 < int(discs[1]) + int(discs[2]) <= 64:
        return Result.of(int(discs[1]) - int(discs[2]), reason)
    return None


def _write_result(record: GameRecord) -> str:
    result = record.result
    if result is None:
        kept = record.tags.get("Result", "")
        return kept if kept in _WINNERS else "*"
    margin = result.black_margin
    if margin is not None:
        return f"{(64 + margin) // 2}-{(64 - margin) // 2}"
    return next((text for text, winner in _WINNERS.items() if winner is result.winner), "1/2-1/2")


def _read_fen(text: str) -> Board:
    """Edax's FEN lists row 8 first, with `p` for Black and `P` for White."""
    if "/" not in text or not re.search("[pP2-8]", text):
        return parse_board(text)
    layout, side, *_ = [*text.split(), ""]
    rows = re.sub("[1-8]", lambda run: "-" * int(run[0]), layout[:80]).split("/")
    if list(map(len, rows)) != [8] * 8 or side not in ("b", "w"):
        raise NotationError("The FEN tag needs eight rows of eight squares, then b or w.")
    return parse_board("".join(reversed(rows)).translate(str.maketrans("pP", "XO")) + side)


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
        node, slot, renumber = main, slot + 1, bool(variations or main.comment)
    return words


def _move(node: Node, slot: int, renumber: bool) -> list[str]:
    name = "--" if node.move is None or node.move == PASS else move_name(node.move)
    if slot % 2 == 0 or renumber:
        name = f"{slot // 2 + 1}{'...' if slot % 2 else '.'} {name}"
    return [name, *_comment(node)]


def _comment(node: Node) -> list[str]:
    escaped = re.sub(r"[\\}]|(?<=\n)\[", r"\\\g<0>", node.comment)
    return [f"{{{escaped}}}"] if escaped else []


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
