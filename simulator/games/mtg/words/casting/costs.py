"""Costs (CR 118), the terms that go with them, and activated abilities."""

from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import TypeAlias

from base.errors import UserError
from base.words import _
from simulator.core.codes import Role
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability
from simulator.effects.tree import ALWAYS, NEVER, NOTHING, Amount, Effect, Node, Test, w
from simulator.games.mtg.codes import Act, Timing
from simulator.games.mtg.prices import price_of

ITS_MANA_COST = "its mana cost"


@dataclass(frozen=True)
class Cost:
    """One part of a cost."""

    kind: str = ""  # for those who weigh costs
    mana: str = ""
    generic: Amount = 0  # further mana, or less
    taps: bool = False  # {T}
    marks: int = 0
    when: Test = ALWAYS  # asked once, before anything is announced
    possible: Test = ALWAYS
    helps: Test = NEVER  # of an optional cost: the spell can be cast if it is paid
    decision: Effect = NOTHING  # whether and how it is paid, before X and targets
    choice: Effect = NOTHING  # of what it uses up, after targets
    payment: Effect = NOTHING


Costs: TypeAlias = tuple[Cost, ...]


def in_all(costs: Costs) -> Cost:
    if any(cost.kind == ITS_MANA_COST for cost in costs):
        raise UserError(_("Only “flashback” and “escape” can cost “its_mana_cost”."))
    extras = [cost.generic for cost in costs if cost.generic != 0]
    return Cost(
        mana="".join(cost.mana for cost in costs),
        generic=reduce(w.plus, extras) if extras else 0,
        taps=any(cost.taps for cost in costs),
        marks=reduce(or_, (cost.marks for cost in costs), 0),
        when=_joined(w.all_of, [cost.when for cost in costs], ALWAYS),
        possible=_joined(w.all_of, [cost.possible for cost in costs], ALWAYS),
        helps=_joined(w.any_of, [cost.helps for cost in costs], NEVER),
        decision=_joined(w.do, [cost.decision for cost in costs], NOTHING),
        choice=_joined(w.do, [cost.choice for cost in costs], NOTHING),
        payment=_joined(w.do, [cost.payment for cost in costs], NOTHING),
    )


def _joined(word: Node, nodes: list[Node], neutral: Node) -> Node:
    kept = [node for node in nodes if node != neutral]
    return word(*kept) if kept else neutral


def with_costs(topic: int, costs: Costs, effect: Effect, marks: int = 0) -> Ability:
    whole = in_all(costs)
    paying = NOTHING
    if (whole.choice, whole.payment) != (NOTHING, NOTHING):
        between = NOTHING if topic == Act.MAKES_MANA else w.pay_next_cost
        paying = w.do(whole.choice, between, whole.payment)
    return Ability(
        topic=Role.RULE + topic,
        marks=marks | whole.marks | (Timing.TAPS if whole.taps else 0),
        test=whole.when,
        amount=whole.helps if topic == Act.SPELL_COST else whole.generic,
        price=price_of(whole.mana),
        needs=whole.possible,
        announce=whole.decision,
        cost=paying,
        effect=effect,
    )


@macro
def activated(costs: Costs, effect: Effect, as_sorcery: bool = False) -> Abilities:
    """An ability: `activated([mana("{1}"), tap_self]): draw`."""
    return (with_costs(Act.PLAYABLE, costs, effect, Timing.AS_SORCERY if as_sorcery else 0),)


@macro
def special_action(costs: Costs, effect: Effect) -> Abilities:
    """It is taken with priority, and does not use the stack (CR 116)."""
    return (with_costs(Act.PLAYABLE, costs, effect, Timing.SPECIAL),)


@macro
def costs(*parts: Costs) -> Costs:
    """All of them."""
    return tuple(cost for part in parts for cost in part)


@macro
def mana(symbols: str) -> Costs:
    """As a cost: `mana("{2}{G}")`."""
    return (Cost("mana", symbols),)


@macro
def its_mana_cost() -> Costs:
    """For a `flashback` or `escape` that is given to other cards."""
    return (Cost(ITS_MANA_COST),)


@macro
def generic_mana(amount: Amount) -> Costs:
    """So much more; or less, if it is negative."""
    return (Cost("mana", generic=amount),)


@macro
def tap_self() -> Costs:
    """As a cost: {T}."""
    return (Cost("tap", taps=True),)


