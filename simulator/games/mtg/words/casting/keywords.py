"""The keywords that are other ways to cast a card (CR 702)."""

from dataclasses import replace

from simulator.core.codes import Event, Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Watch, Written
from simulator.effects.tree import NOTHING, Effect, Group, Node, w
from simulator.games.mtg.codes import Act, Standing, Step, Tally, Timing, Type
from simulator.games.mtg.words.casting.costs import ITS_MANA_COST, Cost, Costs, known_as
from simulator.games.mtg.words.casting.ways import alternative_cost

_IS_ALTERNATIVE = Cost("term", marks=Timing.ALTERNATIVE)


def _way(
    name: str, *costs: Costs | Cost | Node, zone: Zone = Zone.HAND, then: Node = NOTHING
) -> Node:
    return w.alternative_cost(w.costs(*costs, w.known_as(name)), zone, then)


def _from_graveyard(name: str, costs: Costs, *terms: Cost | Node) -> Node:
    """One for the card's mana cost is a permission, since that leaves each face its own."""
    others = tuple(cost for cost in costs if cost.kind != ITS_MANA_COST)
    if others == costs:
        return _way(name, costs, w.costs(*terms), zone=Zone.GRAVEYARD)
    permission = w.may_cast(w.self, w.costs(_IS_ALTERNATIVE, others, w.known_as(name), *terms))
    return w.from_zone(Zone.GRAVEYARD, permission)


@macro
def flashback(costs: Costs) -> Written:
    return _from_graveyard("flashback", costs, w.then_exiled)


@macro
def escape(costs: Costs) -> Written:
    return _from_graveyard("escape", costs)


@macro
def harmonize(costs: Costs) -> Written:
    """The bill opens with the best help, and the rest is owed again if less is taken."""
    able, helper = w.yours & w.creature & ~w.tapped & (w.power > 0), w.those("harmonizer")
    best = w.greatest(able, w.power)
    unhelped = w.can_owe_more(0, 0, best)
    enough = able & w.can_owe_without(best - w.power)
    decision = w.do(
        w.choose("harmonizer", enough, w.depending(unhelped, 0, 1), 1),
        w.pledge(helper, Standing.PLEDGED_TO_TAP, 0, "paid"),
        w.owe_more(0, 0, best - w.total(helper, w.power)),
    )
    possible = unhelped | w.exists(enough)
    helping = Cost(
        "tap others", generic=-best, possible=possible, decision=decision, payment=w.tap(helper)
    )
    return _from_graveyard("harmonize", costs, w.then_exiled, helping)


@macro
def jump_start() -> Written:
    permission = w.may_cast(w.self, w.costs(w.discarding, w.then_exiled))
    return w.from_zone(Zone.GRAVEYARD, permission)


@macro
def retrace() -> Written:
    return w.from_zone(Zone.GRAVEYARD, w.may_cast(w.self, w.discarding(1, w.land)))


@macro
def mayhem(costs: Costs) -> Written:
    discarded = w.is_(w.self, w.new_this_turn & w.with_status(Standing.DISCARDED))
    return _from_graveyard("mayhem", costs, w.only_when(discarded))


@macro
def disturb(costs: Costs) -> Abilities:
    (way,) = alternative_cost((*costs, *known_as("disturb")), Zone.GRAVEYARD)
    return (replace(way, marks=way.marks | Timing.OTHER_FACE),)


@macro
def evoke(costs: Costs) -> Written:
    ending = w.do(w.remember("evoked", w.self), w.reflexively(w.sacrifice(w.those("evoked"))))
    return _way("evoke", costs, then=ending)


@macro
def dash(costs: Costs) -> Written:
    hasty = w.affect(w.self, w.gains(w.haste))
    return _way("dash", costs, then=w.do(hasty, w.at_next(Step.END, w.bounce(w.self))))


@macro
def blitz(costs: Costs) -> Written:
    hasty = w.affect(w.self, w.gains([w.haste, w.when(w.dies, w.draw)]))
    return _way("blitz", costs, then=w.do(hasty, w.at_next(Step.END, w.sacrifice(w.self))))


@macro
def warp(costs: Costs) -> Written:
    leaving = w.do(w.noting("warped", w.exile(w.self)), w.allow_later(w.those("warped")))
    from_hand = w.only_when(w.in_zone(Zone.HAND))
    return _way("warp", costs, from_hand, then=w.at_next(Step.END, leaving))


@macro
def spectacle(costs: Costs) -> Written:
    return _way("spectacle", costs, w.only_when(w.total(w.each_opponent, w.life_lost) > 0))


@macro
def surge(costs: Costs) -> Written:
    return _way("surge", costs, w.only_when(w.exists(w.cast_this_turn(~w.opponents))))


@macro
def web_slinging(costs: Costs) -> Written:
    return _way("webslinging", costs, w.returning(w.creature & w.tapped))


