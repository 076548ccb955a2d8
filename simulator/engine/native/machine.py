"""The processor that kernels are compiled for: this one."""

import hashlib
from contextlib import suppress
from typing import Any

import llvmlite
from llvmlite import binding as llvm


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(
        llvm.get_host_cpu_name(),
        _features(),
        opt=2,
        reloc="static" if target.name.startswith("x86") else "default",
        jit=True,
    )


def machine_name() -> str:
    """Differs between any two machines that could not run each other's code."""
    facts = llvmlite.__version__, llvm.get_process_triple(), llvm.get_host_cpu_name(), _features()
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:8]


def _features() -> str:
    with suppress(RuntimeError):  # LLVM cannot list them on every system
        return str(llvm.get_host_cpu_features().flatten())
    return ""
