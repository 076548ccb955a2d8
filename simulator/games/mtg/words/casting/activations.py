"""The keywords that are activated abilities (CR 702)."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Written
from simulator.effects.tree import Effect, w
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.words.casting.costs import Costs


@macro
def cycling(costs: Costs, effect: Effect = w.draw) -> Written:
    """Typecycling has a search for its effect."""
    cycled = w.doing(w.signal(Act.CYCLES, w.self, w.x))
    return w.from_zone(Zone.HAND, w.activated(w.costs(costs, w.discard_self, cycled), effect))


@macro
def encore(costs: Costs) -> Written:
    """Each token must attack, and can attack only its own opponent, on this turn."""
    token, foe = w.those("encore token"), w.those("encore foe")
    others = ~w.same(foe)
    sent = w.lasting([w.must_attack(token), w.cant_be_attacked(others, token)], w.end_of_turn)
    ending = w.at_next(Step.END, w.sacrifice(token))
    making = w.noting("encore token", w.create_copy(w.self))
    each = w.do(making, w.affect(token, w.gains(w.haste)), sent, ending)
    effect = w.for_each("encore foe", w.each_opponent, each)
    return w.from_zone(Zone.GRAVEYARD, w.activated(w.costs(costs, w.exile_self), effect, True))


@macro
def ninjutsu(costs: Costs) -> Written:
    returning = w.returning(w.creature & w.unblocked)
    attacking = w.join_attack(w.self, w.attacked_by(w.those("paid")))
    entering = w.entering(w.do(w.put_onto_battlefield(w.self, tapped=True), attacking))
    # What is a creature only by the counters that it enters with cannot join until it has them.
    effect = w.do(entering, attacking)
    return w.from_zone(Zone.HAND, w.activated(w.costs(costs, returning), effect))
