"""What a card may do: where it can go, what it can aim at, and who may step in."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import field, harm, units
from simulator.games.berserk.battle.field import ASIDE, FIELD
from simulator.games.berserk.battle.traits import level, level_against
from simulator.games.berserk.battle.units import card_of
from simulator.games.berserk.cards import CREATURE, Effect
from simulator.games.berserk.codes import act, place, tag, trait
from simulator.games.berserk.state import BESIDE, FACE_DOWN, Table, Unit


@kernel
def free_cells(table: Table) -> int:
    return FIELD & ~(table.seats[0].held | table.seats[1].held)


@kernel
def can_move(table: Table, unit: Unit) -> bool:
    """Only a plain creature on the field does."""
    return unit.alive and unit.cell != BESIDE and card_of(table, unit).kind == CREATURE


@kernel
def moves_of(table: Table, unit: Unit) -> int:
    return min(card_of(table, unit).moves + level(table, unit, trait.MOVES), BESIDE)


@kernel
def destinations(table: Table, unit: Unit) -> int:
    """Where the unit can be after this turn's moves, its own cell included."""
    here = 1 << unit.cell
    if not can_move(table, unit) or unit.struck == table.step:
        return here
    free, diagonal = free_cells(table), level(table, unit, trait.DIAGONAL) > 0
    passable = FIELD if unit.tags & tag.INCORPOREAL else free | here
    cells = here
    for _ in range(moves_of(table, unit)):
        cells = field.spread(cells, diagonal) & passable
    jump = level(table, unit, trait.JUMP)
    if jump:
        cells |= field.within(unit.cell, jump)
    return cells & free | here


@kernel
def landings(table: Table, unit: Unit, effect: Effect) -> int:
    """The cells that an effect may move the unit to."""
    if not can_move(table, unit):
        return 0
    if effect.kind == act.STEP:
        return field.spread(1 << unit.cell, effect.reach > 0) & free_cells(table)
    return field.within(unit.cell, effect.reach) & free_cells(table)


@kernel
def room(table: Table, unit: Unit, effect: Effect) -> int:
    """The cells on which the unit may put a card that it summons or revives."""
    if effect.lands == place.OWN_HALF:
        return free_cells(table) & field.half(unit.seat)
    if unit.cell == BESIDE:
        return 0
    here = 1 << unit.cell
    cells = here if effect.lands == place.SAME_CELL else field.within(unit.cell, 1) & ~here
    return free_cells(table) & cells


@kernel
def may_use(table: Table, unit: Unit, index: int) -> bool:
    ability, uses = card_of(table, unit).abilities[index], unit.uses[index]
    if unit.counters < ability.needs or uses.in_battle >= ability.per_battle:
        return False
    return uses.step != table.step or uses.in_step < ability.per_turn


@kernel
def may_respond(table: Table, unit: Unit, index: int) -> bool:
    """A defender has pledged its closing already (line 224)."""
    ability = card_of(table, unit).abilities[index]
    if (ability.closes or ability.instant) and (unit.closed or unit.defending):
        return False
    return may_use(table, unit, index) and units.holds(table, ability.condition, unit)


@kernel
def stand_ins(table: Table, unit: Unit, effect: Effect, card: Unit) -> int:
    """The face-up units to which the effect may pass what is meant for a card."""
    found, left = 0, table.targets & ~(1 << card.index)
    if effect.second.place == place.BY_OTHER:
        left &= units.neighbours(table, card)
    while left:
        other = table.units[field.lowest(left)]
        left &= left - 1
        if other.card != FACE_DOWN and units.fits(table, effect.second, unit, other):
            found |= 1 << other.index
    return found


@kernel
def bearers(table: Table, unit: Unit, effect: Effect, card: Unit) -> int:
    """Those to which a card's wounds can be moved: it is healed, and they are hurt (line 763)."""
    found = left = stand_ins(table, unit, effect, card) if harm.can_be_healed(table, card) else 0
    while left:
        other = table.units[field.lowest(left)]
        left &= left - 1
        guarded = level_against(table, other, trait.GUARD, effect.nature, unit) > 0
        if guarded or harm.is_protected(table, unit, effect.nature, other):
            found &= ~(1 << other.index)
    return found


@kernel
def candidates(table: Table, unit: Unit, effect: Effect) -> int:
    """The units that an effect may be aimed at, if `stations` allows. A lure leaves only itself."""
    found = table.targets & units.on_sides(unit, effect.whom.sides)
    lures = found & table.lures & units.side(1 - unit.seat)
    if not lures or effect.each or level_against(table, unit, trait.PRECISE, effect.nature, unit):
        return found
    luring = 0
    while lures:
        lure = table.units[field.lowest(lures)]
        lures &= lures - 1
        luring |= (level_against(table, lure, trait.LURE, effect.nature, unit) > 0) << lure.index
    return luring or found


