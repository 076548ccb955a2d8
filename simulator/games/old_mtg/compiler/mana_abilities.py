"""Reads the abilities that tap or sacrifice a permanent for mana."""

import re
from dataclasses import replace

from simulator.games.old_mtg.abilities import ALWAYS, ONE, Cost, ManaAbility
from simulator.games.old_mtg.compiler.costs import kinds_of_mana, read_cost, symbols_of
from simulator.games.old_mtg.compiler.kinds import read_condition, read_count
from simulator.games.old_mtg.compiler.wording import (
    MANA,
    NUMBER,
    UnreadError,
    match,
    number,
    sentences,
)
from simulator.games.old_mtg.vocabulary import ANY_COLOR, BASIC_TYPES, IDENTITY

MOST_MANA = 5  # that one ability makes, before any "for each"
TAP = Cost(tap=True)


def of_basic_types(traits: frozenset[str]) -> tuple[ManaAbility, ...]:
    """A Forest taps for green without saying so."""
    kinds = sum(bit for name, bit in BASIC_TYPES.items() if f"subtype:{name}" in traits)
    return (ManaAbility((kinds,), TAP),) if kinds else ()


def read_mana_ability(cost_text: str, text: str) -> ManaAbility:
    first, *rest = sentences(text)
    ability = _read_mana_made(first, read_cost(cost_text)[0])
    for sentence in rest:
        if found := match(r"~ deals ([0-9]) damage to you", sentence):
            ability = with_pain(ability, int(found[1]))
        elif found := match(r"activate only if (.+)", sentence):
            ability = replace(ability, condition=read_condition(found[1]))
        elif match(r"if there are no \w+ counters on ~, sacrifice it", sentence):
            ability = replace(ability, depletes=True)
        else:
            raise UnreadError
    cost = ability.cost
    payable = Cost(cost.generic, tap=cost.tap, life=cost.life, energy=cost.energy)
    payable = replace(payable, charges=cost.charges, sacrifice_self=cost.sacrifice_self)
    is_signet = cost == replace(TAP, generic=1) and len(ability.makes) == 2
    if cost != payable or not (cost.tap or cost.sacrifice_self) or (cost.generic and not is_signet):
        raise UnreadError
    return ability


def with_pain(ability: ManaAbility, life: int) -> ManaAbility:
    return replace(ability, cost=replace(ability.cost, life=ability.cost.life + life))


def _read_mana_made(text: str, cost: Cost) -> ManaAbility:
    if found := match(r"add (\{\w\}) for each (.+)", text):
        return ManaAbility((kinds_of_mana(found[1][1].upper()),), cost, read_count(found[2]))
    if match(rf"add {MANA}", text) and len(symbols_of(text)) <= MOST_MANA:
        return ManaAbility(tuple(kinds_of_mana(symbol) for symbol in symbols_of(text)), cost)
    if match(r"add \{\w\}(?:, \{\w\})*,? or \{\w\}", text):
        return ManaAbility((kinds_of_mana("/".join(symbols_of(text))),), cost)
    if match(r"add one mana of any color in your commander's color identity", text):
        return ManaAbility((IDENTITY,), cost)
    found = match(
        rf"add ({NUMBER}) mana (of any (?:one )?color|in any combination of colors)", text
    )
    if found and 0 < (many := number(found[1])) <= MOST_MANA:
        one_color = many > 1 and not re.search("combination", found[2])
        return ManaAbility((ANY_COLOR,) * many, cost, one_color=one_color)
    raise UnreadError


def joined(known: tuple[ManaAbility, ...], new: ManaAbility) -> tuple[ManaAbility, ...]:
    """A source is one ability, or a choice of two that each make one mana: a pain land."""
    if not known:
        return (new,)
    if any(len(each.makes) > 1 or each.times != ONE for each in (*known, new)):
        raise UnreadError
    for index, each in enumerate(known):
        if replace(each, makes=new.makes) == new:
            wider = replace(each, makes=(each.makes[0] | new.makes[0],))
            return (*known[:index], wider, *known[index + 1 :])
    if len(known) > 1:
        raise UnreadError
    return tuple(
        sorted((*known, new), key=lambda each: (each.cost != TAP, each.condition != ALWAYS))
    )
