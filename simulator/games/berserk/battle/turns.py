"""One player's turn (lines 538 to 556)."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.berserk.battle import (
    arrivals,
    combat,
    deployment,
    field,
    instants,
    moving,
    reach,
    traits,
    wounds,
)
from simulator.games.berserk.battle.effects import resolve
from simulator.games.berserk.battle.traits import level
from simulator.games.berserk.battle.triggers import declare, fire, tell
from simulator.games.berserk.battle.units import card_of, is_over, side, units_of
from simulator.games.berserk.codes import act, event, moment, trait
from simulator.games.berserk.policy import aiming, fighting, interrupting, lining_up, walking
from simulator.games.berserk.state import FACE_DOWN, NOBODY, NOTHING, Table, Unit

_MOST_ROUNDS = 8  # of a squad's cards in one turn, however often they are opened again


@kernel
def take_turn(table: Table, seat: int) -> None:
    begin(table, seat)
    if not table.seats[seat].passive:
        _main_phase(table, seat)
    end(table, seat)


@kernel
def end(table: Table, seat: int) -> None:
    sound(table, seat, moment.TURN_END)
    sound(table, 1 - seat, moment.FOES_TURN_END)
    if table.responders:
        instants.offer(table, interrupting.TURN_END, NOBODY, NOBODY)
    gifted = table.gifted
    while gifted:
        traits.lapse(table, table.units[field.lowest(gifted)], table.step, 0)
        gifted &= gifted - 1


@kernel
def sound(table: Table, seat: int, when: int) -> None:
    """Use a squad's abilities for a moment of the turn, card by card."""
    for index in units_of(table, seat) if table.moments >> when & 1 else range(0):
        unit = table.units[index]
        if unit.alive and unit.moments >> when & 1 and not is_over(table):
            fire(table, unit, when, act.ANY, act.WEAK, unit)
            resolve(table)


@kernel
def begin(table: Table, seat: int) -> None:
    lead = field.count(table.alive & side(0)) - field.count(table.alive & side(1))
    table.seats[0].outnumbered, table.seats[1].outnumbered = lead < 0, lead > 0
    sound(table, seat, moment.BEFORE_TURN)
    for index in units_of(table, seat):
        unit = table.units[index]
        if is_over(table):
            return
        if unit.alive:
            _open(table, unit)
        elif card_of(table, unit).incarnation:
            arrivals.incarnate(table, unit)
            resolve(table)
    sound(table, seat, moment.TURN_START)
    if table.fallen:
        _honour(table, seat)
    sound(table, 1 - seat, moment.FOES_TURN_START)
    if table.responders:
        instants.offer(table, interrupting.TURN_START, NOBODY, NOBODY)


@kernel
def _honour(table: Table, seat: int) -> None:
    """Valhalla works from the graveyard, for a card that an opposing attack has killed."""
    for index in units_of(table, seat):
        unit = table.units[index]
        if table.fallen >> index & 1 and not is_over(table):
            fire(table, unit, moment.VALHALLA, act.ANY, act.WEAK, unit)
            resolve(table)


@kernel
def _open(table: Table, unit: Unit) -> None:
    """A card that stays closed neither regenerates nor suffers poison (lines 762, 768)."""
    if unit.card == FACE_DOWN:
        deployment.show(table, unit)
    unit.closed, unit.stunned, unit.spent = unit.closed and unit.stunned, False, False
    if unit.closed:
        tell(table, event.STAYS_CLOSED, unit, 0)
        return
    if unit.traits >> trait.REGENERATION & 1:
        wounds.heal(table, unit, level(table, unit, trait.REGENERATION))
    if unit.poison:
        wounds.wound(table, unit, act.VENOM, unit, unit.poison)
        wounds.settle(table, unit, act.VENOM, unit)
        resolve(table)


