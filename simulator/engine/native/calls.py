"""Calls of kernels and switches. Each is compiled against a declaration, which `linking` fills."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba import extending
from numba.core import cgutils, types
from numba.core.errors import TypingError

from simulator.engine.kernels import BODIES, Switch
from simulator.engine.native import pointers
from simulator.engine.native.signatures import Function, call_signature, declared, return_type

_WORD = ir.IntType(64)


class Callee(types.Callable, types.Dummy):
    """The type of one kernel or one `Switch`."""

    def __init__(self, target: Function) -> None:
        self.target = target
        super().__init__(getattr(target, "__name__", "Switch"))

    @property
    def key(self) -> object:
        return self.target

    def get_call_type(self, context: Any, given: Any, named: Any) -> Any:
        if isinstance(self.target, Switch):
            signature = _switch_signature(self.target, given)
        elif body := BODIES[self.target]:
            signature = call_signature(body, given, named)
        else:
            signature = types.none(*given)
        # As a method's receiver, this type reaches `_lower_call`, which so learns the target.
        return signature.replace(recvr=self)

    def get_call_signatures(self) -> Any:
        return (), True

    def get_impl_key(self, signature: Any) -> Any:
        return Callee


extending.register_model(Callee)(extending.models.OpaqueModel)


@extending.lower_builtin(Callee, Callee, types.VarArg(types.Any))
def _lower_call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    callee, *taken = signature.args
    target = BODIES.get(callee.target, callee.target)
    if target is None:
        return context.get_dummy_value()
    return _call(context, builder, target, signature.return_type(*taken), values[1:])


def _call(context: Any, builder: Any, target: Function, signature: Any, values: Any) -> Any:
    convention, returns, taken = context.call_conv, signature.return_type, signature.args
    symbol = context.active_code_library.symbol_of(target, signature)
    prototype = convention.get_function_type(returns, taken)
    function = cgutils.get_or_insert_function(builder.module, prototype, symbol)
    status, result = convention.call_function(builder, function, returns, taken, values)
    with builder.if_then(status.is_error, likely=False):
        convention.return_status_propagate(builder, status)
    return result


def _switch_signature(switch: Switch, given: Sequence[Any]) -> Any:
    if len(given) < 3 or not isinstance(given[2], pointers.ArrayPointer):
        raise TypingError("A Switch takes the rules, a case, and a record's array.")
    cases = [case for cases in switch.cases.values() for case in cases[:1]]
    silent = bool(cases) and return_type(cases[0]) == types.none
    returns = types.none if silent else types.int64
    return returns(types.int64, types.int64, *map(types.unliteral, given[2:]))


def define_switch(
    context: Any, module: Any, symbol: str, cases: Sequence[Function], signature: Any
) -> None:
    """Add to a module the function that a call of a `Switch` with these cases stands for."""
    convention, returns = context.call_conv, signature.return_type
    function = ir.Function(module, convention.get_function_type(returns, signature.args), symbol)
    builder = ir.IRBuilder(function.append_basic_block())
    _rules, number, address, *shared = convention.decode_arguments(
        builder, signature.args, function
    )
    array, *shared_types = signature.args[2:]
    branches = builder.switch(number, unknown := function.append_basic_block())
    for index, case in enumerate(cases):
        builder.position_at_end(function.append_basic_block())
        branches.add_case(_WORD(index), builder.block)
        own = range(len(declared(case).parameters) - len(shared))
        if case not in BODIES or len(own) > array.shape[0]:
            raise TypingError(f"{case.__name__} is no kernel, or takes too many arguments.")
        given = [*shared_types, *[pointers.read_as(array.item)] * len(own)]
        called = call_signature(case, given, {})
        if (called.return_type == types.none) != (returns == types.none):
            raise TypingError(f"{cases[0].__name__} and {case.__name__} return unlike things.")
        loaded = [pointers.item(context, builder, array, address, _WORD(place)) for place in own]
        values = [
            context.cast(builder, *each)
            for each in zip([*shared, *loaded], given, called.args, strict=True)
        ]
        result = _call(context, builder, case, called, values)
        convention.return_value(builder, context.cast(builder, result, called.return_type, returns))
    builder.position_at_end(unknown)
    if context.enable_boundscheck:
        convention.return_user_exc(builder, IndexError, (f"{symbol} has no such case",))
    else:
        convention.return_value(builder, context.get_constant_null(returns))
