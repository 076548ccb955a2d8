"""What makes a cost greater or smaller, and what helps to pay it."""

from dataclasses import replace
from typing import cast

from simulator.core.codes import Layer, Role, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Written
from simulator.effects.tree import ALWAYS, Amount, Test, w
from simulator.games.mtg.codes import Act, Timing
from simulator.games.mtg.prices import price_of
from simulator.games.mtg.purse import Help, Lasts, Surcharge
from simulator.games.mtg.words.casting.costs import Cost, Costs


def _rule(change: Surcharge, paying: Test, amount: Amount, symbols: str = "") -> Abilities:
    topic, layer = Role.RULE + Act.COSTS, cast(Layer, change)
    return (Ability(topic=topic, layer=layer, test=paying, amount=amount, price=price_of(symbols)),)


@macro
def costs_more(paying: Test, symbols: str = "{1}", times: Amount = 1) -> Abilities:
    """`paying` is `casting(...)` or `activating(...)`. The `other_party` is the one who pays."""
    return _rule(Surcharge.MORE, paying, times, symbols)


@macro
def costs_less(
    paying: Test, symbols: str = "{1}", times: Amount = 1, how: Surcharge = Surcharge.LESS
) -> Abilities:
    """As `costs_more`: `costs_less(casting(yours and instant), "{1}")`."""
    return _rule(how, paying, times, symbols)


@macro
def costs_at_least(paying: Test, mana: Amount) -> Abilities:
    """After all other changes (CR 601.2f)."""
    return _rule(Surcharge.AT_LEAST, paying, mana)


@macro
def any_color_pays(paying: Test) -> Abilities:
    """Mana may be spent as though it were of any colour."""
    return _rule(Surcharge.ANY_COLOR, paying, 1)


@macro
def helped_by(helps: Help, paying: Test) -> Abilities:
    """Such spells have convoke, delve or improvise."""
    return _rule(Surcharge.HELPED, paying, int(helps))


@macro
def of_this_spell(changes: Abilities) -> Abilities:
    """Have changes to a cost be of this card alone, wherever it is cast from."""
    return tuple(replace(each, topic=Role.RULE + Act.OWN_COST, zones=()) for each in changes)


@macro
def eminence(abilities: Abilities) -> Abilities:
    """They work in the command zone too."""
    return tuple(replace(each, zones=(*each.zones, Zone.COMMAND)) for each in abilities)


@macro
def cheaper(times: Amount = 1, provided: Test = ALWAYS) -> Written:
    """This spell costs so much generic mana less to cast."""
    return w.of_this_spell(w.costs_less(provided, times=times))


@macro
def affinity(kind: Test = w.artifact) -> Written:
    return w.cheaper(w.count(kind & w.yours))


@macro
def convoke() -> Written:
    return w.of_this_spell(w.helped_by(Help.CONVOKE, ALWAYS))


@macro
def delve() -> Written:
    return w.of_this_spell(w.helped_by(Help.DELVE, ALWAYS))


@macro
def improvise() -> Written:
    return w.of_this_spell(w.helped_by(Help.IMPROVISE, ALWAYS))


@macro
def being_cast_from(zone: Zone) -> Test:
    """It is true both of a card there that might be cast, and of the spell."""
    return w.in_zone(zone) | (w.in_zone(Zone.STACK) & w.came_from(zone))


@macro
def converge() -> Written:
    """The default payment spends as many colours on this spell as it can."""
    return w.of_this_spell(_rule(Surcharge.MANY_COLORS, ALWAYS, 1))


@macro
def sunburst() -> Written:
    count = w.of(w.self, w.colors_spent)
    as_creature, otherwise = (w.put_counters(w.self, kind, count) for kind in ("+1/+1", "charge"))
    return w.converge, w.as_enters(w.if_(w.is_(w.self, w.creature), as_creature, otherwise))


@macro
def firebending(count: Amount) -> Written:
    return w.when(w.attacks, w.add_mana("{R}", count, lasts=Lasts.COMBAT))


@macro
def waterbend(symbols: str) -> Costs:
    return (Cost(mana=symbols, marks=Timing.WATERBENDS),)


@macro
def would_target(what: Test) -> Test:
    """The spell `it` targets such a thing. Until any target is tried, there need only be one."""
    there = w.exists(w.together(w.each(what), w.each(what, Zone.STACK)))
    aims = w.targets_of(w.it)
    is_aimed = w.in_zone(Zone.STACK) | w.exists(aims)
    return w.depending(is_aimed, w.exists(w.where(aims, what)), there)
