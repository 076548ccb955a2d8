"""Records and their arrays as Numba types: a bare address, with a layout known when compiling.

Every index is checked, since users' scripts decide what kernels do. A negative one is refused too.
"""

import math
import operator
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending
from numba.core import cgutils, types
from numba.core.typeconv import Conversion
from numba.core.typing import templates

from simulator.engine import records
from simulator.engine.native import convention

_BYTE, _WORD = ir.IntType(8), ir.IntType(64)
_READ_AS = {"i": types.int64, "b": types.boolean, "f": types.float64}


class Pointer(types.Type):
    size: int  # in bytes


class RecordPointer(Pointer):
    def __init__(self, kind: Any) -> None:
        self.kind, self.size = kind, records.layout(kind).itemsize
        super().__init__(kind.__name__)

    @property
    def key(self) -> object:
        return self.kind

    def can_convert_to(self, context: Any, other: Any) -> Any:
        """To a base class, unless this one has moved its fields by narrowing one of them."""
        if isinstance(other, RecordPointer) and issubclass(self.kind, other.kind):
            mine, theirs = _fields(self.kind), _fields(other.kind)
            if all(mine[name] == field for name, field in theirs.items()):
                return Conversion.safe
        return None


class ArrayPointer(Pointer):
    def __init__(self, item: Any, shape: tuple[int, ...]) -> None:
        self.item, self.shape, self.size = item, shape, _size(item) * math.prod(shape)
        super().__init__(f"{item}{list(shape)}")

    @property
    def key(self) -> object:
        return self.item, self.shape


def stored_as(hint: Any) -> Any:
    """What a field with this annotation holds: a `Pointer`'s target, or a number's dtype."""
    item, shape = records.items_of(hint)
    if shape:
        return ArrayPointer(stored_as(item), shape)
    dtype = records.field_layout(hint)
    return RecordPointer(hint) if dtype.names is not None else dtype


@cache
def _fields(kind: type) -> dict[str, tuple[Any, int]]:
    """What each field holds, and its offset."""
    places: Any = records.layout(kind).fields
    return {name: (stored_as(hint), places[name][1]) for name, hint in records.fields(kind).items()}


def _size(stored: Any) -> int:
    return int(stored.size if isinstance(stored, Pointer) else stored.itemsize)


def read_as(stored: Any) -> Any:
    return stored if isinstance(stored, Pointer) else _READ_AS[stored.kind]


@extending.register_model(RecordPointer)
@extending.register_model(ArrayPointer)
class _Address(extending.models.PrimitiveModel):
    def __init__(self, manager: Any, pointer: Pointer) -> None:
        super().__init__(manager, pointer, _BYTE.as_pointer())


@extending.lower_cast(RecordPointer, RecordPointer)
def _as_base(context: Any, builder: Any, source: Any, target: Any, address: Any) -> Any:
    if not source.can_convert_to(context, target):
        raise TypeError(f"A {source} is not laid out as a {target}.")
    return address


def _number_at(builder: Any, address: Any, dtype: np.dtype[Any]) -> Any:
    number = ir.DoubleType() if dtype.kind == "f" else ir.IntType(8 * dtype.itemsize)
    return builder.bitcast(address, number.as_pointer())


def _tag(access: Any, family: str) -> None:
    """Tell LLVM that no access of another family touches the same memory.

    A family is the fields of one name, or else the items of all arrays of one kind of number.
    """
    module = access.module
    root = module.add_metadata(["records"])
    kind = module.add_metadata([family, root, _WORD(0)])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, _WORD(0)]))


def _load(builder: Any, address: Any, stored: Any, field: str = "") -> Any:
    if isinstance(stored, Pointer):
        return address
    value = builder.load(_number_at(builder, address, stored))
    _tag(value, f"{field}:{stored}")
    if stored.kind == "b":
        return builder.icmp_unsigned("!=", value, _BYTE(0))
    return builder.sext(value, _WORD) if stored.kind == "i" else value


def _store(builder: Any, address: Any, stored: Any, value: Any, field: str = "") -> None:
    if isinstance(stored, Pointer):
        cgutils.raw_memmove(builder, address, value, _WORD(stored.size), 1)
        return
    place = _number_at(builder, address, stored)
    if stored.kind != "f":
        resize = builder.zext if stored.kind == "b" else builder.trunc
        value = resize(value, place.type.pointee)
    _tag(builder.store(value, place), f"{field}:{stored}")


