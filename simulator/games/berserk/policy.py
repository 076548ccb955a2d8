"""A player's choices: what to keep, where to stand, whom to attack.

It sees its own deal and the cards in play, and never the deck's order or a roll to come.
"""

from simulator.engine.keeping import keeps
from simulator.engine.kernels import kernel
from simulator.games.berserk import dice, field, units
from simulator.games.berserk.field import FIELD
from simulator.games.berserk.state import (
    ALONE,
    ARTIFACT,
    BESIDE,
    COMPANION,
    CREATURE,
    DISCHARGE,
    FINISH,
    MAGIC_STRIKE,
    MISS,
    MOST_REDEALS,
    NOBODY,
    SHOT,
    STRIKE,
    Attack,
    Card,
    Seat,
    Table,
    Traits,
    Unit,
)
from simulator.games.berserk.units import card_of, traits_of, units_of

# Attacks are valued in 36ths of a wound.
_WOUND = 36
_KILL = 1  # a death is worth so many wounds more: it opens a cell and ends its answers
_DETOUR = 2  # the most moves that going round friends may add
_USUAL_COUNTERS = 3  # saved by a card whose text sets no limit


@kernel
def keeps_deal(me: Seat, mulligans: int) -> bool:
    if mulligans == MOST_REDEALS:
        return True
    if me.own_keep_rule:
        return keeps(me.keep_rule, me.deal)
    return me.crystals >= me.least_crystals - mulligans * me.terms.mulligan_cost


@kernel
def front_rank(card: Card) -> int:
    """The higher, the nearer the front: hard strikers first, then shooters, then artifacts."""
    rank = -1000 if card.kind == ARTIFACT else card.life
    for index in range(card.attack_count):
        attack = card.attacks[index]
        mean = 3 * attack.power[0] + 2 * attack.power[1] + attack.power[2]
        if attack.kind == STRIKE:
            rank += 4 * mean
        elif SHOT <= attack.kind <= DISCHARGE and not attack.needs:
            rank -= 4 * mean
    return rank


@kernel
def host_for(table: Table, symbiote: Unit) -> int:
    """A companion rides the best of its front line; a parasite, the foe with most neighbours."""
    card = card_of(table, symbiote)
    seat = symbiote.seat if card.kind == COMPANION else 1 - symbiote.seat
    chosen, best = NOBODY, 0
    for index in units_of(table, seat):
        host = table.units[index]
        theirs = card_of(table, host)
        if theirs.kind != CREATURE or host.rider != NOBODY:
            continue
        if theirs.traits[ALONE].incorporeal and not card.traits[ALONE].incorporeal:
            continue
        score = front_rank(theirs)
        if card.kind != COMPANION:
            score = field.count(field.within(host.cell, 1) & table.seats[seat].held)
        if chosen == NOBODY or score > best:
            chosen, best = index, score
    return chosen


@kernel
def best_attack(table: Table, unit: Unit, cells: int) -> tuple[int, int, int, int]:
    """The unit's best attack from any of the cells, as (attack, target, value, stations).

    With no target, the stations are all those from which it could attack on a later turn.
    """
    card, traits = card_of(table, unit), traits_of(table, unit)
    choice, goal, best = (0, NOBODY, 0, 0), 0, 0
    for index in range(card.attack_count):
        attack = card.attacks[index]
        if unit.counters >= attack.needs:
            target, score, stations = best_target(table, unit, traits, attack, cells)
            goal |= stations
            if target != NOBODY and score > best:
                value = _value(table, unit, traits, attack, table.units[target])
                choice, best = (index, target, value, stations), score
    return choice if best else (0, NOBODY, 0, goal)


@kernel
def best_target(
    table: Table, unit: Unit, traits: Traits, attack: Attack, cells: int
) -> tuple[int, int, int]:
    """As (target, score, stations), like `best_attack`."""
    chosen, best, from_cells, goal = NOBODY, 0, 0, 0
    engaged = field.spread(table.seats[unit.seat].held, True)
    remote = attack.kind > MAGIC_STRIKE or unit.cell == BESIDE
    for index in units_of(table, 1 - unit.seat):
        target = table.units[index]
        if not units.is_target(table, target):
            continue
        stations = units.stations(table, unit, attack, target)
        if chosen != NOBODY and not stations & cells:
            continue
        value = _value(table, unit, traits, attack, target)
        goal |= stations if value else 0
        if not value or not stations & cells:
            continue
        # Among equals, the weakest; but from afar, one that those on foot cannot reach.
        score = 64 * value + max(31 - target.life, 0)
        score += 32 if remote and not engaged >> target.cell & 1 else 0
        if target.rider != NOBODY and table.units[target.rider].seat == unit.seat:
            score = score // 4 + 1  # Its death would be the parasite's too.
        if score > best:
            chosen, best, from_cells = index, score, stations & cells
    return chosen, best, goal if chosen == NOBODY else from_cells


