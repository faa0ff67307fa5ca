"""Single processor instructions on 64-bit words."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types

from parlour.othello.engine.kernels.compiler import instruction

_WORD = ir.IntType(64)


def _on_one_word(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typer(_context: Any, word: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, words: emit(builder, *words)

    return instruction(typer)


def _on_two_words(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int, int], int]:
    def typer(_context: Any, first: Any, second: Any) -> Any:
        signature = types.int64(types.int64, types.int64)
        return signature, lambda _c, builder, _s, words: emit(builder, *words)

    return instruction(typer)


@_on_one_word
def count_bits(builder: Any, word: Any) -> Any:
    return builder.ctpop(word)


@_on_one_word
def first_square(builder: Any, word: Any) -> Any:
    """The number of the lowest set bit, which must exist."""
    return builder.cttz(word, ir.IntType(1)(True))


@_on_one_word
def without_first(builder: Any, word: Any) -> Any:
    """Subtracting one clears the lowest set bit, and sets only bits that the `and` clears again."""
    return builder.and_(word, builder.sub(word, _WORD(1)))


@_on_two_words
def shift_down(builder: Any, word: Any, places: Any) -> Any:
    """Like `>>`, but fills with zeros instead of the sign."""
    return builder.lshr(word, places)


@_on_two_words
def wrapping_product(builder: Any, first: Any, second: Any) -> Any:
    """The low 64 bits of the product. Numba's `*` lets the compiler assume no overflow."""
    return builder.mul(first, second)


@_on_two_words
def mix(builder: Any, first: Any, second: Any) -> Any:
    """Fold the 128-bit product in half, so that each bit depends on every bit of both words."""
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(first, wide), builder.zext(second, wide))
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), _WORD)
