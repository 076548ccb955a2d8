"""Which piece or shield to choose."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.engine.streams import below
from simulator.games.dm import codes, creatures
from simulator.games.dm.bits import has, lowest, size
from simulator.games.dm.policy import gains, lots
from simulator.games.dm.state import EVERY, LOW, LOW_BITS, NOBODY, Effect, Seat

THEIRS = 1 << LOW_BITS  # added to a slot of the opponent's
CHOICE_BITS = LOW_BITS + 1


@kernel
def best_target(me: Seat, foe: Seat, effect: Effect, source: int, mine: int, theirs: int) -> int:
    """The choice that gains most, in the low CHOICE_BITS, and above them its gain."""
    best = -(1 << 40)
    while mine:
        best = max(best, gains.on_own(me, foe, effect, lowest(mine)) << CHOICE_BITS | lowest(mine))
        mine &= mine - 1
    while theirs:
        gain = gains.on_theirs(me, foe, effect, source, lowest(theirs))
        best = max(best, gain << CHOICE_BITS | THEIRS | lowest(theirs))
        theirs &= theirs - 1
    return best


@kernel
def target(me: Seat, foe: Seat, effect: Effect, source: int, mine: int, theirs: int) -> int:
    """One of my slots, THEIRS and one of theirs, or NO_CARD to decline."""
    if effect.amount >= EVERY and not effect.optional:
        return THEIRS | lowest(theirs) if theirs else lowest(mine)
    if me.at_random:
        if below(me.lots, size(mine) + size(theirs) + effect.optional) < size(mine):
            return lots.pick(me, mine, False)
        other = lots.pick(me, theirs, effect.optional)
        return NO_CARD if other == NO_CARD else THEIRS | other
    best = best_target(me, foe, effect, source, mine, theirs)
    # What costs me a creature is judged with all that hangs on it.
    wanted = best >> CHOICE_BITS > 0 or (effect.side == codes.MINE and effect.welcome)
    return best & (THEIRS | LOW) if wanted or not effect.optional else NO_CARD


@kernel
def least_of(me: Seat, slots: int, ready: int) -> int:
    """Of some pieces, the one that would be missed least. Those in `ready` cost an attack too."""
    if me.at_random:
        return lots.pick(me, slots, False)
    least = 1 << 40
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        missed = gains.body(me, slot) + (gains.SHIELD + 1) * has(ready, slot)
        least = min(least, missed << LOW_BITS | slot)
    return least & LOW


@kernel
def base_for(me: Seat, foe: Seat, row: int, bases: int) -> int:
    """The creature to evolve. A neo creature stands alone, as NOBODY, unless haste is worth it."""
    if me.faces[row].traits & codes.NEO:
        if me.at_random:
            bases *= below(me.lots, 2)
        else:
            bases &= me.battle.walls | (me.battle.fresh if gains.win_in_reach(me, foe) else 0)
    return least_of(me, bases, creatures.plain_attackers(me)) if bases else NOBODY


@kernel
def god_to_link(me: Seat, partners: int) -> int:
    """A link is always welcome: it attacks at once, and outlives one removal."""
    slot = lots.pick(me, partners, True) if me.at_random else NO_CARD
    if partners and not me.at_random:
        slot = least_of(me, partners, creatures.plain_attackers(me))
    return NOBODY if slot == NO_CARD else slot


@kernel
def card_to_unseal(me: Seat, slots: int) -> int:
    """The one that is nearest to being free."""
    if me.at_random:
        return lots.pick(me, slots, False)
    fewest = 1 << 40
    while slots:
        fewest = min(fewest, me.battle.pieces[lowest(slots)].seals << LOW_BITS | lowest(slots))
        slots &= slots - 1
    return fewest & LOW


@kernel
def _castles_on(me: Seat, castles: int, place: int) -> int:
    found = 0
    while castles:
        found += me.battle.pieces[lowest(castles)].shield == place
        castles &= castles - 1
    return found


@kernel
def _by_castles(me: Seat, castles: int, sign: int) -> int:
    """The oldest of the shields with the most castles, or with a sign of -1, the fewest."""
    best = 0
    for place in range(1, me.shields.count if castles else 0):
        if sign * _castles_on(me, castles, place) > sign * _castles_on(me, castles, best):
            best = place
    return best


@kernel
def shield_to_fortify(me: Seat, castle: int) -> int:
    """Castles are spread out, so that one break fells one."""
    if me.at_random:
        return below(me.lots, me.shields.count)
    return _by_castles(me, me.battle.castles & ~(1 << castle), -1)


@kernel
def shield_to_take(me: Seat, owner: Seat, theirs: bool) -> int:
    """Their fortified shields go first, and mine last. One that was added later may be a trap."""
    if me.at_random:
        return below(me.lots, owner.shields.count)
    return _by_castles(owner, owner.battle.castles, 1 if theirs else -1)
