"""Compiling an entry: each kernel that it reaches once, and then all of them as one program.

Numba would optimise and emit each function together with all that it calls, in a time that grows
with the square of the calls' depth, and could not type kernels that call each other. This stands
on parts of Numba that are not public, which is why `pyproject.toml` holds it to one minor version.
"""

from collections import Counter
from typing import Any

from llvmlite import binding as llvm
from numba.core import codegen, compiler_lock

from simulator.engine.kernels import Switch
from simulator.engine.native import calls, convention, pipeline
from simulator.engine.native.machine import target_machine
from simulator.engine.native.progress import report
from simulator.engine.native.signatures import Function, call_signature, declared, type_of

_ALWAYS_THERE = ("llvm.", "_setjmp", "_longjmp")


def compile_entry(function: Function, rules: int | None, symbol: str) -> bytes:
    """An object file in which `symbol` is the entry."""
    with compiler_lock.global_compiler_lock:
        program = _Program(rules)
        taken = [type_of(each.annotation) for each in declared(function).parameters.values()]
        program.add_entry(function, call_signature(function, taken, {}), symbol)
        module = program.build()
        for each in (*module.functions, *module.global_variables):
            # Told that nothing else can call a kernel, LLVM inlines each that has a single caller.
            if not each.is_declaration and each.name != symbol:
                each.linkage = "internal"
        return _machine_code(module)


class _Program(codegen.JITCodeLibrary):
    """Stands where Numba expects a library, and only collects what it is given."""

    def __init__(self, rules: int | None) -> None:
        self._context = pipeline.target_context()
        super().__init__(self._context.codegen(), "kernels")
        self._rules = rules
        self._symbols: dict[tuple[Function, Any], str] = {}
        self._namesakes = Counter[str]()
        self._wanted: list[tuple[Function, Any, str]] = []
        self._modules: list[Any] = []

    def symbol_of(self, target: Function, signature: Any) -> str:
        """The name of a kernel or a switch for these types. Asking for it has it compiled."""
        key = target, signature.args
        if key not in self._symbols:
            name = f"{target.__module__}.{getattr(target, '__name__', 'switch')}"
            self._namesakes[name] += 1
            self._symbols[key] = f"{name}.{self._namesakes[name]}"
            self._wanted.append((target, signature, self._symbols[key]))
        return self._symbols[key]

    def add_entry(self, function: Function, signature: Any, symbol: str) -> None:
        module, entry = self.create_ir_module(symbol), self.symbol_of(function, signature)
        convention.open_door(self._context, module, symbol, entry, signature)
        self.add_ir_module(module)

    def add_llvm_module(self, module: Any) -> None:
        self._modules.append(module)

    def build(self) -> Any:
        for done, (target, signature, symbol) in enumerate(self._wanted):  # which grows meanwhile
            report(done, len(self._wanted))
            if isinstance(target, Switch):
                self._add_switch(target, signature, symbol)
            else:
                self._add_kernel(target, signature, symbol)
        report(len(self._wanted), len(self._wanted))
        whole = _linked(self._modules)
        for library in dict.fromkeys(self._linking_libraries):  # Numba's own, such as for `in`
            whole.link_in(library._get_module_for_linking(), preserve=True)
        return whole

    def _add_kernel(self, function: Function, signature: Any, symbol: str) -> None:
        body = pipeline.lower(function, signature.args, self, f"{symbol}.body")
        convention.wrap(self._context, body, symbol, signature)
        self.add_ir_module(body.module)

    def _add_switch(self, switch: Switch, signature: Any, symbol: str) -> None:
        if self._rules is None or self._rules not in switch.cases:
            raise LookupError(f"A Switch has no cases for the entry's rules, {self._rules}.")
        module = self.create_ir_module(symbol)
        with self._context.push_code_library(self):
            calls.define_switch(self._context, module, symbol, switch.cases[self._rules], signature)
        self.add_ir_module(module)


def _linked(modules: list[Any]) -> Any:
    """By halves, since linking takes as long as the module that is linked into is large."""
    if len(modules) == 1:
        return modules[0]
    whole = _linked(modules[: len(modules) // 2])
    whole.link_in(_linked(modules[len(modules) // 2 :]))
    return whole


def _machine_code(module: Any) -> bytes:
    machine = target_machine()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    # The code is kept on disk, and is loaded by processes that have no Numba.
    for each in (*module.functions, *module.global_variables):
        outside = each.is_declaration and not each.name.startswith(_ALWAYS_THERE)
        if outside or each.name.startswith("numba.dynamic"):
            raise TypeError(f"A kernel needs {each.name}, which is outside the compiled code.")
    return bytes(machine.emit_object(module))
