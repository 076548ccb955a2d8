"""Choosing an instant action in the opponent's turn."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import harm, reach, units
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.codes import act
from simulator.games.berserk.policy import aiming
from simulator.games.berserk.policy.weights import rate
from simulator.games.berserk.state import NOBODY, NOTHING, Table, Unit

TURN_START, DECLARED, TURN_END = range(3)  # when it is asked


@kernel
def instant(table: Table, unit: Unit, window: int, actor: int, victim: int) -> tuple[int, int]:
    """As (ability, target). `actor` has declared an action at `victim`, if that is the window."""
    me, card = table.seats[unit.seat], units.card_of(table, unit)
    chosen, aimed, best = NOTHING, NOBODY, 0
    for index in range(card.action_count):
        ability = card.abilities[index]
        if not ability.instant or not reach.may_respond(table, unit, index):
            continue
        among = (
            -1 if me.at_random else _timely(table, unit, ability.effects[0], window, actor, victim)
        )
        target, value, _ = aiming.ability_value(table, unit, ability, NOBODY, 1 << unit.cell, among)
        if target != NOBODY and value > max(best, rate(me, 0)):
            chosen, aimed, best = index, target, value
    return chosen, aimed


@kernel
def _timely(table: Table, unit: Unit, effect: Effect, window: int, actor: int, victim: int) -> int:
    """The targets for which this is the time. What can wait does, so that its card stays open."""
    is_brief = effect.kind == act.GRANT and effect.until == act.THIS_TURN
    if window == TURN_START:
        return -1 if effect.kind == act.CLOSE else 0
    if window == TURN_END:
        return 0 if is_brief else -1
    foe, friend = table.units[actor], table.units[victim]
    if effect.kind <= act.WOUND:
        least = min(harm.blows_of(table, unit, effect, effect.nature, foe))
        kills = least - harm.armour_left(table, unit, effect.nature, foe) >= foe.life
        return kills << actor
    if effect.kind <= act.STUN:
        return 1 << actor
    return 1 << victim if friend.seat == unit.seat and (is_brief or effect.kind == act.HEAL) else 0
