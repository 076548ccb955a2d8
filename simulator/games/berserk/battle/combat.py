"""Carrying out an attack."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.berserk.battle import clashes, dice, harm, reach, responses, traits, wounds
from simulator.games.berserk.battle.triggers import announce, fire, tell
from simulator.games.berserk.battle.units import strike_of, whose_turn
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.codes import act, event, moment, tag, trait
from simulator.games.berserk.codes.act import MISS
from simulator.games.berserk.policy import fighting
from simulator.games.berserk.state import NOBODY, Table, Unit


@kernel
def attack(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    """Any attack, or an effect that wounds. Returns its final target, or nobody if blocked."""
    nature, taken = effect.nature, MISS
    # There is no stack before the first turn (line 496).
    contested = table.responders & table.alive != 0 and effect.kind <= act.LUNGE and table.step > 0
    if contested:
        _contest(table, unit, effect, target)
        blow, answer = table.clash.blows[0], table.clash.blows[1]
        target, dealt = table.units[blow.target], blow.strength
        taken = MISS if answer.blocked else answer.strength
        if blow.blocked:
            return NOBODY
    elif effect.kind == act.STRIKE and reach.answers(table, unit, target):
        dealt, taken = _exchange(table, unit, target)
    else:
        dealt = blow_of(table, unit, effect, target)
    if dealt == MISS:
        tell(table, event.MISSES, unit, 0)
        fire(table, unit, moment.ATTACKS, nature, MISS, target)
    else:
        _land(table, unit, effect, nature, dealt, target, contested)
    if taken != MISS:
        tell(table, event.STRIKES_BACK, target, 0)
        _land(table, target, strike_of(table, target), act.ANSWER, taken, unit, contested)
    if nature & act.ATTACKS:
        unit.attacked = target.targeted = table.step
        if table.gifted >> unit.index & 1:
            traits.lapse(table, unit, -1, nature)
    wounds.settle(table, unit, nature, target)
    wounds.settle(table, target, act.ANSWER, unit)
    for side in range(2 if contested else 0):
        blow = table.clash.blows[side]
        wounds.settle(table, table.units[blow.source], act.IMPACT, table.units[blow.bearer])
    return target.index


@kernel
def blow_of(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    """The strength of what has no answer."""
    if not harm.needs_a_die(unit, effect, target):
        return act.WEAK
    die = dice.roll(table, unit)
    result = die + harm.edge(table, unit, effect.nature, target)
    tell(table, event.ROLLS, unit, result)
    _rage(table, unit, effect.nature, die, target)
    return dice.strength(result)


@kernel
def _exchange(table: Table, unit: Unit, target: Unit) -> tuple[int, int]:
    die = dice.roll(table, unit)
    result = die + harm.edge(table, unit, 1 << act.STRIKE, target)
    answer = dice.roll(table, target) + harm.edge(table, target, act.ANSWER, unit)
    note(table.log, event.ROLL_OFF, unit.index, result, answer)
    _rage(table, unit, 1 << act.STRIKE, die, target)
    dealt, taken = dice.exchange(result, answer)
    return (dealt, taken) if max(dealt, taken) == MISS else _pull(table, unit, target, dealt, taken)


@kernel
def _pull(table: Table, unit: Unit, target: Unit, dealt: int, taken: int) -> tuple[int, int]:
    if not fighting.pulls_blow(table, unit, target, dealt, taken):
        return dealt, taken
    tell(table, event.PULLS_BLOW, unit if dealt > taken else target, 0)
    return dice.pulled(dealt, taken)


@kernel
def _contest(table: Table, unit: Unit, effect: Effect, target: Unit) -> None:
    """Leave in `table.clash` what an attack comes to, once both players have had their say."""
    clash = table.clash
    blow, answer = clash.blows[0], clash.blows[1]
    clash.redirected = target.defending
    clashes.aim(table, clash, unit, effect, target)
    responses.open_window(table, moment.TARGETING, effect)
    if blow.blocked:
        return
    target = table.units[blow.target]
    if blow.strength == act.UNDECIDED:
        responses.roll(table)
        responses.open_window(table, moment.ROLLED, effect)
        _rage(table, unit, effect.nature, blow.die, target)
        dealt, taken = clashes.result(clash, blow.die, answer.die)
        if max(dealt, taken) != MISS:
            dealt, taken = _pull(table, unit, target, dealt, taken)
        blow.strength, answer.strength = dealt, taken
    responses.open_window(table, moment.LANDING, effect)


@kernel
def _rage(table: Table, unit: Unit, nature: int, die: int, target: Unit) -> None:
    """Frenzy is set off by a low die, before modifiers, in an attack in the card's own turn."""
    if unit.moments >> moment.FRENZY & 1 and whose_turn(table) == unit.seat:
        face = min(max(die - traits.level(table, unit, trait.FRENZY), 0), 7)
        fire(table, unit, moment.FRENZY, nature, face, target)


@kernel
def _land(
    table: Table, unit: Unit, effect: Effect, nature: int, blow: int, target: Unit, contested: bool
) -> None:
    dealt, bearer = harm.blows_of(table, unit, effect, nature, target)[blow], target
    if contested:
        altered = table.clash.blows[1 if nature == act.ANSWER else 0]
        dealt, bearer = max(dealt - altered.eased, 0), table.units[altered.bearer]
    dealt = 0 if target.traits and harm.is_camouflaged(table, nature, target) else dealt
    stopped = min(harm.armour_left(table, unit, nature, target), dealt)
    if stopped:
        earlier = target.armour_used if target.armour_step == table.step else 0
        target.armour_step, target.armour_used = table.step, earlier + stopped
    borne = nature if not contested or bearer.index == target.index else act.IMPACT
    wounds.wound(table, unit, borne, bearer, dealt - stopped)
    drains = nature & act.STRIKES and traits.level(table, unit, trait.VAMPIRISM)
    if drains and unit.life > 0 and target.tags & tag.BODILY:
        wounds.drain(table, unit, dealt - stopped)
    fire(table, unit, moment.ATTACKS, nature, blow, target)
    fire(table, target, moment.ATTACKED, nature, blow, unit)
    announce(table, moment.ANY_ATTACK, nature, blow, unit, target)