@kernel
def _main_phase(table: Table, seat: int) -> None:
    """One that has nothing to attack waits a round for the others, who may clear its way."""
    me, count = table.seats[seat], lining_up.rank_for_a_turn(table, seat)
    if not table.goldfish:
        fighting.weigh_firepower(table)
    for round_ in range(_MOST_ROUNDS):
        table.reopened = waiting = False
        for place in range(count):
            unit = table.units[me.order[place]]
            if _can_act(table, unit):
                _take_action(table, unit, round_ > 0 or me.at_random)
                waiting = waiting or not unit.spent
        if table.reopened:
            count = lining_up.rank_for_a_turn(table, seat)
        elif round_ > 0 or not waiting:
            return


@kernel
def _can_act(table: Table, unit: Unit) -> bool:
    return unit.alive and not unit.closed and not unit.spent and not is_over(table)


@kernel
def _take_action(table: Table, unit: Unit, last_call: bool) -> None:
    """One unit's moves and its action."""
    cells = reach.destinations(table, unit)
    ability, target, cell = aiming.next_action(table, unit, cells, False)
    if ability == NOTHING:
        if not last_call:
            return
        cell = walking.approach(table, unit, cells)
    moving.move(table, unit, cell, act.WALK)
    # Having moved, it may run an errand; and what the move set off may change its mind.
    if table.pending_count or (ability == NOTHING and card_of(table, unit).has_errands):
        resolve(table)
        if not _can_act(table, unit):
            return
        ability, target, cell = aiming.next_action(table, unit, 1 << unit.cell, True)
    unit.spent = True
    if ability != NOTHING:
        perform(table, unit, ability, target)
    elif reach.can_move(table, unit) and reach.only_flyers(table, 1 - unit.seat):
        unit.closed, unit.aimed = True, table.step + 2  # Line 391.
        tell(table, event.AIMS, unit, 0)


@kernel
def perform(table: Table, unit: Unit, ability: int, target: int) -> None:
    """Close the unit for an action, and carry that out."""
    if table.responders and _is_forestalled(table, unit, target):
        return
    effect = card_of(table, unit).abilities[ability].effects[0]
    unit.closed = not traits.level_against(table, unit, trait.STAYS_OPEN, effect.nature, unit)
    defender = NOBODY
    if effect.kind == act.STRIKE:
        if unit.struck != table.step and level(table, unit, trait.SECOND_STRIKE):
            unit.closed, unit.spent, table.reopened = False, False, True
        unit.struck = table.step
        if not table.seats[1 - unit.seat].passive:
            defender = _step_in(table, unit, table.units[target])
            target = target if defender == NOBODY else defender
    if unit.alive and table.units[target].alive:
        if effect.kind == act.STRIKE and table.units[target].card != FACE_DOWN:
            tell(table, act.STRIKE, unit, target)  # It has no cost and one effect.
            combat.attack(table, unit, effect, table.units[target])
        else:
            declare(table, unit, ability, target, effect.nature)
        resolve(table)
    if defender != NOBODY:  # It closes after the fight (line 456).
        guard = table.units[defender]
        guard.defending = False
        guard.closed = guard.closed or not level(table, guard, trait.DEFENDS_OPEN)


@kernel
def _is_forestalled(table: Table, unit: Unit, target: int) -> bool:
    """An action is cancelled if a response kills or closes its card (lines 365, 611)."""
    instants.offer(table, interrupting.DECLARED, unit.index, target)
    if unit.alive and not unit.closed:
        return False
    tell(table, event.CANCELLED, unit, target)
    return True


@kernel
def _step_in(table: Table, unit: Unit, target: Unit) -> int:
    if reach.is_direct(table, unit, target):
        return NOBODY
    defender = fighting.defender(table, unit, target)
    if defender != NOBODY:
        guard = table.units[defender]
        guard.defending, guard.defended = True, table.step
        note(table.log, event.DEFENDS, defender, target.index, unit.index)
        fire(table, guard, moment.DEFENDS, 1 << act.STRIKE, act.WEAK, unit)
        resolve(table)
    return defender
