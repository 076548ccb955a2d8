"""Attacking a goldfish: everything goes in, and only the order matters."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.dm import codes, creatures
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.policy import gains
from simulator.games.dm.policy.sorting import DECK_RESERVE
from simulator.games.dm.state import LOW_BITS, TAP_INSTEAD, THE_PLAYER, Seat

_MOVE_BITS = 2 * LOW_BITS
_BENDING = 1 << codes.STATIC | 1 << codes.TAP_ABILITY


@kernel
def _prefers_tap_ability(me: Seat, foe: Seat, slot: int, could_attack: bool) -> bool:
    face = me.faces[me.battle.pieces[slot].face]
    if face.opinion.tap_worth <= 0 or me.deck.count <= 2 * DECK_RESERVE:
        return False
    better = face.opinion.tap_worth > 10 * creatures.shields_broken(face.traits)
    return not could_attack or (better and not gains.win_in_reach(me, foe))


@kernel
def _biggest_first(me: Seat, foe: Seat, slots: int) -> int:
    best = NO_CARD
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        traits, target = creatures.traits_of(me, foe, slot), THE_PLAYER
        able = creatures.may_attack(me, slot, traits, codes.HELD_BACK)
        if creatures.may_tap_instead(me, slot, traits) and _prefers_tap_ability(
            me, foe, slot, able
        ):
            target = TAP_INSTEAD
        elif not able:
            continue
        # A creature with a condition or a tap ability goes while that can still count.
        conditional = has(me.faces[me.battle.pieces[slot].face].moments, codes.STATIC)
        rank = 2 * creatures.shields_broken(traits) + (conditional or target == TAP_INSTEAD)
        best = max(best, rank << _MOVE_BITS | slot << LOW_BITS | target)
    return NO_CARD if best == NO_CARD else best & ((1 << _MOVE_BITS) - 1)


@kernel
def next_attack(me: Seat, foe: Seat) -> int:
    """A slot and its target in one number, or NO_CARD.

    The biggest breaker goes first, which leaves the small ones for the last shield and the win.
    """
    battle = me.battle
    if battle.moments & _BENDING | battle.boosted | battle.linked | me.granted:
        return _biggest_first(me, foe, battle.creatures & ~battle.tapped)
    slots = creatures.plain_attackers(me)
    breakers = slots & battle.notable
    if breakers & (breakers - 1):
        return _biggest_first(me, foe, breakers)
    if slots == 0:
        return NO_CARD
    return lowest(breakers if breakers else slots) << LOW_BITS | THE_PLAYER
