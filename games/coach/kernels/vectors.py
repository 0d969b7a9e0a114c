"""Rows of numbers as single values, which LLVM keeps in whatever vector registers there are.

Nothing here may be reordered or fused, so every machine gets the same sums. Rows may also be
bytes, which take a quarter of the room in the processor's cache and are summed as whole numbers.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Rows = NDArray[Any]
Vector = Any

WIDTH = 32
_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_BYTES, _SHORTS = ir.VectorType(ir.IntType(8), WIDTH), ir.VectorType(ir.IntType(16), WIDTH)
_ZERO = ir.Constant(_ROW, [0.0] * WIDTH)
_LINE = 64  # bytes in a cache line


class _VectorType(types.Type):
    pass


_VECTOR, _WHOLE = _VectorType("CoachFloats"), _VectorType("CoachShorts")


def _model(owner: Any, kind: Any) -> Any:
    return cast(Any, models).PrimitiveModel(owner, kind, _ROW if kind == _VECTOR else _SHORTS)


register_model(_VectorType)(_model)


def aligned(size: int, kind: type) -> Rows:
    """Zeros, placed so that no vector straddles two cache lines."""
    room: Rows = np.zeros(size + _LINE, kind)
    return room[-room.ctypes.data % _LINE // room.itemsize :][:size]


def floats(size: int) -> Floats:
    return aligned(size, np.float32)


def _address(context: Any, builder: Any, signature: Any, args: Any, row: Any = _ROW) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), row.as_pointer())


def _lanes(order: list[int]) -> Any:
    return ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)


def _load(_typing: Any, array: Any, _at: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4, typ=_ROW)

    def emit_bytes(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = _address(context, builder, signature, args, _BYTES)
        return builder.sext(builder.load(address, align=1, typ=_BYTES), _SHORTS)

    if array.dtype == types.int8:
        return _WHOLE(array, types.int64), emit_bytes
    return _VECTOR(array, types.int64), emit


def _as_floats(_typing: Any, vector: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return args[0] if vector == _VECTOR else builder.sitofp(args[0], _ROW)

    return _VECTOR(vector), emit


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
    def typed(_typing: Any, kind: Any, _right: Any) -> Any:
        return kind(kind, kind), lambda _, builder, __, args: operation(builder, *args)

    return intrinsic(typed)


load = cast(Callable[[Rows, int], Vector], intrinsic(_load))
as_floats = cast(Callable[[Vector], Vector], intrinsic(_as_floats))
store = cast(Callable[[Floats, int, Vector], None], intrinsic(_store))
spread = cast(Callable[[Any], Vector], intrinsic(_spread))
total = cast(Callable[[Vector], float], intrinsic(_total))
plus = _lane_by_lane(
    lambda builder, left, right: (builder.fadd if left.type == _ROW else builder.add)(left, right)
)
times = _lane_by_lane(lambda builder, left, right: builder.fmul(left, right))
where_positive = _lane_by_lane(
    lambda builder, test, kept: builder.select(builder.fcmp_ordered(">", test, _ZERO), kept, _ZERO)
)
"""The second vector where the first is above zero, and zero elsewhere."""
