"""Rows of 64 floats as single values, for compiled code.

Numba's own loops pass through memory at every step; a row stays in vector registers, which makes
a network about a third faster. Each element is rounded as a plain loop would round it.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types

from engine.compiled import Floats

ROW = 64
_CACHE_LINE = 64  # bytes
_numba: Any = extending  # its annotations do not describe how compiled code calls these
_VECTOR = ir.VectorType(ir.FloatType(), ROW)
_ZERO = ir.Constant(_VECTOR, None)
_LANE = ir.IntType(32)


class _Row(types.Type):
    def __init__(self) -> None:
        super().__init__("Row")


_row = _Row()
_numba.register_model(_Row)(
    lambda models, kind: _numba.models.PrimitiveModel(models, kind, _VECTOR)
)


def aligned(array: Floats) -> Floats:
    """A copy that starts on a cache line, so that no row straddles more lines than it must."""
    room = np.empty(array.size + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    room[start : start + array.size] = array.ravel()
    return room[start : start + array.size].reshape(array.shape)


def _intrinsic(definition: Any) -> Any:
    return _numba.intrinsic(definition)


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_LANE, len(lanes))(lanes))


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), _VECTOR.as_pointer())


def _is_flat(array: Any) -> bool:
    return bool(array.layout == "C" and array.dtype == types.float32)


@_intrinsic
def load(_: Any, array: Any, at: Any) -> Any:
    """The row that starts at element `at` of the flattened array."""

    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=4)

    return (_row(array, types.int64), code) if _is_flat(array) else None


@_intrinsic
def store(_: Any, array: Any, at: Any, row: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return (types.void(array, types.int64, _row), code) if _is_flat(array) else None


@_intrinsic
def filled(_: Any, number: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _lanes(builder, builder.insert_element(_ZERO, values[0], _LANE(0)), [0] * ROW)

    return _row(types.float32), code


@_intrinsic
def where_positive(_: Any, test: Any, row: Any) -> Any:
    """`row`, with 0 wherever `test` is not above 0."""

    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], _ZERO), values[1], _ZERO)

    return _row(_row, _row), code


@_intrinsic
def total(_: Any, row: Any) -> Any:
    """Sums by halves down to eight, then in order: the same on every processor."""

    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector, result = values[0], ir.FloatType()(0)
        for half in (32, 16, 8):
            low, high = (_lanes(builder, vector, [*range(at, at + half)]) for at in (0, half))
            vector = builder.fadd(low, high)
        for lane in range(8):
            result = builder.fadd(result, builder.extract_element(vector, _LANE(lane)))
        return result

    return types.float32(_row), code


def _define(operation: Any, instruction: str) -> None:
    _numba.type_callable(operation)(lambda _: lambda a, b: _row if a == b == _row else None)
    _numba.lower_builtin(operation, _Row, _Row)(
        lambda context, builder, signature, values: getattr(builder, instruction)(*values)
    )


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.mul, "fmul")
