"""The words of PGN, as programs write them and as people type them, and where each game lies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from parlour.othello.formats.readers import MARK, MAX_GAME_CHARACTERS
from parlour.othello.formats.typed_text import PASS_WORD

Token: TypeAlias = re.Match[str]

_GAP = r"[ \t]*+"
_BEFORE_VALUE = rf"{_GAP}[:=]?{_GAP}"
_APOSTROPHE = r"(?<!\w)['\u2018]"
_QUOTED_START = rf"\[{_GAP}[A-Za-z0-9_]++{_BEFORE_VALUE}(?:[\"\u201c\u201d]|{_APOSTROPHE})"
# Without quotes, only a usual name tells a tag from a title in brackets.
_MAIN_NAMES = "black|white|event|result"
_OTHER_NAMES = "site|date|round|time|timecontrol|variant|termination|blackelo|whiteelo|fen"
_BARE_VALUE = r"(?!to (?:move|play))[^\s\[\]\"\u201c][^\[\]\n]*+"

TAG_START = re.compile(
    rf"{_QUOTED_START}|\[(?i:{_MAIN_NAMES})\b{_BEFORE_VALUE}{_BARE_VALUE}\]",
)
_SCORE = r"\d{1,2} ?[-\u2013:] ?\d{1,2}"
TOKEN = re.compile(
    rf"\[{_GAP}(?P<name>[A-Za-z0-9_]++){_BEFORE_VALUE}"
    r"(?:\"(?P<value>(?:\\.|[^\\\n])*?)\"|[\u201c\u201d](?P<curled>.*?)\u201d"
    rf"|{_APOSTROPHE}(?P<single>.*?)['\u2019]){_GAP}\]"
    rf"|\[{_GAP}(?P<bare_name>(?i:{_MAIN_NAMES}|{_OTHER_NAMES}))\b{_BEFORE_VALUE}"
    rf"(?P<bare>{_BARE_VALUE})\]"
    r"|(?P<broken>\[.*)"
    # A comment left open stops at the next game's tags.
    r"|\{(?P<comment>(?:[^}\\\n]++|\\.?|\n(?!\[\w+ \"))*+)(?P<closed>\})?"
    r"|(?:;|^[%#]|(?<!\S)//)(?P<remark>.*)"
    rf"|(?P<move>(?i:[a-h][1-8]|(?:{PASS_WORD})(?=[^a-z]|[a-h][1-8]|p[aps]|$))|--|@@@@)"
    rf"|(?P<result>1/2-1/2|\u00bd-\u00bd|{_SCORE}(?![\d.])|\({_SCORE}\)|\*)"
    r"|(?P<number>\d++\.*+)"
    rf"|(?P<mark>{MARK.pattern})|[.,\u2026\ufeff\x1a]"
    r"|(?P<other>[()]|[^\s\[{)]{1,20})",
    re.MULTILINE,
)
_FIRST_MOVE = re.compile(r"1\.\s*[a-h][1-8]", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")


def tag_name(token: Token) -> str | None:
    return token["name"] or token["bare_name"]


def is_comment(token: Token) -> bool:
    return token["comment"] is not None or token["remark"] is not None


@dataclass(slots=True)
class Span:
    """Where a game lies. It is `closed` while a result, and no later move, has been seen."""

    start: int
    end: int
    closed: bool = False
    _names: set[str] = field(default_factory=set)
    _in_moves: bool = False
    _depth: int = 0

    def stops_before(self, token: Token, previous: Token) -> bool:
        """Whether `token` is no part of this game. A score that moves follow is not its end."""
        text = token.string
        apart = bool(_BLANK_LINE.search(text, previous.end(), token.start()))
        if tag_name(token) or token["broken"]:
            return self._in_moves or self.closed or (apart and tag_name(token) in self._names)
        if not self.closed or self._depth:
            return False
        if token["number"]:
            return bool(_FIRST_MOVE.match(text, token.start()))
        if token["other"] or token["result"]:
            return text.find("\n", self.end, token.start()) >= 0
        return apart

    def take(self, token: Token) -> None:
        if name := tag_name(token):
            self._names.add(name)
        self._depth = max(0, self._depth + {"(": 1, ")": -1}.get(token[0], 0))
        if token["move"]:
            self._in_moves, self.closed = True, False
        elif token["result"] and not self._depth:
            self.closed = True
        # After a result, a number may as well begin the next game's title.
        if not (self.closed and token["number"]):
            self.end = token.end()


def game_spans(text: str) -> Iterator[Span]:
    span: Span | None = None
    previous: Token | None = None
    position = 0
    while token := TOKEN.search(text, position):
        if span and previous and span.stops_before(token, previous):
            yield span
            span = None
        if not span and _starts_game(token):
            span = Span(token.start(), token.end())
        position, previous = token.end(), token
        if span:
            span.take(token)
            if position - span.start > MAX_GAME_CHARACTERS:
                # It will be refused, so only the next game matters.
                following = TAG_START.search(text, position)
                position = span.end = following.start() if following else len(text)
                yield span
                span = None
    if span:
        yield span


def _starts_game(token: Token) -> bool:
    if token["broken"]:
        return bool(TAG_START.match(token[0])) or "]" not in token[0]
    return bool(tag_name(token) or _FIRST_MOVE.match(token.string, token.start()))
