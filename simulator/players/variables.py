"""Follows the variables of resolved effects: who sets and reads them, and what they will hold."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from simulator.core.codes import Zone
from simulator.core.vocabulary import Sort
from simulator.effects.lexicon import Lexicon
from simulator.effects.parts import Ability, Definition
from simulator.effects.tree import NOTHING, Node

GUESS = 2  # for an amount that is not known yet

HAND = ""  # among the known: "your" hand is unseen, for "you" are not the one who thinks

_YOU, _YOURS = Node("you"), Node("yours")
_YOU_OWN = Node("is", (Node("owner", (Node("it"),)), _YOURS))


@dataclass(frozen=True)
class Unseen:
    """Cards or objects that cannot be looked at beforehand."""

    zone: Zone = Zone.NOWHERE
    whose: Node = _YOU
    count: Node | int = 1
    tests: tuple[Node, ...] = ()  # that they pass
    out_of: Node | int = 0  # so many from the top of a library; 0 for a whole zone
    is_chosen: bool = False

    @staticmethod
    def among(group: Node, count: Node | int, unseen: "Unseen | None") -> "Unseen":
        """So many of a group."""
        if unseen is None and group.word == "cards":
            whose, zone, _test = _given(group)
            unseen = Unseen(zone, whose)
        return replace(unseen or Unseen(), count=count)


Known = Mapping[str, int | Node | Unseen]  # what variables will hold


def parts_of(tree: object) -> Iterator[Node]:
    """A tree's nodes, and those of the abilities within it."""
    if isinstance(tree, Node):
        yield tree
    for part in _children(tree):
        yield from parts_of(part)


def says(tests: Iterable[Any], wanted: Node) -> bool:
    """Whether all that pass them are sure to pass another."""

    def implies(test: Any) -> bool:
        if isinstance(test, Node) and test.word in ("and", "or"):
            return (any if test.word == "and" else all)(map(implies, test.arguments))
        return bool(test == wanted)

    return any(map(implies, tests))


def are_yours(tests: Sequence[Any]) -> bool:
    return says(tests, _YOURS) or says(tests, _YOU_OWN)


def _children(tree: object) -> Sequence[object]:
    if isinstance(tree, Node):
        return tree.arguments
    if isinstance(tree, Definition):
        return tree.abilities
    if isinstance(tree, Ability):
        return (tree.test, tree.amount, tree.group, tree.announce, tree.cost, tree.effect)
    return tree if isinstance(tree, tuple) else ()


def _given(node: Node) -> tuple[Any, ...]:
    return node.arguments


