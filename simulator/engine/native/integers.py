"""What kernels do with numbers that Numba lacks, or would compile a function of its own for."""

from typing import Any

from llvmlite import ir
from numba import extending
from numba.core import types
from numba.core.typing import templates

_numba: Any = extending
_types: Any = types
_templates: Any = templates
_WORD = ir.IntType(64)


@_templates.infer_getattr
class _Methods(_templates.AttributeTemplate):  # type: ignore[misc]
    key = _types.int64

    @_templates.bound_function("int.bit_count")  # type: ignore[untyped-decorator]
    def resolve_bit_count(self, number: Any, arguments: Any, keywords: Any) -> Any:
        return _types.int64()

    @_templates.bound_function("int.bit_length")  # type: ignore[untyped-decorator]
    def resolve_bit_length(self, number: Any, arguments: Any, keywords: Any) -> Any:
        return _types.int64()


def _magnitude(builder: Any, number: Any) -> Any:
    return builder.select(builder.icmp_signed("<", number, _WORD(0)), builder.neg(number), number)


@_numba.lower_builtin("int.bit_count", _types.int64)
def _bit_count(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.ctpop(_magnitude(builder, values[0]))


@_numba.lower_builtin("int.bit_length", _types.int64)
def _bit_length(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    zeros = builder.ctlz(_magnitude(builder, values[0]), ir.IntType(1)(0))
    return builder.sub(_WORD(64), zeros)


def _extreme(comparison: str) -> Any:
    def type_call(context: Any, *given: Any) -> Any:
        packed = _types.StarArgTuple.from_types(given)
        numbers = packed[0] if len(packed) == 1 else packed
        if not all(isinstance(each, _types.Number | _types.Boolean) for each in numbers):
            return None
        whole = not any(isinstance(each, _types.Float) for each in numbers)
        result = _types.int64 if whole else _types.float64

        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            compare = builder.icmp_signed if whole else builder.fcmp_ordered
            held = builder.extract_value(values[0], 0) if len(packed) == 1 else values[0]
            best, *others = (
                context.cast(builder, builder.extract_value(held, place), kind, result)
                for place, kind in enumerate(numbers)
            )
            for other in others:
                best = builder.select(compare(comparison, other, best), other, best)
            return best

        return result(packed), lower

    return _numba.intrinsic(type_call)


least, greatest = _extreme("<"), _extreme(">")
