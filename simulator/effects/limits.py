"""How far a script may nest and expand: macros repeat arguments, so a short one can be vast."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from simulator.effects import mistakes
from simulator.effects.tree import Node

# The largest real cards, which take the initiative, expand to 1,500 words that are 55 deep.
MOST_WORDS = 5_000
DEEPEST = 100


@dataclass
class _Spent:
    words: int = 0
    depth: int = 0
    line: int = 0  # of the script's word that was met last


# A macro may resolve trees with a resolver of its own, which must draw on the same allowance.
_SPENT: ContextVar[_Spent | None] = ContextVar("spent", default=None)


def check_nesting(statement: Node) -> None:
    """As it is written. It does not recurse, so it is safe before all that does."""
    level: list[object] = [statement]
    for _ in range(DEEPEST):
        parts = (
            (*e.arguments, *dict(e.named).values()) if isinstance(e, Node) else e for e in level
        )
        level = [each for part in parts if isinstance(part, tuple) for each in part]
    if level:
        raise mistakes.too_deep(statement.line)


@contextmanager
def limited() -> Iterator[None]:
    token = _SPENT.set(_Spent())
    try:
        yield
    finally:
        _SPENT.reset(token)


def count_word(node: Node) -> None:
    if spent := _SPENT.get():
        spent.words, spent.line = spent.words + 1, node.line or spent.line
        if spent.words > MOST_WORDS:
            raise mistakes.too_large(spent.line)


def descend(levels: int) -> None:
    if spent := _SPENT.get():
        spent.depth += levels
        if spent.depth > DEEPEST:
            raise mistakes.too_deep(spent.line)
