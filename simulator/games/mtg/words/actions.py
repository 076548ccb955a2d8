"""Keyword actions and other common instructions (CR 701)."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.tree import ALWAYS, Amount, Effect, Group, Test, w


@macro
def damage(victims: Group, amount: Amount) -> Effect:
    return w.damage_from(victims, amount, w.self)


@macro
def discard(count: Amount = 1, what: Test = ALWAYS) -> Effect:
    picking = w.choose("discarded", w.cards(w.you, Zone.HAND, what), count, count)
    return w.do(picking, w.discard_these(w.those("discarded")))
