"""Static abilities that bend a rule of the turn or of the zones."""

from simulator.core.codes import Zone
from simulator.core.state import MOST_OBJECTS
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Watch, Written
from simulator.effects.tree import Effect, Group, Test, w
from simulator.effects.words.abilities import static_rule
from simulator.games.mtg.codes import Act, Step, Tally


@macro
def doesnt_untap(what: Test = w.self) -> Abilities:
    """During its controller's untap step."""
    return static_rule(Act.STAYS_TAPPED, what)


@macro
def freeze(what: Group) -> Effect:
    """They do not untap during their controller's next untap step."""
    frozen = w.those("frozen")
    thaw = w.beginning_of(Step.UNTAP, w.controlled_by(frozen) | ~w.is_(frozen, w.still_there))
    return w.for_each("frozen", w.now(what), w.lasting(w.doesnt_untap(frozen), thaw))


@macro
def no_maximum_hand_size(who: Test = w.you) -> Abilities:
    return static_rule(Act.HAND_SIZE, who, MOST_OBJECTS)


@macro
def draws_at_most(count: int, who: Test = w.opponents) -> Written:
    """Cards each turn."""
    return w.instead(Watch(Act.DRAWS, who & (w.this_turn(Tally.CARDS_DRAWN) >= count)))


@macro
def cant_enter(what: Test) -> Written:
    """Such cards cannot enter the battlefield."""
    return w.instead(w.would_go(Zone.BATTLEFIELD, what))
