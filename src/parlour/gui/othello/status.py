"""Saying in words how a session stands."""

from parlour.gui.othello.session import Session
from parlour.othello.board import PASS, move_name
from parlour.othello.table import describe_pass, describe_result


def headline(session: Session) -> str:
    """Whose turn it is, or the result."""
    board = session.game.board
    if board.is_over():
        return describe_result(board)
    if session.failure:
        return f"{board.turn.value} needs another player"
    if session.compiled_fraction is not None:
        return "Preparing the engine…"
    if board.turn not in session.humans:
        return f"{board.turn.value} is thinking…"
    return "Your move" if len(session.humans) == 1 else f"{board.turn.value} to move"


def announcement(session: Session) -> str:
    """A player's failure, or a pass that a person may not have seen yet."""
    if session.failure:
        return session.failure
    game = session.game
    for ply in reversed(range(len(game.moves))[-2:]):
        turn = game.boards[ply].turn
        if game.moves[ply] == PASS:
            return describe_pass(turn)
        if turn in session.humans:
            break
    return ""


def detail(session: Session) -> str:
    """The search's progress, or else the last move."""
    if session.compiled_fraction is not None:
        return "This happens once, and takes under a minute."
    thought, square = session.thought, session.game.last_square
    if thought and thought.depth:
        return f"Depth {thought.depth}, {thought.nodes:,} positions"
    if square is not None:
        return f"Last move: {move_name(square)}"
    return "Click a marked square, or use the arrow keys and Enter." if session.playable else ""
