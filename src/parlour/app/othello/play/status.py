"""Saying in words how a game stands."""

from collections.abc import Sequence

from parlour.app.othello.play.session import RESIGNATION, TIME, Session
from parlour.othello.board import PASS, Board, Move, move_name
from parlour.othello.board_picture import score_text
from parlour.othello.interactive import colour_name, describe_pass, describe_result, shown_moves
from parlour.othello.player import Choice
from parlour.othello.record import Result
from parlour.support.translation import _

_TRACEBACK_LINES = 7


def headline(session: Session) -> str:
    """Whose turn it is, or who has won."""
    humans, turn = session.humans, session.board.turn
    if result := session.result:
        if not result.winner:
            return _("A draw")
        if len(humans) == 1:
            return _("You win!") if result.winner in humans else _("You lose")
        return _("{colour} wins").format(colour=colour_name(result.winner))
    if session.failure:
        return _("{colour} needs another player").format(colour=colour_name(session.failure[0]))
    if turn not in humans:
        return _("{colour} is thinking…").format(colour=colour_name(turn))
    return _("Your move") if len(humans) == 1 else to_move(session.board)


def detail(session: Session) -> str:
    """How the game ended, a player's failure, a pass that a person may not have seen, or a move."""
    if result := session.result:
        return describe_ending(result, session.board)
    if session.failure:
        return brief_failure(session.failure[1])
    game, last = session.game, session.study.last_placed
    for ply in reversed(range(len(game.moves))[-2:]):
        if game.moves[ply] == PASS:
            return describe_pass(game.boards[ply].turn)
        if game.boards[ply].turn in session.humans:
            break
    if last.parent and last.move is not None:
        words = _("{colour} played {move}.")
        return words.format(colour=colour_name(last.parent.board.turn), move=move_name(last.move))
    return _("Trap a line of the other colour between two of yours.") if session.playable else ""


def describe_ending(result: Result, board: Board) -> str:
    if board.is_over() and not result.reason:
        return describe_result(board)
    if not result.winner:
        return _("A draw")
    endings = {RESIGNATION: _("{loser} resigned."), TIME: _("{loser} ran out of time.")}
    words = endings.get(result.reason, _("{winner} won."))
    return words.format(
        winner=colour_name(result.winner), loser=colour_name(result.winner.opponent)
    )


def brief_failure(message: str) -> str:
    """The first line and the end of any traceback, without carets, which need a fixed font."""
    first, *rest = message.split("\n")
    rest = [line for line in rest if line.strip(" ~^")]
    shown = rest if len(rest) <= _TRACEBACK_LINES else ["…", *rest[-_TRACEBACK_LINES:]]
    return "\n".join([first, *shown])


def why_not(board: Board, square: Move) -> str:
    """What keeps the side to move from playing on `square`."""
    if board.colour_at(square):
        return _("{square} is taken.").format(square=move_name(square))
    words = _("A disc on {square} would trap nothing between two of yours.")
    return words.format(square=move_name(square))


def to_move(board: Board) -> str:
    if board.is_over():
        return describe_result(board)
    return _("{colour} to move").format(colour=colour_name(board.turn))


def assessment(ranking: Sequence[Choice], analyst: str = "") -> str:
    """How the best move leaves the game, and how sure that is. `analyst` is an outside engine."""
    if not ranking:
        return ""
    best = ranking[0]
    if best.sign_only:
        words = _("{score}, proved")
    elif best.exact:
        words = _("{score}, exact")
    else:
        words = _("{score}, book") if best.book else _("{score}, depth {depth}")
    found = words.format(score=score_text(best), depth=best.depth)
    return f"{analyst}: {found}" if analyst else found


def best_line(ranking: Sequence[Choice]) -> str:
    moves = shown_moves(ranking[0].line) if ranking else ""
    return moves and _("Best line: {moves}").format(moves=moves)
