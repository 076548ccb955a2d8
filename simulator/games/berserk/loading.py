"""Writing a compiled card into the record that the kernels read."""

from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

import msgspec

from cards.games.berserk import BerserkCard
from simulator.engine.records import fill, new
from simulator.games.berserk import cards
from simulator.games.berserk.codes import act, moment, place, trait
from simulator.games.berserk.compiler import compile_card
from simulator.games.berserk.designs import Ability, Condition, Design, Effect, Modifier, Which
from simulator.games.berserk.policy import sizing_up
from simulator.games.berserk.policy.scale import POINT

_LARGEST = 9999  # a user's own card may have any number; nothing above this changes a battle
_CARDS_REMEMBERED = 4096


def card_record(card: BerserkCard, text: str | None = None) -> cards.Card:
    """Shared between tables, so it is only to be copied from."""
    return _record(msgspec.msgpack.encode(card), text)


@lru_cache(maxsize=_CARDS_REMEMBERED)
def _record(encoded: bytes, text: str | None) -> cards.Card:
    design = compile_card(msgspec.msgpack.decode(encoded, type=BerserkCard), text)
    record = new(cards.Card)
    _copy(record, design)
    record.cost, record.life, record.moves = map(_bounded, (design.cost, design.life, design.moves))
    modifiers = [*design.modifiers, *design.gifts]
    record.modifier_count, record.ability_count = len(modifiers), len(design.abilities)
    for index, modifier in enumerate(modifiers):
        _copy(record.modifiers[index], modifier)
    actions = [each for each in design.abilities if each.moment == moment.ACTION]
    errands = [each for each in actions if not sizing_up.is_hostile(each.effects[0])]
    record.action_count, record.has_errands = len(actions), bool(errands)
    in_order = sorted(design.abilities, key=lambda each: (each not in actions, each in errands))
    for index, ability in enumerate(in_order):
        _load_ability(record.abilities[index], ability, design, modifiers)
    record.moments = sum({1 << each.moment for each in design.abilities})
    record.has_aura = any(each.audience.place != place.ITSELF for each in design.modifiers)
    lures = any(each.trait == trait.LURE for each in design.modifiers)
    record.responds = any(each.is_response for each in design.abilities)
    shows = record.has_aura or record.responds or lures
    record.telling = bool(shows or record.moments & moment.TELLING)
    record.vigil = sizing_up.vigil(design) * POINT
    record.menace, record.front = sizing_up.menace(design), sizing_up.front(design)
    record.hangs_back = sizing_up.hangs_back(design)
    worth, record.counters_wanted = sizing_up.counters(design)
    record.counter_worth = worth * POINT
    return record


def _load_ability(
    record: cards.Ability, ability: Ability, design: Design, modifiers: list[Modifier]
) -> None:
    _copy(record, ability)
    first, *rest = ability.effects
    record.hostile, record.effect_count = sizing_up.is_hostile(first), len(ability.effects)
    record.price = sizing_up.price(ability) * POINT
    is_free_choice = ability.moment == moment.ACTION and not first.each
    if is_free_choice and first.whom.place == place.ANYWHERE and first.whom.sides == place.BOTH:
        # Nobody aims an action at the wrong side, so the policy need not weigh that.
        sides = place.FOES if record.hostile else place.FRIENDS
        first = replace(first, whom=replace(first.whom, sides=sides))
    for index, effect in enumerate((first, *rest)):
        _load_effect(record.effects[index], effect, design, modifiers)


def _load_effect(
    record: cards.Effect, effect: Effect, design: Design, modifiers: list[Modifier]
) -> None:
    _copy(record, effect)
    fill(record.power, [_bounded(power) for power in effect.power])
    record.nature = effect.nature
    record.gift_bits = sum({1 << modifiers.index(gift) for gift in effect.gifts})
    record.named_gifts = sum({1 << gift.trait for gift in effect.gifts if gift.named})
    is_attack = effect.kind <= act.LUNGE
    worth = sizing_up.rider_worth(design, effect) if is_attack else sizing_up.gift_worth(effect)
    record.worth = worth * POINT


def _copy(record: Any, source: Any) -> None:
    """Each number that the two have under one name, down through their parts."""
    for name in {field.name for field in fields(source)} & set(record.dtype.names):
        value = getattr(source, name)
        if is_dataclass(value):
            _copy(record[name], value)
        elif isinstance(value, int):
            record[name] = min(max(value, -(1 << 62)), 1 << 62)
    if isinstance(source, Which | Condition):
        record["narrows"] = source.narrows


def _bounded(number: int) -> int:
    return min(max(number, -_LARGEST), _LARGEST)
