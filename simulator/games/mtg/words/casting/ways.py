"""A spell's text and costs, and the ways and permissions by which a card is played (CR 601)."""

from dataclasses import replace

from simulator.core.codes import Event, Mark, Role, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Watch, Watches, Written
from simulator.effects.tree import ALWAYS, NEVER, NOTHING, Effect, Group, Test, w
from simulator.games.mtg.codes import Act, Standing, Timing
from simulator.games.mtg.words.casting.costs import Cost, Costs, in_all, with_costs


@macro
def spell(effect: Effect) -> Abilities:
    """A paragraph of an instant or sorcery."""
    return (Ability(topic=Role.RULE + Act.SPELL_TEXT, zones=(), effect=effect),)


@macro
def additional_cost(costs: Costs) -> Abilities:
    return (replace(with_costs(Act.SPELL_COST, costs, NOTHING), zones=(Zone.NOWHERE,)),)


@macro
def spells_also_cost(costs: Costs, what: Test = ALWAYS) -> Abilities:
    """An additional cost of other spells, which may hang on their targets."""
    failing = w.if_(~in_all(costs).possible, w.pledge(NOTHING, Standing.PLEDGED, 1, "paid"))
    checked = (Cost("term", choice=failing), *costs)
    return (replace(with_costs(Act.SPELL_COST, checked, NOTHING), test=what),)


@macro
def cast_only_if(test: Test) -> Abilities:
    return (Ability(topic=Role.RULE + Act.SPELL_TEXT, zones=(), needs=test),)


@macro
def uncastable() -> Written:
    """This card cannot be cast or played."""
    return w.cast_only_if(NEVER)


@macro
def cast_for(costs: Costs, zone: Zone = Zone.HAND, then: Effect = NOTHING) -> Abilities:
    """A way to cast this card. `then` is done as it resolves: last, or once it has entered."""
    return (replace(with_costs(Act.PLAYABLE, costs, then, Timing.CASTS), zones=(zone,)),)


@macro
def alternative_cost(costs: Costs, zone: Zone = Zone.HAND, then: Effect = NOTHING) -> Abilities:
    """A `cast_for` that no other alternative cost can be joined with (CR 118.9)."""
    return cast_for((*costs, Cost("term", marks=Timing.ALTERNATIVE)), zone, then)


@macro
def with_flash() -> Costs:
    """Of a way to cast a card."""
    return (Cost("term", marks=Timing.AS_FLASH),)


@macro
def rewording() -> Costs:
    """Of a way to cast a card: its text may ask whether it is `reworded`."""
    return (Cost("term", marks=Timing.REWORDS),)


@macro
def then_exiled(always: bool = True) -> Costs:
    """The spell is exiled as it leaves the stack; if not always, only in place of a graveyard."""
    leaving = w.self if always else w.self & w.equal(w.that_much, Zone.GRAVEYARD)
    diverted = w.modify(Watch(Event.MOVES, leaving), Zone.EXILE)
    return (Cost("term", payment=w.lasting(diverted, Watch(Event.MOVES, w.self))),)


@macro
def for_free() -> Costs:
    """Of a permission: without paying the mana cost. Other costs beside it are paid instead."""
    return (Cost("term", marks=Timing.WAIVES | Timing.ALTERNATIVE),)


@macro
def with_any_mana() -> Costs:
    """Of a permission."""
    return (Cost("term", marks=Timing.ANY_MANA),)


@macro
def lands_too() -> Costs:
    """Of a permission: "play" and not only "cast"."""
    return (Cost("term", marks=Timing.LANDS_TOO),)


@macro
def may_cast(
    cards: Group, terms: Costs = (), what: Test = ALWAYS, once_a_turn: bool = False
) -> Abilities:
    """A permission. `what` looks at the face that would be cast; `terms` add to its costs."""
    permit = with_costs(Act.PERMITS, terms, NOTHING)
    if once_a_turn:
        what = (w.label_of(w.this, "permitted") < w.turn_number) & what
        permit = replace(permit, effect=w.label(w.this, "permitted", w.turn_number))
    return (replace(permit, group=cards, test=permit.test & what),)


@macro
def allow(cards: Group, until: Watches = (), terms: Costs = (), what: Test = ALWAYS) -> Effect:
    """You may cast those cards while they stay where they are."""
    left = w.exists(w.where(w.those("allowed"), w.still_there))
    (permit,) = may_cast(w.those("allowed"), terms, what)
    permit = replace(permit, effect=w.if_(~left, w.end_effect(w.this)))
    granting = w.if_(w.exists(w.those("allowed")), w.lasting(permit, until))
    return w.do(w.remember("allowed", w.now(cards)), granting)


@macro
def allow_owners(cards: Group, terms: Costs = (), what: Test = ALWAYS) -> Effect:
    """Their owners may cast them while they stay where they are."""
    allowing = w.as_player(w.owner(w.those("card")), w.allow(w.those("card"), (), terms, what))
    return w.for_each("card", w.now(cards), allowing)


@macro
def allow_later(cards: Group, terms: Costs = ()) -> Effect:
    """Their owners may cast them on a later turn."""
    is_later = w.turn_number > w.number("this turn")
    return w.do(w.let("this turn", w.turn_number), w.allow_owners(cards, terms, is_later))


@macro
def cast_now(
    cards: Group,
    terms: Costs = (),
    what: Test = ALWAYS,
    otherwise: Effect = NOTHING,
    must: bool = False,
) -> Effect:
    """You may cast one of them as this resolves."""
    (permit,) = may_cast(NOTHING, terms, what)
    return w.play_by(cards, replace(permit, zones=()), otherwise, must)


@macro
def cast_any_now(cards: Group, terms: Costs = (), what: Test = ALWAYS) -> Effect:
    """Any number of them, one after another."""
    uncast = w.where(w.those("castable"), w.still_there)
    one = w.cast_now(uncast, terms, what, w.let("no more"))
    casting = w.while_(~w.number("no more"), one)
    return w.do(w.remember("castable", w.now(cards)), w.let("no more", 0), casting)


@macro
def cast_copies(cards: Group, terms: Costs = ()) -> Effect:
    """Copy each card; you may cast the copies (CR 707.12)."""
    copying = w.noting("copies", w.for_each("card", w.now(cards), w.copy_card(w.those("card"))))
    uncast = w.where(w.those("copies"), w.still_there)
    return w.do(copying, w.cast_any_now(w.those("copies"), terms), w.end_effect(uncast))


@macro
def in_opening_hand(effect: Effect) -> Abilities:
    """It is done before the first turn (CR 103.6)."""
    return (Ability(topic=Act.GAME_BEGINS, zones=(Zone.HAND,), marks=Mark.AT_ONCE, effect=effect),)
