"""Says which kernels would not compile, in seconds: `python -m simulator.engine.checking PATH…`."""

import importlib
import inspect
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, get_origin

from numba.core.compiler_lock import global_compiler_lock

from simulator.engine.kernels import BODIES
from simulator.engine.native import pipeline
from simulator.engine.native.pointers import stored_as
from simulator.engine.native.signatures import Function, declared, type_of
from simulator.engine.records import Array, Grid

_ANY_SHAPE: dict[object, tuple[int, ...]] = {Array: (1,), Grid: (1, 1)}
_NOISE = re.compile(r"\x1b\[\d+m|Failed in \w+ mode pipeline.*\n")


def faults(path: Path) -> Iterator[str]:
    """A line for each kernel or entry of a file that Numba cannot type from its annotations."""
    name = ".".join(path.resolve().relative_to(Path.cwd()).with_suffix("").parts)
    module = importlib.import_module(name.removesuffix(".__init__"))
    wrapped = [each for each in vars(module).values() if inspect.isfunction(each)]
    entries = [inspect.unwrap(each) for each in wrapped if _is_entry(each)]
    for function in (*filter(None, BODIES.values()), *entries):
        if function.__module__ == module.__name__:
            try:
                _check(function)
            except Exception as error:  # Numba raises all kinds
                line = getattr(getattr(error, "loc", None), "line", None)
                line = line or function.__code__.co_firstlineno
                yield f"{path}:{line}: {function.__name__}: {_gist(error)}"


def _is_entry(function: Function) -> bool:
    return function.__code__.co_qualname.startswith("entry.")


def _check(function: Function) -> None:
    taken = [_stand_in(each.annotation) for each in declared(function).parameters.values()]
    if None not in taken:  # or else only a call can tell its types
        with global_compiler_lock:
            pipeline.infer_types(function, taken)


def _stand_in(hint: Any) -> Any:
    if shape := _ANY_SHAPE.get(get_origin(hint)):
        return stored_as(Annotated[hint, *shape])
    return type_of(hint)


def _gist(error: Exception) -> str:
    said = re.split(r"There are \d+ candidate|During:|File \"", _NOISE.sub("", str(error)))[0]
    return " ".join(said.split())[:300] or type(error).__name__


def main(paths: list[Path]) -> int:
    files = [file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path])]
    found = [fault for file in sorted(files) for fault in faults(file)]
    sys.stdout.writelines(f"{fault}\n" for fault in found)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main([Path(each) for each in sys.argv[1:]]))
