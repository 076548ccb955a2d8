"""Costs (CR 118), and the abilities that have one."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from simulator.core.codes import Role, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability
from simulator.effects.tree import ALWAYS, NOTHING, Amount, Effect, Test, w
from simulator.games.mtg.codes import Act, Timing
from simulator.games.mtg.prices import price_of


@dataclass(frozen=True)
class Cost:
    """One part of a cost."""

    mana: str = ""
    taps: bool = False  # {T}
    possible: Test = ALWAYS
    payment: Effect = NOTHING


Costs: TypeAlias = tuple[Cost, ...]


@macro
def mana(symbols: str) -> Costs:
    return (Cost(mana=symbols),)


@macro
def tap_self() -> Costs:
    return (Cost(taps=True),)


@macro
def pay_life(amount: Amount) -> Costs:
    return (Cost(possible=w.of(w.you, w.life) >= amount, payment=w.lose_life(amount)),)


def _price(costs: Costs) -> int:
    return price_of("".join(cost.mana for cost in costs))


@macro
def may_pay(costs: Costs, effect: Effect = NOTHING, otherwise: Effect = NOTHING) -> Effect:
    """As an effect resolves; also for "unless"."""
    possible = w.all_of(w.can_pay_mana(_price(costs)), *(cost.possible for cost in costs))
    paying = w.do(w.owe(_price(costs)), w.pay_bill, *(cost.payment for cost in costs), effect)
    return w.if_(possible, w.may(paying, otherwise), otherwise)


def with_costs(topic: int, costs: Costs, effect: Effect, marks: int = 0) -> Ability:
    return Ability(
        topic=Role.RULE + topic,
        marks=marks | (Timing.TAPS if any(cost.taps for cost in costs) else 0),
        price=_price(costs),
        needs=w.all_of(*(cost.possible for cost in costs)),
        cost=w.do(*(cost.payment for cost in costs)),
        effect=effect,
    )


@macro
def activated(costs: Costs, effect: Effect, as_sorcery: bool = False) -> Abilities:
    return (with_costs(Act.PLAYABLE, costs, effect, Timing.AS_SORCERY if as_sorcery else 0),)


@macro
def spell(effect: Effect) -> Abilities:
    """A paragraph of an instant or sorcery."""
    return (Ability(topic=Role.RULE + Act.SPELL_TEXT, zones=(), effect=effect),)


@macro
def cast_for(costs: Costs, zone: Zone = Zone.HAND) -> Abilities:
    """A way to cast this card."""
    return (replace(with_costs(Act.PLAYABLE, costs, NOTHING, Timing.CASTS), zones=(zone,)),)
