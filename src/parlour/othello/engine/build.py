"""Compile every entry point into the cache, printing "compiled N of M" on the way."""

from typing import Any

from numba.core import event

from parlour.othello.board import Board
from parlour.othello.engine.kernels.compiler import KERNELS
from parlour.othello.engine.kernels.moves import count_leaves
from parlour.othello.engine.team import Team
from parlour.othello.engine.weights import network_of


class _Counter(event.Listener):  # type: ignore[misc]
    def on_start(self, _event: Any) -> None:
        done = sum(bool(kernel.signatures) for kernel in KERNELS)
        print(f"compiled {done} of {len(KERNELS)}", flush=True)

    on_end = on_start


def build() -> None:
    board = Board()
    with event.install_listener("numba:compile", _Counter()):
        count_leaves(board.own, board.other, 1)
        Team(network_of({}), table_bytes=1 << 10).warm_up()


if __name__ == "__main__":
    build()
