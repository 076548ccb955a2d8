"""The keywords that are triggered abilities or replacements, outside combat (CR 702)."""

import re

from simulator.core.codes import Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Written
from simulator.effects.tree import NOTHING, Amount, Node, Test, w
from simulator.games.mtg.codes import Act, Color, Standing, Type
from simulator.games.mtg.words.casting.costs import Costs

_IS_HERE = w.is_(w.self, w.still_there)


def _own(kind: str) -> Node:
    return w.of(w.self, w.counters(kind))


@macro
def prowess() -> Written:
    return w.when(w.cast(w.yours & ~w.creature), w.pump(w.self, 1, 1))


@macro
def ward(costs: Costs) -> Written:
    toll = w.may_pay(costs, NOTHING, w.counter(w.other_party))
    aimed_at = w.targeted(w.self & ~w.wardless, w.opponents)
    return w.when(
        aimed_at, w.if_(w.is_(w.other_party, w.still_there), w.as_player(w.other_party, toll))
    )


def _returns_with(kind: str) -> Node:
    back = w.entering(w.do(w.put_onto_battlefield(w.self), w.put_counters(w.self, kind)))
    return w.when(w.dies(w.self & ~w.counters(kind)), back)


@macro
def persist() -> Written:
    return _returns_with("-1/-1")


@macro
def undying() -> Written:
    return _returns_with("+1/+1")


@macro
def modular(count: Amount) -> Written:
    passing = w.put_counters(w.target(w.artifact & w.creature), "+1/+1", _own("+1/+1"))
    return [w.enters_with("+1/+1", count), w.when(w.dies, w.may(passing))]


@macro
def graft(count: Amount) -> Written:
    moving = w.do(w.remove_counters(w.self, "+1/+1"), w.put_counters(w.subject, "+1/+1"))
    can_move = _IS_HERE & _own("+1/+1") & w.is_(w.subject, w.still_there)
    grafting = w.when(w.enters(w.another & w.creature), w.if_(can_move, w.may(moving)))
    return [w.enters_with("+1/+1", count), grafting]


@macro
def evolve() -> Written:
    larger = [w.of(w.subject, size) > w.of(w.self, size) for size in (w.power, w.toughness)]
    return w.when(
        w.enters(w.creature & w.yours), w.put_counters(w.self, "+1/+1"), w.any_of(*larger)
    )


@macro
def fading(count: Amount) -> Written:
    fade = w.if_(_own("fade"), w.remove_counters(w.self, "fade"), w.sacrifice(w.self))
    return [w.enters_with("fade", count), w.when(w.your_upkeep, fade)]


@macro
def vanishing(count: Amount) -> Written:
    return [
        w.enters_with("time", count),
        w.when(w.your_upkeep, w.remove_counters(w.self, "time"), _own("time")),
        w.when(w.loses_counters(w.self & ~w.counters("time"), "time"), w.sacrifice(w.self)),
    ]


@macro
def echo(costs: Costs) -> Written:
    is_due = ~w.is_(w.you, w.linked("echoed"))
    paying = w.do(w.link(w.you, "echoed"), w.may_pay(costs, NOTHING, w.sacrifice(w.self)))
    return w.when(w.provided(w.your_upkeep, is_due), w.if_(_IS_HERE, paying))


@macro
def cumulative_upkeep(costs: Costs) -> Written:
    """Generic mana is paid all at once, and any other cost for one counter after another."""
    generic = re.fullmatch(r"\{(\d+)\}", costs[0].mana) if len(costs) == 1 else None
    price = w.generic_mana(int(generic[1]) * _own("age")) if generic else costs
    paying = w.if_(_IS_HERE, w.may_pay(price, NOTHING, w.sacrifice(w.self)))
    paying = paying if generic else w.repeat(_own("age"), paying)
    return w.when(w.your_upkeep, w.do(w.put_counters(w.self, "age"), paying), _IS_HERE)


@macro
def dredge(count: Amount) -> Written:
    has_enough = w.count(w.top(w.you, count)) >= count
    dredging = w.may(w.do(w.mill(count), w.bounce(w.self)), w.draw)
    return w.from_zone(Zone.GRAVEYARD, w.instead(w.provided(w.draws, has_enough), dredging))


@macro
def afterlife(count: Amount) -> Written:
    spirit = w.creature_token("Spirit", 1, 1, Color.WHITE | Color.BLACK, abilities=w.flying)
    return w.when(w.dies, w.create(spirit, count))


@macro
def soulshift(most: Amount) -> Written:
    spirits = w.cards(w.you, Zone.GRAVEYARD, w.subtype("Spirit") & (w.mana_value <= most))
    return w.when(w.dies, w.may(w.bounce(w.target(spirits))))


@macro
def fabricate(count: Amount) -> Written:
    servo = w.creature_token("Servo", 1, 1, types=Type.ARTIFACT | Type.CREATURE)
    servos = w.create(servo, count)
    choice = w.either(w.put_counters(w.self, "+1/+1", count), servos)
    return w.when(w.enters, w.if_(_IS_HERE, choice, servos))


@macro
def extort() -> Written:
    drain = w.noting("extorted", w.each_does(w.each_opponent, w.lose_life(1)))
    return w.when(
        w.cast(w.yours), w.may_pay(w.mana("{W/B}"), w.do(drain, w.gain_life(w.number("extorted"))))
    )


@macro
def riot() -> Written:
    hasty = w.affect(w.self, w.gains(w.haste))
    return w.as_enters(w.either(w.put_counters(w.self, "+1/+1"), hasty))


@macro
def unleash() -> Written:
    growing = w.as_enters(w.may(w.put_counters(w.self, "+1/+1")))
    return [growing, w.cant_block(w.self, _own("+1/+1"))]


@macro
def devour(count: Amount, what: Test = w.creature) -> Written:
    prey = what & w.yours & ~w.with_status(Status.ARRIVING)
    eating = w.noting("devoured", w.sacrifice(w.those("prey")))
    growing = w.put_counters(w.self, "+1/+1", w.number("devoured") * count)
    return w.as_enters(w.do(w.choose("prey", prey, 0, w.any_number), eating, growing))


@macro
def exploit() -> Written:
    exploiting = w.do(
        w.choose("exploited", w.creature & w.yours),
        w.signal(Act.EXPLOITS, w.self),
        w.sacrifice(w.those("exploited")),
    )
    return w.when(w.enters, w.if_(w.exists(w.creature & w.yours), w.may(exploiting)))


@macro
def bloodthirst(count: Amount) -> Written:
    is_bloodied = w.exists(w.players(w.opponents & w.with_status(Standing.DAMAGED)))
    return w.as_long_as(is_bloodied, w.enters_with("+1/+1", count))


@macro
def ravenous() -> Written:
    return [w.enters_with("+1/+1", w.x), w.when(w.enters, w.draw, w.x >= 5)]


@macro
def hideaway(count: Amount) -> Written:
    seen, hidden = w.those("seen"), w.those("hidden")
    looking = w.do(w.remember("seen", w.top(w.you, count)), w.choose("hidden", seen))
    rest = w.put_on_bottom(w.where(seen, ~hidden), at_random=True)
    return w.when(w.enters, w.do(looking, rest, w.imprint(hidden)))


@macro
def partner_with(name: str) -> Written:
    return w.when(w.enters, w.as_player(w.target(w.players), w.may(w.search(w.named(name)))))


@macro
def umbra_armor() -> Written:
    return w.instead(w.act(Act.DESTROYS, w.bearer), w.do(w.heal(w.subject), w.destroy(w.self)))
