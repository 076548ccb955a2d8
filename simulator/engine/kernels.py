"""The two decorators that compile game code, and where what they compile is kept."""

import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
from filelock import FileLock
from numba.core import caching
from numba.extending import register_jitable

from simulator.engine.linking import EntryCompiler, KernelCompiler
from simulator.engine.records import Array
from simulator.engine.sources import cache_folder

F = TypeVar("F", bound=Callable[..., object])

# Kernels allocate nothing, so Numba's reference counting is left out: it would cost more than
# the rules do. It also means that memory cannot grow with the number of games.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_config: Any = numba.config
_register: Any = register_jitable


def kernel(function: F) -> F:
    """Compiled as a part of each `entry` that reaches it; called from Python, it is Python."""
    register = _register(no_cfunc_wrapper=True, pipeline_class=KernelCompiler, **_OPTIONS)
    return cast(F, register(function))


def entry(function: F) -> F:
    """A kernel that only Python calls: compiled once, kept on disk, and run without the GIL."""
    if _config.DISABLE_JIT:
        return function
    folder = cache_folder(Path(inspect.getfile(function)).parent)
    compiled = _cached(function)

    @wraps(function)
    def call(*arguments: object) -> object:
        if not compiled.signatures:
            # Of several processes that start together, one compiles and the rest load its work.
            with FileLock(folder / f"{function.__module__}.{function.__name__}.lock"):
                compiled.compile(tuple(map(compiled.typeof_pyval, arguments)))
        return compiled(*arguments)

    return cast(F, call)


class Switch:
    """Calls one of a list of kernels by its number, as an interpreter does.

    There is a list for each set of `rules`. A case takes the `shared` arguments, and then as many
    of `arguments` as it has parameters left.
    """

    def __init__(self) -> None:
        self.cases: dict[int, Sequence[Callable[..., Any]]] = {}

    def __call__(self, rules: int, case: int, arguments: Array[int], *shared: object) -> Any:
        function = self.cases[rules][case]
        own = function.__code__.co_argcount - len(shared)
        return function(*shared, *cast(Any, arguments)[:own])


class SourceKeyedLocator(caching.UserProvidedCacheLocator):
    """Keeps a kernel under its sources' hash alone, so that moving the checkout loses nothing."""

    def get_cache_path(self) -> str:
        return str(cache_folder(Path(self._py_file).parent))

    @classmethod
    def from_function(cls, py_func: Callable[..., object], py_file: str) -> Self:
        locator = cast(Any, cls)(py_func, py_file)
        locator.ensure_cache_path()
        return cast(Self, locator)


def _cached(function: Callable[..., object]) -> Any:
    # Numba reads this setting as it decorates, and offers no other way to place one cache.
    usual = _config.CACHE_LOCATOR_CLASSES
    _config.CACHE_LOCATOR_CLASSES = f"{__name__}.{SourceKeyedLocator.__name__}"
    try:
        jit = numba.njit(cache=True, nogil=True, pipeline_class=EntryCompiler, **_OPTIONS)
        return jit(function)
    finally:
        _config.CACHE_LOCATOR_CLASSES = usual
