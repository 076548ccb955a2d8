"""Costs other than mana. What they use up is afterwards `those("paid")`."""

from collections.abc import Callable
from dataclasses import replace

from simulator.core.codes import Status, Zone
from simulator.effects.lexicon import macro
from simulator.effects.tree import ALWAYS, Amount, Effect, Group, Node, Test, w
from simulator.games.mtg.codes import Standing, Timing
from simulator.games.mtg.words.casting.costs import Cost, Costs, once_a_turn


@macro
def doing(effect: Effect, possible: Test = ALWAYS) -> Costs:
    """Any effect as a cost."""
    return (Cost("effect", possible=possible, payment=effect),)


@macro
def pay_life(amount: Amount) -> Costs:
    return (Cost("life", possible=w.of(w.you, w.life) >= amount, payment=w.lose_life(amount)),)


@macro
def pay_energy(amount: Amount) -> Costs:
    enough = w.of(w.you, w.counters("energy")) >= amount
    return (Cost("energy", possible=enough, payment=w.remove_counters(w.you, "energy", amount)),)


@macro
def removing(kind: str, count: Amount = 1) -> Costs:
    """Counters, from this."""
    enough = w.of(w.self, w.counters(kind)) >= count
    return (Cost("counters", possible=enough, payment=w.remove_counters(w.self, kind, count)),)


@macro
def loyalty(change: Amount) -> Costs:
    """Of a loyalty ability (CR 606): `loyalty(-3)`, `loyalty(-x)`."""
    if isinstance(change, int) and change >= 0:
        paying = doing(w.put_counters(w.self, "loyalty", change))
    else:
        paying = removing("loyalty", -change)
    marks = Timing.AS_SORCERY | Timing.LOYALTY | (0 if isinstance(change, int) else Timing.HAS_X)
    return (replace(paying[0], kind="loyalty", marks=marks), *once_a_turn("loyalty ability"))


@macro
def untap_self() -> Costs:
    """{Q}."""
    is_sick = w.with_status(Status.SICK) & w.creature & ~w.has(w.haste)
    return doing(w.untap(w.self), w.is_(w.self, w.tapped & ~is_sick))


def _own(kind: str, payment: Node) -> Costs:
    """It may be asked for on resolution, when this may be gone."""
    keeping = w.pledge(w.self, Standing.PLEDGED, 1, "itself")
    return (Cost(kind, possible=w.is_(w.self, w.still_there), choice=keeping, payment=payment),)


@macro
def sacrifice_self() -> Costs:
    return _own("sacrifice self", w.sacrifice(w.self))


@macro
def discard_self() -> Costs:
    return _own("discard self", w.discard_these(w.self))


@macro
def exile_self() -> Costs:
    return _own("exile self", w.exile(w.self))


@macro
def return_self() -> Costs:
    """To its owner's hand, as a cost."""
    return _own("return self", w.bounce(w.self))


def _picking(
    kind: str, group: Node, count: Amount, use: Callable[[Node], Node], how: int = Standing.PLEDGED
) -> Costs:
    name, among = f"{kind}: {group!r}", w.where(group, w.can_spare(how))
    choice = w.do(w.choose(name, among, count, count), _keep(name, how, count))
    enough = w.count(among) >= count
    return (Cost(kind, possible=enough, choice=choice, payment=use(w.those(name))),)


def _keep(name: str, how: int, count: Amount) -> Node:
    return w.pledge(w.those(name), how, count, "paid")


def _yours_in(zone: Zone, what: Node) -> Node:
    if zone == Zone.BATTLEFIELD:
        return w.each(w.yours & what)
    return w.cards(w.you, zone, w.another & what)


@macro
def sacrificing(what: Test, count: Amount = 1) -> Costs:
    """As a cost: so many permanents of yours."""
    return _picking("sacrifice", _yours_in(Zone.BATTLEFIELD, what), count, w.sacrifice)


@macro
def discarding(count: Amount = 1, what: Test = ALWAYS) -> Costs:
    """As a cost: so many cards of your choice."""
    return _picking("discard", _yours_in(Zone.HAND, what), count, w.discard_these)


@macro
def discarding_at_random(count: Amount = 1) -> Costs:
    hand = _yours_in(Zone.HAND, ALWAYS)
    payment = w.do(w.choose_at_random("paid", hand, count), w.discard_these(w.those("paid")))
    return (Cost("discard", possible=w.count(hand) >= count, payment=payment),)


