"""How a kernel becomes a word that effect trees and scripts can use.

    @verb
    def tap(game: Game, frame: Frame, it: Each) -> None: ...

The annotations of the parameters after the shared ones say what the word takes. A parameter of
one of the first seven sorts is a node, to be evaluated; an int, bool or enum is a constant.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Annotated, TypeVar

from simulator.engine.kernels import Switch, kernel

F = TypeVar("F", bound=Callable[..., object])


class Sort(Enum):
    EFFECT = auto()
    AMOUNT = auto()
    TEST = auto()  # a condition, or a filter if it speaks of `it`
    ONE = auto()  # an object, or NONE
    GROUP = auto()
    CHANGE = auto()  # what a continuous effect does to `it`
    EACH = auto()  # a group; the verb is called with each member that is still there
    # Text, which the program numbers:
    VARIABLE = auto()
    COUNTER = auto()
    SUBTYPE = auto()  # as a bit
    NAME = auto()
    # Rows of the program:
    ABILITIES = auto()
    DEFINITION = auto()


Effect = Annotated[int, Sort.EFFECT]
Amount = Annotated[int, Sort.AMOUNT]
Test = Annotated[int, Sort.TEST]
One = Annotated[int, Sort.ONE]
Group = Annotated[int, Sort.GROUP]
Change = Annotated[int, Sort.CHANGE]
Each = Annotated[int, Sort.EACH]
Variable = Annotated[int, Sort.VARIABLE]
Counter = Annotated[int, Sort.COUNTER]
Subtype = Annotated[int, Sort.SUBTYPE]
Name = Annotated[int, Sort.NAME]
Abilities = Annotated[int, Sort.ABILITIES]
Defined = Annotated[int, Sort.DEFINITION]

VERBS = Switch()  # (game, frame, ...)
VALUES = Switch()  # (game, scope, it, ...) -> int
VISITS = Switch()  # (game, scope, it, ...)

SORT_OF: dict[Callable[..., object], Sort] = {}


def _word(sort: Sort) -> Callable[[F], F]:
    def declare(function: F) -> F:
        word = kernel(function)
        SORT_OF[word] = sort
        return word

    return declare


verb = _word(Sort.EFFECT)
amount = _word(Sort.AMOUNT)
condition = _word(Sort.TEST)
reference = _word(Sort.ONE)
selector = _word(Sort.GROUP)  # it calls `collect` for each member
change = _word(Sort.CHANGE)
