"""A vector type for kernels: a few numbers, the lanes, that one instruction works on together.

Vectors take Python's operators lane by lane, and a plain number stands for itself in every lane.
LLVM turns them into whatever the processor has: AVX-512, AVX2, NEON or ordinary arithmetic.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from parlour.othello.engine.kernels import compiler
from parlour.othello.engine.kernels.compiler import instruction

Vector: TypeAlias = Any

_INDEX = ir.IntType(32)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, lane: Any, count: int) -> None:
        self.lane, self.count = lane, count
        super().__init__(name=f"Vector({lane}, {count})")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _VectorType) -> None:
        lane = manager.lookup(vector.lane).get_value_type()
        super().__init__(manager, vector, ir.VectorType(lane, vector.count))


def _as_vector(context: Any, builder: Any, value: Any, given: Any, vector: _VectorType) -> Any:
    if isinstance(given, _VectorType):
        return value
    blank = context.get_value_type(vector)(None)
    lane = context.cast(builder, value, given, vector.lane)
    first_lane_everywhere = ir.VectorType(_INDEX, vector.count)(None)
    in_first_lane = builder.insert_element(blank, lane, _INDEX(0))
    return builder.shuffle_vector(in_first_lane, blank, first_lane_everywhere)


def _is_split(value: Any) -> bool:
    """WebAssembly cannot shift each lane by its own amount, so bitboards go one lane at a time."""
    return compiler.for_webassembly and value.type == ir.VectorType(ir.IntType(64), 4)


def _lanes(builder: Any, value: Any) -> list[Any]:
    return [builder.extract_element(value, _INDEX(lane)) for lane in range(value.type.count)]


def _on_each_lane(builder: Any, operation: Callable[..., Any], *operands: Any) -> Any:
    if not _is_split(operands[0]):
        return operation(builder, *operands)
    result = operands[0].type(None)
    for lane, values in enumerate(zip(*(_lanes(builder, it) for it in operands), strict=True)):
        result = builder.insert_element(result, operation(builder, *values), _INDEX(lane))
    return result


def _lanewise(on_integers: Callable[..., Any], on_floats: Any = None) -> Callable[..., Any]:
    """Emit one operation on two vectors, or on a vector and a number."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = signature.return_type
        operands = [
            _as_vector(context, builder, value, given, vector)
            for value, given in zip(values, signature.args, strict=True)
        ]
        is_float = isinstance(vector.lane, types.Float)
        return _on_each_lane(builder, on_floats if is_float else on_integers, *operands)

    return emit


def _vector_among(left: Any, right: Any) -> _VectorType | None:
    return next((it for it in (left, right) if isinstance(it, _VectorType)), None)


def _define_operator(name: str, emit: Callable[..., Any]) -> None:
    for function in (getattr(operator, f"__{name}__"), getattr(operator, f"__i{name}__")):
        type_callable(function)(lambda _context: _vector_among)
        lower_builtin(function, _VectorType, _VectorType)(emit)
        lower_builtin(function, _VectorType, types.Number)(emit)
        lower_builtin(function, types.Number, _VectorType)(emit)


_Builder = ir.IRBuilder
_define_operator("add", _lanewise(_Builder.add, _Builder.fadd))
_define_operator("sub", _lanewise(_Builder.sub, _Builder.fsub))
_define_operator("mul", _lanewise(_Builder.mul, _Builder.fmul))
_define_operator("and", _lanewise(_Builder.and_))
_define_operator("or", _lanewise(_Builder.or_))
_define_operator("xor", _lanewise(_Builder.xor))
_define_operator("lshift", _lanewise(_Builder.shl))
_define_operator("rshift", _lanewise(_Builder.lshr))  # fills with zeros

type_callable(operator.invert)(lambda _context: lambda vector: _vector_among(vector, None))
lower_builtin(operator.invert, _VectorType)(
    lambda _c, builder, _s, values: _on_each_lane(builder, _Builder.not_, *values)
)


@instruction
def zeros(_context: Any, count: Any, dtype: Any) -> Any:
    """A constant `count` of lanes, all zero."""
    vector = _VectorType(dtype.instance_type, count.literal_value)
    return vector(count, dtype), lambda context, *_: context.get_value_type(vector)(None)


def _keep_where(relation: str) -> Callable[[Vector, Vector], Vector]:
    def typer(_context: Any, vector: _VectorType, tests: _VectorType) -> Any:
        def keep(builder: Any, value: Any, test: Any) -> Any:
            is_float = isinstance(vector.lane, types.Float)
            compare = builder.fcmp_ordered if is_float else builder.icmp_signed
            zero = value.type(None)
            return builder.select(compare(relation, test, zero), value, zero)

        return vector(vector, tests), lambda _c, builder, _s, it: _on_each_lane(builder, keep, *it)

    return instruction(typer)


where_nonzero = _keep_where("!=")
"""Of (values, tests): `values` in the lanes where `tests` is not zero, and zero elsewhere."""

where_positive = _keep_where(">")
"""Of (values, tests): `values` in the lanes where `tests` is above zero, and zero elsewhere."""


