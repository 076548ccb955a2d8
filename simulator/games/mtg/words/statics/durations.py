"""The moments until which an effect can last, beside `end_of_turn`."""

from simulator.effects.lexicon import macro
from simulator.effects.parts import Watch, Watches
from simulator.effects.tree import Test, w
from simulator.games.mtg.codes import Act, Step


@macro
def forever() -> Watches:
    """As a duration: it does not end."""
    return ()


@macro
def next_turn(whose: Test = w.yours) -> Watches:
    """As a duration: until your next turn, or that of such a player."""
    return (Watch(Act.TURN_BEGINS, whose),)


@macro
def end_of_next_turn(whose: Test = w.yours) -> Watches:
    """As a duration: until the end of your next turn, or that of such a player."""
    return (Watch(Act.TURN_ENDS, whose & ~w.is_(w.this, w.new_this_turn)),)


@macro
def end_of_combat() -> Watches:
    in_combat = (w.detail > Step.BEGINNING_OF_COMBAT) & (w.detail <= Step.END_OF_COMBAT)
    return (Watch(Act.STEP_BEGINS, ~in_combat), Watch(Act.TURN_ENDS))