@templates.infer_getattr
class _Fields(templates.AttributeTemplate):
    key = RecordPointer

    def generic_resolve(self, record: RecordPointer, name: str) -> Any:
        field = _fields(record.kind).get(name)
        return read_as(field[0]) if field else None


@extending.lower_getattr_generic(RecordPointer)
def _get_field(context: Any, builder: Any, record: Any, address: Any, name: str) -> Any:
    stored, offset = _fields(record.kind)[name]
    return _load(builder, builder.gep(address, [_WORD(offset)], inbounds=True), stored, name)


@extending.lower_setattr_generic(RecordPointer)
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    record, given = signature.args
    stored, offset = _fields(record.kind)[name]
    value = context.cast(builder, values[1], given, read_as(stored))
    _store(builder, builder.gep(values[0], [_WORD(offset)], inbounds=True), stored, value, name)


def _index_type(array: Any, index: Any) -> Any:
    """What an index is cast to, or None if it is not one of this array."""
    if not isinstance(array, ArrayPointer):
        return None
    parts = list(index) if isinstance(index, types.BaseTuple) else [index]
    whole = all(isinstance(part, types.Integer | types.Boolean) for part in parts)
    if not whole or len(parts) != len(array.shape):
        return None
    return types.UniTuple(types.int64, len(parts)) if len(parts) > 1 else types.int64


def _item_at(context: Any, builder: Any, array: ArrayPointer, address: Any, index: Any) -> Any:
    indices = cgutils.unpack_tuple(builder, index) if len(array.shape) > 1 else [index]
    stride = array.size
    for place, length in zip(indices, array.shape, strict=True):
        stride //= length
        is_within = builder.icmp_unsigned("<", place, _WORD(length))
        fault = f"index is out of bounds for {array} in {context.fndesc.qualname}"
        convention.require(context, builder, is_within, IndexError, fault)
        address = builder.gep(address, [builder.mul(place, _WORD(stride))], inbounds=True)
    return address


def fixed_item(builder: Any, array: ArrayPointer, address: Any, place: int) -> Any:
    offset = _WORD(place * _size(array.item))
    return _load(builder, builder.gep(address, [offset], inbounds=True), array.item)


@templates.infer_global(operator.getitem)
class _GetItem(templates.AbstractTemplate):
    def generic(self, arguments: Any, keywords: Any) -> Any:
        array, index = arguments
        index = _index_type(array, index)
        return None if index is None else read_as(array.item)(array, index)


@templates.infer_global(operator.setitem)
class _SetItem(templates.AbstractTemplate):
    def generic(self, arguments: Any, keywords: Any) -> Any:
        array, index, value = arguments
        index = _index_type(array, index)
        if index is None or not self.context.can_convert(value, read_as(array.item)):
            return None
        return types.none(array, index, read_as(array.item))


@extending.lower_builtin(operator.getitem, ArrayPointer, types.Any)
def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = signature.args[0]
    return _load(builder, _item_at(context, builder, array, *values), array.item)


@extending.lower_builtin(operator.setitem, ArrayPointer, types.Any, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> None:
    array, (address, index, value) = signature.args[0], values
    _store(builder, _item_at(context, builder, array, address, index), array.item, value)


@extending.type_callable(len)
def _type_len(context: Any) -> Any:
    return lambda array: types.int64 if isinstance(array, ArrayPointer) else None


@extending.lower_builtin(len, ArrayPointer)
def _len(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _WORD(signature.args[0].shape[0])


@extending.type_callable(records.assign)
def _type_assign(context: Any) -> Any:
    return lambda to, source: types.none if isinstance(to, Pointer) and to == source else None


@extending.lower_builtin(records.assign, Pointer, Pointer)
def _assign(context: Any, builder: Any, signature: Any, values: Any) -> None:
    _store(builder, values[0], signature.args[0], values[1])


@extending.type_callable(records.clear)
def _type_clear(context: Any) -> Any:
    return lambda record: types.none if isinstance(record, Pointer) else None


@extending.lower_builtin(records.clear, Pointer)
def _clear(context: Any, builder: Any, signature: Any, values: Any) -> None:
    cgutils.memset(builder, values[0], _WORD(signature.args[0].size), 0)
