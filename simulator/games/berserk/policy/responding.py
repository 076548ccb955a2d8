"""Choosing a response within an attack, by the dice that lie on the table and no others."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import clashes, field, harm
from simulator.games.berserk.cards import Ability, Effect
from simulator.games.berserk.codes import act
from simulator.games.berserk.policy.scale import ROLLS
from simulator.games.berserk.policy.weights import loss, price, rate, weight
from simulator.games.berserk.state import NOTHING, Blow, Clash, Table, Unit


@kernel
def choice(table: Table, unit: Unit, ability: Ability, attack: Effect) -> int:
    """The one that gains most, if that is worth the ability's price."""
    me, effect, chosen = table.seats[unit.seat], ability.effects[0], NOTHING
    best, weighed = 0, False
    for side in range(2):
        details = clashes.details(table, unit, ability, attack, side)
        if details and not weighed:
            best = _outlook(table, table.clash, attack, unit.seat) + price(table, unit, ability)
            best, weighed = rate(me, best), True
        while details:
            option = 2 * field.lowest(details) + side
            details &= details - 1
            clashes.copy(table.clash, table.imagined)
            clashes.alter(table, table.imagined, effect, attack, option)
            value = rate(me, _outlook(table, table.imagined, attack, unit.seat))
            if value > best or (chosen == NOTHING and not effect.optional):
                chosen, best = option, value
    return chosen


@kernel
def _outlook(table: Table, clash: Clash, attack: Effect, seat: int) -> int:
    """What the attack is worth to a seat, over all the rolls that are still to come."""
    blow, answer = clash.blows[0], clash.blows[1]
    if blow.blocked:
        return 0
    dealing, taking = _gains(table, blow, attack, seat), _gains(table, answer, attack, seat)
    if blow.strength != act.UNDECIDED:
        return ROLLS * (dealing[blow.strength] + taking[answer.strength])
    total = rolls = 0
    for die in range(blow.die or 1, (blow.die or 6) + 1):
        last = 1 if answer.strength == act.MISS else answer.die or 6
        for answering_die in range(answer.die or 1, last + 1):
            dealt, taken = clashes.result(clash, die, answering_die)
            total, rolls = total + dealing[dealt] + taking[taken], rolls + 1
    return total * (ROLLS // rolls)


@kernel
def _gains(table: Table, blow: Blow, attack: Effect, seat: int) -> tuple[int, int, int, int]:
    """By the blow's strength."""
    if blow.strength == act.MISS:
        return 0, 0, 0, 0
    bearer = table.units[blow.bearer]
    each, sign = weight(table, bearer), -1 if bearer.seat == seat else 1
    armour = harm.armour_left(
        table, table.units[blow.source], blow.nature, table.units[blow.target]
    )
    weak = loss(table, bearer, each, clashes.force(table, blow, attack, act.WEAK) - armour)
    medium = loss(table, bearer, each, clashes.force(table, blow, attack, act.MEDIUM) - armour)
    strong = loss(table, bearer, each, clashes.force(table, blow, attack, act.STRONG) - armour)
    return sign * weak, sign * medium, sign * strong, 0
