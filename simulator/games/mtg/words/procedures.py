"""The course of a game, as effect trees. Within a turn, "you" are the active player."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.tree import ALWAYS, Effect, w
from simulator.games.mtg.codes import Procedure, Step
from simulator.games.mtg.state import HAND_SIZE


@macro
def take_turn() -> Effect:
    """All but the turn's beginning."""
    return w.do(
        w.take_step(Step.UNTAP, w.untap_all),
        w.take_step(Step.UPKEEP),
        w.take_step(Step.DRAW, w.draw),
        w.from_first_main,
    )


@macro
def from_first_main() -> Effect:
    return w.do(
        w.take_step(Step.FIRST_MAIN),
        w.combat_phase,
        w.take_step(Step.SECOND_MAIN),
        w.take_step(Step.END),
        w.discard(w.count(w.cards(w.you, Zone.HAND)) - HAND_SIZE),
        w.wear_off,
    )


@macro
def take_turns() -> Effect:
    return w.while_(ALWAYS, w.do(w.begin_turn, w.take_turn))


PROCEDURES = {
    Procedure.GAME: w.do(w.each_does(w.players, w.draw(HAND_SIZE)), w.take_turns),
    Procedure.PRIORITY: w.give_priority,
    Procedure.PLAY: w.play_answer,
    Procedure.PAY_MANA: w.pay_bill,
    Procedure.STACK_TRIGGERS: w.stack_triggers,
    Procedure.RESOLVE: w.resolve,
}