class Variables:
    """`peeking` are a game's own words for some cards from the top of a player's library."""

    def __init__(self, lexicon: Lexicon, peeking: Container[str]) -> None:
        self._words, self._peeking = lexicon.words, peeking
        # By `id`, with the tree itself so that the `id` stays its own.
        self._uses: dict[int, tuple[object, frozenset[str], frozenset[str]]] = {}

    def read_by(self, tree: object) -> frozenset[str]:
        """Those that it reads without having set them."""
        return self._use(tree)[1]

    def set_by(self, tree: object) -> frozenset[str]:
        return self._use(tree)[2]

    def _use(self, tree: object) -> tuple[object, frozenset[str], frozenset[str]]:
        if id(tree) not in self._uses:
            reads: set[str] = set()
            sets: set[str] = set()
            for part in _children(tree):
                if not isinstance(part, int | str):
                    is_later = isinstance(tree, Ability) or _is_word(tree, "then")
                    reads |= self.read_by(part) - sets if is_later else self.read_by(part)
                    sets |= self.set_by(part)
            if isinstance(tree, Node) and tree.arguments:
                word = self._words[tree.word]
                sorts = zip(tree.arguments, word.takes.values(), strict=True)
                own = {str(name) for name, sort in sorts if sort is Sort.VARIABLE}
                if tree.word == "for_each":
                    reads -= own
                elif word.sort is not Sort.EFFECT:
                    reads |= own
                elif tree.word not in ("label", "link"):
                    sets |= own
                    reads |= own if tree.word == "remember_too" else set()
            shared = sets if isinstance(tree, Node) else ()
            self._uses[id(tree)] = (tree, frozenset(reads), frozenset(shared))
        return self._uses[id(tree)]

    def hanging_on_first(self, effects: Sequence[Node]) -> set[int]:
        """The places of the later effects that variables tie to the first."""
        if not self.set_by(effects[0]):
            return set()
        setters: dict[str, set[int]] = {}
        ties: list[set[int]] = []
        for place, effect in enumerate(effects):
            ties.append({place}.union(*(setters.get(name, ()) for name in self.read_by(effect))))
            for name in self.set_by(effect):
                setters[name] = {place, *(setters.get(name, ()) if effect.word == "if" else ())}
        tied, size = {0}, 0
        while size != len(tied):
            size = len(tied)
            tied = tied.union(*(tie for tie in ties if tie & tied))
        return tied - {0}

    def flags_of(self, effect: Node) -> set[str]:
        """The variables in which it may put a number."""
        return {_given(each)[0] for each in parts_of(effect) if each.word == "let"}

    def acted_on(self, verb: Node) -> Node:
        """The group to each of which it is done, or NOTHING."""
        is_on_each = verb != NOTHING and Sort.EACH in self._words[verb.word].takes.values()
        group: Node = _given(verb)[0] if is_on_each and verb.word != "shuffle" else NOTHING
        return group

    def is_unseen(self, tree: object, known: Known) -> bool:
        return self.unseen(tree, known) is not None

    def unseen(self, tree: object, known: Known) -> Unseen | None:
        """What a group holds, if that cannot be looked at; for other trees, whether it matters."""
        if not isinstance(tree, Node):
            return None
        given = _given(tree)
        if tree.word in self._peeking:
            return Unseen(Zone.LIBRARY, self._player(given[0], known), GUESS, out_of=GUESS)
        match tree.word:
            case "top":
                count = self.fold(given[1], known)
                return Unseen(Zone.LIBRARY, self._player(given[0], known), count, out_of=count)
            case "cards" if given[1] == Zone.LIBRARY or (
                given[1] == Zone.HAND and (given[0] != _YOU or HAND in known)
            ):
                whose = self._player(given[0], known)
                size = Node("count", (Node("cards", (whose, given[1], 1)),))
                return Unseen(given[1], whose, size if given[2] == 1 else GUESS, _tests(given[2]))
            case "each" if given[1] in (Zone.LIBRARY, Zone.HAND):
                is_seen = given[1] == Zone.HAND and HAND not in known and are_yours(given[:1])
                return None if is_seen else Unseen(given[1], tests=_tests(given[0]))
            case "count" if given[0].word == "cards" and given[0].arguments[2] == 1:
                return self.unseen(given[0].arguments[0], known)
            case "those" | "number":
                held = known.get(given[0])
                return held if isinstance(held, Unseen) else None
            case "where" if unseen := self.unseen(given[0], known):
                return replace(unseen, tests=(*unseen.tests, *_tests(given[1])))
            case "first" if unseen := self.unseen(given[0], known):
                return replace(unseen, count=1)
            case "just" | "now" | "together" | "backwards":
                return next(filter(None, (self.unseen(part, known) for part in given)), None)
        return Unseen() if any(self.is_unseen(part, known) for part in given) else None

    def _player(self, whose: Node, known: Known) -> Node:
        player: Node = _YOU if self.is_unseen(whose, known) else self.fold(whose, known)
        return player

    def fold(self, tree: Any, known: Known) -> Any:
        """With what is known in place of its variables, and a guess for an unseen amount."""
        if not isinstance(tree, Node) or tree == NOTHING:
            return tree
        if self._words[tree.word].sort in (Sort.AMOUNT, Sort.TEST) and self.is_unseen(tree, known):
            return GUESS
        if self.read_by(tree).isdisjoint(known):
            return tree
        sorts = self._words[tree.word].takes.values()
        for name, sort in zip(_given(tree), sorts, strict=True):
            if sort is Sort.VARIABLE and name in known:
                return self._held(tree, known[name])
        given = tuple(self.fold(part, known) for part in tree.arguments)
        match tree.word, given:
            case "first", (Node("just", (one,)),):
                return one
            case "not", (int(test),):
                return int(not test)
            case "and", (int(test), other) | (other, int(test)):
                return other if test else 0
            case "or", (int(test), other) | (other, int(test)):
                return 1 if test else other
            case "at_least", (int(left), int(right)):
                return int(left >= right)
        return Node(tree.word, given)

    def _held(self, reader: Node, held: int | Node | Unseen) -> Node | int:
        """As a group or as an amount, whichever the word that reads the variable gives."""
        wants_group = self._words[reader.word].sort is Sort.GROUP
        if isinstance(held, Unseen):
            return NOTHING if wants_group else GUESS
        if isinstance(held, int) or (
            held != NOTHING and self._words[held.word].sort is not Sort.GROUP
        ):
            return NOTHING if wants_group else held
        return held if wants_group else Node("count", (held,))


def _is_word(tree: object, word: str) -> bool:
    return isinstance(tree, Node) and tree.word == word


def _tests(test: Node | int) -> tuple[Node, ...]:
    return (test,) if isinstance(test, Node) else ()
