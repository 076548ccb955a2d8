"""Carrying out an attack."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.streams import below
from simulator.games.berserk.battle import dice, harm, reach, traits, wounds
from simulator.games.berserk.battle.triggers import announce, fire, tell
from simulator.games.berserk.battle.units import card_of
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.codes import act, event, moment, tag, trait
from simulator.games.berserk.codes.act import MISS
from simulator.games.berserk.policy import fighting
from simulator.games.berserk.state import Table, Unit


@kernel
def attack(table: Table, unit: Unit, effect: Effect, target: Unit) -> None:
    """Any attack, or an effect that wounds."""
    nature, taken = effect.nature, MISS
    if effect.kind == act.STRIKE and reach.answers(table, unit, target):
        dealt, taken = _exchange(table, unit, target)
    else:
        dealt = blow_of(table, unit, effect, target)
    if dealt == MISS:
        tell(table, event.MISSES, unit, 0)
        fire(table, unit, moment.ATTACKS, nature, MISS, target)
    else:
        _land(table, unit, effect, nature, dealt, target)
    if taken != MISS:
        tell(table, event.STRIKES_BACK, target, 0)
        _land(
            table, target, card_of(table, target).abilities[0].effects[0], act.ANSWER, taken, unit
        )
    if nature & act.ATTACKS:
        unit.attacked = target.targeted = table.step
        if table.gifted >> unit.index & 1:
            traits.lapse(table, unit, -1, nature)
    wounds.settle(table, unit, nature, target)
    wounds.settle(table, target, act.ANSWER, unit)


@kernel
def blow_of(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    """The strength of what has no answer. One die is rolled, if it can matter (line 293)."""
    if effect.kind != act.STRIKE and effect.power[0] == effect.power[1] == effect.power[2]:
        listens = (unit.moments >> moment.ATTACKS) & 1 or unit.traits & trait.HARMING
        if effect.kind > act.LUNGE or not (listens or target.traits & trait.SHIELDING):
            return act.WEAK
    roll = _roll(table, unit, effect.nature, target)
    tell(table, event.ROLLS, unit, roll)
    return dice.strength(roll)


@kernel
def _exchange(table: Table, unit: Unit, target: Unit) -> tuple[int, int]:
    roll = _roll(table, unit, 1 << act.STRIKE, target)
    answer = _roll(table, target, act.ANSWER, unit)
    note(table.log, event.ROLL_OFF, unit.index, roll, answer)
    dealt, taken = dice.exchange(roll, answer)
    if dealt == MISS or taken == MISS:
        return dealt, taken
    if not fighting.pulls_blow(table, unit, target, dealt, taken):
        return dealt, taken
    tell(table, event.PULLS_BLOW, unit if roll > answer else target, 0)
    return dice.pulled(dealt, taken)


@kernel
def _roll(table: Table, unit: Unit, nature: int, other: Unit) -> int:
    return below(table.seats[unit.seat].dice, 6) + 1 + harm.edge(table, unit, nature, other)


@kernel
def _land(table: Table, unit: Unit, effect: Effect, nature: int, blow: int, target: Unit) -> None:
    dealt = harm.blows_of(table, unit, effect, nature, target)[blow]
    dealt = 0 if target.traits and harm.is_camouflaged(table, nature, target) else dealt
    stopped = min(harm.armour_left(table, unit, nature, target), dealt)
    if stopped:
        earlier = target.armour_used if target.armour_step == table.step else 0
        target.armour_step, target.armour_used = table.step, earlier + stopped
    wounds.wound(table, unit, nature, target, dealt - stopped)
    drains = nature & act.STRIKES and traits.level(table, unit, trait.VAMPIRISM)
    if drains and unit.life > 0 and target.tags & tag.BODILY:
        wounds.drain(table, unit, dealt - stopped)
    fire(table, unit, moment.ATTACKS, nature, blow, target)
    fire(table, target, moment.ATTACKED, nature, blow, unit)
    announce(table, moment.ANY_ATTACK, nature, blow, unit, target)
