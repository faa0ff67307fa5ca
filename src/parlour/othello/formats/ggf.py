"""GGF, the Generic Game Format: `(;GM[Othello]BO[8 ... *]B[F5]W[D6];)`."""

import re
from datetime import UTC, datetime
from decimal import Decimal

from parlour.othello.board import PASS, Board, Colour, Move, NotationError, move_name, parse_move
from parlour.othello.formats.board_string import parse_board
from parlour.othello.formats.properties import Dialect, Property, Tree, parse_tree, split_games
from parlour.othello.formats.readers import (
    COLOURS,
    RESIGNATIONS,
    Notify,
    Playback,
    read_figure,
    unheard,
    unreadable_move,
)
from parlour.othello.formats.tags import adopt_tags, read_result, tags_of
from parlour.othello.game import Game
from parlour.othello.record import GameRecord, MoveNotes, Node, Result
from parlour.support.translation import _

_REASONS = {"r": "resignation", "t": "time", "s": "agreement"}
_NUMBER = r"[+-]?\d{1,2}(?:\.\d*)?"
_RESULT = re.compile(rf"({_NUMBER})(?::([rts]))?")
# GGF has no escapes. Writing these characters as in a URL leaves the file readable by others.
_UNSAFE = re.compile(r"[\[\]\\\n\r]|;(?=\))|(?<=\();|%(?=[0-9A-F]{2})")
_ESCAPED = re.compile(r"%(5B|5C|5D|0A|0D|3B|25)")
_DIALECT = Dialect(
    prefix="GGF_",
    names={
        "PC": "Site",
        "EV": "Event",
        "DT": "Date",
        "PB": "Black",
        "PW": "White",
        "RB": "BlackElo",
        "RW": "WhiteElo",
    },
    structure=frozenset({"GM", "TY", "RE", "BO", "B", "W"}),
    escape=lambda text: _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", text),
    unescape=lambda text: _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text),
    lists_values=False,
    # NBoard refuses a game with a property that it does not know, or cannot parse. It skips CO.
    extra="CO",
    allowed=dict.fromkeys(("PC", "DT", "PB", "PW", "CO"), ".*")
    | dict.fromkeys(("RB", "RW", "KM"), r"[+-]?\d+(?:\.\d*)?")
    | dict.fromkeys(("TI", "TB", "TW", "KB", "KW"), r"[\d:/.,+Nn-]+"),
)


def is_ggf(tree: Tree) -> bool:
    """Whether the game is in GGF, which names its game where SGF numbers it."""
    root = dict(tree.nodes[0])
    if "GM" in root:
        return not root["GM"].strip().isdigit()
    flat = not tree.branches and not any(tree.nodes[1:])
    return "BO" in root or (flat and "FF" not in root)


def read_record(tree: Tree, notify: Notify) -> GameRecord:
    """Raises `NotationError` or `IllegalMoveError`."""
    if tree.branches:
        raise NotationError(_("A GGF game cannot have variations."))
    properties = [entry for node in tree.nodes for entry in node]
    values = {name: value.strip() for name, value in properties}
    _check_supported(values)
    record = GameRecord(Node(_start(values["BO"]) if "BO" in values else Board()))
    playback = Playback(notify, "BO" in values)
    _play(record.root, properties, playback)
    tags = _DIALECT.read_tags(properties, notify)
    if values.get("TY", "8") != "8":
        tags["GGF_TY"] = values["TY"]
    stated = values.get("RE", "")
    adopt_tags(record, tags, _read_result(stated, _komi(tags)) or read_result(stated, tags, notify))
    playback.finish(record)
    if re.fullmatch(r"\d{9,10}", record.date):
        record.date = f"{datetime.fromtimestamp(int(record.date), UTC):%Y-%m-%d %H:%M:%S} GMT"
    return record


