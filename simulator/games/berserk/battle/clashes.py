"""An attack under way: how it stands, and the ways in which a response may alter it.

A choice is twice a detail (a unit, or a way to change a die), plus 1 if it alters the answer.
"""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import dice, harm, reach, units
from simulator.games.berserk.battle.traits import level_against
from simulator.games.berserk.cards import Ability, Effect
from simulator.games.berserk.codes import act, trait
from simulator.games.berserk.codes.act import MISS, UNDECIDED
from simulator.games.berserk.state import Blow, Clash, Table, Unit


@kernel
def aim(table: Table, clash: Clash, unit: Unit, attack: Effect, target: Unit) -> None:
    blow, answer = clash.blows[0], clash.blows[1]
    _start(table, blow, unit, attack.nature, target)
    _start(table, answer, target, act.ANSWER, unit)
    if not (attack.kind == act.STRIKE and reach.answers(table, unit, target)):
        answer.strength = MISS
        blow.strength = UNDECIDED if harm.needs_a_die(unit, attack, target) else act.WEAK


@kernel
def _start(table: Table, blow: Blow, unit: Unit, nature: int, target: Unit) -> None:
    blow.source, blow.target, blow.bearer = unit.index, target.index, target.index
    blow.nature, blow.edge = nature, harm.edge(table, unit, nature, target)
    blow.strength, blow.die, blow.eased, blow.blocked = UNDECIDED, 0, 0, False


@kernel
def copy(clash: Clash, to: Clash) -> None:
    to.redirected = clash.redirected
    for side in range(2):
        old, new = clash.blows[side], to.blows[side]
        new.source, new.target, new.bearer = old.source, old.target, old.bearer
        new.nature, new.die, new.edge = old.nature, old.die, old.edge
        new.strength, new.eased, new.blocked = old.strength, old.eased, old.blocked


@kernel
def result(clash: Clash, die: int, answering_die: int) -> tuple[int, int]:
    """The strengths of the attack and the answer, on these dice."""
    blow, answer = clash.blows[0], clash.blows[1]
    if answer.strength == MISS:
        return dice.strength(die + blow.edge), MISS
    return dice.exchange(die + blow.edge, answering_die + answer.edge)


@kernel
def force(table: Table, blow: Blow, attack: Effect, strength: int) -> int:
    """Its wounds at some strength, before armour."""
    if blow.blocked or strength == MISS:
        return 0
    unit, target = table.units[blow.source], table.units[blow.target]
    effect = units.strike_of(table, unit) if blow.nature == act.ANSWER else attack
    return max(harm.blows_of(table, unit, effect, blow.nature, target)[strength] - blow.eased, 0)


@kernel
def details(table: Table, unit: Unit, ability: Ability, attack: Effect, side: int) -> int:
    """The details with which the unit's response may alter a blow, a bit for each."""
    clash, effect = table.clash, ability.effects[0]
    blow = clash.blows[side]
    source, target = table.units[blow.source], table.units[blow.target]
    if blow.blocked or blow.strength == MISS or not ability.natures & blow.nature:
        return 0
    if not units.fits(table, ability.other, unit, source):
        return 0
    if not units.fits(table, effect.whom, unit, target):
        return 0
    if effect.kind == act.REDIRECT:  # Only once, and a defender counts (lines 292, 461, 776).
        if side or clash.redirected or level_against(table, source, trait.UNSWERVING, -1, target):
            return 0
        return reach.stand_ins(table, unit, effect, target) & ~(1 << source.index)
    if effect.kind == act.REDISTRIBUTE:
        return reach.bearers(table, unit, effect, target) if blow.bearer == blow.target else 0
    if effect.kind == act.DECIDE:
        return 1 if clash.blows[1].strength == UNDECIDED else 0
    if effect.kind == act.BLOCK and effect.most:
        return 1 if force(table, blow, attack, blow.strength) == effect.most else 0
    return effect.ways if effect.kind == act.CHANGE_DIE else 1


@kernel
def alter(table: Table, clash: Clash, effect: Effect, attack: Effect, choice: int) -> None:
    blow, detail, kind = clash.blows[choice & 1], choice >> 1, effect.kind
    if kind == act.REDIRECT:
        clash.redirected = True
        aim(table, clash, table.units[blow.source], attack, table.units[detail])
    elif kind == act.DECIDE:
        clash.blows[0].strength = clash.blows[1].strength = effect.power[0]
    elif kind == act.CHANGE_DIE:
        _change_die(blow, detail, effect.power[0])
    elif kind == act.EASE:
        blow.eased += effect.power[0]
    elif kind == act.STRENGTHEN:
        blow.strength = act.STRONG
    elif kind == act.REDISTRIBUTE:
        blow.bearer = detail
    else:
        blow.blocked = True


@kernel
def _change_die(blow: Blow, way: int, amount: int) -> None:
    if way <= act.LOWER:
        blow.edge += amount if way == act.RAISE else -amount
    elif way == act.FLIP:
        blow.die = 7 - blow.die
    else:
        blow.die = amount if way == act.SET else 0
