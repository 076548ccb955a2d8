"""Choosing where to stand."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import field, harm, reach, units
from simulator.games.berserk.battle.field import FIELD
from simulator.games.berserk.battle.traits import level
from simulator.games.berserk.codes import act, moment, tag, trait
from simulator.games.berserk.policy.weights import rate
from simulator.games.berserk.state import Table, Unit

_DETOUR = 2  # the most moves that going round friends may add


@kernel
def station(table: Table, unit: Unit, cells: int, close: bool) -> int:
    """Where to act from. Against the standard squad, a striker presses on to make room."""
    if not cells & cells - 1:
        return field.lowest(cells)
    if not table.goldfish or table.seats[unit.seat].at_random:
        return _safest(table, unit, cells)
    if unit.tags & tag.FORMS and cells & units.formation_cells(table, unit):
        cells &= units.formation_cells(table, unit)
    return unit.cell if cells >> unit.cell & 1 and not close else field.foremost(unit.seat, cells)


@kernel
def refuge(table: Table, unit: Unit, cells: int) -> int:
    """Where to go by a move that is free. A card that gains by moving does not stay."""
    if cells and unit.moments >> moment.MOVES & 1:
        return _safest(table, unit, cells)
    return (
        unit.cell if table.goldfish or not cells else _safest(table, unit, cells | 1 << unit.cell)
    )


@kernel
def _safest(table: Table, unit: Unit, cells: int) -> int:
    """Few foes around it, then formation, then friends who can step in, then where it is."""
    me, foes = table.seats[unit.seat], table.seats[1 - unit.seat].held
    formation = units.formation_cells(table, unit) if unit.tags & tag.FORMS else 0
    friends, chosen, best = me.held & ~(1 << unit.cell), unit.cell, -1
    while cells:
        cell = field.lowest(cells)
        cells &= cells - 1
        near = field.within(cell, 1)
        score = 8 * (8 - field.count(near & foes)) + 10 * (formation >> cell & 1)
        score = rate(me, score + 2 * min(field.count(near & friends), 2) + (cell == unit.cell))
        if score > best:
            chosen, best = cell, score
    return chosen


@kernel
def approach(table: Table, unit: Unit, cells: int) -> int:
    """The cell nearest an attack: by an open way, unless waiting behind friends is far shorter."""
    if not cells & cells - 1 or table.seats[unit.seat].at_random:
        return station(table, unit, cells, False)
    goal, diagonal = _goal(table, unit), level(table, unit, trait.DIAGONAL) > 0
    free = reach.free_cells(table) | 1 << unit.cell
    nearest, steps = _nearest(cells, goal, free, diagonal)
    behind, fewer = _nearest(cells, goal, free | table.seats[unit.seat].held, diagonal)
    if not nearest or steps > fewer + _DETOUR:
        nearest = behind
    if not nearest or nearest >> unit.cell & 1:
        return unit.cell
    return field.foremost(unit.seat, nearest) if table.goldfish else _safest(table, unit, nearest)


@kernel
def _goal(table: Table, unit: Unit) -> int:
    """The cells from which it could attack. One that hangs back does not seek a strike."""
    card, goal = units.card_of(table, unit), 0
    for index in range(card.action_count - 1, -1, -1):
        ability = card.abilities[index]
        if not ability.hostile or (index == 0 and goal and card.hangs_back):
            continue
        effect = ability.effects[0]
        if table.goldfish and effect.kind == act.STRIKE and not unit.traits & trait.AIMING:
            goal |= field.spread(table.seats[1].held, True)  # Any standard soldier will do.
            continue
        left = reach.candidates(table, unit, effect) & units.side(1 - unit.seat)
        while left:
            foe = table.units[field.lowest(left)]
            left &= left - 1
            if not foe.traits or not harm.is_protected(table, unit, effect.nature, foe):
                goal |= reach.stations(table, unit, effect, foe)
    return goal


@kernel
def _nearest(cells: int, goal: int, passable: int, diagonal: bool) -> tuple[int, int]:
    """Those of the cells that are fewest moves from the goal, and how many that is."""
    reached, before, steps = goal & passable & FIELD, 0, 0
    while reached != before and not reached & cells:
        before, reached = reached, field.spread(reached, diagonal) & passable
        steps += 1
    return reached & cells, steps
