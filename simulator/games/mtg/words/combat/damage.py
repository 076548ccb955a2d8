"""Damage: its events, preventing it, and regeneration."""

from dataclasses import replace

from simulator.core.codes import PREVENTED, Role, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Ability, Watch, Watches, Written
from simulator.effects.tree import ALWAYS, NOTHING, Amount, Effect, Group, Test, w
from simulator.games.mtg.codes import Act, Feature

_ALL_DAMAGE = (Watch(Act.DAMAGES),)


@macro
def damaged(what: Test = w.self, by: Test = ALWAYS) -> Watches:
    """What is dealt damage is the `subject`, and its source the `other_party`."""
    return (Watch(Act.DAMAGES, what if by == ALWAYS else w.is_(w.other_party, by) & what),)


@macro
def combat_damaged(what: Test = w.self, by: Test = ALWAYS) -> Watches:
    return tuple(replace(each, test=w.detail & each.test) for each in damaged(what, by))


@macro
def noncombat_damaged(what: Test = w.self, by: Test = ALWAYS) -> Watches:
    return tuple(replace(each, test=~w.detail & each.test) for each in damaged(what, by))


@macro
def hits(whom: Test = w.player, what: Test = w.self) -> Watches:
    """For "deals combat damage to"."""
    return combat_damaged(whom, what)


@macro
def prevent(damage: Watches, effect: Effect = NOTHING, leaving: Amount = PREVENTED) -> Abilities:
    """Each time. To prevent 1 of it: `leaving=that_much - 1`."""
    topic = Role.REPLACE + Act.PREVENTS
    return tuple(Ability(topic=topic, test=e.test, amount=leaving, effect=effect) for e in damage)


@macro
def prevent_next(amount: Amount, whom: Group) -> Effect:
    """So much of the damage that each would be dealt this turn (CR 615.7)."""
    shield = Ability(
        topic=Role.RULE + Act.PREVENTS, test=w.those("shielded"), amount=w.number("shield")
    )
    shielding = w.for_each("shielded", whom, w.lasting(shield, w.end_of_turn))
    return w.do(w.let("shield", amount), shielding)


@macro
def cant_be_prevented(damage: Watches = _ALL_DAMAGE) -> Abilities:
    return tuple(Ability(topic=Role.RULE + Act.UNPREVENTABLE, test=each.test) for each in damage)


@macro
def cant_gain_life(players: Test = ALWAYS) -> Written:
    return w.instead(Watch(Act.GAINS_LIFE, players))


@macro
def cant_be_regenerated() -> Abilities:
    return (Ability(features=Feature.CANT_BE_REGENERATED),)


@macro
def regenerate(what: Group = w.self) -> Effect:
    """CR 701.19."""
    it = w.those("regenerating")
    threat = Watch(Act.DESTROYS, w.among(it) & w.detail & ~w.has(w.cant_be_regenerated))
    rescue = w.do(w.heal(it), w.tap(it), w.remove_from_combat(it))
    shield = w.lasting(w.once(w.instead(threat, rescue)), w.end_of_turn)
    return w.for_each("regenerating", w.now(what), shield)


@macro
def choose_source(name: str, what: Test = ALWAYS) -> Effect:
    """For "a source of your choice": a permanent, a spell, or an ability's source (CR 609.7a)."""
    waiting = w.each(w.is_(w.source(w.it), what), Zone.STACK)
    return w.choose(name, w.together(w.each(what), waiting))


@macro
def from_source(name: str) -> Test:
    """It is the source that `choose_source` has put in that variable."""
    return w.same(w.source(w.those(name)))
