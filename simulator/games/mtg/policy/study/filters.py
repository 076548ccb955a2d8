"""What can be told of a filter or a group from its words alone."""

from collections.abc import Iterable
from typing import Any

from simulator.core.codes import Zone
from simulator.effects.parts import Definition
from simulator.effects.tree import Node
from simulator.games.mtg.codes import Type
from simulator.games.mtg.subtypes import BASIC_LAND_TYPES
from simulator.players.variables import parts_of

_CREATURE = Definition(types=Type.CREATURE | Type.LEGENDARY)
_LAND = Definition(types=Type.LAND | Type.BASIC | Type.SNOW, subtypes=tuple(BASIC_LAND_TYPES))
_SPELLS = [
    Definition(types=kind) for kind in (Type.INSTANT, Type.SORCERY, Type.ARTIFACT, Type.ENCHANTMENT)
]


def passes(test: Node | int, card: Definition) -> bool | None:
    """None if that depends on more than its types."""
    if isinstance(test, int):
        return bool(test)
    given: tuple[Any, ...] = test.arguments
    match test.word:
        case "of_type":
            return bool(card.types & given[0])
        case "subtype":
            is_open = not card.name and given[0] not in BASIC_LAND_TYPES and card is not _LAND
            return None if is_open else given[0] in card.subtypes
        case "named" if card.name:
            return bool(card.name == given[0])
        case "not":
            inner = passes(given[0], card)
            return None if inner is None else not inner
        case "and" | "or":
            sides, settling = {passes(each, card) for each in given}, test.word == "or"
            return settling if settling in sides else None if None in sides else not settling
    return None


def may_pass(tests: Iterable[Node | int], card: Definition) -> bool:
    return all(passes(test, card) is not False for test in tests)


def are_lands(tests: tuple[Node, ...]) -> bool:
    return bool(tests) and not any(may_pass(tests, each) for each in (_CREATURE, *_SPELLS))


def sources_of(group: Node) -> list[tuple[Zone, tuple[Node | int, ...]]]:
    """The zones that its members come from, each with the tests that they pass."""
    given: tuple[Any, ...] = group.arguments
    match group.word:
        case "each":
            return [(given[1], (given[0],))]
        case "cards":
            return [(given[1], (given[2], *([Node("yours")] if given[0].word == "you" else [])))]
        case "controlled":
            return [(Zone.BATTLEFIELD, (given[1],))]
        case "players":
            return [(Zone.PLAYERS, (given[0],))]
        case "where":
            return [(zone, (*tests, given[1])) for zone, tests in sources_of(given[0])]
        case "just" if given[0].word in ("self", "you"):
            return [
                (Zone.PLAYERS if given[0].word == "you" else Zone.BATTLEFIELD, (Node("yours"),))
            ]
        case "just" if given[0].word in ("controller", "owner", "defending_player", "opponent_of"):
            return [(Zone.PLAYERS, ())]
        case "just" if given[0].word != "first":
            return [(Zone.BATTLEFIELD, ())]
        case "just" | "first" | "now" | "together" | "backwards":
            return [source for part in given for source in sources_of(part)]
    return []


def may_be_creatures(tests: Iterable[Node | int]) -> bool:
    tests = tuple(tests)
    return may_pass(tests, _CREATURE) or may_pass(tests, Definition(types=Type.CREATURE))


def mentions(tree: object, *words: str) -> bool:
    return any(part.word in words for part in parts_of(tree))
