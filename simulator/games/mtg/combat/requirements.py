"""Finds blocks that meet as many requirements as any could without breaking a restriction.

Menace makes this a hard problem in general, so it is a depth-first search over the pairs of
attacker and blocker, cut short wherever the pairs still to come cannot beat the best set found.
"""

from simulator.engine.kernels import kernel
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.blocking import (
    add_block,
    could_block,
    fewest_blockers,
    keep_blocks,
    lacks_blockers,
    may_add,
    numbers_hold,
    room,
)
from simulator.games.mtg.combat.state import NOBODY, Combat

REQUIREMENTS = kw.MUST_BLOCK | kw.MUST_BE_BLOCKED | kw.LURE


@kernel
def requirements_met(combat: Combat) -> int:
    met = 0
    for index in range(combat.count):
        it = combat.fighters[index]
        if it.foes and it.active:
            met += it.foes if it.keywords & kw.LURE else 0
            met += it.keywords & kw.MUST_BE_BLOCKED != 0
        elif it.foes:
            met += it.keywords & kw.MUST_BLOCK != 0
    return met


@kernel
def block_as_required(combat: Combat) -> int:
    """Declare such a set in place of any other, and give the number that it meets."""
    keep_blocks(combat, 0)
    combat.proven = True
    if keywords_around(combat) & REQUIREMENTS == 0:
        return 0
    most, blocks = best_completion(combat, 0)
    for block in range(blocks):
        add_block(combat, combat.best[2 * block + 1], combat.best[2 * block])
    return most


@kernel
def keywords_around(combat: Combat) -> int:
    around = 0
    for index in range(combat.count):
        around |= combat.fighters[index].keywords
    return around


@kernel
def best_completion(combat: Combat, attacker: int) -> tuple[int, int]:
    """The most that can be met by adding blocks of this attacker and later ones, or -1 if nothing
    makes those declared legal; and how many blocks that leaves in `best`.

    Pairs are numbered attacker by attacker. The blocks declared are the search's own stack.
    """
    around, given = keywords_around(combat), combat.blocks
    most, blocks, pair = -1, 0, attacker * combat.count
    for _ in range(2 * combat.count + combat.effort // (combat.count * combat.count)):
        met = requirements_met(combat)
        if met > most and numbers_hold(combat):
            most, blocks = met, combat.blocks
            for index in range(2 * blocks):
                combat.best[index] = combat.strikes[index].source
        promising = met + _within_reach(combat, pair) > most
        pair = _next_pair(combat, pair, around) if promising else NOBODY
        if pair != NOBODY:
            add_block(combat, pair % combat.count, pair // combat.count)
        elif combat.blocks == given:
            return most, blocks
        else:
            last = combat.strikes[2 * combat.blocks - 2]
            pair = last.source * combat.count + last.victim
            keep_blocks(combat, combat.blocks - 1)
        pair += 1
    combat.proven = False
    keep_blocks(combat, given)
    return most, blocks


@kernel
def _next_pair(combat: Combat, start: int, around: int) -> int:
    """The next block that meets a requirement, or that may be needed to let another do so."""
    end = combat.count * combat.count
    if combat.blocks:
        last = combat.strikes[2 * combat.blocks - 2].source
        if lacks_blockers(combat.fighters[last]):
            end = (last + 1) * combat.count
    for pair in range(start, end):
        attacker, blocker = combat.fighters[pair // combat.count], pair % combat.count
        if not may_add(combat, blocker, pair // combat.count):
            continue
        has, it = attacker.keywords, combat.fighters[blocker]
        if has & kw.LURE or (has & kw.MUST_BE_BLOCKED and attacker.foes == 0):
            return pair
        if it.foes == 0 and it.keywords & kw.MUST_BLOCK:
            return pair
        called = has & kw.MUST_BE_BLOCKED or around & (kw.MUST_BLOCK | kw.CANT_BLOCK_ALONE)
        if lacks_blockers(attacker) or (
            called and attacker.foes == 0 and fewest_blockers(attacker) > 1
        ):
            return pair
        if around & kw.CANT_BLOCK_ALONE and it.foes == 0 and _blockers(combat) < 2:
            return pair
    return NOBODY


@kernel
def _blockers(combat: Combat) -> int:
    blockers = 0
    for index in range(combat.count):
        blockers += combat.fighters[index].foes > 0 and not combat.fighters[index].active
    return blockers


@kernel
def _within_reach(combat: Combat, start: int) -> int:
    """No fewer requirements than the pairs from `start` on could still meet."""
    by_blockers = seats = 0
    for blocker in range(combat.count):
        it = combat.fighters[blocker]
        lures = able = 0
        for attacker in range(start // combat.count, combat.count):
            if attacker * combat.count + blocker >= start and may_add(combat, blocker, attacker):
                able += 1
                lures += combat.fighters[attacker].keywords & kw.LURE != 0
        if able:
            seats += min(able, room(it))
            by_blockers += min(lures, room(it))
            by_blockers += it.foes == 0 and it.keywords & kw.MUST_BLOCK != 0
    return by_blockers + _still_to_block(combat, start // combat.count, seats)


@kernel
def _still_to_block(combat: Combat, first: int, seats: int) -> int:
    """How many attackers that must be blocked so many more blocks could serve."""
    by_one = by_two = 0
    for attacker in range(first, combat.count):
        it = combat.fighters[attacker]
        if it.target == NOBODY or it.foes or it.keywords & kw.MUST_BE_BLOCKED == 0:
            continue
        able = 0
        for blocker in range(combat.count):
            able += could_block(combat, blocker, attacker)
        if fewest_blockers(it) > 1:
            by_two += able > 1
        else:
            by_one += able > 0
    by_one = min(by_one, seats)
    return by_one + min(by_two, (seats - by_one) // 2)
