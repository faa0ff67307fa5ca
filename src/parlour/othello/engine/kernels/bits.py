"""Single processor instructions on 64-bit words."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types

from parlour.othello.engine.kernels import compiler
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
    """The number of the lowest set bit, or 64 if there is none."""
    return builder.cttz(word, ir.IntType(1)(False))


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
    if compiler.for_webassembly:
        return builder.xor(builder.mul(first, second), _high_product(builder, first, second))
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(first, wide), builder.zext(second, wide))
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), _WORD)


def _high_product(builder: Any, first: Any, second: Any) -> Any:
    """The upper 64 bits, by long multiplication of 32-bit halves."""

    def halves(word: Any) -> tuple[Any, Any]:
        return builder.lshr(word, _WORD(32)), builder.and_(word, _WORD(0xFFFFFFFF))

    def product_plus(left: Any, right: Any, carry: Any) -> Any:
        return builder.add(builder.mul(left, right), carry)

    (first_high, first_low), (second_high, second_low) = halves(first), halves(second)
    carry, _ = halves(builder.mul(first_low, second_low))
    # Hidden from LLVM, which would make this a call to a 128-bit multiply that browsers lack.
    carry = builder.asm(ir.FunctionType(_WORD, [_WORD]), "", "=r,0", [carry], side_effect=False)
    upper_carry, middle = halves(product_plus(first_high, second_low, carry))
    last_carry, _ = halves(product_plus(first_low, second_high, middle))
    return product_plus(first_high, second_high, builder.add(upper_carry, last_carry))
