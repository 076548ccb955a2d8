"""What a card in battle is, where it can go and what it can reach. Nothing here changes a thing."""

from simulator.engine.kernels import kernel
from simulator.games.berserk import field
from simulator.games.berserk.field import ASIDE, FIELD
from simulator.games.berserk.state import (
    ALONE,
    BESIDE,
    CREATURE,
    DEAL,
    DISCHARGE,
    FINISH,
    FLYER,
    IN_FORMATION,
    LUNGE,
    MAGIC_STRIKE,
    PARASITE,
    SHOT,
    STRIKE,
    TERRAIN,
    WIDTH,
    WOUND,
    Attack,
    Card,
    Table,
    Traits,
    Unit,
)


@kernel
def card_of(table: Table, unit: Unit) -> Card:
    return table.seats[unit.seat].cards[unit.card]


@kernel
def units_of(table: Table, seat: int) -> range:
    return range(seat * DEAL, seat * DEAL + table.seats[seat].squad.count)


@kernel
def is_creature(table: Table, unit: Unit) -> bool:
    return card_of(table, unit).kind <= PARASITE


@kernel
def has_a_body(table: Table, unit: Unit) -> bool:
    """Only such a card can be healed, poisoned, drained, eaten or finished off."""
    return is_creature(table, unit) and not card_of(table, unit).traits[ALONE].incorporeal


@kernel
def is_target(table: Table, unit: Unit) -> bool:
    return unit.alive and card_of(table, unit).kind != TERRAIN


@kernel
def formation_cells(table: Table, unit: Unit) -> int:
    """Where the unit would be in formation: straight beside another friend that has it."""
    cells = 0
    for index in units_of(table, unit.seat):
        friend = table.units[index]
        if friend.alive and friend.cell != unit.cell and card_of(table, friend).forms:
            cells |= 1 << friend.cell
    return field.spread(cells, False)


@kernel
def traits_of(table: Table, unit: Unit) -> Traits:
    card = card_of(table, unit)
    if card.forms and formation_cells(table, unit) >> unit.cell & 1:
        return card.traits[IN_FORMATION]
    return card.traits[ALONE]


@kernel
def free_cells(table: Table) -> int:
    return FIELD & ~(table.seats[0].held | table.seats[1].held)


@kernel
def destinations(table: Table, unit: Unit) -> int:
    """Where the unit can be after this turn's moves, its own cell included."""
    here = 1 << unit.cell
    if card_of(table, unit).kind != CREATURE:
        return here
    traits, free = traits_of(table, unit), free_cells(table)
    passable = FIELD if traits.incorporeal else free | here
    cells = here
    for _ in range(traits.moves):
        cells = field.spread(cells, traits.diagonal_moves > 0) & passable
    if traits.jump:
        cells |= field.within(unit.cell, traits.jump)
    return cells & free | here


@kernel
def stations(table: Table, unit: Unit, attack: Attack, target: Unit) -> int:
    """The cells from which the unit could make this attack on the target."""
    kind = attack.kind
    if target.cell == BESIDE:
        return _stations_against_flyer(table, unit, attack)
    near = field.within(target.cell, 1)
    if kind == STRIKE and card_of(table, unit).traits[ALONE].only_ahead:
        here = 1 << target.cell
        return (here >> WIDTH if unit.seat == 0 else here << WIDTH) & FIELD
    if kind <= MAGIC_STRIKE:
        return near | ASIDE
    if kind <= DISCHARGE:
        return field.within(target.cell, attack.reach) & ~near | ASIDE
    if kind == LUNGE:
        return field.across_a_cell(target.cell, table.seats[target.seat].held)
    return near if kind == FINISH else field.within(target.cell, attack.reach) | ASIDE


@kernel
def _stations_against_flyer(table: Table, unit: Unit, attack: Attack) -> int:
    if SHOT <= attack.kind <= DISCHARGE or (attack.kind == WOUND and attack.reach == 0):
        return FIELD | ASIDE
    if attack.kind == STRIKE and unit.aimed == table.step:
        return FIELD | ASIDE
    return ASIDE if attack.kind <= MAGIC_STRIKE else 0


@kernel
def answers(table: Table, traits: Traits, target: Unit) -> bool:
    """Whether the target of a strike rolls too."""
    return not target.closed and not traits.unanswered and is_creature(table, target)


@kernel
def can_defend(table: Table, defender: Unit, attacker: Unit, target: Unit) -> bool:
    if not defender.alive or defender.closed or not is_creature(table, defender):
        return False
    flying_attacker = card_of(table, attacker).kind == FLYER
    if defender.cell == BESIDE:
        return flying_attacker
    if target.cell == BESIDE:
        return False
    near = field.within(defender.cell, 1)
    return near >> target.cell & 1 == 1 and (flying_attacker or near >> attacker.cell & 1 == 1)


@kernel
def dice_edge(traits: Traits, attack: Attack) -> int:
    if attack.kind == STRIKE:
        return traits.all_dice + traits.attack_dice
    return traits.all_dice + (traits.shot_dice if attack.kind == SHOT else 0)


@kernel
def power(unit: Unit, traits: Traits, attack: Attack, blow: int) -> int:
    bonus = traits.strike[blow] if attack.kind == STRIKE else traits.bonus[attack.kind]
    return max(attack.power[blow] + bonus + attack.per_counter * unit.counters, 0)
