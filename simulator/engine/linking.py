"""Leaving all optimising and machine code to the entries.

Numba optimises and emits each function together with all that it calls, so the time to compile
grows with the square of the calls' depth. No `kernel` is ever run but as a part of an entry, so
its own library only has to link. That cuts compiling to about a third, and plays faster too.
It overrides private methods, which is why `pyproject.toml` holds Numba to one minor version.
"""

from typing import Any

from numba.core import codegen, compiler

_Library: Any = codegen.JITCodeLibrary
_Compiler: Any = compiler.Compiler


class _NothingLoaded:
    def set_env(self, name: str, environment: object) -> None:
        """There is no machine code to hand an environment to."""


class _LinkOnlyLibrary(_Library):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        """The entry optimises the whole."""

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    @property
    def codegen(self) -> Any:
        return _NothingLoaded() if self._finalized else self._codegen


class _WholeGameLibrary(_Library):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.enable_object_caching()

    def _optimize_final_module(self) -> None:
        # Told that nothing else can call a kernel, LLVM inlines each that has a single caller.
        for function in self._final_module.functions:
            if function.linkage.name == "linkonce_odr" and not function.is_declaration:
                function.linkage = "internal"
        super()._optimize_final_module()


class KernelCompiler(_Compiler):  # type: ignore[misc]
    library: Any = _LinkOnlyLibrary

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class EntryCompiler(KernelCompiler):
    library = _WholeGameLibrary
