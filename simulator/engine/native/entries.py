"""Finding an entry's machine code on disk, compiling it if it is not there, and calling it."""

import ctypes
import inspect
import pickle
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
from filelock import FileLock
from llvmlite import binding as llvm

from simulator.engine.native.machine import machine_name, target_machine
from simulator.engine.overlays import overlay_class
from simulator.engine.records import layout
from simulator.engine.sources import cache_folder

SYMBOL = "entry"

_NUMBERS: dict[object, Any] = {int: ctypes.c_int64, bool: ctypes.c_bool, float: ctypes.c_double}
_loading = threading.Lock()


class _Raised(ctypes.Structure):
    """How Numba's record of an exception begins."""

    _fields_ = (("pickled", ctypes.c_void_p), ("size", ctypes.c_int32))


def load(function: Callable[..., object], rules: int | None) -> Callable[..., object]:
    source = Path(inspect.getfile(function))
    name = f"{source.stem}.{function.__name__}"
    path = cache_folder(source.parent) / f"{name}-{machine_name()}.o"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # Of several processes that start together, one compiles and the rest load its work.
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                from simulator.engine.native.linking import compile_entry

                unfinished = path.with_suffix(".part")
                unfinished.write_bytes(compile_entry(function, rules, SYMBOL))
                unfinished.replace(path)
    return _Compiled(function, path.read_bytes())


class _Compiled:
    """Calls what `convention.open_door` defines."""

    def __init__(self, function: Callable[..., object], code: bytes) -> None:
        hints = get_type_hints(function)
        returns = hints.pop("return")
        self._result = None if returns is type(None) else _NUMBERS[returns]
        self._parameters = list(hints.values())
        with _loading:
            empty = llvm.parse_assembly("", llvm.create_context())
            self._engine = llvm.create_mcjit_compiler(empty, target_machine())
            self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
            self._engine.finalize_object()
            address = self._engine.get_function_address(SYMBOL)
        own = [_NUMBERS.get(hint, ctypes.c_void_p) for hint in self._parameters]
        prototype = ctypes.CFUNCTYPE(ctypes.POINTER(_Raised), ctypes.c_void_p, *own)
        self._call = prototype(address)

    def __call__(self, *arguments: Any) -> object:
        values = [
            argument if hint in _NUMBERS else _address(argument, hint)
            for argument, hint in zip(arguments, self._parameters, strict=True)
        ]
        result = ctypes.c_int64()
        if raised := self._call(ctypes.byref(result), *values):
            pickled = ctypes.string_at(raised.contents.pickled, raised.contents.size)
            kind, details, _place = pickle.loads(pickled)
            raise (kind or AssertionError)(*details or ())
        return self._result.from_buffer(result).value if self._result else None


def _address(record: Any, kind: type) -> int:
    if isinstance(record, np.void) and record.dtype == layout(kind):
        return int(np.frombuffer(record.data, np.uint8).ctypes.data)
    if isinstance(record, overlay_class(kind)):
        return ctypes.addressof(record)
    raise TypeError(f"This entry takes a {kind.__name__}, and was given something else.")
