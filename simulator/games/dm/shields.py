"""Shields leaving their zone: broken or taken, with their castles and their triggers."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, note
from simulator.engine.state import Log
from simulator.games.dm import battle_zone, codes, events, paying, places
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.policy import aiming
from simulator.games.dm.state import NOBODY, Seat
from simulator.games.dm.triggers import trigger_own


@kernel
def take(log: Log, me: Seat, foe: Seat, place: int) -> int:
    """Remove one of my shields, and the castles that fortify it."""
    castles = me.battle.castles
    while castles:
        slot = lowest(castles)
        castles &= castles - 1
        piece = me.battle.pieces[slot]
        if piece.shield == place:
            battle_zone.leave(log, me, foe, slot, codes.GRAVEYARD)
        piece.shield -= piece.shield > place
    shields = me.shields
    card = shields.cards[place]
    shields.count -= 1
    for later in range(place, shields.count):
        shields.cards[later] = shields.cards[later + 1]
    return card


@kernel
def _offer(log: Log, me: Seat, card: int) -> None:
    """What a card may do on reaching the hand from a broken shield."""
    rows = paying.with_halves(me, 1 << card)
    if rows & me.index.triggers and me.offers < len(me.offered):
        me.offered[me.offers] = card
        me.offers += 1
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        if has(me.faces[row].moments, codes.STRIKES):
            note(log, events.STRIKES, row, 0, me.number)
            trigger_own(me, codes.STRIKES, row, NOBODY)
    if me.number == 0:
        come_by(log, card)


@kernel
def _give_up(log: Log, me: Seat, foe: Seat, count: int, zone: int) -> None:
    for _ in range(count):
        card = take(log, foe, me, aiming.shield_to_take(me, foe, True))
        places.put_away(foe, card, zone)
        note(log, events.MOVES, card, codes.SHIELDS << events.ZONE_BITS | zone, foe.number)
        if zone == codes.HAND:
            _offer(log, foe, card)


@kernel
def break_some(log: Log, me: Seat, foe: Seat, row: int, most: int, zone: int) -> None:
    """All of them reach `zone` before any trigger among them is used."""
    broken = min(most, foe.shields.count)
    if foe.passive:
        foe.shields.count -= broken
        note(log, events.BREAKS, row, broken, me.number)
    else:
        note(log, events.BREAKS, row, broken, me.number)
        _give_up(log, me, foe, broken, zone)
