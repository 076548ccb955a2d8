"""Ordering blockers and assigning combat damage, for both players."""

from simulator.engine.kernels import kernel
from simulator.engine.state import Stream
from simulator.engine.streams import below
from simulator.games.mtg.combat.damage import (
    lethal,
    ranked,
    reaches_target,
    strikes_now,
)
from simulator.games.mtg.combat.state import NOBODY, Combat
from simulator.games.mtg.policy.combat.forecast import NEVER, to_kill


@kernel
def choose_orders(combat: Combat, active: bool) -> None:
    """Announce one player's damage assignment orders, as blockers are declared."""
    for source in range(combat.count):
        if combat.fighters[source].active == active and combat.fighters[source].foes > 1:
            order(combat, source)


@kernel
def order(combat: Combat, source: int) -> None:
    """First the most valuable that it can still kill, and so on."""
    it = combat.fighters[source]
    for index in range(2 * combat.blocks):
        if combat.strikes[index].source == source:
            combat.strikes[index].rank = NOBODY
    left = it.power
    for rank in range(it.foes):
        chosen, best, cost = 0, -NEVER, 0
        for index in range(2 * combat.blocks):
            strike = combat.strikes[index]
            if strike.source != source or strike.rank != NOBODY:
                continue
            victim = combat.fighters[strike.victim]
            needed = to_kill(combat, it, victim) if victim.present else NEVER
            score = victim.worth if needed <= left else -min(needed, NEVER - 1)
            if score > best:
                chosen, best, cost = index, score, needed
        combat.strikes[chosen].rank = rank
        left -= min(cost, left)


@kernel
def assign_damage(combat: Combat, active: bool) -> None:
    """Assign one player's damage in this step, after `clear_assignments`."""
    for source in range(combat.count):
        it = combat.fighters[source]
        if it.active == active and strikes_now(combat, it):
            assign_for(combat, source)


@kernel
def assign_for(combat: Combat, source: int) -> None:
    """Assign the damage of one creature that strikes now."""
    it = combat.fighters[source]
    if it.foes > 1 and not combat.ordered:
        order(combat, source)
    left, last = it.power, NOBODY
    for rank in range(it.foes):
        index = ranked(combat, source, rank)
        if index == NOBODY:
            continue
        strike, last = combat.strikes[index], index
        amount = lethal(combat, strike)
        # A shield is worth breaking through, if that kills.
        shield = combat.fighters[strike.victim].shield
        if amount and amount + shield <= left:
            amount += shield
        strike.amount = min(amount, left)
        left -= strike.amount
    _assign_rest(combat, source, last, left)


@kernel
def _assign_rest(combat: Combat, source: int, last: int, left: int) -> None:
    if reaches_target(combat, combat.fighters[source]):
        combat.fighters[source].through = left
    elif last != NOBODY:
        combat.strikes[last].amount += left


@kernel
def order_at_random(combat: Combat, active: bool, stream: Stream) -> None:
    for index in range(2 * combat.blocks):
        strike = combat.strikes[index]
        if combat.fighters[strike.source].active != active:
            continue
        swap = ranked(combat, strike.source, below(stream, combat.fighters[strike.source].foes))
        if swap != NOBODY:
            strike.rank, combat.strikes[swap].rank = combat.strikes[swap].rank, strike.rank


@kernel
def assign_at_random(combat: Combat, active: bool, stream: Stream) -> None:
    """Each creature in order gets lethal damage and some of what is to spare: legal either way."""
    for source in range(combat.count):
        it = combat.fighters[source]
        if it.active != active or not strikes_now(combat, it):
            continue
        left, last = it.power, NOBODY
        for rank in range(it.foes):
            index = ranked(combat, source, rank)
            if index != NOBODY:
                strike, last = combat.strikes[index], index
                least = min(lethal(combat, strike), left)
                strike.amount = least + below(stream, left - least + 1)
                left -= strike.amount
        _assign_rest(combat, source, last, left)
