"""The effects that the rules start."""

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Procedure

PROCEDURES = {
    Procedure.GAME: w.play_game,
    Procedure.PRIORITY: w.give_priority,
    Procedure.PLAY: w.play_answer,
    Procedure.PAY_MANA: w.pay_bill,
    Procedure.STACK_TRIGGERS: w.stack_triggers,
    Procedure.RESOLVE: w.resolve,
    Procedure.LIFELINK: w.gain_by_lifelink,
    Procedure.LEGEND_RULE: w.apply_legend_rule,
    Procedure.COMMANDER_RETURNS: w.may(w.put(w.self, Zone.COMMAND)),
}
