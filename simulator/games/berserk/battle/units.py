"""What a card in battle is, and whether it fits some words. Nothing here changes a thing."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import field
from simulator.games.berserk.cards import NO_LIMIT, Card, Condition, Effect, Modifier, Which
from simulator.games.berserk.codes import place, tag
from simulator.games.berserk.squad.records import DEAL
from simulator.games.berserk.state import BESIDE, WIDTH, Held, Table, Unit

_SQUAD = (1 << DEAL) - 1
_FLEETING = tag.PASSING & ~(tag.OPEN | tag.CLOSED) | tag.GIVEN


@kernel
def card_of(table: Table, unit: Unit) -> Card:
    return table.cards[unit.card]


@kernel
def strike_of(table: Table, unit: Unit) -> Effect:
    """A creature's simple strike, which is also its answer."""
    return card_of(table, unit).abilities[0].effects[0]


@kernel
def modifier_of(table: Table, held: Held) -> Modifier:
    return card_of(table, table.units[held.source]).modifiers[held.modifier]


@kernel
def units_of(table: Table, seat: int) -> range:
    return range(seat * DEAL, seat * DEAL + table.seats[seat].deployed)


@kernel
def side(seat: int) -> int:
    """The set of all the units that a seat may have."""
    return _SQUAD << seat * DEAL


@kernel
def on_sides(unit: Unit, sides: int) -> int:
    friends = side(unit.seat) if sides & place.FRIENDS else 0
    return friends | (side(1 - unit.seat) if sides & place.FOES else 0)


@kernel
def whose_turn(table: Table) -> int:
    return (table.first_seat + table.step + 1) % 2


@kernel
def is_over(table: Table) -> bool:
    return table.seats[0].creatures == 0 or table.seats[1].creatures == 0


@kernel
def formation_cells(table: Table, unit: Unit) -> int:
    """Where the unit would be in formation: straight beside another friend that has it."""
    cells, friends = 0, table.forming & table.alive & side(unit.seat) & ~(1 << unit.index)
    while friends:
        cells |= 1 << table.units[field.lowest(friends)].cell
        friends &= friends - 1
    return field.spread(cells, False)


@kernel
def tags_of(table: Table, unit: Unit, asked: int) -> int:
    """Its tags, of which those that were asked for are sure to be right."""
    tags = unit.tags
    if asked & (tag.OPEN | tag.CLOSED | tag.GIVEN):
        tags |= tag.CLOSED if unit.closed else tag.OPEN
    if asked & _FLEETING:
        tags |= _state_tags(table, unit) | _cell_tags(unit)
    if asked & (tag.IN_FORMATION | tag.GIVEN) and tags & tag.FORMS:
        tags |= tag.IN_FORMATION if formation_cells(table, unit) >> unit.cell & 1 else 0
    for index in range(unit.held_count if asked & tag.GIVEN else 0):
        modifier = modifier_of(table, unit.held[index])
        tags |= 0 if modifier.condition.own_tags & ~tags else modifier.gives_tag
    return tags


@kernel
def _state_tags(table: Table, unit: Unit) -> int:
    me, step = table.seats[unit.seat], table.step
    return (
        (tag.WOUNDED if unit.life < unit.full_life else tag.UNHURT)
        | (tag.GOES_SECOND if me.second else tag.GOES_FIRST)
        | tag.HIT_THIS_TURN * (unit.hit == step)
        | tag.SPARED_THIS_TURN * (unit.wounded != step)
        | tag.POISONED * (unit.poison > 0)
        | (tag.MOVED if unit.moved == step else tag.STILL)
        | tag.IDLE * (unit.attacked != step)
        | tag.CHARGED * (unit.counters > 0)
        | tag.ENLARGED * (unit.full_life > card_of(table, unit).life)
        | tag.DEFENDING * unit.defending
        | tag.OUTNUMBERED * me.outnumbered
    )


@kernel
def _cell_tags(unit: Unit) -> int:
    if unit.cell == BESIDE:
        return 0
    from_back, column = field.row_of(unit.seat, unit.cell // WIDTH), unit.cell % WIDTH
    row = tag.THIRD_ROW >> from_back if from_back < 3 else 0
    return row | tag.CENTRE * (column == 2) | tag.EDGE * (column % (WIDTH - 1) == 0)


@kernel
def fits(table: Table, which: Which, source: Unit, unit: Unit) -> bool:
    return not which.narrows or (
        is_such(table, which, source, unit) and _is_there(which.place, source, unit)
    )


@kernel
def is_such(table: Table, which: Which, source: Unit, unit: Unit) -> bool:
    """Whether it fits the words, wherever it stands."""
    if not which.sides >> (source.seat ^ unit.seat) & 1:
        return False
    if not which.least_cost <= card_of(table, unit).cost <= which.most_cost:
        return False
    tags = tags_of(table, unit, which.tags | which.any_tags)
    return tags & which.tags == which.tags and (which.any_tags == 0 or tags & which.any_tags != 0)


@kernel
def _is_there(where: int, source: Unit, unit: Unit) -> bool:
    return seen_from(where, source, unit) >> source.cell & 1 == 1


@kernel
def seen_from(where: int, source: Unit, unit: Unit) -> int:
    """The cells from which the source would have the unit in such a place."""
    itself, cell = source.index == unit.index, unit.cell
    if where <= place.HOST:
        there = itself if where == place.ITSELF else not (itself and where == place.ELSEWHERE)
        there = source.host == unit.index if where == place.HOST else there
        return field.FIELD | field.ASIDE if there else 0
    if itself or cell == BESIDE:
        return 0  # A flyer stands beside no card (line 386).
    straight = field.spread(1 << cell, False)
    if where == place.NEAR:
        return field.within(cell, 1)
    if where == place.AHEAD:
        return field.ahead(1 - source.seat, cell)
    if where == place.DIAGONAL:
        return field.within(cell, 1) & ~straight
    if where == place.FLANK:
        return straight & field.ROW << cell - cell % WIDTH & ~(1 << cell)
    return straight if unit.tags & source.tags & tag.FORMS and unit.seat == source.seat else 0


@kernel
def neighbours(table: Table, unit: Unit) -> int:
    """The units in play that stand beside it, or beside the cell on which it died."""
    found, left = 0, table.alive
    while left:
        other = table.units[field.lowest(left)]
        left &= left - 1
        found |= _is_there(place.NEAR, unit, other) << other.index
    return found


@kernel
def how_many(table: Table, which: Which, source: Unit) -> int:
    found, left = 0, table.alive & on_sides(source, which.sides)
    while left:
        found += fits(table, which, source, table.units[field.lowest(left)])
        left &= left - 1
    return found


@kernel
def holds(table: Table, condition: Condition, unit: Unit) -> bool:
    return not condition.narrows or _is_met(table, condition, unit)


@kernel
def _is_met(table: Table, condition: Condition, unit: Unit) -> bool:
    own = condition.own_tags
    if own and tags_of(table, unit, own) & own != own:
        return False
    if condition.least == 0 and condition.most == NO_LIMIT:
        return True
    return condition.least <= how_many(table, condition.counted, unit) <= condition.most