@kernel
def horizon(unit: Unit, effect: Effect, cells: int) -> int:
    """All the cells that an effect could reach from these, and perhaps more: a quick first test."""
    is_close = effect.kind <= act.MAGIC_STRIKE and unit.cell != BESIDE
    if is_close and not unit.traits & trait.AIMING:
        return field.spread(cells, True) | (0 if unit.aimed < 0 else ASIDE)
    return FIELD | ASIDE


@kernel
def stations(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    """The cells from which the unit could aim this effect at the target."""
    is_plain = effect.whom.place == place.ANYWHERE and not (
        unit.traits & trait.AIMING or target.traits
    )
    if is_plain and effect.kind == act.STRIKE and target.cell != BESIDE:  # By far the commonest.
        return ASIDE if unit.cell == BESIDE else field.within(target.cell, 1)
    return _any_stations(table, unit, effect, target)


@kernel
def _any_stations(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    whom, kind = effect.whom, effect.kind
    if kind <= act.LUNGE:
        cells = _attack_stations(table, unit, effect, target)
    elif effect.reach and unit.cell != BESIDE:  # Line 737.
        cells = 0 if target.cell == BESIDE else field.within(target.cell, effect.reach)
    else:
        cells = FIELD | ASIDE
    if whom.place != place.ANYWHERE:
        cells &= units.seen_from(whom.place, unit, target)
    return cells


@kernel
def _attack_stations(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    kind, nature, aiming = effect.kind, effect.nature, unit.traits & trait.AIMING
    if unit.cell == BESIDE:
        hidden = unit.tags & tag.FLYING and level(table, target, trait.HIDEOUT)
        return 0 if hidden or kind == act.LUNGE else ASIDE
    if aiming and level_against(table, unit, trait.HITS_ANYWHERE, nature, target):
        return FIELD
    if target.cell == BESIDE:
        aimed = kind == act.STRIKE and unit.aimed == table.step
        able = aiming and level_against(table, unit, trait.HITS_FLYERS, nature, target)
        return FIELD if act.SHOT <= kind <= act.DISCHARGE or aimed or able else 0
    near = field.within(target.cell, 1)
    if kind <= act.MAGIC_STRIKE:
        if aiming and level_against(table, unit, trait.ONLY_AHEAD, nature, target):
            return field.ahead(1 - unit.seat, target.cell)
        return near
    if kind == act.LUNGE:
        return field.across_a_cell(target.cell, table.seats[1 - unit.seat].held)
    reach = effect.reach
    if aiming:
        reach += level_against(table, unit, trait.REACH, nature, target) if reach else 0
        near = 0 if level_against(table, unit, trait.POINT_BLANK, nature, target) else near
    return field.within(target.cell, reach) & ~near


@kernel
def bound_to_strike(table: Table, unit: Unit, cells: int) -> int:
    """The closed creatures of which the unit's text makes it strike one."""
    if not level(table, unit, trait.STRIKES_CLOSED):
        return 0
    strike = units.strike_of(table, unit)
    bound, left = 0, candidates(table, unit, strike)
    while left:
        foe = table.units[field.lowest(left)]
        left &= left - 1
        if foe.closed and foe.tags & tag.CREATURE and stations(table, unit, strike, foe) & cells:
            bound |= 1 << foe.index
    return bound


@kernel
def answers(table: Table, unit: Unit, target: Unit) -> bool:
    """Whether the target of a simple strike rolls too. A vanguard's, at step 0, has no answer."""
    if not target.tags & tag.CREATURE or table.step == 0:
        return False
    if target.closed and not level(table, target, trait.ANSWERS_CLOSED):
        return False
    return not level_against(table, unit, trait.UNANSWERED, 1 << act.STRIKE, target)


@kernel
def is_direct(table: Table, unit: Unit, target: Unit) -> bool:
    nature = 1 << act.STRIKE
    return (
        level_against(table, unit, trait.DIRECT, nature, target) > 0
        or level_against(table, unit, trait.UNANSWERED, nature, target) > 0
    )


@kernel
def can_defend(table: Table, defender: Unit, cell: int, target: Unit) -> bool:
    """Whether it may step in against a simple strike that is made from a cell (lines 281, 388)."""
    if not defender.alive or defender.closed or not defender.tags & tag.CREATURE:
        return False
    if defender.index == target.index or defender.card == FACE_DOWN:
        return False
    if defender.defended == table.step and not level(table, defender, trait.DEFENDS_OFTEN):
        return False
    if level(table, defender, trait.NEVER_DEFENDS):
        return False
    if level_against(table, defender, trait.DEFENDS_AFAR, act.ANY, target):
        return True
    if defender.cell == BESIDE:
        return cell == BESIDE or target.cell == BESIDE
    near = field.within(defender.cell, 1)
    return near >> target.cell & 1 == 1 and (cell == BESIDE or near >> cell & 1 == 1)


@kernel
def only_flyers(table: Table, seat: int) -> bool:
    for index in units.units_of(table, seat):
        unit = table.units[index]
        if unit.alive and unit.cell != BESIDE and unit.tags & tag.CREATURE:
            return False
    return True
