"""A pass that looks up each global name in a kernel, and puts in what Numba should see there."""

import inspect
from dataclasses import dataclass
from enum import EnumType
from typing import Any, NewType

import numpy as np
from numba.core import compiler_machinery, ir, ir_utils
from numba.core.errors import TypingError

from simulator.engine.kernels import BODIES, Switch
from simulator.engine.native import integers
from simulator.engine.native.calls import Callee


@dataclass(frozen=True)
class _Typed:
    _numba_type_: Any


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class ResolveNames(compiler_machinery.FunctionPass):
    _name = "resolve_kernel_names"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            _resolve(block)
        state.func_ir._definitions = ir_utils.build_definitions(state.func_ir.blocks)
        return True


def _resolve(block: Any) -> None:
    known: dict[str, tuple[Any, Any]] = {}  # each temporary's assignment, and its value
    for assignment in block.find_insts(ir.Assign):
        source, place = assignment.value, assignment.loc
        operation = source.op if isinstance(source, ir.Expr) else None
        if isinstance(source, ir.Global | ir.FreeVar | ir.Const):
            value = source.value
            if value is ir.UNDEFINED:
                raise TypingError(f"The name “{source.name}” is not defined.", loc=place)
        elif operation == "getattr" and source.value.name in known:
            owner, whole = known[source.value.name]
            if not hasattr(whole, source.attr):
                raise TypingError(f"{whole!r} has no “{source.attr}”.", loc=place)
            value = getattr(whole, source.attr)
            if isinstance(whole, np.ndarray) or (callable(value) and isinstance(whole, int)):
                continue  # a method, which is Numba's to compile
            owner.value = ir.Const(None, place)
        else:
            # An enumeration that is counted or looped over stands for its members.
            looped = [source.value] if operation == "getiter" else []
            for used in source.args if operation == "call" else looped:
                owner, whole = known.get(used.name, (None, None))
                if isinstance(whole, EnumType):
                    owner.value = _stand_in(tuple(whole), place)
            continue
        assignment.value = _stand_in(value, place)
        if assignment.target.is_temp:
            known[assignment.target.name] = assignment, value


def _stand_in(value: Any, place: Any) -> Any:
    if isinstance(value, int | tuple):
        # Not a literal type, of which Numba would make one for each value.
        return ir.Const(_plain(value), place, use_literal_type=False)
    if value is None or isinstance(value, str | float):
        return ir.Const(value, place)
    name = getattr(value, "__name__", type(value).__name__)
    if isinstance(value, EnumType | NewType):
        value = int
    elif value is min or value is max:
        value = integers.least if value is min else integers.greatest
    elif isinstance(value, Switch) or (inspect.isfunction(value) and value in BODIES):
        value = _Typed(Callee(value))
    return ir.Global(name, value, place)


def _plain(value: Any) -> Any:
    """With numbers for the members of enumerations."""
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(_plain, value))
    return int(value) if isinstance(value, int) and not isinstance(value, bool) else value
