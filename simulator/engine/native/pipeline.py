"""Taking one kernel through Numba: only the passes that its small part of Python needs."""

from collections.abc import Sequence
from typing import Any

from numba.core import (
    compiler,
    compiler_machinery,
    funcdesc,
    lowering,
    typed_passes,
    untyped_passes,
)
from numba.core.registry import cpu_target

from simulator.engine.native.names import ResolveNames
from simulator.engine.native.signatures import Function, return_type

_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    ResolveNames,
    untyped_passes.GenericRewrites,
    typed_passes.NopythonTypeInference,
)


def target_context() -> Any:
    cpu_target.target_context.refresh()
    return cpu_target.target_context.subtarget(enable_nrt=False)


def infer_types(function: Function, taken: Sequence[Any]) -> Any:
    """Numba's state once it has typed a kernel. Raises whatever Numba finds wrong with it."""
    contexts = cpu_target.typing_context, cpu_target.target_context
    returns = return_type(function)
    state = compiler.CompilerBase(*contexts, None, tuple(taken), returns, _flags(), {}).state
    state.func_id = compiler.bytecode.FunctionIdentity.from_function(function)
    state.bc = compiler.bytecode.ByteCode(state.func_id)
    manager = compiler_machinery.PassManager(function.__name__)
    for each in _PASSES:
        manager.add_pass(each)
    manager.finalize()
    with compiler.ConfigStack().enter(state.flags):
        manager.run(state)
    return state


def lower(function: Function, taken: Sequence[Any], library: Any, symbol: str) -> Any:
    """A kernel as an LLVM function, in a module of its own. The library hears what it calls."""
    state = infer_types(function, taken)
    typed = state.func_ir, state.typemap, state.return_type, state.calltypes
    description = funcdesc.PythonFunctionDescriptor.from_specialized_function(
        *typed, mangler=None, inline=False, noalias=False, abi_tags=()
    )
    description.mangled_name = symbol
    with compiler.ConfigStack().enter(state.flags), state.targetctx.push_code_library(library):
        lowerer = lowering.Lower(
            state.targetctx, library, description, state.func_ir, state.metadata
        )
        lowerer.lower_normal_function(description)
    return lowerer.function


def _flags() -> Any:
    flags = compiler.Flags()
    # Kernels allocate nothing, so Numba's reference counting is left out: it would cost more than
    # the rules do. It also means that memory cannot grow with the number of games.
    flags.nrt = False
    flags.error_model = "numpy"
    flags.boundscheck = True
    return flags
