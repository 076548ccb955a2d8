"""Checks a tree's sorts, expands its macros, and moves its choices of targets to the announcement.

What comes out has only kernels' words, each with all of its arguments in order; numbers stand for
constant amounts and tests, and NOTHING for no effect.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum, IntFlag
from functools import reduce
from inspect import Parameter
from operator import or_
from typing import Any, cast, get_args, get_origin

from base.errors import UserError
from simulator.core.codes import Event, Role
from simulator.core.vocabulary import Sort
from simulator.effects import limits, mistakes
from simulator.effects.lexicon import Lexicon, Word
from simulator.effects.parts import Abilities, Ability, Announced, Definition, Guarded, Needs
from simulator.effects.tree import ALWAYS, NEVER, NOTHING, Node, w

_NUMBERS = (Sort.AMOUNT, Sort.TEST)
_TEXTS = (Sort.VARIABLE, Sort.COUNTER, Sort.SUBTYPE, Sort.NAME, str)
# (what is given, what is wanted): the word that makes the one of the other
_CONVERSIONS = {
    (Sort.ONE, Sort.GROUP): w.just,
    (Sort.ONE, Sort.TEST): w.same,
    (Sort.GROUP, Sort.ONE): w.first,
    (Sort.GROUP, Sort.TEST): w.among,
    (Sort.TEST, Sort.GROUP): w.each,
}


@dataclass
class _Announcement:
    """What is chosen as one ability is put on the stack, each under the tests that lead to it."""

    choices: list[tuple[tuple[Node, ...], Node]] = field(default_factory=list)
    needs: list[Node] = field(default_factory=list)
    guards: tuple[Node, ...] = ()

    def add(self, announced: Announced) -> None:
        for guards, choice in self.choices:
            if choice == announced.choice and guards == self.guards[: len(guards)]:
                return
        self.choices.append((self.guards, announced.choice))
        if not self.guards:
            self.needs.append(announced.needs)
        elif announced.needs != ALWAYS:
            self.needs.append(~w.all_of(*self.guards) | announced.needs)


class Resolver:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._announcement = _Announcement()

    def definition(self, written: Definition) -> Definition:
        other = written.other_face and self.definition(written.other_face)
        return replace(written, abilities=self.abilities(written.abilities), other_face=other)

    def abilities(self, written: object) -> Abilities:
        return tuple(map(self._ability, self._argument(written, Abilities)))

    def effect(self, written: object) -> Node:
        return cast(Node, self._resolve(written, Sort.EFFECT))

    def _ability(self, written: Ability) -> Ability:
        outer, own = self._announcement, _Announcement()
        self._announcement = own
        try:
            changes = written.topic == Role.RULE + Event.CHANGES
            announce = self.effect(written.announce)
            cost = self.effect(written.cost)
            effect = self._resolve(written.effect, Sort.CHANGE if changes else Sort.EFFECT)
            needs = w.all_of(written.needs, *own.needs)
            choices = [w.if_(w.all_of(*guards), it) if guards else it for guards, it in own.choices]
            self._announcement = _Announcement()
            return replace(
                written,
                test=self._resolve(written.test, Sort.TEST),
                amount=self._resolve(written.amount, Sort.AMOUNT),
                group=self._resolve(written.group, Sort.GROUP),
                needs=self._resolve(needs, Sort.TEST),
                announce=self.effect(w.do(announce, *choices)),
                cost=cost,
                effect=effect,
            )
        finally:
            self._announcement = outer

    def _resolve(self, written: object, wanted: Any) -> Any:
        limits.descend(1)
        resolved = self._resolved(written, wanted)
        limits.descend(-1)
        return resolved

    def _resolved(self, written: object, wanted: Any) -> Any:
        if wanted is Definition:
            return self.definition(self._argument(written, wanted))
        if wanted == Abilities:
            return self.abilities(written)
        if isinstance(written, Announced | Guarded | Needs):
            return self._resolve(self._hoist(written), wanted)
        node = self._argument(written, wanted)
        if not isinstance(node, Node) or node == NOTHING:
            return node
        if node in (ALWAYS, NEVER):
            return int(node == ALWAYS)
        word = self._word(node)
        if word.code is None:
            return self._resolve(self._expand(word, node), wanted)
        given = self._bind(word, node).arguments
        with _blaming(node):
            return Node(word.name, tuple(self._resolve(given[n], s) for n, s in word.takes.items()))

    def _hoist(self, written: Announced | Guarded | Needs) -> Node:
        own = self._announcement
        if isinstance(written, Announced):
            own.add(written)
            return written.result
        if isinstance(written, Needs):
            self._announcement = _Announcement()
            self.effect(written.effect)
            needs, self._announcement = self._announcement.needs, own
            return w.all_of(*needs)
        outer = own.guards
        own.guards = (*outer, written.test)
        effect = self.effect(written.effect)
        own.guards = (*outer, ~written.test)
        otherwise = self.effect(written.otherwise)
        own.guards = outer
        return w.if_(written.test, effect, otherwise)

    def _expand(self, word: Word, node: Node) -> Any:
        bound = self._bind(word, node)
        with _blaming(node):
            for name, given in bound.arguments.items():
                wanted = word.takes[name]
                if word.signature.parameters[name].kind is Parameter.VAR_POSITIONAL:
                    bound.arguments[name] = tuple(self._argument(each, wanted) for each in given)
                else:
                    bound.arguments[name] = self._argument(given, wanted)
            return word.function(*bound.args, **bound.kwargs)

    def _bind(self, word: Word, node: Node) -> Any:
        limits.count_word(node)
        try:
            named = {f"{n}_" if f"{n}_" in word.takes else n: each for n, each in node.named}
            bound = word.signature.bind(*node.arguments, **named)
        except TypeError:
            raise mistakes.wrong_arguments(word, node) from None
        for name, given in bound.arguments.items() if node.line else ():
            _refuse_number(given, word.takes[name], node)
        bound.apply_defaults()
        return bound

    def _word(self, node: Node) -> Word:
        words = self._lexicon.script_words if node.line else self._lexicon.words
        if node.word not in words:
            raise mistakes.unknown_word(node, words)
        return words[node.word]

    def _argument(self, given: Any, wanted: Any) -> Any:
        """As a parameter wants it. A node of a sort of nodes is converted, but not expanded."""
        if wanted in _TEXTS:
            if isinstance(given, str):
                return given
        elif isinstance(wanted, Sort):
            return self._node(given, Sort.GROUP if wanted is Sort.EACH else wanted)
        elif get_origin(wanted) is tuple:
            return self._parts(given, wanted)
        elif issubclass(wanted, Enum):
            return _member(given, wanted)
        elif isinstance(given, wanted):
            return given
        elif wanted is bool and given in (ALWAYS, NEVER):
            return given == ALWAYS
        elif isinstance(given, Node) and (word := self._word(given)).sort is wanted:
            return self._argument(self._expand(word, given), wanted)
        raise mistakes.wrong_sort(given, wanted)

    def _node(self, given: object, wanted: Sort) -> Node | int:
        if isinstance(given, int) and wanted in _NUMBERS:
            return int(given) if wanted is Sort.AMOUNT else ALWAYS if given else NEVER
        if given in (0, NOTHING) and wanted in (Sort.EFFECT, Sort.GROUP, Sort.CHANGE):
            return NOTHING
        if isinstance(given, Node):
            sort = self._word(given).sort
            if sort is wanted or (sort in _NUMBERS and wanted in _NUMBERS):
                return given
            if (sort, wanted) in _CONVERSIONS:
                return _CONVERSIONS[sort, wanted](given)
        raise mistakes.wrong_sort(given, wanted)

    def _parts(self, given: object, wanted: Any) -> tuple[Any, ...]:
        if isinstance(given, get_args(wanted)[0]):
            return (given,)
        if isinstance(given, tuple | list):
            return tuple(part for each in given for part in self._parts(each, wanted))
        if isinstance(given, Node) and (word := self._word(given)).sort == wanted:
            return self._parts(self._expand(word, given), wanted)
        raise mistakes.wrong_sort(given, wanted)


@contextmanager
def _blaming(node: Node) -> Iterator[None]:
    """Give a mistake that has no line, as in a number or a text, that of the word around it."""
    try:
        yield
    except mistakes.TreeError as error:
        error.line = error.line or node.line
        raise
    except UserError as error:
        raise mistakes.TreeError(error.args[0], node) from None


def _refuse_number(given: object, wanted: Any, within: Node) -> None:
    """Only a macro may give a number for a member: any other need not stand for one."""
    if isinstance(given, int) and isinstance(wanted, type) and issubclass(wanted, Enum):
        raise mistakes.unknown_member(replace(within, word=str(given)), wanted)


def _member(given: object, wanted: type[Enum]) -> Any:
    """A script writes a member as its name, and joins flags with `or`; no flags are `[]`."""
    if isinstance(given, int):
        return given
    if given == () and issubclass(wanted, IntFlag):
        return wanted(0)
    if isinstance(given, Node) and given.word == "any_of" and issubclass(wanted, IntFlag):
        for each in given.arguments:
            _refuse_number(each, wanted, given)
        return reduce(or_, (_member(each, wanted) for each in given.arguments), wanted(0))
    if isinstance(given, Node) and given.word.upper() in wanted.__members__:
        return wanted[given.word.upper()]
    raise mistakes.unknown_member(given, wanted)
