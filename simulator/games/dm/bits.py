"""Sets held as the bits of an integer. Compiled, each of these is one machine instruction."""

from collections.abc import Callable
from typing import Any

from numba import extending, types
from numba.core.cgutils import false_bit

from simulator.engine.kernels import kernel

_numba: Any = extending


def size(members: int) -> int:
    return int(members).bit_count()


def lowest(members: int) -> int:
    """The lowest member of a set that is not empty."""
    return int(members & -members).bit_length() - 1


def highest(members: int) -> int:
    """The highest member of a set that is not empty."""
    return int(members).bit_length() - 1


def members(bits: int) -> list[int]:
    """For Python only: a kernel takes the `lowest` in turn."""
    return [member for member in range(int(bits).bit_length()) if int(bits) >> member & 1]


@kernel
def has(members: int, member: int) -> bool:
    return (members >> member) & 1 != 0


@kernel
def preferring(members: int, preferred: int) -> int:
    """The preferred members if there are any, or else all of them."""
    both = members & preferred
    return both if both else members


def _compile_as(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    _numba.type_callable(function)(lambda _: lambda members: types.int64)
    _numba.lower_builtin(function, types.int64)(lambda _, code, __, args: emit(code, args[0]))


_compile_as(size, lambda code, bits: code.ctpop(bits))
_compile_as(lowest, lambda code, bits: code.cttz(bits, false_bit))
_compile_as(highest, lambda code, bits: code.xor(code.ctlz(bits, false_bit), bits.type(63)))