@macro
def as_sorcery() -> Costs:
    """Among costs: only when you could cast a sorcery."""
    return (Cost("term", marks=Timing.AS_SORCERY),)


@macro
def as_instant() -> Costs:
    """Of a mana ability: it cannot be used while a cost is paid."""
    return (Cost("as instant"),)


@macro
def only_when(test: Test) -> Costs:
    """Among costs: only if a test holds."""
    return (Cost("term", when=test),)


@macro
def once_a_turn(name: str = "used") -> Costs:
    """Two abilities of one card need two names."""
    unused = w.label_of(w.self, name) < w.turn_number
    return (Cost("limit", when=unused, payment=w.label(w.self, name, w.turn_number)),)


@macro
def only_once(name: str = "used") -> Costs:
    """Among costs: once for as long as this stays in its zone."""
    return (Cost("limit", when=~w.label_of(w.self, name), payment=w.label(w.self, name)),)


@macro
def with_x(costs: Costs) -> Costs:
    """Have X chosen, though the mana cost has none."""
    return (*costs, Cost("term", marks=Timing.HAS_X))


@macro
def known_as(name: str) -> Costs:
    """`paid(name)` then says that this was paid."""
    return (Cost("term", decision=w.let(name)),)


@macro
def paid(name: str) -> Amount:
    """The times that such a cost was paid for this spell or permanent: `paid("kicker")`."""
    return w.label_of(w.self, name)


@macro
def optionally(name: str, costs: Costs, repeatedly: bool = False) -> Costs:
    """Only mana can be paid repeatedly. It must be paid if the spell cannot be cast without."""
    whole, times = in_all(costs), w.number(name)
    price = price_of(whole.mana)
    could = whole.when & whole.possible & w.castable_with(name, price, 1)
    take = w.do(w.let(name, times + 1), w.owe_more(price), whole.decision)
    decision = w.if_(could, w.if_(w.castable_with(name, 0, 0), w.may(take), take))
    if repeatedly:
        again = w.may(take, w.let("enough"))
        decision = w.do(decision, w.while_(times & ~w.number("enough") & could, again))
    choice, payment = (_if(times, each) for each in (whole.choice, whole.payment))
    return (Cost("optional", helps=could, decision=decision, choice=choice, payment=payment),)


def _if(test: Node, effect: Node) -> Node:
    return NOTHING if effect == NOTHING else w.if_(test, effect)


@macro
def one_of(*options: Costs) -> Costs:
    """`paid("option 1")` says that the first was chosen."""
    branches, viable, parts = NOTHING, [], []
    for number, whole in reversed(list(enumerate(map(in_all, options), start=1))):
        name, price = f"option {number}", price_of(whole.mana)
        test = whole.when & whole.possible & w.can_owe_more(price)
        chosen = w.do(w.let(name), w.owe_more(price), whole.decision)
        branches = w.branch(
            test, chosen, w.do(w.owe_more(price), whole.choice, whole.payment), branches
        )
        viable.append((w.number(name) & w.is_(w.this, w.being_played)) | test)
        choice, payment = (_if(w.number(name), each) for each in (whole.choice, whole.payment))
        parts.append(Cost("option", decision=w.let(name, 0), choice=choice, payment=payment))
    deciding = Cost("option", possible=w.any_of(*viable), decision=w.choose_branches(branches))
    return (replace(in_all(tuple(parts)), kind="option"), deciding)


@macro
def can_pay(costs: Costs) -> Test:
    whole = in_all(costs)
    if not whole.mana and whole.generic == 0:
        return whole.when & whole.possible
    return whole.when & whole.possible & w.can_pay_mana(price_of(whole.mana), whole.generic)


@macro
def pay(costs: Costs) -> Effect:
    """As an effect resolves, if `can_pay` holds."""
    whole = in_all(costs)
    if not whole.mana and whole.generic == 0 and whole.decision == NOTHING:
        return w.do(whole.choice, whole.payment)
    owing = w.owe(price_of(whole.mana), whole.generic)
    return w.do(owing, whole.decision, w.pay_bill, whole.choice, whole.payment)


@macro
def may_pay(costs: Costs, effect: Effect = NOTHING, otherwise: Effect = NOTHING) -> Effect:
    """As an effect resolves; also for "unless"."""
    return w.if_(can_pay(costs), w.may(w.do(pay(costs), effect), otherwise), otherwise)