@macro
def discarding_hand() -> Costs:
    return (Cost("discard hand", payment=w.discard_these(w.cards(w.you, Zone.HAND))),)


@macro
def exiling(zone: Zone, count: Amount = 1, what: Test = ALWAYS) -> Costs:
    """Of your own."""
    return _picking("exile", _yours_in(zone, what), count, _exile)


def _exile(group: Node) -> Node:
    return w.do(w.exile(group), w.link(group, "exiled"))


@macro
def returning(what: Test, count: Amount = 1, zone: Zone = Zone.BATTLEFIELD) -> Costs:
    """Of your own, to the hand."""
    return _picking("return", _yours_in(zone, what), count, w.bounce)


@macro
def revealing(count: Amount = 1, what: Test = ALWAYS) -> Costs:
    """As a cost: so many cards from your hand."""
    return _picking("reveal", _yours_in(Zone.HAND, what), count, w.reveal)


@macro
def beholding(what: Test, count: Amount = 1) -> Costs:
    """Choose permanents of yours, or reveal cards from your hand."""
    either = w.together(_yours_in(Zone.BATTLEFIELD, what), _yours_in(Zone.HAND, what))
    in_hand = w.in_zone(Zone.HAND)
    return _picking("reveal", either, count, lambda seen: w.reveal(w.where(seen, in_hand)))


@macro
def tapping(what: Test, count: Amount = 1) -> Costs:
    """Untapped permanents of yours. Beside {T}, say `another`."""
    untapped = _yours_in(Zone.BATTLEFIELD, ~w.tapped & what)
    return _picking("tap others", untapped, count, w.tap, Standing.PLEDGED_TO_TAP)


@macro
def removing_from(what: Test, kind: str, count: Amount = 1) -> Costs:
    """Counters, from one permanent of yours."""
    holders = _yours_in(Zone.BATTLEFIELD, what & (w.counters(kind) >= count))
    return _picking("counters", holders, 1, lambda one: w.remove_counters(one, kind, count))


@macro
def blighting(count: Amount) -> Costs:
    """Put so many -1/-1 counters on a creature of yours."""
    creatures = _yours_in(Zone.BATTLEFIELD, w.creature)
    return _picking("blight", creatures, 1, lambda one: w.put_counters(one, "-1/-1", count))


def _enough_of(
    kind: str,
    group: Node,
    measure: Callable[[Node], Node],
    least: Amount,
    use: Callable[[Node], Node],
) -> Costs:
    """Any number that together reach a measure. They are picked until they do."""
    among = w.where(group, ~w.with_status(Standing.PLEDGED))
    picked, left = w.those(kind), w.where(among, ~w.among(w.those(kind)))
    one_more = w.do(w.choose("next", left), w.remember(kind, w.together(picked, w.those("next"))))
    choice = w.do(
        w.let(kind, 0),
        w.while_((measure(picked) < least) & w.exists(left), one_more),
        _keep(kind, Standing.PLEDGED, 0),
    )
    return (Cost(kind, possible=measure(among) >= least, choice=choice, payment=use(picked)),)


@macro
def collecting_evidence(amount: Amount) -> Costs:
    cards = _yours_in(Zone.GRAVEYARD, ALWAYS)
    return _enough_of("exile", cards, lambda group: w.total(group, w.mana_value), amount, _exile)


@macro
def exiling_card_types(count: Amount) -> Costs:
    """Other cards from your graveyard, with so many card types among them."""
    cards = _yours_in(Zone.GRAVEYARD, ALWAYS)
    return _enough_of("exile", cards, w.card_types_among, count, _exile)


@macro
def sacrificing_power(power: Amount, what: Test = w.creature) -> Costs:
    """Any number, with at least that total power."""
    own = _yours_in(Zone.BATTLEFIELD, what & (w.power > 0))
    return _enough_of("sacrifice", own, lambda group: w.total(group, w.power), power, w.sacrifice)


@macro
def any_number_of(name: str, group: Group) -> Costs:
    """Have a number chosen, up to that of a group, for another cost to read as `number(name)`."""
    most, chosen = w.count(group), w.number(name)
    needed = w.while_((chosen < most) & ~w.castable_with(name, 0, 0), w.let(name, chosen + 1))
    decision = w.do(needed, w.choose_number(name, chosen, most))
    return (Cost("optional", helps=w.castable_with(name, 0, most), decision=decision),)
