"""The two decorators that compile game code, and where what they compile is kept."""

import inspect
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from deckwright.home import data_folder
from simulator.engine.sources import kernel_version

F = TypeVar("F", bound=Callable[..., object])

# Kernels allocate nothing, so Numba's reference counting is left out: it would cost more than
# the rules do. It also means that memory cannot grow with the number of games.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
_config: Any = numba.config
_register: Any = register_jitable


def kernel(function: F) -> F:
    """Compiled as a part of each `entry` that reaches it; called from Python, it is Python."""
    return cast(F, _register(no_cfunc_wrapper=True, **_OPTIONS)(function))


def entry(function: F) -> F:
    """A kernel that Python calls: compiled once, kept on disk, and run without the GIL."""
    # Numba reads this setting as it decorates, and offers no other way to place one cache.
    usual = _config.CACHE_DIR
    _config.CACHE_DIR = str(cache_folder(Path(inspect.getfile(function))))
    try:
        return cast(F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    finally:
        _config.CACHE_DIR = usual


def cache_folder(source: Path) -> Path:
    """Numba notices an edit to an entry's own file only, so the folder's name covers the rest."""
    root = Path(os.environ.get("DECKWRIGHT_KERNEL_CACHE") or data_folder() / "kernels")
    checked = "-checked" if _config.BOUNDSCHECK else ""
    return root / f"{source.parent.name}-{kernel_version(source)}{checked}"
