"""Filters and targets, as cards say them."""

from simulator.effects.lexicon import macro
from simulator.effects.tree import Amount, Group, Test, w
from simulator.games.mtg.codes import PERMANENT, Type


@macro
def creature() -> Test:
    return w.of_type(Type.CREATURE)


@macro
def land() -> Test:
    return w.of_type(Type.LAND)


@macro
def permanent() -> Test:
    return w.of_type(PERMANENT)


@macro
def target(group: Group, name: str = "", least: Amount = 1, most: Amount = 1) -> Group:
    """To speak of it again, repeat it or say `those(name)`. Two that are alike need two names."""
    return w.aimed_at(name or repr(group), w.where(group, w.targetable), least, most)


@macro
def anything() -> Group:
    """What "any target" may be."""
    return w.together(w.players, w.of_type(Type.CREATURE | Type.PLANESWALKER | Type.BATTLE))
