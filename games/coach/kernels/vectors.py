"""Rows of floats as single values, which LLVM keeps in whatever vector registers there are.

Nothing here may be reordered or fused, so every machine gets the same sums.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Vector = Any

WIDTH = 32
_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_ZERO = ir.Constant(_ROW, [0.0] * WIDTH)
_LINE = 64  # bytes in a cache line


class _VectorType(types.Type):
    pass


_VECTOR = _VectorType("CoachVector")
register_model(_VectorType)(partial(models.PrimitiveModel, be_type=_ROW))


def floats(size: int) -> Floats:
    """Zeros, placed so that no vector straddles two cache lines."""
    room = np.zeros(size + _LINE, np.float32)
    return room[-room.ctypes.data % _LINE // room.itemsize :][:size]


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), _ROW.as_pointer())


def _lanes(order: list[int]) -> Any:
    return ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)


def _load(_typing: Any, array: Any, _at: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4, typ=_ROW)

    return _VECTOR(array, types.int64), emit


def _store(_typing: Any, array: Any, _at: Any, _vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=4)

    return types.void(array, types.int64, _VECTOR), emit


def _spread(_typing: Any, _number: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(_ZERO, args[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, _ZERO, _lanes([0] * WIDTH))

    return _VECTOR(types.float32), emit


def _total(_typing: Any, _vector: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        rest, size = args[0], WIDTH
        while size := size // 2:
            halves = (_lanes(list(range(at, at + size))) for at in (0, size))
            rest = builder.fadd(*(builder.shuffle_vector(rest, rest, half) for half in halves))
        return builder.extract_element(rest, ir.IntType(32)(0))

    return types.float32(_VECTOR), emit


def _lane_by_lane(operation: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(_typing: Any, _left: Any, _right: Any) -> Any:
        return _VECTOR(_VECTOR, _VECTOR), lambda _, builder, __, args: operation(builder, *args)

    return intrinsic(typed)


load = cast(Callable[[Floats, int], Vector], intrinsic(_load))
store = cast(Callable[[Floats, int, Vector], None], intrinsic(_store))
spread = cast(Callable[[Any], Vector], intrinsic(_spread))
total = cast(Callable[[Vector], float], intrinsic(_total))
plus = _lane_by_lane(lambda builder, left, right: builder.fadd(left, right))
times = _lane_by_lane(lambda builder, left, right: builder.fmul(left, right))
where_positive = _lane_by_lane(
    lambda builder, test, kept: builder.select(builder.fcmp_ordered(">", test, _ZERO), kept, _ZERO)
)
"""The second vector where the first is above zero, and zero elsewhere."""
