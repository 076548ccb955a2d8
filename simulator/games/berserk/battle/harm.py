"""The numbers of a blow: its dice, its wounds, and what stops them."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle.traits import level, level_against, level_in
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.codes import act, moment, tag, trait
from simulator.games.berserk.state import Table, Unit

_NO_CAP = 1 << 30
_ON_A_ROLL = 1 << moment.ATTACKS | 1 << moment.FRENZY


@kernel
def edge(table: Table, unit: Unit, nature: int, other: Unit) -> int:
    """What is added to the unit's die."""
    return _luck_and_skill(table, unit, nature, other) if unit.traits & trait.ROLLING else 0


@kernel
def _luck_and_skill(table: Table, unit: Unit, nature: int, other: Unit) -> int:
    luck = level(table, unit, trait.BLESSED) - level(table, unit, trait.CURSED)
    return luck + level_against(table, unit, trait.DICE, nature, other)


@kernel
def needs_a_die(unit: Unit, effect: Effect, target: Unit) -> bool:
    """Whether the roll for something that has no answer can matter (line 293)."""
    if effect.kind == act.STRIKE or not effect.power[0] == effect.power[1] == effect.power[2]:
        return True
    listens = unit.moments & _ON_A_ROLL or unit.traits & trait.HARMING
    return effect.kind <= act.LUNGE and (listens != 0 or target.traits & trait.SHIELDING != 0)


@kernel
def is_protected(table: Table, unit: Unit, nature: int, target: Unit) -> bool:
    """Whether what the unit does has no effect on the target (line 743)."""
    if level_against(table, target, trait.PROTECTED, nature, unit):
        return not level_against(table, unit, trait.PIERCES, nature, target)
    if unit.tags & tag.FLYING and level_against(table, target, trait.FLYER_PROOF, nature, unit):
        return not level_against(table, unit, trait.PIERCES_FLYER_PROOF, nature, target)
    return False


@kernel
def blows_of(
    table: Table, unit: Unit, effect: Effect, nature: int, target: Unit
) -> tuple[int, int, int]:
    """The wounds of a weak, a medium and a strong blow, before armour."""
    more = effect.per_counter * unit.counters
    blows = effect.power[0] + more, effect.power[1] + more, effect.power[2] + more
    if unit.traits & trait.HARMING or target.traits & trait.SHIELDING:
        return _modified(table, unit, nature, blows, target)
    return blows


@kernel
def _modified(
    table: Table, unit: Unit, nature: int, blows: tuple[int, int, int], target: Unit
) -> tuple[int, int, int]:
    """The source's modifiers, then the target's, then a cap (lines 704 to 716, and 817)."""
    if is_protected(table, unit, nature, target):
        return 0, 0, 0
    on_weak = on_medium = on_strong = _change(table, unit, nature, act.WEAK, target)
    if (unit.traits | target.traits) & trait.UNEVEN:
        on_medium = _change(table, unit, nature, act.MEDIUM, target)
        on_strong = _change(table, unit, nature, act.STRONG, target)
    cap = level_against(table, target, trait.CAP, nature, unit) or _NO_CAP
    weak = max(min(blows[0] + on_weak, cap), 0)
    strong = max(min(blows[2] + on_strong, cap), 0)
    if level_against(table, target, trait.WEAKENS, nature, unit):
        return weak, weak, weak
    if level_against(table, unit, trait.STRENGTHENS, nature, target):
        return strong, strong, strong
    return weak, max(min(blows[1] + on_medium, cap), 0), strong


@kernel
def _change(table: Table, unit: Unit, nature: int, blow: int, target: Unit) -> int:
    power = level_in(table, unit, trait.POWER, nature, 1 << blow, target)
    return power - level_in(table, target, trait.GUARD, nature, 1 << blow, unit)


@kernel
def armour_left(table: Table, unit: Unit, nature: int, target: Unit) -> int:
    """Armour stops the first wounds from plain attacks in each player's turn (line 731)."""
    applies = target.traits >> trait.ARMOUR & 1 and nature & act.PLAIN_ATTACKS
    return _unused_armour(table, unit, nature, target) if applies else 0


@kernel
def _unused_armour(table: Table, unit: Unit, nature: int, target: Unit) -> int:
    if level_against(table, unit, trait.PIERCES_ARMOUR, nature, target):
        return 0
    used = target.armour_used if target.armour_step == table.step else 0
    return max(level_against(table, target, trait.ARMOUR, nature, unit) - used, 0)


@kernel
def is_camouflaged(table: Table, nature: int, target: Unit) -> bool:
    """A closed card with camouflage takes no wounds from a turn's first attack (line 750)."""
    if not level(table, target, trait.CAMOUFLAGE):
        return False
    return target.closed and target.targeted != table.step and nature & act.ATTACKS != 0


@kernel
def kills_outright(table: Table, unit: Unit, effect: Effect, power: int, target: Unit) -> bool:
    if effect.kind != act.FINISH:
        return effect.kind == act.DESTROY
    most = power + level_against(table, unit, trait.POWER, act.FINISHING, target)
    return target.tags & tag.BODILY != 0 and target.life <= most  # Line 739.


@kernel
def poison_after(table: Table, unit: Unit, effect: Effect, power: int, target: Unit) -> int:
    """Of two poisons only the stronger works, unless the text adds them (lines 644, 762)."""
    if not target.tags & tag.BODILY or is_protected(table, unit, act.VENOM, target):
        return target.poison
    return max(min(target.poison + power, effect.most) if effect.most else power, target.poison)


@kernel
def can_be_healed(table: Table, unit: Unit) -> bool:
    return unit.tags & tag.BODILY != 0 and not level(table, unit, trait.UNHEALABLE)
