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

_PLAIN = {
    bool: types.boolean,
    int: types.int64,
    float: types.float64,
    range: types.range_state64_type,
    type(None): types.none,
}


def type_of(hint: Any) -> Any:
    """The one Numba type that an annotation stands for, or None if there are several."""
    if isinstance(hint, NewType):
        return type_of(hint.__supertype__)
    if get_origin(hint) is Annotated:
        return type_of(get_args(hint)[0])
    if get_origin(hint) is tuple:
        parts = [type_of(part) for part in get_args(hint)]
        return None if None in parts else types.BaseTuple.from_types(parts)
    kind = type(None) if hint is None else hint
    if not isinstance(kind, type):
        return None
    if issubclass(kind, Record):
        return RecordPointer(kind)
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        parts = [type_of(part) for part in inspect.get_annotations(kind, eval_str=True).values()]
        return None if None in parts else types.BaseTuple.from_types(parts, kind)
    return next((plain for base, plain in _PLAIN.items() if issubclass(kind, base)), None)


@cache
def declared(function: Function) -> inspect.Signature:
    try:
        return inspect.signature(function, eval_str=True)
    except NameError as error:
        raise TypingError(f"In an annotation of {function.__name__}: {error}.") from None


@cache
def return_type(function: Function) -> Any:
    returns = type_of(declared(function).return_annotation)
    if returns is None:
        raise TypingError(
            f"{function.__name__} must be annotated to return None, a number, a Record or a tuple."
        )
    return returns


def call_signature(function: Function, given: Sequence[Any], named: dict[str, Any]) -> Any:
    """For a call with arguments of these types."""
    try:
        bound = declared(function).bind(*given, **named).arguments
    except TypeError as error:
        raise TypingError(f"In a call of {function.__name__}: {error}.") from None
    taken = []
    for name, parameter in declared(function).parameters.items():
        wanted = type_of(parameter.annotation)
        passed = types.unliteral(bound.get(name, wanted))
        if not _fits(passed, wanted):
            raise TypingError(f"{function.__name__} takes {wanted} for “{name}”, not {passed}.")
        taken.append(passed if wanted is None or isinstance(wanted, RecordPointer) else wanted)
    return return_type(function)(*taken).replace(pysig=declared(function))


def _fits(passed: Any, wanted: Any) -> bool:
    if isinstance(wanted, RecordPointer):
        # A base class too: `checking` types the core's kernels with no game's own table.
        return isinstance(passed, RecordPointer) and (
            issubclass(passed.kind, wanted.kind) or issubclass(wanted.kind, passed.kind)
        )
    if isinstance(wanted, types.BaseTuple):
        alike = isinstance(passed, types.BaseTuple) and len(passed) == len(wanted)
        return alike and all(map(_fits, passed, wanted))
    if wanted in (types.int64, types.boolean):
        return isinstance(passed, types.Integer | types.Boolean)
    if wanted == types.float64:
        return isinstance(passed, types.Number | types.Boolean)
    return wanted is None or bool(passed == wanted)
