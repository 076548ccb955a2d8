"""Enchant and equip, and the keywords that tap creatures for their power."""

from simulator.core.codes import Role, Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Written
from simulator.effects.tree import ALWAYS, Effect, Group, Test, w
from simulator.games.mtg.codes import Act, Type
from simulator.games.mtg.words.casting.costs import Cost, Costs


@macro
def enchant(what: Test = w.creature, zone: Zone = Zone.BATTLEFIELD) -> Written:
    """An Aura spell targets; one that enters in another way chooses as it does (CR 303.4f)."""
    fitting, is_settled = w.each(what, zone), ~w.with_status(Status.ARRIVING)
    choosing = w.choose("bearer", w.where(fitting, w.can_bear(w.self) & is_settled))
    aimed = w.linked("bearer")
    entering = w.do(w.if_(w.exists(aimed), w.remember("bearer", aimed), choosing), _attaching)
    return [
        w.can_enchant((w.in_zone(zone) & what) | w.linked("enchantable")),
        w.spell(w.remember("bearer", w.target(fitting, "to enchant"))),
        w.as_enters(w.if_(~w.exists(w.bearer), entering)),
    ]


_attaching = w.attach(w.self, w.those("bearer"))


@macro
def can_enchant(what: Test = ALWAYS) -> Abilities:
    """The restriction of `enchant` alone. It also lets a creature that is Equipment be attached."""
    return (Ability(topic=Role.RULE + Act.ENCHANTS, zones=(), test=what),)


@macro
def enchant_instead(group: Group) -> Effect:
    """This Aura may enchant these from now on, whatever its `enchant` says."""
    return w.link(group, "enchantable")


@macro
def equip(costs: Costs, what: Test = w.creature) -> Written:
    return w.activated(costs, w.attach(w.self, w.target(what & w.yours)), as_sorcery=True)


@macro
def tapping_for_power(power: int) -> Costs:
    """Tap other creatures of yours, until they have so much power in all."""
    able = w.all_of(w.creature, w.yours, w.another, ~w.tapped, w.power > 0)
    one = w.those("crew member")
    adding = w.let("crewed", w.number("crewed") + w.of(one, w.power))
    tapping = w.do(w.choose("crew member", able), adding, w.tap(one))
    payment = w.while_((w.number("crewed") < power) & w.exists(able), tapping)
    return (Cost(possible=w.total(able, w.power) >= power, payment=payment),)


@macro
def crew(power: int) -> Written:
    animating = w.affect(w.self, w.is_also(Type.ARTIFACT | Type.CREATURE), w.end_of_turn)
    return w.activated(w.tapping_for_power(power), animating)


@macro
def saddle(power: int) -> Written:
    """CR 702.171."""
    saddling = w.label(w.self, "saddled", w.turn_number)
    return w.activated(w.tapping_for_power(power), saddling, as_sorcery=True)


@macro
def saddled() -> Test:
    return w.equal(w.label_of(w.it, "saddled"), w.turn_number)


@macro
def station() -> Written:
    """CR 702.184."""
    able = w.all_of(w.creature, w.yours, w.another, ~w.tapped)
    tapping = Cost(
        possible=w.exists(able), payment=w.do(w.choose("paid", able), w.tap(w.those("paid")))
    )
    charging = w.put_counters(w.self, "charge", w.of(w.those("paid"), w.power))
    return w.activated(tapping, charging, as_sorcery=True)
