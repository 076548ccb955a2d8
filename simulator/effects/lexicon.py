"""A game's words, gathered from its packages.

A word is a kernel (see `simulator.core.vocabulary`), or a macro: a Python function that gives a
tree of other words, or one of `parts`. Its annotations say what it takes and gives.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from simulator.core.vocabulary import SORT_OF, VALUES, VERBS, VISITS, Sort
from simulator.effects.parts import Abilities, Definition

F = TypeVar("F", bound=Callable[..., object])

SHARED = ("simulator.core.words", "simulator.effects.words")
_RESERVED = """
    core.words.changes
    aim aimed_at and branch choose_branches create_effect end_effect just or then trigger_now
"""

_SWITCHES = {Sort.EFFECT: VERBS, Sort.GROUP: VISITS, Sort.CHANGE: VISITS}
_PARTS: dict[object, object] = {Sort.ABILITIES: Abilities, Sort.DEFINITION: Definition}
_MACROS: list[Callable[..., object]] = []


def macro(function: F) -> F:
    """Make a word. Write `w.name(...)` to use it, which checks and converts its arguments."""
    _MACROS.append(function)
    return function


@dataclass(frozen=True)
class Word:
    name: str
    function: Callable[..., Any]
    code: int | None  # its case in its switch; None for a macro

    @cached_property
    def signature(self) -> inspect.Signature:
        whole = inspect.signature(self.function)
        shared = 0 if self.code is None else 2 if self.sort is Sort.EFFECT else 3
        return whole.replace(parameters=list(whole.parameters.values())[shared:])

    @cached_property
    def takes(self) -> dict[str, Any]:
        """Each parameter's `Sort`, or else its type."""
        return {name: _sort(self._hints[name]) for name in self.signature.parameters}

    @cached_property
    def sort(self) -> Any:
        return _sort(self._hints["return"]) if self.code is None else SORT_OF[self.function]

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)


def _sort(hint: Any) -> Any:
    sort = get_args(hint)[1] if get_origin(hint) is Annotated else hint
    return _PARTS.get(sort, sort)


class Lexicon:
    """`rules` is a number of its own, by which a program says whose words it is written in.

    `reserved` names the words that no script may use, or the modules that have only such words.
    """

    def __init__(self, rules: int, *packages: str, reserved: str = "") -> None:
        self.rules, self._packages = rules, (*SHARED, *packages)
        self.reserved = frozenset(f"{_RESERVED} {reserved}".split())

    @cached_property
    def script_words(self) -> dict[str, Word]:
        modules = tuple(f".{each}" for each in self.reserved if "." in each)
        return {
            name: word
            for name, word in self.words.items()
            if name not in self.reserved and not word.function.__module__.endswith(modules)
        }

    @cached_property
    def words(self) -> dict[str, Word]:
        modules = {name for package in self._packages for name in import_all(package)}
        functions = (each for each in (*SORT_OF, *_MACROS) if each.__module__ in modules)
        cases: dict[object, list[Callable[..., Any]]] = {VERBS: [], VALUES: [], VISITS: []}
        words: dict[str, Word] = {}
        for function in sorted(functions, key=lambda each: each.__name__):
            name, code = function.__name__.removesuffix("_"), None
            if name in words:
                first = words[name].function.__module__
                raise TypeError(f"“{name}” is a word of both {first} and {function.__module__}.")
            if function in SORT_OF:
                own = cases[_SWITCHES.get(SORT_OF[function], VALUES)]
                code = len(own)
                own.append(function)
            words[name] = Word(name, function, code)
        for switch in (VERBS, VALUES, VISITS):
            switch.cases[self.rules] = cases[switch]
        return words


def import_all(package: str) -> list[str]:
    path = importlib.import_module(package).__path__
    names = [module.name for module in pkgutil.walk_packages(path, f"{package}.")]
    return [importlib.import_module(name).__name__ for name in names]
