"""Text that is of use only against an opponent."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from simulator.core.codes import Event, Role, Zone
from simulator.effects.parts import Ability, Definition
from simulator.games.mtg.codes import Act, Feature
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.policy.judges import changes, permanents, players
from simulator.games.mtg.policy.mind import Boon, Use
from simulator.games.mtg.policy.study import cards
from simulator.games.mtg.policy.study.cards import abilities_of
from simulator.games.mtg.policy.study.filters import mentions
from simulator.games.mtg.policy.study.lasting import CHANGES
from simulator.games.mtg.policy.study.uses import uses_of
from simulator.games.mtg.policy.study.verbs import MagicSeer
from simulator.players.foreseeing import Outlook, deeds_in

_HOSTILE = Use.COUNTERS | Use.REMOVES | Use.DISRUPTS
_RULES = (
    Act.CANT_CAST,
    Act.CANT_ACTIVATE,
    Act.UNCOUNTERABLE,
    Act.SHIELDED,
    Act.SPARES,
    Act.ATTACK_TAX,
    Act.CANT_WIN,
)
_TOPICS = (
    *(Role.RULE + rule for rule in _RULES),
    *(Role.REPLACE + event for event in (Act.PREVENTS, Act.LOSES_GAME)),
    Event.TARGETS,
    Act.BLOCKS,
)
# These hinder when they are for all players alike.
_SYMMETRIC = (
    Act.CASTS,
    *(Role.RULE + rule for rule in (Act.COSTS, Act.STAYS_TAPPED)),
    *(Role.REPLACE + event for event in (Event.MOVES, Act.STEP_BEGINS)),
)
_KEYWORDS = (
    kw.LIFELINK | kw.DEATHTOUCH | kw.DEFENDER | kw.INDESTRUCTIBLE | kw.TRAITS << kw.PROTECTION
)


def is_hindrance(ability: Ability) -> bool:
    if ability.keywords & _KEYWORDS or ability.features & (Feature.HEXPROOF | Feature.SHROUD):
        return True
    scope = (ability.test, ability.group)
    if ability.topic in _SYMMETRIC and Zone.BATTLEFIELD in ability.zones:
        return not mentions(scope, "yours", "self", "you", "your_turn", "host")
    return ability.topic in _TOPICS or (
        ability.topic != Act.STEP_BEGINS and mentions(scope, "opponents")
    )


def needs_opponent(definition: Definition) -> bool:
    """Whether a resolved card has text whose use a goldfish cannot show."""
    faces = [definition, *([definition.other_face] if definition.other_face else [])]
    if any(is_hindrance(each) for face in faces for each in abilities_of(face)):
        return True
    return any(uses_of(each) & _HOSTILE or _defends(each) for each in _outlooks(faces))


def _outlooks(faces: list[Definition]) -> Iterator[Outlook]:
    seer = MagicSeer(LEXICON)
    for face in faces:
        yield cards.bearing(seer, face)
        yield from (cards.casting(seer, way, shown) for way, shown in cards.ways_of(face))
        others = (each for each in abilities_of(face) if each.topic != CHANGES)
        yield from (cards.outlook_of(seer, each) for each in others)


def _defends(outlook: Outlook) -> bool:
    deeds = list(deeds_in(outlook))
    boons = reduce(or_, (each.terms[0] for each in deeds if each.judge == changes.gifted), 0)
    guards = (players.gains_life, players.fogs, permanents.phased)
    return bool(boons & (Boon.GUARD | Boon.TOUGH)) or any(each.judge in guards for each in deeds)
