"""Costs that add to a spell's text: spree, escalate, entwine and splice (CR 702)."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Written
from simulator.effects.tree import Effect, Test, w
from simulator.games.mtg.prices import price_of
from simulator.games.mtg.words.casting.costs import Cost, Costs, in_all


@macro
def can_add(symbols: str) -> Test:
    """For a mode with a cost: `mode(effect, can_add("{2}"), add_to_cost("{2}"))`."""
    return w.can_owe_more(price_of(symbols))


@macro
def add_to_cost(symbols: str) -> Effect:
    """More mana for the spell that is being cast. See `can_add`."""
    return w.owe_more(price_of(symbols))


@macro
def strive(symbols: str) -> Written:
    further = w.larger(0, w.count(w.targets_of(w.self)) - 1)
    return w.of_this_spell(w.costs_more(w.always, symbols, further))


def _available(modes: tuple[Effect, ...]) -> Test:
    return sum((w.has_targets(each) for each in modes[1:]), w.has_targets(modes[0]))


@macro
def escalate(costs: Costs, *modes: Effect) -> Written:
    """A whole modal spell. A cost other than mana must take one card from the hand."""
    whole, extra = in_all(costs), w.number("escalate")
    spare = w.count(w.cards(w.you, Zone.HAND)) if whole.payment != w.nothing else len(modes)
    price = price_of(whole.mana)
    could = (extra + 1 < _available(modes)) & (extra < spare) & w.can_owe_more(price)
    more = w.may(w.do(w.let("escalate", extra + 1), w.owe_more(price)), w.let("enough"))
    paying = Cost(
        "optional",
        decision=w.while_(~w.number("enough") & could, more),
        payment=w.repeat(extra, w.do(whole.choice, whole.payment)),
    )
    return [w.additional_cost(paying), w.spell(w.modes(*modes, least=extra + 1, most=extra + 1))]


@macro
def entwine(costs: Costs, *modes: Effect, count: int = 1) -> Written:
    """A whole modal spell, of which so many modes are chosen if it is not entwined."""
    chosen = w.depending(w.paid("entwine"), len(modes), count)
    return [w.kicker(costs, "entwine"), w.spell(w.modes(*modes, least=chosen, most=chosen))]


@macro
def splice(name: str, onto: Test, costs: Costs, effect: Effect) -> Written:
    """The name is this card's, to tell its splicing from that of others."""
    adding = Cost(
        "term",
        possible=w.has_targets(effect),
        decision=w.affect(w.this, w.gains(w.spell(effect))),
    )
    optional = w.optionally(f"splice {name}", w.costs(costs, adding))
    return w.from_zone(Zone.HAND, w.spells_also_cost(optional, w.yours & onto))