@kernel
def _value(table: Table, unit: Unit, traits: Traits, attack: Attack, target: Unit) -> int:
    if attack.kind == FINISH:
        dies = target.life <= attack.power[0] and units.has_a_body(table, target)
        return (target.life + _KILL) * _WOUND if dies else 0
    answered = attack.kind == STRIKE and units.answers(table, traits, target)
    edge = units.dice_edge(traits, attack)
    value = 0
    for blow in range(MISS):
        harm = units.power(unit, traits, attack, blow)
        harm = harm if harm < target.life else target.life + _KILL
        value += dice.chances(answered, edge, blow) * harm
    value += 2 * _WOUND * max(attack.poison - target.poison, 0)
    # Artifacts need not die for a win.
    return value if units.is_creature(table, target) else min(value, 1)


@kernel
def station(table: Table, unit: Unit, attack: Attack, cells: int) -> int:
    """Keep formation if it can be kept. A striker presses on to make room; a shooter stays."""
    if card_of(table, unit).forms and cells & units.formation_cells(table, unit):
        cells &= units.formation_cells(table, unit)
    if cells >> unit.cell & 1 and (attack.kind > MAGIC_STRIKE or cells == 1 << unit.cell):
        return unit.cell
    return field.foremost(unit.seat, cells)


@kernel
def approach(table: Table, unit: Unit, cells: int, goal: int) -> int:
    """The cell nearest the goal: by an open way, unless waiting behind friends is far shorter."""
    diagonal = traits_of(table, unit).diagonal_moves > 0
    free = units.free_cells(table) | 1 << unit.cell
    nearest, steps = _nearest(cells, goal, free, diagonal)
    behind, fewer = _nearest(cells, goal, free | table.seats[unit.seat].held, diagonal)
    if not nearest or steps > fewer + _DETOUR:
        nearest = behind
    if not nearest or nearest >> unit.cell & 1:
        return unit.cell
    return field.foremost(unit.seat, nearest)


@kernel
def _nearest(cells: int, goal: int, passable: int, diagonal: bool) -> tuple[int, int]:
    """Those of the cells that are fewest moves from the goal, and how many that is."""
    reached, before, steps = goal & passable & FIELD, 0, 0
    while reached != before and not reached & cells:
        before, reached = reached, field.spread(reached, diagonal) & passable
        steps += 1
    return reached & cells, steps


@kernel
def saving_value(table: Table, unit: Unit) -> int:
    """What closing for a counter is worth, in the units of an attack's value."""
    card, traits = card_of(table, unit), traits_of(table, unit)
    if not traits.saves or (traits.most_counters and unit.counters >= traits.most_counters):
        return 0
    best = 0
    for index in range(card.attack_count):
        attack = card.attacks[index]
        if unit.counters < attack.needs:
            best = max(best, attack.power[1] * _WOUND // (attack.needs + 1))
        # A counter that outlasts an attack adds to the next ones too.
        most = traits.most_counters or _USUAL_COUNTERS
        uses = most if attack.spends <= 1 else 1
        if unit.counters < most:
            best = max(best, attack.per_counter * uses * _WOUND)
    return best


@kernel
def patient(table: Table, healer: Unit) -> int:
    """The wounded friend with least life left whom the unit can heal."""
    traits = traits_of(table, healer)
    chosen = NOBODY
    for index in units_of(table, healer.seat):
        unit = table.units[index]
        itself = unit.cell == healer.cell and unit.card == healer.card
        if not (traits.healing or (traits.self_healing and itself)):
            continue
        wounded = unit.alive and unit.life < unit.full_life and units.has_a_body(table, unit)
        if wounded and (chosen == NOBODY or unit.life < table.units[chosen].life):
            chosen = index
    return chosen


@kernel
def defender(table: Table, attacker: Unit, target: Unit) -> int:
    """The sturdiest creature that may step in, if it has more life left than the target."""
    chosen, life = NOBODY, target.life
    for index in units_of(table, target.seat):
        unit = table.units[index]
        if unit.life > life and units.can_defend(table, unit, attacker, target):
            chosen, life = index, unit.life
    return chosen
