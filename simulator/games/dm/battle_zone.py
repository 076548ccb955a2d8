"""The rules of entering and leaving the battle zone, and the abilities that they set off."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import Log
from simulator.games.dm import board, codes, places, policy
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.state import MOST_ACTIONS, NOBODY, Seat


@kernel
def _queue(me: Seat, ability: int, source: int, subject: int) -> None:
    if me.triggered < MOST_ACTIONS:
        waiting = me.waiting[me.triggered]
        waiting.ability = ability
        waiting.source = source
        waiting.subject = subject
        me.triggered += 1


@kernel
def trigger_own(me: Seat, when: int, row: int, slot: int) -> None:
    face = me.faces[row]
    if has(face.moments, when):
        for index in range(face.first_ability, face.end_ability):
            if me.abilities[index].when == when:
                _queue(me, index, slot, slot)


@kernel
def _tell_watchers(me: Seat, when: int, row: int, subject: int) -> None:
    sources = me.battle.active
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        face = me.faces[me.battle.pieces[source].face]
        for index in range(face.first_ability, face.end_ability):
            ability = me.abilities[index]
            if ability.when == when and board.watches(me, ability, source, subject, row):
                _queue(me, index, source, subject)


@kernel
def announce(me: Seat, when: int, row: int, subject: int) -> None:
    """Set off the abilities in play that wait for this moment, of this face in this slot."""
    if has(me.battle.moments, when):
        _tell_watchers(me, when, row, subject)


@kernel
def leave(log: Log, me: Seat, slot: int, zone: int) -> None:
    """Move a piece out with its whole stack. To the graveyard, a creature is destroyed."""
    battle = me.battle
    row = battle.pieces[slot].face
    if zone == codes.GRAVEYARD and has(battle.creatures, slot):
        zone = me.faces[row].refuge
        if zone == codes.GRAVEYARD:
            trigger_own(me, codes.DESTROYED, row, NOBODY)
            announce(me, codes.DIES, row, slot)
    moving = board.attached_to(me, 1 << slot) | (1 << slot)
    leaving = 0
    while moving:
        each = lowest(moving)
        moving &= moving - 1
        battle.pieces[each].host = NOBODY
        if each == slot or not has(battle.gear, each):
            face = me.faces[battle.pieces[each].face]
            home = codes.HYPERSPATIAL if face.traits & codes.HYPERSPATIAL_CARD else zone
            places.put_away(me, face.card, home)
            note(log, codes.MOVES, battle.pieces[each].face, codes.BATTLE << codes.ZONE_BITS | home)
            leaving |= 1 << each
    places.vacate(me, leaving)


@kernel
def _evolve(log: Log, me: Seat, base: int, slot: int) -> None:
    """The base and all that is attached to it now belong to the creature in `slot`."""
    battle = me.battle
    note(log, codes.EVOLVES, battle.pieces[slot].face, battle.pieces[base].face)
    stack = board.attached_to(me, 1 << base) | (1 << base)
    while stack:
        battle.pieces[lowest(stack)].host = slot
        stack &= stack - 1
    battle.tapped |= ((battle.tapped >> base) & 1) << slot
    places.vacate(me, 1 << base)
    battle.slots |= 1 << base
    battle.beneath |= 1 << base


@kernel
def _close_d2_field(log: Log, seat: Seat) -> None:
    slots = seat.battle.slots & ~seat.battle.creatures
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        if seat.faces[seat.battle.pieces[slot].face].kind == codes.D2_FIELD:
            leave(log, seat, slot, codes.GRAVEYARD)


@kernel
def enter(log: Log, me: Seat, foe: Seat, row: int, bearer: int) -> None:
    """Put a face into a battle zone that has room for it. A weapon equips `bearer`."""
    battle, face = me.battle, me.faces[row]
    if face.kind == codes.D2_FIELD:
        _close_d2_field(log, me)
        _close_d2_field(log, foe)
    base = policy.base_for(me, foe, row) if face.bases else NOBODY
    slot = lowest(~battle.slots)
    places.occupy(me, slot, row)
    if base == NOBODY:
        battle.fresh |= int(face.traits & codes.SPEED_ATTACKER == 0) << slot
    else:
        _evolve(log, me, base, slot)
    battle.tapped |= int(face.traits & codes.ENTERS_TAPPED != 0) << slot
    if face.kind == codes.WEAPON:
        battle.pieces[slot].host = bearer
    trigger_own(me, codes.PLAYED, row, slot)
    if face.kind == codes.CREATURE:
        announce(me, codes.ENTERS, row, slot)


@kernel
def flip(log: Log, me: Seat, slot: int) -> None:
    """Awaken or dragsolve: the same card shows its next face, and a weapon leaves its bearer."""
    battle, bit = me.battle, 1 << slot
    row = me.faces[battle.pieces[slot].face].flips_to
    tapped, fresh = battle.tapped & bit, battle.fresh & bit
    places.vacate(me, bit)
    places.occupy(me, slot, row)
    battle.tapped |= tapped
    if me.faces[row].traits & (codes.PSYCHIC | codes.SPEED_ATTACKER) == 0:
        battle.fresh |= fresh
    note(log, codes.FLIPS, row, 0)


@kernel
def take_shield(log: Log, seat: Seat) -> int:
    """Remove the oldest shield. Castles fortify the one that is left to the last."""
    shields = seat.shields
    first = 1 if seat.battle.castles and shields.count > 1 else 0
    card = shields.cards[first]
    shields.count -= 1
    for place in range(first, shields.count):
        shields.cards[place] = shields.cards[place + 1]
    while seat.battle.castles and shields.count == 0:
        leave(log, seat, lowest(seat.battle.castles), codes.GRAVEYARD)
    return card


@kernel
def break_shields(log: Log, foe: Seat, row: int, most: int) -> None:
    broken = min(most, foe.shields.count)
    note(log, codes.BREAKS, row, broken)
    if foe.passive:
        foe.shields.count -= broken
        return
    for _ in range(broken):
        places.add_to_hand(foe, take_shield(log, foe))