def _call_llvm(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    vector = next(value.type for value in arguments if isinstance(value.type, ir.VectorType))
    function = cgutils.get_or_insert_function(
        builder.module,
        ir.FunctionType(result, [value.type for value in arguments]),
        f"llvm.{name}.v{vector.count}{vector.element.intrinsic_name}",
    )
    return builder.call(function, arguments)


def _reduction(operation: str) -> Callable[[Vector], Any]:
    def typer(_context: Any, vector: _VectorType) -> Any:
        is_float = isinstance(vector.lane, types.Float)
        result = vector.lane if is_float else types.int64

        def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            lane = values[0].type.element
            if _is_split(values[0]):
                combine = getattr(builder, operation if operation == "add" else f"{operation}_")
                return functools.reduce(combine, _lanes(builder, values[0]))
            if not is_float:
                value = _call_llvm(builder, f"vector.reduce.{operation}", lane, *values)
                return context.cast(builder, value, vector.lane, result)
            value = _call_llvm(builder, f"vector.reduce.f{operation}", lane, lane(0), *values)
            value.fastmath.add("reassoc")  # in any order, or the lanes are added one by one
            return value

        return result(vector), emit

    return instruction(typer)


union_of_lanes: Callable[[Vector], int] = _reduction("or")
sum_of_lanes = _reduction("add")
highest_lane: Callable[[Vector], int] = _reduction("umax")


@instruction
def lanes_of(_context: Any, vector: _VectorType) -> Any:
    """The lanes as a tuple."""
    numbers = types.UniTuple(vector.lane, vector.count)

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return context.make_tuple(builder, numbers, _lanes(builder, values[0]))

    return numbers(vector), emit


@instruction
def has_leading_zeros(_context: Any) -> Any:
    """Whether `leading_zeros` is quick on this processor. A constant, so it costs nothing."""

    def emit(context: Any, *_: Any) -> Any:
        _triple, _name, features = context.codegen().magic_tuple()
        return cgutils.bool_t("+avx512cd" in features)

    return types.boolean(), emit


@instruction
def leading_zeros(_context: Any, vector: _VectorType) -> Any:
    """How many bits lie above the highest set bit of each lane, which must have one."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return _call_llvm(builder, "ctlz", values[0].type, *values, cgutils.true_bit)

    return vector(vector), emit


def _shuffled_bytes(builder: Any, pair: Any, order: list[int]) -> Any:
    as_bytes = builder.bitcast(pair, ir.VectorType(ir.IntType(8), 16))
    shuffled = builder.shuffle_vector(as_bytes, as_bytes, ir.VectorType(_INDEX, 16)(order))
    return builder.bitcast(shuffled, pair.type)


@instruction
def mirrored_pair(_context: Any, bitboard: Any) -> Any:
    """Two lanes: a bitboard, and the same upside down."""
    pair = _VectorType(types.int64, 2)

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        twice = _as_vector(context, builder, values[0], types.int64, pair)
        return _shuffled_bytes(builder, twice, [*range(8), *reversed(range(8, 16))])

    return pair(types.int64), emit


@instruction
def union_of_pair(_context: Any, pair: _VectorType) -> Any:
    """The squares in either lane of a mirrored pair, the right way up."""

    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        righted = _shuffled_bytes(builder, values[0], [*reversed(range(16))])
        return builder.extract_element(builder.or_(values[0], righted), _INDEX(0))

    return types.int64(pair), emit


@instruction
def joined(_context: Any, first: _VectorType, second: _VectorType) -> Any:
    """The lanes of one vector, and then those of another like it."""
    both = _VectorType(first.lane, 2 * first.count)
    order = ir.VectorType(_INDEX, both.count)(list(range(both.count)))
    return both(first, second), lambda _c, builder, _s, it: builder.shuffle_vector(*it, order)


@instruction
def widen(_context: Any, vector: _VectorType, dtype: Any) -> Any:
    """The same signed integers in larger lanes."""
    wide = _VectorType(dtype.instance_type, vector.count)

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.sext(values[0], context.get_value_type(wide))

    return wide(vector, dtype), emit


def _row_pointer(context: Any, builder: Any, table: Any, values: Any, vector: Any) -> Any:
    value, row = values[:2]
    if isinstance(table, types.Array):
        value = context.make_array(table)(context, builder, value).data
    start = builder.gep(value, [builder.mul(row, row.type(vector.count))], inbounds=True)
    return builder.bitcast(start, context.get_value_type(vector).as_pointer())


@instruction
def load(_context: Any, table: Any, row: Any, count: Any) -> Any:
    """One row of a contiguous table whose rows are a constant `count` wide."""
    vector = _VectorType(table.dtype, count.literal_value)

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.load(_row_pointer(context, builder, table, values, vector), align=1)

    return vector(table, types.int64, count), emit


@instruction
def store(_context: Any, table: Any, row: Any, vector: _VectorType) -> Any:
    """Write a vector where `load` would read it."""

    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        pointer = _row_pointer(context, builder, table, values, vector)
        builder.store(values[2], pointer, align=1)

    return types.void(table, types.int64, vector), emit
