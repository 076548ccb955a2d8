"""The keywords that are activated abilities of a card in a hand or a graveyard (CR 702)."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Watch, Watches, Written
from simulator.effects.tree import Effect, Test, w
from simulator.games.mtg.codes import Act
from simulator.games.mtg.words.costs import Costs


@macro
def cycling(costs: Costs, effect: Effect = w.draw) -> Written:
    """Typecycling has a search for its effect."""
    cycled = w.doing(w.say_cycled(w.self))
    return w.from_zone(Zone.HAND, w.activated(w.costs(costs, w.discard_self, cycled), effect))


@macro
def cycled(what: Test = w.self) -> Watches:
    """The subject is the card as it was in the hand."""
    return (Watch(Act.CYCLES, what),)


@macro
def ninjutsu(costs: Costs) -> Written:
    returning = w.returning(w.creature & w.unblocked)
    attacking = w.join_attack(w.self, w.attacked_by(w.those("paid")))
    entering = w.do(w.put_onto_battlefield(w.self, tapped=True), attacking)
    return w.from_zone(Zone.HAND, w.activated(w.costs(costs, returning), w.entering(entering)))
