"""The decorators that turn Python functions into kernels, and classes into memory layouts."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.caching import FunctionCache
from numba.core.registry import CPUDispatcher
from numba.extending import intrinsic

from parlour.othello.engine.kernel_cache import kernel_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, and counting references to their arguments would halve their speed.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

for_webassembly = False
"""Set before compiling for a browser, where a few instructions need another form."""

KERNELS: list[Any] = []
"""Every function that is compiled on its own; the first compile counts them off."""


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    """Compiles one version of a function, where Numba would make one for each constant argument."""

    def get_call_template(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        general = [
            types.int64 if isinstance(argument, types.Integer) else types.unliteral(argument)
            for argument in arguments
        ]
        return super().get_call_template(tuple(general), keywords)


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """Loads machine code without first importing the whole compiler, a third of start-up time."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def _compiled(function: Function, **options: bool) -> Function:
    KERNELS.append(_Kernel(function, targetoptions=_OPTIONS | options))
    return cast(Function, KERNELS[-1])


def kernel(function: Function) -> Function:
    """A function that only other kernels call."""
    # Left unsaid, `forceinline` is inherited from the first caller.
    return _compiled(function, no_cpython_wrapper=True, forceinline=False)


def inline_kernel(function: Function) -> Function:
    """A kernel so small or so hot that each caller gets a copy."""
    return _compiled(function, no_cpython_wrapper=True, forceinline=True)


def recursive_step(function: Function) -> Function:
    """Part of a recursive kernel, pasted into it: Numba cannot cache mutual recursion.

    A recursive call must not pass a constant, which Numba would take for another signature.
    """
    return cast(Function, numba.njit(function, inline="always"))


def entry_point(function: Function) -> Function:
    """A kernel that Python calls. It is cached on disk and releases the interpreter lock."""
    compiled = _compiled(function, nogil=True)
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(kernel_folder())
    try:
        cast(Any, compiled)._cache = _QuickCache(function)
    finally:
        numba.config.CACHE_DIR = users_folder
    return compiled


def instruction(typer: Callable[..., Any]) -> Callable[..., Any]:
    """A function written in LLVM's own terms, for what Python has no word for.

    `typer` takes the argument types and returns a signature and the function that emits the code.
    """
    return cast(Callable[..., Any], intrinsic(prefer_literal=True)(typer))


def call_outside(builder: Any, name: str, *arguments: Any) -> None:
    """Emit a call to a function, without a result, that is not part of the kernels."""
    signature = ir.FunctionType(ir.VoidType(), [value.type for value in arguments])
    builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def layout(record: type) -> np.dtype[np.void]:
    """The memory layout of a class whose fields are `int` or `Annotated[Array, dtype, shape]`."""
    fields = [
        (name, *get_args(hint)[1:]) if get_origin(hint) is Annotated else (name, np.int64)
        for name, hint in get_type_hints(record, include_extras=True).items()
    ]
    return np.dtype(fields, align=True)
