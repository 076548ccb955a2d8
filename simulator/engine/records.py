"""Records: one declaration that mypy reads as a class and NumPy lays out as a struct.

    class Seat(Record):
        life: int
        hand: Pile
        lands: Annotated[Array[Land], 60]

`new(Seat)` is then zeroed memory that Python and kernels both read as `seat.lands[0].tapped`.
"""

import ctypes
from functools import cache
from typing import (
    Annotated,
    Any,
    NewType,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import numpy as np

T = TypeVar("T")
R = TypeVar("R", bound="Record")

# One width of integer, so that each kernel compiles once and overflows nowhere with the JIT off.
_SCALARS: dict[type, type] = {bool: np.bool_, int: np.int64, float: np.float64}

# Stored narrow, to keep a state small, and read as any other int.
Int8 = Annotated[int, np.int8]
Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]


class Record:
    """Declares a layout; never instantiated. A field is an int, bool, float, Record, or an
    `Array` or `Grid` annotated with its size."""


class Array(Protocol[T]):
    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...


class Grid(Protocol[T]):
    def __getitem__(self, index: tuple[int, int], /) -> T: ...
    def __setitem__(self, index: tuple[int, int], value: T, /) -> None: ...


def new(kind: type[R]) -> R:
    """A record with every field zero."""
    return cast(R, np.zeros(1, layout(cast(type, kind))).view(np.recarray)[0])


def clone(record: R) -> R:
    """A copy that shares nothing, so that a thread can play on it."""
    source = np.asarray(record).reshape(1)
    copied = source.view(np.uint8).copy()  # as bytes: NumPy would copy a record field by field
    return cast(R, np.frombuffer(copied, source.dtype).view(np.recarray)[0])


def assign(record: R, source: R) -> None:
    """Overwrite a record with another of its layout. Kernels may call it."""
    to, origin = cast(Any, record), cast(Any, source)
    ctypes.memmove(ctypes.byref(to), ctypes.byref(origin), ctypes.sizeof(to))


def clear(record: Record) -> None:
    """Make every field zero. Kernels may call it."""
    ctypes.memset(ctypes.byref(cast(Any, record)), 0, ctypes.sizeof(cast(Any, record)))


def fill(array: Array[T], values: "list[T] | tuple[T, ...]") -> None:
    """Write values to the start of an array, from Python. Too many is an error."""
    cast(Any, array)[: len(values)] = values


@cache
def fields(kind: type) -> dict[str, Any]:
    """Each field's annotation, inherited fields first."""
    return get_type_hints(kind, include_extras=True)


@cache
def layout(kind: type) -> np.dtype[Any]:
    # With the JIT off, `record.size` would be NumPy's attribute and not the field.
    if taken := [name for name in fields(kind) if hasattr(np.record, name)]:
        raise TypeError(f"{kind.__name__} cannot have a field “{taken[0]}”: NumPy uses the name.")
    return np.dtype([(name, field_layout(hint)) for name, hint in fields(kind).items()], align=True)


def field_layout(hint: Any) -> np.dtype[Any]:
    item, shape = items_of(hint)
    if shape:
        return np.dtype((field_layout(item), shape))
    if get_origin(hint) is Annotated:
        return cast(np.dtype[Any], np.dtype(get_args(hint)[1]))
    if isinstance(hint, NewType):
        return field_layout(hint.__supertype__)
    if issubclass(hint, Record):
        return layout(hint)
    return np.dtype(next(stored for plain, stored in _SCALARS.items() if issubclass(hint, plain)))


def items_of(hint: Any) -> tuple[Any, tuple[int, ...]]:
    """An array's items and its shape. Any other field is its own item, and has no shape."""
    if get_origin(hint) is Annotated:
        container, *shape = get_args(hint)
        if get_origin(container) in (Array, Grid):
            return get_args(container)[0], tuple(map(int, shape))
    return hint, ()
