"""The coach's kernels are compiled as the solver's are, and cached apart from them."""

import zlib
from pathlib import Path

from games.solver.kernels import jit
from games.solver.kernels.jit import Function

_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_VERSION = zlib.crc32(b"".join(source.read_bytes() for source in _SOURCES))


def kernel(function: Function) -> Function:
    function.__qualname__ += f"_{_VERSION:08x}"
    return jit.kernel(function)
