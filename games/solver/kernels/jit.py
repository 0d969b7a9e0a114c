"""How kernels are compiled, and the few operations on words that they all use."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

Words = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

_HERE = Path(__file__).parent
_SOURCES = sorted(_HERE.glob("*.py"))
_VERSION = zlib.crc32(b"".join(source.read_bytes() for source in _SOURCES))
# Kernels allocate nothing, so they can do without reference counts on their arrays.
_OPTIONS: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    # Numba would keep a cached kernel when only a file that it calls into has changed.
    function.__qualname__ += f"_{_VERSION:08x}"
    compiled = numba.njit(nogil=True, **_OPTIONS)(cast(Any, function))
    # With no folder to write to, every process compiles for itself.
    with suppress(RuntimeError):
        compiled.enable_caching()
    return cast(Function, compiled)


def inner(function: Function) -> Function:
    """Compile a function into the kernels that call it. From Python it stays as it is."""
    return register_jitable(**_OPTIONS)(function)


def _popcount(_context: Any, _word: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, _signature, args: builder.ctpop(args[0])


count = cast(Callable[[int], int], intrinsic(_popcount))


@inner
def lowest(word: int) -> int:
    """The index of the lowest set bit."""
    return count(~word & (word - 1))


@inner
def scramble(word: int) -> int:
    """A word that looks unrelated to this one, most of all in its high bits."""
    word = (word ^ word >> 31) * 0x2545_F491_4F6C_DD1D
    return (word ^ word >> 29) * 0x5851_F42D_4C95_7F2D


def words(size: int) -> Words:
    return np.zeros(size, np.int64)
