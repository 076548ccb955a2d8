"""Calls of kernels and switches. Each is compiled against a declaration, which `linking` fills."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba import extending
from numba.core import cgutils, types
from numba.core.errors import TypingError

from simulator.engine.kernels import BODIES, Switch
from simulator.engine.native import convention, pointers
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
    symbol = context.active_code_library.symbol_of(target, signature)
    return convention.call(context, builder, symbol, signature, values)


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
    """Add to a module the function that a call of a `Switch` with these cases stands for.

    It calls through a table. As one function, each case would pay for the largest's registers.
    """
    passed_on = signature.return_type(*signature.args[2:])
    functions = [
        _define_case(context, module, f"{symbol}.{index}.{case.__name__}", case, passed_on)
        for index, case in enumerate(cases)
    ]
    table = cgutils.global_constant(module, f"{symbol}.cases", ir.Constant.literal_array(functions))
    builder, (_rules, number, *values) = convention.open_shell(context, module, symbol, signature)
    builder.function.attributes.add("alwaysinline")
    is_known = builder.icmp_unsigned("<", number, _WORD(len(cases)))
    convention.require(context, builder, is_known, IndexError, "a Switch has no such case")
    convention.require_stack(context, builder)  # a program can make cases call each other
    function = builder.load(builder.gep(table, [_WORD(0), number], inbounds=True))
    builder.ret(builder.call(function, [builder.function.args[0], *values]))


def _define_case(context: Any, module: Any, symbol: str, case: Function, signature: Any) -> Any:
    builder, (address, *shared) = convention.open_shell(context, module, symbol, signature)
    (array, *shared_types), returns = signature.args, signature.return_type
    own = range(len(declared(case).parameters) - len(shared))
    if case not in BODIES or len(own) > array.shape[0]:
        raise TypingError(f"{case.__name__} is no kernel, or takes too many arguments.")
    given = [*shared_types, *[pointers.read_as(array.item)] * len(own)]
    called = call_signature(case, given, {})
    if (called.return_type == types.none) != (returns == types.none):
        raise TypingError(f"{case.__name__} returns something unlike the first case of its Switch.")
    loaded = [pointers.fixed_item(builder, array, address, place) for place in own]
    values = [
        context.cast(builder, *each)
        for each in zip([*shared, *loaded], given, called.args, strict=True)
    ]
    result = _call(context, builder, case, called, values)
    builder.ret(context.cast(builder, result, called.return_type, returns))
    return builder.function
