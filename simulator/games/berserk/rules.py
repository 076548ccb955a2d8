"""A game of Berserk, for two seats: recruit, deploy, and take turns until a squad is gone."""

from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_game
from simulator.engine.state import MOST_TURNS, UNFINISHED
from simulator.engine.streams import DICE, open_stream
from simulator.games.berserk import combat, dealing, deployment, field, policy, units, wounds
from simulator.games.berserk.state import (
    AIMS,
    BESIDE,
    CREATURE,
    DEAL,
    MOVES,
    NOBODY,
    STRIKE,
    WIDTH,
    Table,
    Unit,
)
from simulator.games.berserk.units import card_of, traits_of, units_of
from simulator.games.berserk.wounds import tell


@entry
def play_games(table: Table, first: int, count: int) -> None:
    for game in range(first, first + count):
        dealing.try_redeal(table, game)
        kept = set_up(table, game)
        win_turn = fight(table)
        count_game(table.counts, table.log, game, win_turn)
        if kept >= 0 and win_turn != UNFINISHED:
            table.counts.kept_wins[kept] += 1
            table.counts.kept_turns[kept] += win_turn


@kernel
def set_up(table: Table, game: int) -> int:
    """Returns what `dealing.muster` does for seat 0."""
    table.step, kept = 0, -1
    for seat in range(2):
        begin_turn(table.log, 0, seat)
        open_stream(table.seats[seat].dice, table.seed, game, seat, DICE)
        if not table.seats[seat].passive:
            crystals = dealing.muster(table, seat, game)
            kept = crystals if seat == 0 else kept
        deployment.deploy(table, seat)
    for order in range(2):
        seat = (table.first_seat + order) % 2
        begin_turn(table.log, 0, seat)
        deployment.seat_symbiotes(table, seat)
    return kept


@kernel
def fight(table: Table) -> int:
    """The turns that seat 0 took to win. A death by poison counts for the turn before it."""
    turns = 0
    for step in range(2 * MOST_TURNS):
        if _over(table):
            break
        seat = (table.first_seat + step) % 2
        turns += 1 - seat
        table.step = step + 1
        begin_turn(table.log, step // 2 + 1, seat)
        take_turn(table, seat)
    won = table.seats[0].creatures > 0 and table.seats[1].creatures == 0
    return max(turns, 1) if won else UNFINISHED


@kernel
def take_turn(table: Table, seat: int) -> None:
    me = table.seats[seat]
    open_squad(table, seat)
    if not me.passive:
        _order_from_the_front(table, seat)
        # One that has nothing to attack waits for the others, who may clear its way.
        for last_call in (False, True):
            for place in range(me.squad.count):
                unit = table.units[me.order[place]]
                if unit.alive and not unit.closed and not _over(table):
                    act(table, unit, last_call)
    for index in units_of(table, 1 - seat):
        foe = table.units[index]
        if foe.alive and foe.wounded != table.step:
            wounds.gain_counters(table, foe, traits_of(table, foe).concentration)


@kernel
def open_squad(table: Table, seat: int) -> None:
    for index in units_of(table, seat):
        unit = table.units[index]
        if not unit.alive:
            deployment.incarnate(table, unit)
            continue
        unit.closed = False
        traits = traits_of(table, unit)
        if traits.regeneration:
            wounds.heal(table, unit, traits.regeneration)
        if traits.counters_a_turn:
            wounds.gain_counters(table, unit, traits.counters_a_turn)
        if unit.poison:
            wounds.wound(table, unit, unit.poison)
            wounds.settle(table, unit)


@kernel
def act(table: Table, unit: Unit, last_call: bool) -> None:
    """One unit's moves and its action."""
    card, cells = card_of(table, unit), units.destinations(table, unit)
    index, target, value, stations = policy.best_attack(table, unit, cells)
    if target == NOBODY:
        if last_call:
            move(table, unit, policy.approach(table, unit, cells, stations))
            _bide(table, unit)
    elif policy.saving_value(table, unit) > value:
        _bide(table, unit)
    else:
        attack = card.attacks[index]
        move(table, unit, policy.station(table, unit, attack, stations))
        unit.closed = True
        landed = combat.make_attack(table, unit, attack, table.units[target])
        if attack.kind == STRIKE and card.follows_up and (landed or card.follows_miss):
            _follow_up(table, unit)


@kernel
def move(table: Table, unit: Unit, cell: int) -> None:
    if cell != unit.cell:
        table.seats[unit.seat].held ^= 1 << unit.cell | 1 << cell
        unit.cell = cell
        if unit.rider != NOBODY:
            table.units[unit.rider].cell = cell
        tell(table, MOVES, unit, cell)


@kernel
def _follow_up(table: Table, unit: Unit) -> None:
    attack, traits = card_of(table, unit).follow_up, traits_of(table, unit)
    target = policy.best_target(table, unit, traits, attack, 1 << unit.cell)[0]
    if unit.alive and target != NOBODY:
        combat.make_attack(table, unit, attack, table.units[target])


@kernel
def _bide(table: Table, unit: Unit) -> None:
    """An action that is no attack: save a counter, take aim at the flyers, or heal."""
    traits = traits_of(table, unit)
    if policy.saving_value(table, unit):
        unit.closed = True
        wounds.gain_counters(table, unit, 1)
    elif card_of(table, unit).kind == CREATURE and _only_flyers(table, 1 - unit.seat):
        unit.closed, unit.aimed = True, table.step + 2
        tell(table, AIMS, unit, 0)
    elif traits.healing or traits.self_healing:
        patient = policy.patient(table, unit)
        if patient != NOBODY:
            unit.closed = True
            wounds.heal(table, table.units[patient], traits.healing or traits.self_healing)


@kernel
def _only_flyers(table: Table, seat: int) -> bool:
    for index in units_of(table, seat):
        unit = table.units[index]
        if unit.alive and unit.cell != BESIDE and units.is_creature(table, unit):
            return False
    return True


@kernel
def _over(table: Table) -> bool:
    return table.seats[0].creatures == 0 or table.seats[1].creatures == 0


@kernel
def _order_from_the_front(table: Table, seat: int) -> None:
    """Those ahead act first and so make room; those beside the field act last."""
    order = table.seats[seat].order
    for count in range(table.seats[seat].squad.count):
        index, place = seat * DEAL + count, count
        advance = _advance(table.units[index])
        while place > 0 and _advance(table.units[order[place - 1]]) < advance:
            order[place] = order[place - 1]
            place -= 1
        order[place] = index


@kernel
def _advance(unit: Unit) -> int:
    if not unit.alive or unit.cell == BESIDE:
        return -1
    return field.row_of(unit.seat, unit.cell // WIDTH)
