"""How game code is marked for compiling. It stays plain Python, and importing it needs no Numba."""

import os
from collections.abc import Callable, Sequence
from functools import cache, partial, wraps
from typing import Any, TypeVar, cast, overload

import numpy as np

from simulator.engine.overlays import overlay
from simulator.engine.records import Array

F = TypeVar("F", bound=Callable[..., object])

# What is compiled for a call of each kernel: as a rule the kernel itself, and None for nothing.
BODIES: dict[Callable[..., object], Callable[..., object] | None] = {}


def kernel(function: F) -> F:
    """Compiled as a part of each `entry` that reaches it; called from Python, it is Python.

    Its annotations type its calls. Numbers are cast to them; a record keeps the caller's class.
    """
    BODIES[function] = function
    return function


def compiled_as(body: Callable[..., object] | None) -> Callable[[F], F]:
    """A kernel whose calls are compiled as calls of another function or, given None, left out."""

    def mark(function: F) -> F:
        BODIES[function] = body
        return function

    return mark


@overload
def entry(function: F, /) -> F: ...
@overload
def entry(*, rules: int) -> Callable[[F], F]: ...
def entry(function: Any = None, /, *, rules: int | None = None) -> Any:
    """A kernel that only Python calls: compiled once, kept on disk, and run without the GIL.

    It takes numbers, and records of exactly the annotated class. `rules` says which cases of each
    `Switch` it is compiled with. `inspect.unwrap` gives the plain function.
    """
    if function is None:
        return partial(entry, rules=rules)
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        return _as_python(function)

    @cache
    def compiled() -> Callable[..., object]:
        from simulator.engine.native.entries import load

        return load(function, rules)

    @wraps(function)
    def call(*arguments: object) -> object:
        return compiled()(*arguments)

    return call


def _as_python(function: Callable[..., object]) -> Callable[..., object]:
    """Kernels that run as Python work on overlays, where a caller has NumPy's records."""

    def call(*arguments: Any) -> object:
        laid = (overlay(cast(Any, it)) if isinstance(it, np.void) else it for it in arguments)
        return function(*laid)

    return call


class Switch:
    """Calls one of a list of kernels by its number, as an interpreter does.

    There is a list for each set of `rules`. A case takes the `shared` arguments, and then as many
    of `arguments` as it has parameters left. Either all cases return a number, or none does.
    """

    def __init__(self) -> None:
        self.cases: dict[int, Sequence[Callable[..., Any]]] = {}

    def __call__(self, rules: int, case: int, arguments: Array[int], *shared: object) -> Any:
        function = self.cases[rules][case]
        own = function.__code__.co_argcount - len(shared)
        return function(*shared, *cast(Any, arguments)[:own])
