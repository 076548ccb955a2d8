"""What continuous effects say: "gets", "gains", "becomes"."""

from simulator.core.codes import Layer
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Alteration, Alterations, Watches
from simulator.effects.tree import Amount, Effect, Group, w


@macro
def gets(power: Amount, toughness: Amount) -> Alterations:
    return (Alteration(Layer.ADD_SIZE, w.add_size(power, toughness)),)


@macro
def gains(abilities: Abilities) -> Alterations:
    return (Alteration(Layer.ABILITY, w.add_abilities(abilities)),)


@macro
def affect(group: Group, changes: Alterations, until: Watches = ()) -> Effect:
    """A continuous effect from a resolving spell or ability, on those there now (CR 611.2c)."""
    effect = w.lasting(w.continuous(w.those("affected"), changes), until)
    return w.do(w.remember("affected", w.now(group)), effect)
