"""Targets that are named before anyone may answer, and what comes of losing them.

A spell or ability names the first permanent that it helps and the first that it harms, once it is
on top of the stack. Any others, and those of divided damage, are chosen as it resolves.
"""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.old_mtg.policy import aiming, tricks
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import amount_of, growth, is_legal
from simulator.games.old_mtg.rules.stack import set_aim
from simulator.games.old_mtg.state import (
    AIMS_AT,
    AT_PLAYER,
    NO_EFFECT,
    NOWHERE,
    Permanent,
    Play,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import Op, Who


@kernel
def _takes_a_target(me: Seat, effect: EffectRow, play: Play) -> bool:
    targets = effect.op >= Op.PUMP and effect.who == Who.TARGET
    return targets and amount_of(me, effect.condition, play.slot, play.x) != 0


@kernel
def name_targets(table: Table, play: Play) -> None:
    me = table.seats[play.seat]
    ability = me.book.abilities[play.ability]
    set_aim(play.helped, NO_EFFECT, me.number, NOWHERE)
    set_aim(play.harmed, NO_EFFECT, me.foe, NOWHERE)
    play.aimed = True
    that, that_seat, power, toughness = play.that, play.that_seat, 0, 0
    for row in range(ability.first_effect, ability.end_effect):
        effect = me.book.effects[row]
        if not _takes_a_target(me, effect, play):
            continue
        amount = amount_of(me, effect.amount, play.slot, play.x)
        if effect.op < Op.BURN and play.helped.effect == NO_EFFECT:
            if choose_target(table, me, effect, amount, play):
                set_aim(play.helped, row, me.number, play.that)
                power, toughness = growth(me, effect, amount, play)
        elif effect.op >= Op.BURN and play.harmed.effect == NO_EFFECT and not effect.divided:
            champion = me.board[max(play.helped.slot, 0)]
            _grow(champion, power, toughness)  # it will fight at its new size
            if choose_target(table, me, effect, amount, play):
                set_aim(play.harmed, row, play.that_seat, play.that)
            _grow(champion, -power, -toughness)
    play.that, play.that_seat = that, that_seat


@kernel
def _grow(it: Permanent, power: int, toughness: int) -> None:
    it.power, it.toughness = it.power + power, it.toughness + toughness


@kernel
def choose_target(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> bool:
    """Put it in `play.that`, which may be AT_PLAYER for burn. False if there is none."""
    if effect.op < Op.BURN:
        play.that, play.that_seat = tricks.target_for(table, me, effect, amount, play), me.number
    else:
        seat, slot, worth = aiming.aim(table, me, effect, amount, play)
        foe = table.seats[me.foe]
        if effect.or_player and aiming.prefers_player(me, foe, play, amount, slot, worth):
            seat, slot = me.foe, AT_PLAYER
        play.that, play.that_seat = slot, seat
    if play.that >= 0:
        source, them = me.book.abilities[play.ability].face, table.seats[play.that_seat]
        note(table.log, AIMS_AT, source, 0, me.number, them.number, them.board[play.that].face)
    return play.that != NOWHERE


@kernel
def fizzles(table: Table, me: Seat, play: Play) -> bool:
    """Forget the named targets that are no longer legal. True if it had no others."""
    lost = 0
    for harmed in range(2):
        aim = play.harmed if harmed else play.helped
        if aim.effect != NO_EFFECT and aim.slot != AT_PLAYER and not is_legal(table, play, aim):
            aim.slot = NOWHERE
            lost += 1
    if lost == 0:
        return False
    ability, targets = me.book.abilities[play.ability], 0
    for row in range(ability.first_effect, ability.end_effect):
        targets += _takes_a_target(me, me.book.effects[row], play)
    return lost >= targets
