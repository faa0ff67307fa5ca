"""Many Othello games at once, on the engine's move generation.

These are compiled on first use, in a second or two, and cached beside the engine's kernels. They
need none of its search, and the engine needs none of them.
"""

from parlour.othello.board import PASS
from parlour.othello.engine.kernels.compiler import entry_point
from parlour.othello.engine.kernels.lines import flips, legal_moves
from parlour.othello.engine.kernels.memory import Array
from parlour.othello.engine.kernels.moves import final_margin


@entry_point
def first_illegal(own: Array, other: Array, is_over: Array, actions: Array) -> int:
    """The number of the first unfinished game that cannot take its action, or -1."""
    for game in range(len(actions)):
        action, moves = actions[game], legal_moves(own[game], other[game])
        is_legal = 0 <= action < PASS and moves >> action & 1 if moves else action == PASS
        if not (is_legal or is_over[game]):
            return game
    return -1


@entry_point
def play(own: Array, other: Array, is_over: Array, actions: Array, margins: Array) -> None:
    """Play a legal action in each unfinished game. If that ends it, write the mover's margin."""
    for game in range(len(actions)):
        if is_over[game]:
            continue
        mover, waiter, action = own[game], other[game], actions[game]
        if action != PASS:
            flipped = flips(mover, waiter, action)
            mover, waiter = mover | flipped | 1 << action, waiter ^ flipped
        own[game], other[game] = waiter, mover
        if not (legal_moves(waiter, mover) or legal_moves(mover, waiter)):
            is_over[game], margins[game] = True, final_margin(mover, waiter)


@entry_point
def observe(own: Array, other: Array, planes: Array, masks: Array) -> None:
    """Fill a row of `planes` with both sides' discs, square by square, and a row of `masks`."""
    for game in range(len(own)):
        mover, waiter = own[game], other[game]
        moves = legal_moves(mover, waiter)
        for square in range(64):
            planes[game, 2 * square] = mover >> square & 1
            planes[game, 2 * square + 1] = waiter >> square & 1
        for square in range(64):
            masks[game, square] = moves >> square & 1
        masks[game, PASS] = moves == 0 and legal_moves(waiter, mover) != 0
