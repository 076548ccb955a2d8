"""How compiled kernels call each other: with results in registers, and no status to look at.

Numba's functions return a status, and their results through memory. So each is inlined into a
shell that has neither. Shells hand on an `escape`: a place for an exception, and then a `jmp_buf`
by which to leave the entry at once. Kernels own nothing, so there is nothing to release on the way.
"""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba.core import callconv, cgutils

_ESCAPE = callconv.excinfo_ptr_t.as_pointer()
_ESCAPE_WORDS = 128  # more than any system's `jmp_buf`
_JUMP_BUFFER_AT = 2  # which keeps it aligned
_MOST_STACK = 1 << 18  # in bytes
_INT, _WORD = ir.IntType(32), ir.IntType(64)


def prototype(context: Any, signature: Any) -> Any:
    taken = map(context.get_value_type, signature.args)
    return ir.FunctionType(context.get_value_type(signature.return_type), [_ESCAPE, *taken])


def call(context: Any, builder: Any, symbol: str, signature: Any, values: Sequence[Any]) -> Any:
    """From a shell, or from one of Numba's functions."""
    shell = cgutils.get_or_insert_function(builder.module, prototype(context, signature), symbol)
    return builder.call(shell, [_escape(builder), *values])


def require(context: Any, builder: Any, condition: Any, error: type[Exception], text: str) -> None:
    with builder.if_then(builder.not_(condition), likely=False):
        raised = context.get_python_api(builder).serialize_object((error, (text,), None))
        builder.store(raised, _escape(builder))
        _leave(builder)


def require_stack(context: Any, builder: Any) -> None:
    """The escape lies where the entry's stack begins, and every stack grows downwards."""
    kind = ir.FunctionType(cgutils.voidptr_t, [])
    top = builder.call(cgutils.get_or_insert_function(builder.module, kind, "llvm.stacksave"), [])
    used = builder.sub(*(builder.ptrtoint(each, _WORD) for each in (_escape(builder), top)))
    has_room = builder.icmp_signed("<", used, _WORD(_MOST_STACK))
    require(context, builder, has_room, RecursionError, "kernels call each other without end")


def open_shell(context: Any, module: Any, symbol: str, signature: Any) -> tuple[Any, list[Any]]:
    """A builder within it, and its arguments."""
    shell = cgutils.get_or_insert_function(module, prototype(context, signature), symbol)
    shell.attributes.add("nounwind")
    escape, *arguments = shell.args
    escape.name = "excinfo"  # as in Numba's functions
    return ir.IRBuilder(shell.append_basic_block()), arguments


def wrap(context: Any, body: Any, symbol: str, signature: Any) -> None:
    """Give one of Numba's functions its shell."""
    body.attributes.add("alwaysinline")
    body.linkage = "internal"
    builder, arguments = open_shell(context, body.module, symbol, signature)
    escape = builder.function.args[0]
    result = builder.alloca(body.args[0].type.pointee)
    packed = context.get_arg_packer(signature.args).as_arguments(builder, arguments)
    status = builder.call(body, [result, escape, *packed])
    with builder.if_then(builder.icmp_signed(">", status, _INT(0)), likely=False):
        _leave(builder)
    model = context.data_model_manager[signature.return_type]
    builder.ret(model.from_return(builder, builder.load(result)))


def open_door(context: Any, module: Any, symbol: str, entry: str, signature: Any) -> None:
    """Define what Python calls, with a place for the result and then the entry's arguments.

    It gives Numba's record of the exception that was raised, or null.
    """
    shell = ir.Function(module, prototype(context, signature), entry)
    taken = [shell.ftype.return_type.as_pointer(), *shell.ftype.args[1:]]
    door = ir.Function(module, ir.FunctionType(_ESCAPE.pointee, taken), symbol)
    builder, (result, *arguments) = ir.IRBuilder(door.append_basic_block()), door.args
    escape = builder.alloca(_ESCAPE.pointee, _ESCAPE_WORDS)
    escape.align = 16
    jumped = _jump(builder, "_setjmp", _INT, "returns_twice", escape)
    with builder.if_then(builder.icmp_signed("!=", jumped, _INT(0))):
        builder.ret(builder.load(escape))
    builder.store(builder.call(shell, [escape, *arguments], attrs=("noinline",)), result)
    builder.ret(_ESCAPE.pointee(None))


def _escape(builder: Any) -> Any:
    return next(each for each in builder.function.args if each.name == "excinfo")


def _leave(builder: Any) -> None:
    _jump(builder, "_longjmp", ir.VoidType(), "noreturn", _escape(builder), _INT(1))
    builder.unreachable()


def _jump(builder: Any, name: str, returns: Any, trait: str, escape: Any, *more: Any) -> Any:
    values = [builder.gep(escape, [_INT(_JUMP_BUFFER_AT)]), *more]
    kind = ir.FunctionType(returns, [each.type for each in values])
    function = cgutils.get_or_insert_function(builder.module, kind, name)
    function.attributes.add(trait)
    return builder.call(function, values)
