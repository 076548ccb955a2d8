"""Continuous effects: those that last, and those that are good for one turn's fight."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.evaluating import value
from simulator.core.program import MOST_SETS
from simulator.core.vocabulary import Amount, One, amount
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.policy.judges.moves import leaving
from simulator.games.mtg.policy.mind import CARD, Boon
from simulator.games.mtg.policy.worth.arrivals import worth_of_new
from simulator.games.mtg.policy.worth.cards import (
    KEYWORD,
    POWER,
    TOUGHNESS,
    is_doomed,
    on_battlefield,
)
from simulator.games.mtg.policy.worth.fights import is_fighting, worth_in_fight
from simulator.games.mtg.policy.worth.life import worth_of_hit
from simulator.games.mtg.policy.worth.spending import is_in_reach
from simulator.games.mtg.policy.worth.survey import (
    EVASION,
    can_attack,
    is_before_attack,
    punch_of,
)
from simulator.games.mtg.state import Table
from simulator.players.weighing import side_of

_BANES = Boon.NO_ATTACK | Boon.NO_BLOCK


@amount
def pumped(game: Table, scope: int, it: int, power: Amount, toughness: Amount, lasts: bool) -> int:
    more, tougher = value(game, scope, it, power), value(game, scope, it, toughness)
    return grown(game, it, more, tougher, lasts)


@kernel
def grown(game: Table, it: int, power: int, toughness: int, lasts: bool) -> int:
    mind, thing = game.mind, game.objects[it]
    side, left = side_of(game, thing.controller), thing.traits.toughness - thing.damage
    if thing.traits.types & Type.CREATURE == 0 or (power == 0 and toughness == 0):
        return 0
    if toughness < 0 and left + toughness <= 0 and not mind.is_borne:
        return leaving(game, it, Zone.GRAVEYARD)
    power = max(power, -max(0, thing.traits.power))
    each = POWER + (POWER // 3 if thing.traits.keywords & EVASION else 0)
    worth = side * (each * power + TOUGHNESS * toughness if lasts else power + toughness)
    if is_doomed(game, it):
        blow = mind.plays[game.objects[mind.threat].ability].blow
        return worth + on_battlefield(game, it) if 0 < blow < left + toughness else 0
    if is_fighting(game, it):
        return worth + worth_in_fight(game, it, power, toughness, 0)
    if is_before_attack(game, thing.controller) and can_attack(thing):
        return worth + _if_unblocked(game, it, power)
    return worth if lasts else max(-1, min(1, worth))


@kernel
def _if_unblocked(game: Table, it: int, damage: int) -> int:
    """The worth of its attacking for so much more, by how likely that is to get through."""
    thing = game.objects[it]
    is_own = side_of(game, thing.controller) > 0
    blockers = game.mind.sides[game.mind.foe if is_own else game.thought.me].blockers
    worth = worth_of_hit(game, thing.controller, damage)
    if blockers == 0 or thing.traits.keywords & EVASION:
        return worth
    return min(worth, 60 * damage) // 2


@amount
def gifted(game: Table, scope: int, it: int, boons: Boon, lasts: bool) -> int:
    """It gains abilities."""
    thing = game.objects[it]
    side, keywords = side_of(game, thing.controller), thing.traits.keywords
    if thing.traits.set_count > MOST_SETS - 3:  # there is little room for more
        return -10 * CARD
    if thing.zone != Zone.BATTLEFIELD:
        is_new = boons & Boon.RECAST and thing.traits.set_count == 1
        return side * (CARD // 2 if is_new and is_in_reach(game, it) else 0)
    if boons & _BANES:
        return _hobbled(game, it, boons, lasts)
    worth = side * 2 * KEYWORD * boons.bit_count() if lasts else 0
    if is_doomed(game, it):
        is_burn = game.mind.plays[game.objects[game.mind.threat].ability].blow > 0
        is_saved = boons & Boon.GUARD or (boons & Boon.TOUGH and is_burn)
        return on_battlefield(game, it) if is_saved else 0
    if is_fighting(game, it):
        return worth + worth_in_fight(game, it, 0, 0, boons)
    if not is_before_attack(game, thing.controller) or thing.status & Status.TAPPED:
        return worth
    if not can_attack(thing):
        is_woken = boons & Boon.HASTE and keywords & (kw.HASTE | kw.DEFENDER) == 0
        return worth + (_if_unblocked(game, it, punch_of(thing)) if is_woken else 0)
    if boons & Boon.DOUBLE and keywords & kw.DOUBLE_STRIKE == 0:
        worth += _if_unblocked(game, it, punch_of(thing))
    if boons & Boon.EVASION and keywords & EVASION == 0 and game.mind.sides[game.mind.foe].blockers:
        worth += worth_of_hit(game, thing.controller, punch_of(thing)) // 2
    return worth


@kernel
def _hobbled(game: Table, it: int, boons: int, lasts: bool) -> int:
    thing = game.objects[it]
    side, worth = side_of(game, thing.controller), 1
    if lasts and thing.traits.keywords & kw.CANT_ATTACK == 0:
        worth = on_battlefield(game, it) * (3 if boons & Boon.NO_ATTACK else 1) // 4
    elif boons & Boon.NO_BLOCK and is_before_attack(game, game.thought.me) and side < 0:
        is_in_the_way = (
            thing.status & Status.TAPPED == 0 and thing.traits.keywords & kw.CANT_BLOCK == 0
        )
        worth += (
            5 * min(game.mind.sides[game.thought.me].power, 2 + punch_of(thing)) * is_in_the_way
        )
    return -side * worth


@amount
def animated(
    game: Table, scope: int, it: int, power: Amount, toughness: Amount, lasts: bool
) -> int:
    """It becomes a creature of that size, or has that size if it is one."""
    thing = game.objects[it]
    strength, bulk = value(game, scope, it, power), value(game, scope, it, toughness)
    if thing.traits.types & Type.CREATURE:
        return grown(game, it, strength - thing.traits.power, bulk - thing.traits.toughness, lasts)
    side = side_of(game, thing.controller)
    worth = side * (CARD // 3 + POWER * strength + TOUGHNESS * bulk) if lasts else 0
    is_ready = thing.status & (Status.TAPPED | Status.SICK) == 0
    if side > 0 and is_ready and is_before_attack(game, thing.controller):
        is_safe = _strongest_blocker(game) < bulk or thing.traits.keywords & EVASION
        worth += KEYWORD + worth_of_hit(game, thing.controller, strength) if is_safe else 0
    return worth


@kernel
def _strongest_blocker(game: Table) -> int:
    battlefield, most = game.piles[Zone.BATTLEFIELD], 0
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        is_ready = thing.traits.types & Type.CREATURE != 0 and thing.status & Status.TAPPED == 0
        if is_ready and thing.controller == game.mind.foe:
            most = max(most, punch_of(thing))
    return most


@amount
def silenced(game: Table, scope: int, it: int, lasts: bool) -> int:
    """It loses its abilities."""
    thing = game.objects[it]
    worth = game.mind.cards[thing.definition].text + KEYWORD * thing.traits.keywords.bit_count()
    return -side_of(game, thing.controller) * (worth if lasts else worth // 8)


@amount
def taken(game: Table, scope: int, it: int, player: One, lasts: bool) -> int:
    """A player gains control of it."""
    thing, taker = game.objects[it], game.objects[value(game, scope, it, player)].controller
    change = side_of(game, taker) - side_of(game, thing.controller) if taker != NONE else 0
    if lasts:
        return change * on_battlefield(game, it)
    is_timely = change != 0 and is_before_attack(game, taker)
    return 3 * worth_of_hit(game, taker, punch_of(thing)) // 2 if is_timely else change


@amount
def mimicked(game: Table, scope: int, it: int, definition: Amount) -> int:
    """It becomes a copy."""
    player, row = game.objects[it].controller, value(game, scope, it, definition)
    if row == NONE:
        return 0
    if row == game.objects[it].traits.copied:  # it has had the copy's exceptions too
        return -side_of(game, player) * CARD // 4
    return worth_of_new(game, row, player, True) - side_of(game, player) * on_battlefield(game, it)
