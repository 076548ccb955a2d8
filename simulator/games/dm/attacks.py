"""The attack step: declaring, blocking, and what an attack that gets through does."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD, Log
from simulator.games.dm import battles, codes, creatures, events, matchups, shields
from simulator.games.dm.bits import lowest
from simulator.games.dm.policy import fighting, racing
from simulator.games.dm.resolving import resolve
from simulator.games.dm.state import LOW, LOW_BITS, MOST_ACTIONS, TAP_INSTEAD, THE_PLAYER, Seat
from simulator.games.dm.triggers import announce, trigger_own


@kernel
def _goes_on(log: Log, me: Seat, foe: Seat) -> bool:
    """Resolve what waits. An attack ends if the attacker or its target has left by then."""
    resolve(log, me, foe)
    return me.battle.engaged != 0 and foe.battle.engaged != 0 and not (me.lost or foe.lost)


@kernel
def _tell_of(me: Seat, foe: Seat, when: int) -> None:
    """Announce a moment of the creature that this seat has in the attack."""
    slot = lowest(me.battle.engaged)
    announce(me, foe, when, me.battle.pieces[slot].face, slot)


@kernel
def _offer_block(log: Log, me: Seat, foe: Seat) -> None:
    slot, target = lowest(me.battle.engaged), lowest(foe.battle.engaged)
    able = matchups.blockers_of(me, foe, slot, target)
    if able == 0:
        return
    bound = matchups.having(foe, me, able, codes.MUST_BLOCK)
    blocker = fighting.blocker(foe, me, slot, target, bound if bound else able, bound != 0)
    if blocker != NO_CARD:
        foe.battle.tapped |= 1 << blocker
        foe.battle.engaged = 1 << blocker
        note(log, events.BLOCKS, foe.battle.pieces[blocker].face, 0, foe.number)
        _tell_of(foe, me, codes.BLOCKS)
        _tell_of(me, foe, codes.BLOCKED)


@kernel
def _strike(log: Log, me: Seat, foe: Seat) -> None:
    """Breaking the last shield does not win: only an attack that finds none does."""
    slot = lowest(me.battle.engaged)
    row = me.battle.pieces[slot].face
    if foe.shields.count == 0:
        foe.lost = True
        note(log, events.WINS, row, 0, me.number)
        return
    traits = creatures.traits_of(me, foe, slot)
    zone = codes.GRAVEYARD if traits & codes.BURNS_SHIELDS else codes.HAND
    shields.break_some(log, me, foe, row, creatures.shields_broken(traits), zone)


@kernel
def _meet_resistance(log: Log, me: Seat, foe: Seat) -> bool:
    """Play out all that can come between an attack and the player; say whether it got through."""
    _tell_of(me, foe, codes.ATTACKS)
    if not me.at_player:
        _tell_of(foe, me, codes.ATTACKED)
    if not _goes_on(log, me, foe):
        return False
    _offer_block(log, me, foe)
    if foe.battle.engaged == 1 << THE_PLAYER:
        _tell_of(me, foe, codes.UNBLOCKED)
    if not _goes_on(log, me, foe):
        return False
    target = lowest(foe.battle.engaged)
    if target != THE_PLAYER:
        battles.fight(log, me, foe, lowest(me.battle.engaged), target, codes.ATTACKING)
    return target == THE_PLAYER


@kernel
def _finish(log: Log, me: Seat, foe: Seat) -> None:
    resolve(log, me, foe)
    if me.battle.engaged:
        _tell_of(me, foe, codes.AFTER_ATTACK)
        resolve(log, me, foe)


@kernel
def attack_with(log: Log, me: Seat, foe: Seat, slot: int, target: int) -> None:
    """One whole attack, on one of `matchups.targets_of` the creature."""
    battle, row = me.battle, me.battle.pieces[slot].face
    battle.tapped |= 1 << slot
    battle.engaged, foe.battle.engaged = 1 << slot, 1 << target
    me.attacks += 1
    me.at_player = target == THE_PLAYER
    if me.at_player:
        note(log, events.ATTACKS_PLAYER, row, 0, me.number)
    else:
        note(log, events.ATTACKS_CREATURE, row, foe.battle.pieces[target].face, me.number)
    # Most attacks set nothing off and meet nobody.
    eventful = (battle.moments | foe.battle.moments) >> codes.ATTACKS | foe.battle.creatures
    if not eventful or _meet_resistance(log, me, foe):
        _strike(log, me, foe)
    if eventful or not foe.passive:
        _finish(log, me, foe)
    battle.engaged = foe.battle.engaged = 0


@kernel
def _use_tap_ability(log: Log, me: Seat, foe: Seat, slot: int) -> None:
    row = me.battle.pieces[slot].face
    me.battle.tapped |= 1 << slot
    note(log, events.USES_ABILITY, row, 0, me.number)
    trigger_own(me, codes.TAP_ABILITY, row, slot)
    resolve(log, me, foe)


@kernel
def attack(log: Log, me: Seat, foe: Seat) -> None:
    """Creatures attack, or use their tap abilities, one after another."""
    race = foe.passive and not me.at_random
    for _ in range(MOST_ACTIONS):
        if me.lost or foe.lost or me.battle.creatures & ~me.battle.tapped == 0:
            return
        move = racing.next_attack(me, foe) if race else fighting.next_attack(me, foe)
        if move == NO_CARD:
            return
        if move & LOW == TAP_INSTEAD:
            _use_tap_ability(log, me, foe, move >> LOW_BITS)
        else:
            attack_with(log, me, foe, move >> LOW_BITS, move & LOW)
