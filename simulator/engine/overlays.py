"""A record's memory as a ctypes structure, which plain Python reads many times faster."""

import ctypes
from functools import cache
from typing import Any, TypeVar, cast

import numpy as np

from simulator.engine.records import Record, layout

R = TypeVar("R", bound=Record)


def overlay(record: R) -> R:
    """It has the same fields and the same memory, so what one writes the other reads."""
    source = cast(Any, record)
    return cast(R, _structure(source.dtype).from_buffer(source.base))


def overlay_class(kind: type) -> Any:
    return _structure(layout(kind))


@cache
def _structure(dtype: np.dtype[Any]) -> Any:
    if dtype.subdtype:
        item, shape = dtype.subdtype
        row = _structure(item) * shape[-1]
        return row if len(shape) == 1 else _grid(row, shape[0])
    if dtype.names is None:
        return np.ctypeslib.as_ctypes_type(dtype)
    fields = [(name, _structure(dtype[name])) for name in dtype.names]
    return type("Overlay", (ctypes.Structure,), {"_fields_": fields})


def _grid(row: Any, rows: int) -> Any:
    """ctypes has arrays of arrays, where kernels write `grid[row, column]`."""
    arrays = row * rows
    row_of = arrays.__getitem__

    def read(grid: Any, place: tuple[int, int]) -> Any:
        return row_of(grid, place[0])[place[1]]

    def write(grid: Any, place: tuple[int, int], value: Any) -> None:
        row_of(grid, place[0])[place[1]] = value

    return type("Grid", (arrays,), {"__getitem__": read, "__setitem__": write})
