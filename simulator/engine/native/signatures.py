"""A kernel's types, read from its annotations, so that a call is typed without compiling it."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any, NewType, get_args, get_origin

from numba.core import types
from numba.core.errors import TypingError

from simulator.engine.native.pointers import RecordPointer
from simulator.engine.records import Record

Function = Callable[..., object]

_types: Any = types
_Error: Any = TypingError
_PLAIN = {
    bool: _types.boolean,
    int: _types.int64,
    float: _types.float64,
    range: _types.range_state64_type,
    type(None): _types.none,
}


def type_of(hint: Any) -> Any:
    """The one Numba type that an annotation stands for, or None if there are several."""
    if isinstance(hint, NewType):
        return type_of(hint.__supertype__)
    if get_origin(hint) is Annotated:
        return type_of(get_args(hint)[0])
    if get_origin(hint) is tuple:
        parts = [type_of(part) for part in get_args(hint)]
        return None if None in parts else _types.BaseTuple.from_types(parts)
    kind = type(None) if hint is None else hint
    if not isinstance(kind, type):
        return None
    if issubclass(kind, Record):
        return RecordPointer(kind)
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        parts = [type_of(part) for part in inspect.get_annotations(kind, eval_str=True).values()]
        return None if None in parts else _types.BaseTuple.from_types(parts, kind)
    return next((plain for base, plain in _PLAIN.items() if issubclass(kind, base)), None)


@cache
def declared(function: Function) -> inspect.Signature:
    try:
        return inspect.signature(function, eval_str=True)
    except NameError as error:
        raise _Error(f"An annotation of {function.__name__} is not imported: {error}.") from None


@cache
def return_type(function: Function) -> Any:
    returns = type_of(declared(function).return_annotation)
    if returns is None:
        raise _Error(
            f"{function.__name__} must be annotated to return None, a number, a Record or a tuple."
        )
    return returns


def call_signature(function: Function, given: Sequence[Any], named: dict[str, Any]) -> Any:
    """For a call with arguments of these types."""
    try:
        bound = declared(function).bind(*given, **named).arguments
    except TypeError as error:
        raise _Error(f"In a call of {function.__name__}: {error}.") from None
    taken = []
    for name, parameter in declared(function).parameters.items():
        wanted = type_of(parameter.annotation)
        passed = _types.unliteral(bound.get(name, wanted))
        if not _fits(passed, wanted):
            raise _Error(f"{function.__name__} takes {wanted} for “{name}”, not {passed}.")
        taken.append(passed if wanted is None or isinstance(wanted, RecordPointer) else wanted)
    return return_type(function)(*taken).replace(pysig=declared(function))


def _fits(passed: Any, wanted: Any) -> bool:
    if isinstance(wanted, RecordPointer):
        # A base class too: `checking` types the core's kernels with no game's own table.
        return isinstance(passed, RecordPointer) and (
            issubclass(passed.kind, wanted.kind) or issubclass(wanted.kind, passed.kind)
        )
    if isinstance(wanted, _types.BaseTuple):
        alike = isinstance(passed, _types.BaseTuple) and len(passed) == len(wanted)
        return alike and all(map(_fits, passed, wanted))
    if wanted in (_types.int64, _types.boolean):
        return isinstance(passed, _types.Integer | _types.Boolean)
    if wanted == _types.float64:
        return isinstance(passed, _types.Number | _types.Boolean)
    return wanted is None or bool(passed == wanted)
