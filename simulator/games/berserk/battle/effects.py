"""Carrying out the abilities that were declared."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.berserk.battle import (
    arrivals,
    combat,
    deployment,
    field,
    harm,
    moving,
    reach,
    traits,
    units,
    wounds,
)
from simulator.games.berserk.battle.triggers import count_use, tell
from simulator.games.berserk.cards import Ability, Effect
from simulator.games.berserk.codes import act, event, moment, place, trait
from simulator.games.berserk.policy import aiming, mending, values, walking
from simulator.games.berserk.state import FACE_DOWN, NOBODY, Pending, Table, Unit


@kernel
def resolve(table: Table) -> None:
    """Carry out what is pending, and all that it sets off in turn."""
    done = 0
    while done < table.pending_count:
        _use(table, table.pending[done])
        done += 1
    table.pending_count = 0


@kernel
def _use(table: Table, pending: Pending) -> None:
    """A declared ability is used even if its card has died since (line 589)."""
    unit, other = table.units[pending.unit], pending.other
    ability = units.card_of(table, unit).abilities[pending.ability]
    is_action = ability.moment == moment.ACTION
    begun = ability.moment >= moment.TARGETING  # A response has had its first effect, and is paid.
    if not (is_action or begun):
        if not _goes_ahead(table, unit, pending):
            return
        is_rider = moment.ATTACKS <= ability.moment <= moment.FRENZY
        other = NOBODY if is_rider and _is_spared(table, unit, pending.nature, other) else other
    if not begun:
        count_use(table, unit, pending.ability)
    for index in range(1 if begun else 0, ability.effect_count):
        effect = ability.effects[index]
        aimed = other if is_action and index == 0 else NOBODY
        target = _spread(table, unit, effect, other, aimed, index > 0 and effect.optional)
        if index == 0 and target == NOBODY:
            if ability.priced:
                return
            if is_action:  # It was blocked, and is still paid for (line 615).
                break
        if index == 0 and ability.effect_count > 1 and _passes_on(ability):
            other = NOBODY if _is_spared(table, unit, effect.nature, target) else target
    if ability.spends and not begun:
        wounds.change_counters(table, unit, -ability.spends)


@kernel
def _passes_on(ability: Ability) -> bool:
    """Whether the first effect's target is the card that the later ones speak of."""
    return ability.effects[0].whom.place != place.ITSELF and not ability.priced


@kernel
def _goes_ahead(table: Table, unit: Unit, pending: Pending) -> bool:
    """Whether an ability that was set off is used. One with a cost is paid for (line 638)."""
    ability = units.card_of(table, unit).abilities[pending.ability]
    if not reach.may_use(table, unit, pending.ability):
        return False
    if ability.closes and not (unit.alive and reach.may_respond(table, unit, pending.ability)):
        return False
    if ability.effects[0].optional and not aiming.accepts(table, unit, ability, pending.other):
        return False
    if ability.closes:
        unit.closed = True
        tell(table, event.RESPONDS, unit, 0)
    if ability.moment == moment.FRENZY or ability.moment == moment.VALHALLA:
        tell(table, event.FRENZIED if ability.moment == moment.FRENZY else event.HONOURED, unit, 0)
    return True


@kernel
def _is_spared(table: Table, unit: Unit, nature: int, other: int) -> bool:
    """Whether what comes with an attack cannot touch its target (lines 743, 775)."""
    if other == NOBODY:
        return True
    target = table.units[other]
    thick = traits.level_against(table, target, trait.THICK_SKIN, nature, unit)
    return thick > 0 or harm.is_protected(table, unit, nature, target)


@kernel
def _spread(
    table: Table, unit: Unit, effect: Effect, other: int, aimed: int, optional: bool
) -> int:
    """Carry out an effect on each of its targets. Returns the last of them."""
    if effect.kind >= act.SUMMON:
        arrivals.call_up(table, unit, effect)
        return unit.index
    last, left = NOBODY, table.alive
    for _ in range(field.count(left) if effect.each else effect.times):
        if aimed == NOBODY or effect.each:
            aimed = aiming.target(table, unit, effect, other, left, optional or last != NOBODY)
        if aimed == NOBODY:
            break
        target = table.units[aimed]
        if target.card != FACE_DOWN or _still_fits(table, unit, effect, target):
            last = _carry_out(table, unit, effect, target)
        left, aimed = left & ~(1 << aimed), NOBODY
    return last


@kernel
def _still_fits(table: Table, unit: Unit, effect: Effect, target: Unit) -> bool:
    """A hidden target is turned up, and blocks what could not have been aimed at it (line 659)."""
    deployment.show(table, target)
    return units.is_such(table, effect.whom, unit, target)


@kernel
def _carry_out(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    """Returns the card that it reached."""
    kind = effect.kind
    if unit.index != target.index and kind != act.CURE:  # A cure goes on from another effect.
        tell(table, kind if kind <= act.LUNGE else event.AFFECTS, unit, target.index)
    if kind <= act.WOUND:
        return combat.attack(table, unit, effect, target)
    if harm.is_protected(table, unit, effect.nature, target):
        tell(table, event.UNHARMED, target, 0)
    else:
        power = effect.power[combat.blow_of(table, unit, effect, target)]
        if kind <= act.STUN:
            _afflict(table, unit, effect, power, target)
        else:
            _favour(table, unit, effect, power, target)
    return target.index


@kernel
def _afflict(table: Table, unit: Unit, effect: Effect, power: int, target: Unit) -> None:
    kind = effect.kind
    if harm.kills_outright(table, unit, effect, power, target):
        target.life = 0
        wounds.settle(table, unit, effect.nature, target)
    elif kind == act.POISON:
        before, target.poison = target.poison, harm.poison_after(table, unit, effect, power, target)
        if target.poison > before:
            tell(table, event.POISONED, target, target.poison)
    elif kind == act.CLOSE_OR_WOUND and not values.would_close(table, unit, effect, target):
        combat.attack(table, unit, effect, target)
    elif kind in (act.CLOSE, act.CLOSE_OR_WOUND) and not target.closed:
        target.closed = True
        tell(table, event.CLOSES, target, 0)
    elif kind == act.STUN:
        target.stunned = True
        tell(table, event.STUNNED, target, 0)


@kernel
def _favour(table: Table, unit: Unit, effect: Effect, power: int, target: Unit) -> None:
    kind = effect.kind
    if kind == act.HEAL:
        wounds.heal(table, target, power)
    elif kind == act.EXTRA_LIFE:
        wounds.enlarge(table, target, power)
    elif kind == act.REDISTRIBUTE:
        bearer = mending.bearer(table, unit, effect, target)[0]
        if bearer != NOBODY:
            wounds.redistribute(table, unit, effect, target, table.units[bearer])
    elif kind == act.COUNTERS:
        wounds.change_counters(table, target, power)
    elif kind == act.GRANT:
        traits.grant(table, unit, effect, target)
        note(table.log, event.GAINS, target.index, effect.gift_bits, unit.index)
    elif kind == act.CURE and target.poison:
        target.poison = 0
        tell(table, event.CURED, target, 0)
    elif kind == act.OPEN and target.closed:  # It may move and act anew (line 484).
        target.closed = target.spent = target.stunned = False
        target.struck, table.reopened = -1, True
        tell(table, event.OPENS, target, 0)
    elif kind == act.FLY:
        moving.take_flight(table, target)
    elif kind >= act.STEP:
        cell = walking.refuge(table, target, reach.landings(table, target, effect))
        moving.move(table, target, cell, act.DASH if kind == act.STEP else act.JUMP)