def write_record(record: GameRecord) -> str:
    """The main line on one line of text, with its start and its passes."""
    komi = _komi(record.tags)
    result = _write_result(record.result, komi)
    tags = tags_of(record, _read_result(result, komi))
    kind = _DIALECT.escape(tags.pop("GGF_TY", "8"))
    start = str(record.start).replace("X", "*")
    moves = "".join(map(_write_move, record.root.line()[1:]))
    stated = f"RE[{result}]" if record.result else ""
    return f"(;GM[Othello]{_DIALECT.write_tags(tags)}TY[{kind}]{stated}BO[8 {start}]{moves};)"


def parse_ggf(text: str) -> Game:
    """The first game in `text`. Raises `NotationError` or `IllegalMoveError`."""
    first = next(split_games(text, unheard), "").strip()
    if not first.endswith(")"):
        raise NotationError(_("A GGF game must stand between (; and ;)."))
    return read_record(parse_tree(first), unheard).game


def write_ggf(game: Game) -> str:
    """A bare game, as it is sent to an engine."""
    record = GameRecord.of(game)
    record.tags["Site"] = "Parlour"
    return write_record(record)


def ggf_move_name(move: Move) -> str:
    """`F5` or `PA`, as GGF and the NBoard protocol write them."""
    return "PA" if move == PASS else move_name(move).upper()


def _check_supported(values: dict[str, str]) -> None:
    if values.get("GM", "othello").lower() not in ("othello", "reversi"):
        raise NotationError(
            _("This is a game of {text!r}, not of Othello.").format(text=values["GM"][:20])
        )
    for name in ("TY", "BO"):
        size = re.match(r"s?(\d{1,3})", values.get(name, ""))
        if size and size[1] != "8":
            raise NotationError(
                _("Only 8x8 boards are supported, not {size}x{size}.").format(size=size[1])
            )
    if re.fullmatch(r"[skr\d]*a[skr\d]*", values.get("TY", "")):
        raise NotationError(_("Games in which the fewest discs win are not supported."))


def _start(value: str) -> Board:
    return parse_board(value.removeprefix("8"))


def _play(node: Node, properties: list[Property], playback: Playback) -> None:
    for name, value in properties:
        if name not in COLOURS:
            continue
        word, evaluation, seconds = [*value.split("/", 2), "", ""][:3]
        if word.strip().lower() in RESIGNATIONS:
            playback.resign(node, COLOURS[name])
            continue
        try:
            move = parse_move(word)
        except NotationError:
            raise unreadable_move(node, value) from None
        before, node = node, playback.play(node, move, COLOURS[name])
        if node is not before and (evaluation or seconds):
            score, taken = (read_figure(it, playback.notify) for it in (evaluation, seconds))
            node.notes = MoveNotes(evaluation=_turned(score, node), seconds_taken=taken)


def _write_move(node: Node) -> str:
    assert node.move is not None
    figures = (_turned(node.notes.evaluation, node), node.notes.seconds_taken)
    fields = [ggf_move_name(node.move), *("" if it is None else f"{it:f}" for it in figures)]
    return f"{node.board.turn.opponent.value[0]}[{'/'.join(fields).rstrip('/')}]"


def _turned(evaluation: Decimal | None, node: Node) -> Decimal | None:
    """GGF's evaluations are for the mover, and a record's are for Black."""
    return -evaluation if evaluation and node.board.turn is Colour.BLACK else evaluation


def _komi(tags: dict[str, str]) -> float:
    """What RE has taken off Black's margin."""
    komi = tags.get("GGF_KM", "")
    return float(komi) if re.fullmatch(_NUMBER, komi) else 0.0


def _read_result(text: str, komi: float) -> Result | None:
    found = _RESULT.fullmatch(text)
    if not found:
        return None
    reason = _REASONS.get(found[2], "")
    margin = round(float(found[1]) + (0 if reason else komi))
    return Result.of(max(-64, min(64, margin)), reason)


def _write_result(result: Result | None, komi: float) -> str:
    if result is None:
        return "?"
    suffix = next((f":{key}" for key, reason in _REASONS.items() if reason == result.reason), "")
    margin = result.black_margin
    if margin is None:
        if not suffix:
            return "?"
        margin = {Colour.BLACK: 64, Colour.WHITE: -64, None: 0}[result.winner]
    return f"{margin - (0 if suffix else komi):+.3f}{suffix}"
