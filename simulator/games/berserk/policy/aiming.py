"""Choosing an action, and the target of an effect."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import field, harm, reach, units
from simulator.games.berserk.cards import NO_LIMIT, Ability, Effect
from simulator.games.berserk.codes import act, place, trait
from simulator.games.berserk.policy import fighting, reinforcing, values, walking
from simulator.games.berserk.policy.scale import WOUND
from simulator.games.berserk.policy.weights import price, rate
from simulator.games.berserk.state import BESIDE, FACE_DOWN, NOBODY, NOTHING, Table, Unit

_WORST = -(1 << 60)
_NONE = 1 << 60


@kernel
def next_action(table: Table, unit: Unit, cells: int, has_moved: bool) -> tuple[int, int, int]:
    """As (ability, target, cell). A striker with no foe in reach would rather move first."""
    me, card = table.seats[unit.seat], units.card_of(table, unit)
    bound = reach.bound_to_strike(table, unit, cells)
    chosen, aimed, stations, engaged = NOTHING, NOBODY, 0, False
    best = _WORST if bound else rate(me, 0)
    for index in range(1 if bound or unit.struck == table.step else card.action_count):
        ability = card.abilities[index]
        if not ability.hostile and not (engaged or has_moved or card.hangs_back):
            break
        if table.goldfish and engaged and ability.effects[0].kind == act.HEAL:
            continue  # The standard squad gives no cause to stop attacking.
        if not reach.may_use(table, unit, index) or not units.holds(table, ability.condition, unit):
            continue
        target, value, there = ability_value(table, unit, ability, NOBODY, cells, bound or -1)
        if target != NOBODY:
            engaged = engaged or (ability.hostile and value > 0)
            if value > best:
                chosen, aimed, stations, best = index, target, there, value
    if chosen == NOTHING:
        return NOTHING, NOBODY, unit.cell
    close = card.abilities[chosen].effects[0].kind <= act.MAGIC_STRIKE
    cell = walking.station(table, unit, stations, close)
    if not (table.goldfish or me.at_random or bound) and best < fighting.exposure(
        table, unit, cell
    ):
        return NOTHING, NOBODY, unit.cell
    return chosen, aimed, cell


@kernel
def accepts(table: Table, unit: Unit, ability: Ability, other: int) -> bool:
    """Whether to use an ability that is optional."""
    target, value, _ = ability_value(table, unit, ability, other, 1 << unit.cell, -1)
    return target != NOBODY and value > rate(table.seats[unit.seat], price(table, unit, ability))


@kernel
def target(table: Table, unit: Unit, effect: Effect, other: int, among: int, optional: bool) -> int:
    chosen, value, _ = _best_target(table, unit, effect, other, 1 << unit.cell, among)
    declines = optional and not effect.each and value <= rate(table.seats[unit.seat], 0)
    return NOBODY if declines else chosen


@kernel
def ability_value(
    table: Table, unit: Unit, ability: Ability, other: int, cells: int, among: int
) -> tuple[int, int, int]:
    """As (first target, value, stations). Later effects are judged from where the unit stands."""
    first, total, stations = NOBODY, 0, 0
    for index in range(ability.effect_count):
        effect = ability.effects[index]
        chosen, value, there = _best_target(table, unit, effect, other, cells, among)
        if index == 0:
            if chosen == NOBODY:
                break
            first, total, stations, cells, among = chosen, value, there, 1 << unit.cell, -1
            other = other if effect.whom.place == place.ITSELF or ability.priced else chosen
        elif chosen != NOBODY and not table.seats[unit.seat].at_random:
            total += max(value, 0) if effect.optional else value
    return first, total, stations


@kernel
def _best_target(
    table: Table, unit: Unit, effect: Effect, other: int, cells: int, among: int
) -> tuple[int, int, int]:
    """As (target, value, stations). The value of an effect on each card is that of them all."""
    me, is_given = table.seats[unit.seat], effect.whom.place == place.OTHER
    if effect.kind >= act.SUMMON:
        comer, worth = reinforcing.choice(table, unit, effect)
        is_aimed = comer != NOTHING and among >> unit.index & 1
        return unit.index if is_aimed else NOBODY, rate(me, worth), 1 << unit.cell
    cells = 1 << unit.cell if effect.each else cells
    horizon = -1 if is_given else reach.horizon(unit, effect, cells)
    left = among & _worth_weighing(table, unit, effect, other, horizon)
    chosen, best, stations, total = NOBODY, _WORST, 0, 0
    # An attack is worth the same on each standard soldier that has more life than it can take.
    is_plain = table.goldfish and effect.kind <= act.LUNGE and not unit.traits & trait.CHOOSY
    usual, ceiling = 0, _NONE
    while left:
        card = table.units[field.lowest(left)]
        left &= left - 1
        if not horizon >> card.cell & 1:
            continue
        # An attack on a card that is given needs no aim.
        there = cells if is_given else cells & reach.stations(table, unit, effect, card)
        if not there or not _may_be_such(table, unit, effect, card):
            continue
        if card.life > ceiling and not (card.traits or card.closed):
            value = usual
        else:
            value = values.effect_value(table, unit, effect, card)
            if is_plain and not (card.traits or card.closed):
                ceiling = max(harm.blows_of(table, unit, effect, effect.nature, card))
                usual, ceiling = (value, ceiling) if card.life > ceiling else (usual, _NONE)
                is_plain = ceiling == _NONE
        total += value
        if effect.kind == act.STRIKE and value > 0 and not table.goldfish:
            value, there = fighting.past_defenders(table, unit, card, value, there)
        value = rate(me, _preferred(table, unit, effect, card, value) if value > 0 else value)
        if value > best:
            chosen, best, stations = card.index, value, there
    return chosen, rate(me, total) if effect.each else best, stations


@kernel
def _worth_weighing(table: Table, unit: Unit, effect: Effect, other: int, horizon: int) -> int:
    where = effect.whom.place
    if where == place.ITSELF or where == place.OTHER:
        given = unit.index if where == place.ITSELF else other
        return 0 if given == NOBODY else table.alive & 1 << given
    if where == place.BY_OTHER:
        near = 0 if other == NOBODY else units.neighbours(table, table.units[other])
        return near & reach.candidates(table, unit, effect)
    if table.goldfish and not horizon & (table.seats[1].held | 1 << BESIDE):
        return 0
    return reach.candidates(table, unit, effect)


@kernel
def _may_be_such(table: Table, unit: Unit, effect: Effect, card: Unit) -> bool:
    """A face-down card may be anything (line 656)."""
    whom = effect.whom
    is_plain = not (whom.any_tags or whom.least_cost) and whom.most_cost == NO_LIMIT
    if is_plain and card.tags & whom.tags == whom.tags:
        return True
    return card.card == FACE_DOWN or units.is_such(table, whom, unit, card)


@kernel
def _preferred(table: Table, unit: Unit, effect: Effect, card: Unit, value: int) -> int:
    """Among equals the weakest; but from afar, one that those on foot cannot reach."""
    if card.seat == unit.seat:
        return value
    if card.riders & units.side(unit.seat):
        return value // 4 + 1  # Its death would be the parasite's too.
    remote = table.goldfish and (effect.kind > act.MAGIC_STRIKE or unit.cell == BESIDE)
    if remote and not field.spread(table.seats[unit.seat].held, True) >> card.cell & 1:
        value += WOUND // 32
    return value + max(WOUND // 32 - card.life, 0)
