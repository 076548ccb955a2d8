"""A node is a word and its arguments: `w.draw(2)`, `w.creature & w.yours`, `w.count(...) >= 3`.

Nothing is checked as a tree is written; `resolving` does that.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from simulator.core.vocabulary import Sort


@dataclass(frozen=True, slots=True)
class Node:
    word: str
    arguments: tuple[object, ...] = ()
    named: tuple[tuple[str, object], ...] = ()
    line: int = field(default=0, compare=False, repr=False)  # of the script that has it

    def __call__(self, *arguments: object, **named: object) -> "Node":
        pairs = tuple((name, _frozen(each)) for name, each in named.items())
        return Node(self.word, tuple(map(_frozen, arguments)), pairs)

    def __bool__(self) -> bool:
        raise TypeError("A node is true or false only in a game: use &, | and ~, or `is None`.")

    def __and__(self, other: object) -> "Node":
        return w.all_of(self, other)

    def __or__(self, other: object) -> "Node":
        return w.any_of(self, other)

    def __invert__(self) -> "Node":
        return w.not_(self)

    def __add__(self, other: object) -> "Node":
        return w.plus(self, other)

    def __radd__(self, other: object) -> "Node":
        return w.plus(other, self)

    def __sub__(self, other: object) -> "Node":
        return w.minus(self, other)

    def __rsub__(self, other: object) -> "Node":
        return w.minus(other, self)

    def __mul__(self, other: object) -> "Node":
        return w.times(self, other)

    def __rmul__(self, other: object) -> "Node":
        return w.times(other, self)

    def __neg__(self) -> "Node":
        return w.minus(0, self)

    def __ge__(self, other: object) -> "Node":
        return w.at_least(self, other)

    def __le__(self, other: object) -> "Node":
        return w.at_least(other, self)

    def __gt__(self, other: object) -> "Node":
        return ~w.at_least(other, self)

    def __lt__(self, other: object) -> "Node":
        return ~w.at_least(self, other)


def nodes_in(tree: object) -> Iterator[Node]:
    """All of them, each before its arguments."""
    if isinstance(tree, Node):
        yield tree
        tree = (tree.arguments, tree.named)
    if isinstance(tree, tuple):
        for each in tree:
            yield from nodes_in(each)


def _frozen(argument: object) -> object:
    return tuple(argument) if isinstance(argument, list) else argument


class _Words:
    def __getattr__(self, word: str) -> Node:
        return Node(word.removesuffix("_"))


w = _Words()

NOTHING, ALWAYS, NEVER = w.nothing, w.always, w.never

# The sorts, as a macro's annotations. An amount or a test stands for the other; a test for the
# group that passes it on the battlefield; a group for its first member, or for being among it.
Effect: TypeAlias = Annotated[Node, Sort.EFFECT]
Amount: TypeAlias = Annotated[Node | int, Sort.AMOUNT]
Test: TypeAlias = Annotated[Node, Sort.TEST]
One: TypeAlias = Annotated[Node, Sort.ONE]
Group: TypeAlias = Annotated[Node, Sort.GROUP]
Change: TypeAlias = Annotated[Node, Sort.CHANGE]
