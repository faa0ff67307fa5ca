"""Saying in words how a session stands."""

from collections.abc import Sequence

from parlour.app.othello.play.session import Session
from parlour.app.othello.study.study import Study
from parlour.othello.board import PASS, Board, Move, move_name
from parlour.othello.board_picture import score_text
from parlour.othello.interactive import describe_pass, describe_result
from parlour.othello.player import Choice
from parlour.othello.record import GameRecord

_TRACEBACK_LINES = 7
_NOTICE_CHARACTERS = 400
_NOTICE_SECONDS, _SECONDS_PER_CHARACTER = 4.0, 0.12


def headline(session: Session, is_checking: bool = False) -> str:
    """Whose turn it is, or the result."""
    board = session.game.board
    if board.is_over():
        return describe_result(board)
    if loser := session.flagged:
        return f"{loser.opponent.value} wins on time."
    if loser := session.resigned:
        return f"{loser.value} resigned. {loser.opponent.value} wins."
    if session.failure:
        return f"{board.turn.value} needs another player"
    if session.compiled_fraction is not None:
        return "Preparing the engine…"
    if session.held:
        return "The coach is checking…" if is_checking else "Take that back?"
    if board.turn not in session.humans:
        return f"{board.turn.value} is thinking…"
    return "Your move" if len(session.humans) == 1 else f"{board.turn.value} to move"


def announcement(session: Session) -> str:
    """A player's failure, or a pass that a person may not have seen yet."""
    if session.failure:
        return brief_failure(session.failure)
    game = session.game
    if game.board.is_over():
        return ""
    for ply in reversed(range(len(game.moves))[-2:]):
        turn = game.boards[ply].turn
        if game.moves[ply] == PASS:
            return describe_pass(turn)
        if turn in session.humans:
            break
    return ""


def brief_failure(message: str) -> str:
    """The first line and the end of any traceback, without carets, which need a fixed font."""
    first, *rest = message.split("\n")
    rest = [line for line in rest if line.strip(" ~^")]
    shown = rest if len(rest) <= _TRACEBACK_LINES else ["…", *rest[-_TRACEBACK_LINES:]]
    return "\n".join([first, *shown])


def notice_of(text: str) -> tuple[str, float]:
    """As much of the text as a notice shows, and ample seconds to read that."""
    if len(text) > _NOTICE_CHARACTERS:
        text = f"{text[:_NOTICE_CHARACTERS]}…"
    return text, _NOTICE_SECONDS + _SECONDS_PER_CHARACTER * len(text)


def why_not(board: Board, square: Move, shows_dots: bool = True) -> str:
    """What keeps the side to move from playing on `square`."""
    advice = " Choose a square with a dot." if shows_dots else ""
    if board.colour_at(square):
        return f"{move_name(square)} is taken.{advice}"
    return (
        f"A disc on {move_name(square)} would trap no {board.turn.opponent.value.lower()} disc "
        f"between two of yours.{advice}"
    )


def detail(session: Session) -> str:
    """The search's progress, or else the last move."""
    thought, square = session.thought, session.study.last_placed.move
    if session.held:  # on a phone, the coach needs the room
        return ""
    if thought and thought.depth:
        return f"Depth {thought.depth}, {thought.nodes:,} positions"
    if square is not None:
        return f"Last move: {move_name(square)}"
    target = "marked square" if session.shows_dots else "square"
    return f"Click a {target}, or type its name, such as f5." if session.playable else ""


def assessment(board: Board, ranking: Sequence[Choice], analyst: str = "") -> str:
    """Who is to move, and how the best move leaves the game. `analyst` is an outside engine."""
    if board.is_over():
        return describe_result(board)
    if not ranking:
        return f"{board.turn.value} to move"
    best = ranking[0]
    certainty = "exact" if best.exact else "book" if best.book else f"depth {best.depth}"
    certainty = "proved" if best.sign_only else certainty
    source = f", by {analyst}" if analyst else ""
    return f"{board.turn.value} to move: {score_text(best)}, {certainty}{source}"


def standing(study: Study) -> str:
    """The latest move and whose turn it is, for someone who cannot see the board."""
    square, turn = study.last_placed.move, assessment(study.node.board, ())
    return turn if square is None else f"After {move_name(square)}: {turn}"


def best_line(ranking: Sequence[Choice]) -> str:
    return f"Best line: {' '.join(map(move_name, ranking[0].line))}" if ranking else ""


def title(record: GameRecord) -> str:
    """`Tamenori - Shaman, 36-28, World Championship 1995`, as far as any of that is known."""
    names = (record.black or "?", record.white or "?") if record.black or record.white else ()
    parts = (" - ".join(names), str(record.result or ""), f"{record.event} {record.date}".strip())
    return ", ".join(filter(None, parts))
