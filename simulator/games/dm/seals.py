"""Seals: cards from the top of the deck that keep a forbidden card, or its victim, out of play."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import Log
from simulator.games.dm import board, codes, events, places
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.policy import aiming
from simulator.games.dm.state import Seat
from simulator.games.dm.triggers import trigger_own


@kernel
def seal(log: Log, me: Seat, slot: int, count: int) -> None:
    """A sealed creature is ignored. Any other card goes on working under its seals."""
    battle, piece = me.battle, me.battle.pieces[slot]
    count = min(count, me.deck.count)
    if count == 0:
        return
    for _ in range(count):
        zones.add(me.seals, zones.draw(me.deck))
    piece.seals += count
    battle.sealed |= 1 << slot
    if has(battle.creatures, slot):
        places.withdraw(me, 1 << slot | board.attached_to(me, 1 << slot) & battle.linked)
        battle.engaged &= ~(1 << slot)
    note(log, events.SEALED, piece.face, count, me.number)


@kernel
def unseal_for(log: Log, me: Seat, row: int) -> None:
    """A Command that enters takes a seal off one card of its civilization."""
    battle, options, slots = me.battle, 0, me.battle.sealed
    while slots:
        face = me.faces[battle.pieces[lowest(slots)].face]
        spent = me.unsealed and face.traits & codes.SLOW_TO_UNSEAL != 0
        options |= int(has(face.unsealed_by, row) and not spent) << lowest(slots)
        slots &= slots - 1
    if options == 0:
        return
    slot = aiming.card_to_unseal(me, options)
    piece = battle.pieces[slot]
    places.add(me.graveyard, zones.take(me.seals, me.seals.count - 1))
    piece.seals -= 1
    me.unsealed = True
    if piece.seals == 0:
        battle.sealed ^= 1 << slot
        battle.active |= board.attached_to(me, 1 << slot) & battle.linked
        places.show(me, slot, piece.face)
        trigger_own(me, codes.UNSEALED, piece.face, slot)
    note(log, events.UNSEALED, piece.face, piece.seals, me.number)
