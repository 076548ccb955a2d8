"""Ordering blockers and assigning combat damage, for both players."""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat.damage import (
    lethal,
    ranked,
    reaches_target,
)
from simulator.games.mtg.combat.state import NOBODY, Combat
from simulator.games.mtg.policy.combat.forecast import NEVER, to_kill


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
    if reaches_target(combat, it):
        it.through = left
    elif last != NOBODY:
        combat.strikes[last].amount += left
