"""What kernels do with numbers that Numba lacks, or would compile a function of its own for."""

from typing import Any

from llvmlite import ir
from numba import extending
from numba.core import types
from numba.core.typing import templates

_WORD = ir.IntType(64)


@templates.infer_getattr
class _Methods(templates.AttributeTemplate):
    key = types.int64

    @templates.bound_function("int.bit_count")
    def resolve_bit_count(self, number: Any, arguments: Any, keywords: Any) -> Any:
        return types.int64()

    @templates.bound_function("int.bit_length")
    def resolve_bit_length(self, number: Any, arguments: Any, keywords: Any) -> Any:
        return types.int64()


def _magnitude(builder: Any, number: Any) -> Any:
    return builder.select(builder.icmp_signed("<", number, _WORD(0)), builder.neg(number), number)


@extending.lower_builtin("int.bit_count", types.int64)
def _bit_count(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.ctpop(_magnitude(builder, values[0]))


@extending.lower_builtin("int.bit_length", types.int64)
def _bit_length(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    zeros = builder.ctlz(_magnitude(builder, values[0]), ir.IntType(1)(0))
    return builder.sub(_WORD(64), zeros)


def _extreme(comparison: str) -> Any:
    def type_call(context: Any, *given: Any) -> Any:
        packed = types.StarArgTuple.from_types(given)
        numbers = packed[0] if len(packed) == 1 else packed
        if not all(isinstance(each, types.Number | types.Boolean) for each in numbers):
            return None
        whole = not any(isinstance(each, types.Float) for each in numbers)
        result = types.int64 if whole else types.float64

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

    return extending.intrinsic(type_call)


least, greatest = _extreme("<"), _extreme(">")
