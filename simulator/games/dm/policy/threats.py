"""Reading the race in a duel: who could win this turn, and what a tapped creature risks."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, codes, creatures, matchups
from simulator.games.dm.bits import lowest, size
from simulator.games.dm.policy import gains
from simulator.games.dm.state import LOW, LOW_BITS, THE_PLAYER, Seat

_HOPELESS = -1000
_GUARDED = 3  # twelfths of the worst that a tapped creature could suffer
_UNGUARDED = 8


@kernel
def ready_now(me: Seat, foe: Seat) -> int:
    """The creatures that can still attack the player this turn."""
    found, slots = 0, me.battle.creatures & ~me.battle.tapped
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        traits = creatures.traits_of(me, foe, slot)
        found |= int(creatures.may_attack(me, slot, traits, codes.HELD_BACK)) << slot
    return found


@kernel
def ready_next_turn(me: Seat, foe: Seat) -> int:
    return me.battle.creatures & ~matchups.having(me, foe, me.battle.creatures, codes.HELD_BACK)


@kernel
def guards(me: Seat, foe: Seat) -> int:
    """The blockers that are untapped."""
    return matchups.having(me, foe, me.battle.creatures & ~me.battle.tapped, codes.BLOCKER)


@kernel
def margin(me: Seat, foe: Seat, attackers: int, blockers: int) -> int:
    """The breaks to spare in an attack with everything: from 0 up it wins, triggers aside.

    Each of so many blockers stops the biggest breaker that it can.
    """
    blockable = 0
    slots = attackers if blockers else 0
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        blockable |= int(matchups.blockers_of(me, foe, slot, THE_PLAYER) != 0) << slot
    total, last = 0, 0
    while attackers:
        biggest, slots = 0, attackers
        while slots:
            breaks = creatures.shields_broken(creatures.traits_of(me, foe, lowest(slots)))
            biggest = max(biggest, breaks << LOW_BITS | lowest(slots))
            slots &= slots - 1
        attackers ^= 1 << (biggest & LOW)
        if blockers and blockable >> (biggest & LOW) & 1:
            blockers -= 1
        else:
            total, last = total + last, biggest >> LOW_BITS
    return total - foe.shields.count if last else _HOPELESS


@kernel
def rested(me: Seat) -> int:
    """The creatures that will be untapped again by the opponent's turn."""
    found, sources = 0, me.battle.active
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        row = me.battle.pieces[source].face
        rouses = me.faces[row].opinion.rouses
        found |= 1 << source if rouses == 1 << row else board.creatures_among(me, rouses)
    return found


@kernel
def exposure(me: Seat, foe: Seat, slot: int, spared: int) -> int:
    """What a creature risks by lying tapped next turn, among their creatures in `spared`."""
    worst, hunters = 0, 0
    others = spared & ~matchups.having(foe, me, spared, codes.CANNOT_ATTACK)
    while others:
        gain = gains.exchange(foe, me, lowest(others), slot, codes.ATTACKING)
        worst, hunters = max(worst, gain), hunters + (gain > 0)
        others &= others - 1
    # Each of them attacks once, and a blocker may stop it.
    if hunters <= size(me.battle.tapped & me.battle.creatures & ~rested(me)):
        return 0
    return worst * (_GUARDED if guards(me, foe) & ~(1 << slot) else _UNGUARDED) // 12
