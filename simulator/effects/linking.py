"""Writes resolved definitions and effects into a `Program`, numbering all that they name."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

from base.errors import UserError
from base.words import _
from simulator.core import program as limits
from simulator.core.codes import NONE
from simulator.core.program import CONSTANT, Program
from simulator.core.vocabulary import Sort
from simulator.effects.lexicon import Lexicon
from simulator.effects.parts import Abilities, Ability, Definition
from simulator.effects.tree import NOTHING, Node

T = TypeVar("T")

_BITS = 63
_TESTS = {"types": "of_type", "subtypes": "subtype"}  # the words that test for any of some bits
_NODES = (Sort.EFFECT, Sort.ONE, Sort.GROUP, Sort.EACH, Sort.CHANGE)


class Rows(list[T], Generic[T]):
    """What each row of one of the program's tables was made from."""

    def __init__(self, most: int, first: Sequence[T]) -> None:
        super().__init__(first)
        self._most = most

    def add(self, item: T) -> int:
        if len(self) == self._most:
            raise UserError(_("These decks have more rules text than one table can hold."))
        self.append(item)
        return len(self) - 1

    def row_of(self, item: T) -> int:
        return self.index(item) if item in self else self.add(item)


class Linker:
    """A game gives first the subtypes and counters that its kernels know by their numbers."""

    def __init__(
        self, lexicon: Lexicon, program: Program, subtypes: Sequence[str], counters: Sequence[str]
    ) -> None:
        self.program, self.lexicon, self._words = program, lexicon, lexicon.words
        program.rules = lexicon.rules
        self.nodes = Rows(limits.MOST_NODES, [NOTHING])
        self.abilities = Rows(limits.MOST_ABILITIES, [Ability()])
        self.definitions = Rows(limits.MOST_DEFINITIONS, [Definition()])
        self.subtypes = Rows(_BITS, subtypes)
        self.counters = Rows(limits.MOST_COUNTER_KINDS, ["", *counters])
        self.variables = Rows(1 << 15, ["", "subjects"])
        self.names = Rows(1 << 15, [""])
        self._sets: Rows[Abilities] = Rows(limits.MOST_ABILITIES, [()])
        self._topics: list[int] = []
        self._written: dict[tuple[object, ...], int] = {}

    def definition(self, face: Definition) -> int:
        """Each call gives a new row."""
        row = self.definitions.add(face)
        written = self.program.definitions[row]
        traits, own = written.traits, self._set(face.abilities)
        traits.types, traits.colors, traits.cost = face.types, face.colors, face.cost
        traits.power, traits.toughness, written.price = face.power, face.toughness, face.price
        traits.name, traits.copied = self.names.row_of(face.name), row
        traits.sets[0], traits.set_count = own, 1
        abilities = self.program.sets[own]
        traits.keywords, traits.features = abilities.keywords, abilities.features
        traits.hears = abilities.hears
        if face.other_face:
            written.other_face = self.definition(face.other_face)
            self.program.definitions[written.other_face].other_face = row
        return row

    def node(self, node: Node | int) -> int:
        """Only equal values and groups share a row: a player's view of an effect is its own."""
        if isinstance(node, int):
            return node - CONSTANT
        if node == NOTHING:
            return NONE
        word = self._words[node.word]
        sorts = list(word.takes.values())
        arguments = list(map(self.argument, node.arguments, sorts))
        key = (node.word, *arguments)
        if word.sort is Sort.EFFECT or key not in self._written:
            self._written[key] = self.nodes.add(node)
            written = self.program.nodes[self._written[key]]
            written.word, written.on_each = word.code or 0, Sort.EACH in sorts
            for place, argument in enumerate(arguments):
                written.arguments[place] = argument
            written.types = self._needed("types", node.word, arguments)
            written.subtypes = self._needed("subtypes", node.word, arguments)
        return self._written[key]

    def _needed(self, trait: str, word: str, arguments: list[int]) -> int:
        """Bits of which all that passes a filter has one, so that most need not be asked."""
        if word not in ("and", "or"):
            return arguments[0] if word == _TESTS[trait] else 0
        parts = [int(getattr(self.program.nodes[max(NONE, each)], trait)) for each in arguments]
        if word == "and":
            return min(filter(None, parts), key=int.bit_count, default=0)
        return reduce(or_, parts) if all(parts) else 0

    def finish(self) -> None:
        """Give the bits that no text needs to the commonest other subtypes, which can be chosen."""
        common = Counter(name for face in self.definitions for name in face.subtypes)
        others = [name for name, _count in common.most_common() if name not in self.subtypes]
        self.subtypes.extend(others[: _BITS - len(self.subtypes)])
        bits = {name: 1 << bit for bit, name in enumerate(self.subtypes)}
        for row, face in enumerate(self.definitions):
            own = sum(bits.get(name, 0) for name in set(face.subtypes))
            self.program.definitions[row].traits.subtypes = own

    def argument(self, given: Any, sort: Any) -> int:
        if sort in (Sort.AMOUNT, Sort.TEST, *_NODES):
            return self.node(given)
        if sort is Definition:
            key = (Definition, given)
            if key not in self._written:
                self._written[key] = self.definition(given)
            return self._written[key]
        if sort == Abilities:
            return self._set(given)
        if sort is Sort.SUBTYPE:
            return 1 << self.subtypes.row_of(given)
        texts = {Sort.VARIABLE: self.variables, Sort.COUNTER: self.counters, Sort.NAME: self.names}
        return texts[sort].row_of(given) if sort in texts else int(given)

    def _set(self, abilities: Any) -> int:
        row = self._sets.add(abilities)
        written = self.program.sets[row]
        heard = [ability for ability in abilities if ability.topic]
        written.first = len(self.abilities)
        rows = [self.abilities.add(ability) for ability in heard]
        written.end = len(self.abilities)
        written.hears = reduce(or_, map(self._ability, rows), 0)
        written.keywords = reduce(or_, (ability.keywords for ability in abilities), 0)
        written.features = reduce(or_, (ability.features for ability in abilities), 0)
        return row

    def _ability(self, row: int) -> int:
        """Gives its topic's bit. Topics may share one, which only costs a closer look."""
        ability, written, program = self.abilities[row], self.program.abilities[row], self.program
        written.topic, written.layer = ability.topic, ability.layer
        written.marks, written.price = ability.marks, ability.price
        written.zones = sum(1 << zone for zone in set(ability.zones))
        for part in ("test", "needs", "amount", "group", "announce", "cost", "effect"):
            setattr(written, part, self.node(getattr(ability, part)))
        if ability.topic not in self._topics:
            program.topic_bits[ability.topic] = 1 << len(self._topics) % _BITS
            self._topics.append(ability.topic)
        program.topic_zones[ability.topic] |= written.zones
        return program.topic_bits[ability.topic]
