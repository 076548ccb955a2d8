"""The modifiers on a unit: taking them up, adding them together, and losing them."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import field, units
from simulator.games.berserk.battle.units import card_of, fits, modifier_of
from simulator.games.berserk.cards import Effect, Modifier
from simulator.games.berserk.codes import act, place, trait
from simulator.games.berserk.state import FOREVER, MOST_HELD, UNTIL_USED, Seat, Table, Unit


@kernel
def level(table: Table, unit: Unit, asked: int) -> int:
    """How much of a trait the unit has now."""
    return level_in(table, unit, asked, act.ANY, act.HITS, unit)


@kernel
def level_against(table: Table, unit: Unit, asked: int, nature: int, other: Unit) -> int:
    return level_in(table, unit, asked, nature, act.HITS, other)


@kernel
def level_in(table: Table, unit: Unit, asked: int, nature: int, blows: int, other: Unit) -> int:
    """How much of a trait it has in one blow, to or from the other card."""
    return _added_up(table, unit, asked, nature, blows, other) if unit.traits >> asked & 1 else 0


@kernel
def _added_up(table: Table, unit: Unit, asked: int, nature: int, blows: int, other: Unit) -> int:
    total = highest = 0
    for index in range(unit.held_count):
        held = unit.held[index]
        modifier = modifier_of(table, held)
        if modifier.trait != asked or not modifier.natures & nature or not modifier.blows & blows:
            continue
        if not fits(table, modifier.against, unit, other):
            continue
        source = unit if modifier.granted else table.units[held.source]
        amount = _amount(table, modifier, source, unit) * (1 if modifier.named else held.times)
        amount = max(min(amount, modifier.cap), -modifier.cap)
        if modifier.named:
            highest = max(highest, amount)
        else:
            total += amount
    return total + highest


@kernel
def _amount(table: Table, modifier: Modifier, source: Unit, unit: Unit) -> int:
    is_aura = modifier.audience.place != place.ITSELF
    if is_aura and not (source.alive and fits(table, modifier.audience, source, unit)):
        return 0
    if not units.holds(table, modifier.condition, source):
        return 0
    if modifier.scale == trait.ONCE:
        return modifier.amount
    times = source.counters
    if modifier.scale == trait.PER_CARD:
        times = units.how_many(table, modifier.condition.counted, source)
    return modifier.amount * times


@kernel
def take_up(table: Table, unit: Unit) -> None:
    """Give a card that enters or is turned up its own modifiers, and all auras that may apply."""
    unit.held_count = unit.traits = 0
    sources = table.auras | 1 << unit.index
    while sources:
        source = table.units[field.lowest(sources)]
        sources &= sources - 1
        take_from(table, unit, source)


@kernel
def take_from(table: Table, unit: Unit, source: Unit) -> None:
    card = card_of(table, source)
    for index in range(card.modifier_count):
        modifier = card.modifiers[index]
        reaches = units.on_sides(source, modifier.audience.sides)
        if modifier.audience.place == place.ITSELF:
            reaches = 1 << source.index
        if reaches >> unit.index & 1 and _may_apply(modifier, table.seats[1 - unit.seat]):
            _hold(table, unit, source, index, FOREVER)


@kernel
def _may_apply(modifier: Modifier, foe: Seat) -> bool:
    """A bonus against cards that the other deck does not have is not worth looking at."""
    against, possible = modifier.against, foe.possible_tags
    lacking = against.tags & ~possible or (against.any_tags and not against.any_tags & possible)
    return not modifier.granted and not (lacking and not modifier.natures & ~act.ATTACKS)


@kernel
def _bits_of(modifier: Modifier) -> int:
    uneven = 0 if modifier.blows == act.HITS else trait.UNEVEN
    choosy = trait.CHOOSY if modifier.against.narrows and modifier.trait < trait.GUARD else 0
    return 1 << modifier.trait | uneven | choosy


@kernel
def grant(table: Table, source: Unit, effect: Effect, unit: Unit) -> None:
    until = _last_step(table, source, effect.until)
    for index in range(card_of(table, source).modifier_count):
        if effect.gift_bits >> index & 1:
            _hold(table, unit, source, index, until)
    table.gifted |= (until != FOREVER) << unit.index


@kernel
def _last_step(table: Table, source: Unit, until: int) -> int:
    if until <= act.NEXT_USE:
        return FOREVER if until == act.BATTLE else UNTIL_USED
    if until == act.THIS_TURN:
        return table.step
    waits = (units.whose_turn(table) == source.seat) == (until == act.FOES_TURN)
    if waits:
        return table.step + 1
    return table.step + (2 if until == act.NEXT_OWN_TURN or table.step == 0 else 0)


@kernel
def _hold(table: Table, unit: Unit, source: Unit, modifier: int, until: int) -> None:
    for index in range(unit.held_count):
        held = unit.held[index]
        if held.source == source.index and held.modifier == modifier and held.until == until:
            held.times += 1
            return
    if unit.held_count < MOST_HELD:
        held = unit.held[unit.held_count]
        held.source, held.modifier, held.until, held.times = source.index, modifier, until, 1
        unit.held_count += 1
        unit.traits |= _bits_of(modifier_of(table, held))
        table.lures |= (unit.traits >> trait.LURE & 1) << unit.index


@kernel
def lapse(table: Table, unit: Unit, last_step: int, used: int) -> None:
    """Drop the gifts that end by a step, and those that were for one attack of this nature."""
    kept = unit.traits = 0
    table.gifted &= ~(1 << unit.index)
    for index in range(unit.held_count):
        held, to = unit.held[index], unit.held[kept]
        modifier = modifier_of(table, held)
        if held.until > last_step and not (held.until == UNTIL_USED and modifier.natures & used):
            to.source, to.modifier = held.source, held.modifier
            to.until, to.times = held.until, held.times
            unit.traits |= _bits_of(modifier)
            table.gifted |= (held.until != FOREVER) << unit.index
            kept += 1
    unit.held_count = kept