@macro
def sneak(costs: Costs) -> Written:
    timely = w.only_when(w.your_turn & w.during(Step.DECLARE_BLOCKERS))
    noting = w.doing(w.remember("sneaked at", w.attacked_by(w.those("paid"))))
    attacking = w.do(w.tap(w.self), w.join_attack(w.self, w.linked("sneaked at")))
    return [
        _way("sneak", costs, timely, w.with_flash, w.returning(w.creature & w.unblocked), noting),
        w.as_enters(attacking, w.self & w.paid("sneak")),
    ]


@macro
def miracle(costs: Costs) -> Written:
    """To reveal the card and to cast it are one choice."""
    is_first = w.equal(w.of(w.you, w.this_turn(Tally.CARDS_DRAWN)), 1)
    casting = w.cast_now(w.self, w.costs(w.for_free, costs, w.known_as("miracle")))
    return w.from_zone(Zone.HAND, w.when(Watch(Act.DRAWS, w.self & is_first), casting))


@macro
def impending(count: int, costs: Costs) -> Written:
    waits = w.paid("impending") & w.of(w.self, w.counters("time"))
    return [
        _way("impending", costs),
        w.as_enters(w.put_counters(w.self, "time", count), w.self & w.paid("impending")),
        w.continuous(w.self, w.is_not(Type.CREATURE), waits),
        w.when(w.beginning_of(Step.END, w.yours), w.remove_counters(w.self, "time"), waits),
    ]


@macro
def bestow(costs: Costs) -> Written:
    """It is an Aura as a spell with a legal target, and while it is attached (CR 702.103)."""
    aiming = w.targeting(w.target(w.creature, "to enchant"))
    way = _way("bestow", costs, Cost("term", marks=Timing.OUTLASTS_TARGET), then=aiming)
    is_entering = w.with_status(Status.ARRIVING) & w.exists(w.linked("to enchant"))
    as_aura = [w.is_not(Type.CREATURE), w.is_a("Aura"), w.gains(w.can_enchant(w.creature))]
    return [
        way,
        w.from_zone(Zone.STACK, w.continuous(w.self, as_aura, w.paid("bestow"))),
        w.as_enters(w.attach(w.self, w.linked("to enchant")), w.self & w.paid("bestow")),
        w.continuous(w.self, as_aura, w.paid("bestow") & (w.exists(w.bearer) | is_entering)),
    ]


@macro
def awaken(count: int, costs: Costs) -> Written:
    land = w.target(w.land & w.yours, "to awaken")
    body = [w.is_also(Type.CREATURE), w.is_a("Elemental"), w.base_size(0, 0), w.gains(w.haste)]
    waking = w.do(w.put_counters(land, "+1/+1", count), w.affect(land, body))
    return _way("awaken", costs, then=waking)


@macro
def madness(costs: Costs) -> Written:
    terms = w.costs(w.for_free, costs, w.known_as("madness"))
    casting = w.cast_now(w.subject, terms, otherwise=w.put(w.subject, Zone.GRAVEYARD))
    exiled = w.modify(Watch(Act.DISCARDS, w.self), Zone.EXILE, w.reflexively(casting))
    return w.from_zone(Zone.HAND, exiled)


@macro
def make_plotted(cards: Group) -> Effect:
    """Their owners may cast these exiled cards for free on a later turn, as sorceries."""
    return w.allow_later(cards, w.costs(w.for_free, w.as_sorcery))


@macro
def plot(costs: Costs) -> Written:
    plotting = w.do(w.exile(w.self), w.make_plotted(w.self))
    return w.from_zone(Zone.HAND, w.special_action(w.costs(costs, w.as_sorcery), plotting))


@macro
def foretell(costs: Costs) -> Written:
    terms = w.costs(w.for_free, costs, w.known_as("foretell"))
    hiding = w.do(w.exile(w.self), w.allow_later(w.self, terms))
    price = w.costs(w.mana("{2}"), w.only_when(w.your_turn))
    return w.from_zone(Zone.HAND, w.special_action(price, hiding))


@macro
def suspend(count: int, costs: Costs) -> Written:
    waiting = w.do(w.exile(w.self), w.put_counters(w.self, "time", count))
    timely = w.only_when(w.instant | w.has(w.flash) | w.at_leisure)
    time = w.of(w.self, w.counters("time"))
    last = Watch(Event.LOSES_COUNTERS, w.self & w.equal(w.detail, w.counter_kind("time")) & ~time)
    hasty = w.lasting(_hasty_once_entered())
    casting = w.cast_now(
        w.self, w.costs(w.for_free, w.doing(w.if_(w.is_(w.self, w.creature), hasty)))
    )
    ticking = w.when(w.beginning_of(Step.UPKEEP, w.yours), w.remove_counters(w.self, "time"), time)
    return [
        w.from_zone(Zone.HAND, w.special_action(w.costs(costs, timely), waiting)),
        w.from_zone(Zone.EXILE, [ticking, w.when(last, casting)]),
    ]


def _hasty_once_entered() -> Node:
    leaves = Watch(Event.MOVES, w.self)
    return w.once(w.at_once(w.when(leaves, w.affect(w.other_party, w.gains(w.haste)))))
