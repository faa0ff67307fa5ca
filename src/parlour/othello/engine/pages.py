"""Memory for large tables that are read at random."""

import contextlib
import mmap
import sys

import numpy as np
from numpy.typing import DTypeLike, NDArray

from parlour.errors import ParlourError

_HUGE_PAGE_BYTES = 2 << 20


def allocate(dtype: DTypeLike, count: int) -> NDArray[np.void]:
    """Zeroed, aligned, and on huge pages where the system has them: that saves most page walks."""
    size = np.dtype(dtype).itemsize * count
    pages = -(-size // _HUGE_PAGE_BYTES) + 1
    try:
        memory = mmap.mmap(-1, pages * _HUGE_PAGE_BYTES, access=mmap.ACCESS_COPY)
    except OSError as error:
        raise ParlourError(f"Cannot get {size >> 20} MiB of memory: {error.strerror}.") from error
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
    start = -np.frombuffer(memory, np.uint8).ctypes.data % _HUGE_PAGE_BYTES
    return np.frombuffer(memory, dtype, count, start)
