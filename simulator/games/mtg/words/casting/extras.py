"""The keywords that are optional costs, or that copy a spell or cast another (CR 702)."""

from simulator.core.codes import Event, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Watch, Written
from simulator.effects.tree import NOTHING, Amount, Effect, Node, Test, w
from simulator.games.mtg.codes import Step
from simulator.games.mtg.rules.nouns.qualities import Quality
from simulator.games.mtg.words.casting.costs import Cost, Costs


def _when_cast(effect: Node, provided: Node = w.always) -> Node:
    return w.from_zone(Zone.STACK, w.when(w.cast(w.self), effect, provided))


def _as_it_resolves(test: Node, zone: Zone, effect: Node = NOTHING) -> Node:
    """It goes to that zone in place of the graveyard."""
    resolves = w.self & w.same(w.other_party) & w.equal(w.that_much, Zone.GRAVEYARD)
    return w.from_zone(Zone.STACK, w.modify(Watch(Event.MOVES, resolves & test), zone, effect))


@macro
def kicker(costs: Costs, name: str = "kicker") -> Written:
    return w.additional_cost(w.optionally(name, costs))


@macro
def multikicker(costs: Costs) -> Written:
    return w.additional_cost(w.optionally("kicker", costs, True))


@macro
def bargain() -> Written:
    return w.kicker(w.sacrificing(w.artifact | w.enchantment | w.token), "bargain")


@macro
def promises_gift() -> Written:
    """`paid("gift")` says whether one was promised, and `linked("gifted")` to whom."""
    return w.kicker(Cost("term", decision=w.choose("gifted", w.each_opponent)), "gift")


@macro
def buyback(costs: Costs) -> Written:
    return [w.kicker(costs, "buyback"), _as_it_resolves(w.paid("buyback"), Zone.HAND)]


@macro
def rebound() -> Written:
    casting = w.cast_now(w.those("rebounding"), w.for_free)
    later = w.at_next(Step.UPKEEP, casting, w.yours)
    waiting = w.do(w.remember("rebounding", w.now(w.subject)), later)
    return _as_it_resolves(w.was_cast(Zone.HAND), Zone.EXILE, waiting)


@macro
def replicate(costs: Costs) -> Written:
    copying = w.repeat(w.paid("replicate"), w.copy_spell(w.self))
    paying = w.additional_cost(w.optionally("replicate", costs, True))
    return [paying, _when_cast(copying, w.paid("replicate"))]


def _copied_for(name: str, costs: Node) -> Written:
    return [w.kicker(costs, name), _when_cast(w.copy_spell(w.self), w.paid(name))]


@macro
def casualty(power: int) -> Written:
    return _copied_for("casualty", w.sacrificing(w.creature & (w.power >= power)))


@macro
def conspire() -> Written:
    return _copied_for("conspire", w.tapping(w.creature & w.shares(Quality.COLOR, w.self), 2))


@macro
def storm() -> Written:
    return _when_cast(w.repeat(w.spells_before(w.self), w.copy_spell(w.self)))


def _cast_from_library(fits: Test, else_to_hand: bool) -> Node:
    """Exile cards until a nonland one fits, which may be cast for free if its spell does too."""
    hit = w.where(w.those("turned"), ~w.land & fits)
    turning = w.do(
        w.noting("turned", w.exile(w.top(w.you))),
        w.remember("passed", w.together(w.those("passed"), w.those("turned"))),
    )
    uncast = w.where(w.those("passed"), w.still_there)
    return w.do(
        w.remember("turned", NOTHING),
        w.remember("passed", NOTHING),
        w.while_(~w.exists(hit) & w.exists(w.top(w.you)), turning),
        w.cast_now(hit, w.for_free, fits, w.bounce(hit) if else_to_hand else NOTHING),
        w.choose_at_random("passed", uncast, w.count(uncast)),
        w.put_in_library(w.those("passed")),
    )


@macro
def cascade() -> Written:
    return _when_cast(_cast_from_library(w.mana_value < w.of(w.self, w.mana_value), False))


@macro
def discover(most: Amount) -> Effect:
    return w.do(w.let("most", most), _cast_from_library(w.mana_value <= w.number("most"), True))
