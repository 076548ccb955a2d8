"""Declaring abilities, which then wait in line to be carried out."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.berserk.battle import field, units
from simulator.games.berserk.state import MOST_PENDING, Table, Unit


@kernel
def tell(table: Table, what: int, unit: Unit, amount: int) -> None:
    note(table.log, what, unit.index, amount)


@kernel
def declare(table: Table, unit: Unit, ability: int, other: int, nature: int) -> None:
    if table.pending_count < MOST_PENDING:
        pending = table.pending[table.pending_count]
        pending.unit, pending.ability = unit.index, ability
        pending.other, pending.nature = other, nature
        table.pending_count += 1


@kernel
def count_use(table: Table, unit: Unit, ability: int) -> None:
    uses = unit.uses[ability]
    uses.in_step = uses.in_step + 1 if uses.step == table.step else 1
    uses.step, uses.in_battle = table.step, uses.in_battle + 1


@kernel
def fire(table: Table, unit: Unit, when: int, nature: int, blow: int, other: Unit) -> None:
    """Declare each of the unit's abilities that this event sets off."""
    if unit.moments >> when & 1:
        _declare_each(table, unit, when, nature, blow, other, other)


@kernel
def announce(table: Table, when: int, nature: int, blow: int, actor: Unit, target: Unit) -> None:
    """Let every card in play see what another does, and to whom."""
    witnesses = table.alive if table.moments >> when & 1 else 0
    while witnesses:
        unit = table.units[field.lowest(witnesses)]
        witnesses &= witnesses - 1
        if unit.moments >> when & 1:
            _declare_each(table, unit, when, nature, blow, actor, target)


@kernel
def _declare_each(
    table: Table, unit: Unit, when: int, nature: int, blow: int, other: Unit, target: Unit
) -> None:
    card = units.card_of(table, unit)
    for index in range(card.action_count, card.ability_count):
        ability = card.abilities[index]
        if ability.moment != when or not ability.natures & nature or not ability.blows >> blow & 1:
            continue
        if units.fits(table, ability.other, unit, other) and units.holds(
            table, ability.condition, unit
        ):
            declare(table, unit, index, target.index, nature)
