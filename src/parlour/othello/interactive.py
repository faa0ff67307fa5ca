"""Seeds, undo and announcements, for a game with a person in it."""

from collections.abc import Collection, Iterable

from parlour.othello.board import PASS, Board, Colour, Move, move_name
from parlour.othello.game import Game
from parlour.support.translation import _


def seat_seed(seed: int | None, colour: Colour) -> int | None:
    """A seed for each side from the game's one, so that two random players do not move alike."""
    return None if seed is None else 2 * seed + (colour is Colour.WHITE)


def take_back(game: Game, humans: Collection[Colour]) -> Game | None:
    """The game before the last move that one of `humans` chose, or None if there is none."""
    for ply in reversed(range(len(game.moves))):
        if game.moves[ply] != PASS and game.boards[ply].turn in humans:
            return game.until(ply)
    return None


def colour_name(colour: Colour) -> str:
    return _("Black") if colour is Colour.BLACK else _("White")


def shown_moves(moves: Iterable[Move]) -> str:
    """`f5 pass d6`"""
    return " ".join(_("pass") if move == PASS else move_name(move) for move in moves)


def describe_pass(colour: Colour) -> str:
    return _("{colour} has no move and passes.").format(colour=colour_name(colour))


def describe_result(board: Board) -> str:
    """`Black wins 40-24.`, with the empty squares counted for the winner."""
    margin = board.final_margin(Colour.BLACK)
    if margin == 0:
        return _("A draw, 32-32.")
    if board.empties:
        words = _("{colour} wins {most}-{least}, counting the empty squares.")
    else:
        words = _("{colour} wins {most}-{least}.")
    winner, lead = Colour.BLACK if margin > 0 else Colour.WHITE, abs(margin) // 2
    return words.format(colour=colour_name(winner), most=32 + lead, least=32 - lead)
