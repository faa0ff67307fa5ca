"""Raw memory for kernels: pointers, records at an address, stack space and prefetching."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils

from parlour.othello.engine.kernels.compiler import call_outside, instruction, layout

Array: TypeAlias = Any
"""A NumPy array, or a pointer that is indexed like one. Nothing checks its bounds."""

Record = TypeVar("Record")

CACHE_LINE_BYTES = 64


def _at_address(pointer_type: Any) -> Callable[[int], Any]:
    def typer(_context: Any, address: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            return builder.inttoptr(values[0], context.get_value_type(pointer_type))

        return pointer_type(types.int64), emit

    return instruction(typer)


words_at: Callable[[int], Array] = _at_address(types.CPointer(types.int64))


def record_viewer(record: type[Record]) -> Callable[[int], Record]:
    """A kernel function that sees the memory at an address as a `record`."""
    return _at_address(numba.from_dtype(layout(record)))


@instruction
def on_stack(_context: Any, count: Any, dtype: Any) -> Any:
    """Room for a constant `count` of numbers, until the calling kernel returns."""

    def emit(context: Any, builder: Any, _signature: Any, _values: Any) -> Any:
        element = context.get_value_type(dtype.instance_type)
        room = cgutils.alloca_once(builder, element, size=count.literal_value)
        room.align = CACHE_LINE_BYTES
        return room

    return types.CPointer(dtype.instance_type)(count, dtype), emit


@instruction
def advanced(_context: Any, pointer: Any, count: Any) -> Any:
    """The pointer `count` elements further on."""
    return pointer(pointer, types.int64), lambda _c, builder, _s, it: builder.gep(it[0], it[1:])


@instruction
def prefetch(_context: Any, address: Any) -> Any:
    """Start loading a cache line that will soon be read."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> None:
        flag = ir.IntType(32)
        pointer = builder.inttoptr(values[0], cgutils.voidptr_t)
        for_reading, keep_close, is_data = flag(0), flag(3), flag(1)
        call_outside(builder, "llvm.prefetch.p0", pointer, for_reading, keep_close, is_data)

    return types.void(types.int64), emit
