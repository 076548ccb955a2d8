"""Attacking and blocking in a duel."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.dm import codes, creatures, matchups
from simulator.games.dm.bits import has, lowest, size
from simulator.games.dm.policy import appraising, gains, lots, threats
from simulator.games.dm.state import LOW, LOW_BITS, TAP_INSTEAD, THE_PLAYER, Seat

_MOVE_BITS = 2 * LOW_BITS
_THE_GAME = 1000
_LEAVES_THE_GATE_OPEN = 30  # tapping a blocker when the next attack on me might win
_EASES_THE_THREAT = 20
_TIE_BREAKS = 10_000
_FEW_SHIELDS = 3
_A_SHIELD = 4  # little, short of a win: it gives the opponent a card
_PER_ATTACKER_FREED = 7
_OWN_SHIELD = 1
_PER_OWN_SHIELD_SHORT = 2
_BLOCKER_AWAY = 3


@kernel
def _at_random(me: Seat, foe: Seat) -> int:
    able = tappers = 0
    slots = me.battle.creatures & ~me.battle.tapped
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        able |= int(matchups.targets_of(me, foe, slot) != 0) << slot
        traits = creatures.traits_of(me, foe, slot)
        tappers |= int(creatures.may_tap_instead(me, slot, traits)) << slot
    bound = matchups.having(me, foe, able, codes.MUST_ATTACK)
    slot = lots.pick(me, able | tappers, bound == 0)
    if slot == NO_CARD:
        return NO_CARD
    target = lots.pick(me, matchups.targets_of(me, foe, slot), has(tappers & ~bound, slot))
    return slot << LOW_BITS | (TAP_INSTEAD if target == NO_CARD else target)


@kernel
def _finishing_blow(me: Seat, foe: Seat, ready: int) -> int:
    """The biggest breaker goes first, and with no shields left, one that can't be blocked."""
    best = 0
    while ready:
        slot = lowest(ready)
        ready &= ready - 1
        free = matchups.blockers_of(me, foe, slot, THE_PLAYER) == 0
        rank = 2 * creatures.shields_broken(creatures.traits_of(me, foe, slot)) + (not free)
        best = max(best, (rank if foe.shields.count else int(free)) << LOW_BITS | slot)
    return (best & LOW) << LOW_BITS | THE_PLAYER


@kernel
def _if_it_lands(me: Seat, foe: Seat, slot: int, target: int, threat: int) -> int:
    """`threat` has their creatures that might together win next turn, if they might."""
    if target != THE_PLAYER:
        kills = matchups.outcome(me, foe, slot, target, codes.ATTACKING) & matchups.KILLS != 0
        eases = _EASES_THE_THREAT * (kills and has(threat, target))
        return gains.exchange(me, foe, slot, target, codes.ATTACKING) + eases
    if foe.shields.count == 0:
        return _THE_GAME
    breaks = creatures.shields_broken(creatures.traits_of(me, foe, slot))
    return _A_SHIELD * min(breaks, foe.shields.count)


@kernel
def _attack_worth(me: Seat, foe: Seat, slot: int, target: int, threat: int, crowd: int) -> int:
    """They block if that is worse for me; but a spent blocker lets `crowd` others through."""
    worth = _if_it_lands(me, foe, slot, target, threat)
    blockers = matchups.blockers_of(me, foe, slot, target)
    while blockers:
        blocked = gains.exchange(me, foe, slot, lowest(blockers), codes.ATTACKING)
        worth = min(worth, blocked + _PER_ATTACKER_FREED * crowd)
        blockers &= blockers - 1
    return worth + me.faces[me.battle.pieces[slot].face].opinion.attack_worth


@kernel
def _cost_of_tapping(me: Seat, foe: Seat, slot: int, target: int, threat: int) -> int:
    if has(threats.rested(me), slot):
        return 0
    cost = threats.exposure(me, foe, slot, foe.battle.creatures & ~(1 << min(target, THE_PLAYER)))
    if creatures.traits_of(me, foe, slot) & codes.BLOCKER:
        cost += _LEAVES_THE_GATE_OPEN if threat else min(size(foe.battle.creatures), _BLOCKER_AWAY)
    return cost


@kernel
def _best_use(me: Seat, foe: Seat, slot: int, threat: int, crowd: int) -> int:
    """A creature's best target in the low bits, and above them how good that is; or 0."""
    traits, targets = creatures.traits_of(me, foe, slot), matchups.targets_of(me, foe, slot)
    bound = traits & codes.MUST_ATTACK != 0 and targets != 0
    best = -(1 << 40)
    while targets:
        target = lowest(targets)
        targets &= targets - 1
        worth = _attack_worth(me, foe, slot, target, threat, crowd)
        worth -= _cost_of_tapping(me, foe, slot, target, threat)
        best = max(best, worth << LOW_BITS | target)
    if bound:
        return max(best >> LOW_BITS, 1) << LOW_BITS | best & LOW
    if creatures.may_tap_instead(me, slot, traits):
        row = me.battle.pieces[slot].face
        worth = appraising.abilities_now(me, foe, row, codes.TAP_ABILITY, slot)
        worth -= _cost_of_tapping(me, foe, slot, THE_PLAYER, threat)
        best = max(best, worth << LOW_BITS | TAP_INSTEAD)
    return best if best >> LOW_BITS > 0 else 0


@kernel
def next_attack(me: Seat, foe: Seat) -> int:
    """A slot and its target in one number, or NO_CARD. A win comes first; then the best trade."""
    if me.at_random:
        return _at_random(me, foe)
    ready, guards = threats.ready_now(me, foe), size(threats.guards(foe, me))
    if threats.margin(me, foe, ready, guards) >= 0:
        return _finishing_blow(me, foe, ready)
    threat = threats.ready_next_turn(foe, me)
    if threats.margin(foe, me, threat, max(0, size(threats.guards(me, foe)) - 1)) < 0:
        threat = 0
    crowd = max(0, size(ready) - guards) // max(1, guards)
    best, slots = 0, me.battle.creatures & ~me.battle.tapped
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        use = _best_use(me, foe, slot, threat, crowd)
        if use:
            best = max(best, use >> LOW_BITS << _MOVE_BITS | slot << LOW_BITS | use & LOW)
    return best & ((1 << _MOVE_BITS) - 1) if best else NO_CARD


@kernel
def _harm(me: Seat, foe: Seat, attacker: int, target: int) -> int:
    """What an attack gains if I let it through. Early shields are cheap: they are cards."""
    if target != THE_PLAYER:
        return gains.exchange(foe, me, attacker, target, codes.ATTACKING)
    breaks = creatures.shields_broken(creatures.traits_of(foe, me, attacker))
    breaks = min(breaks, me.shields.count)
    rest = threats.margin(foe, me, threats.ready_now(foe, me), size(threats.guards(me, foe)))
    if breaks == 0 or rest + breaks >= 0:
        return _THE_GAME
    return breaks * (
        _OWN_SHIELD + _PER_OWN_SHIELD_SHORT * max(0, _FEW_SHIELDS - me.shields.count + breaks)
    )


@kernel
def blocker(me: Seat, foe: Seat, attacker: int, target: int, able: int, bound: bool) -> int:
    """The block that gives the attacker least, if that is less than it would get; or NO_CARD."""
    if me.at_random:
        return lots.pick(me, able, not bound)
    least = 1 << 40
    while able:
        slot = lowest(able)
        able &= able - 1
        gain = gains.exchange(foe, me, attacker, slot, codes.ATTACKING)
        # Of blocks that come to the same, the one that keeps the stronger blocker for later.
        rank = gain * _TIE_BREAKS + min(gains.body(me, slot), _TIE_BREAKS - 1)
        least = min(least, rank << LOW_BITS | slot)
    worthwhile = (least >> LOW_BITS) // _TIE_BREAKS < _harm(me, foe, attacker, target)
    return least & LOW if bound or worthwhile else NO_CARD
