"""The rules of entering and leaving the battle zone."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import Log
from simulator.games.dm import board, codes, creatures, events, gods, places, seals
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.policy import aiming
from simulator.games.dm.state import NOBODY, Seat
from simulator.games.dm.triggers import announce, trigger_own


@kernel
def _refuge(traits: int) -> int:
    if traits & codes.SAVED_TO_HAND:
        return codes.HAND
    if traits & codes.SAVED_TO_SHIELDS:
        return codes.SHIELDS
    return codes.MANA if traits & codes.SAVED_TO_MANA else codes.GRAVEYARD


@kernel
def leave(log: Log, me: Seat, foe: Seat, slot: int, zone: int) -> None:
    """Move a piece out with its whole stack. To the graveyard, a creature is destroyed."""
    battle = me.battle
    if has(battle.creatures, slot):
        if zone == codes.GRAVEYARD:
            zone = _refuge(creatures.traits_of(me, foe, slot))
        if battle.linked:
            slot = gods.part_to_lose(me, slot)
        if zone == codes.GRAVEYARD:
            trigger_own(me, codes.DESTROYED, battle.pieces[slot].face, NOBODY)
            announce(me, foe, codes.DIES, battle.pieces[slot].face, slot)
    moving, each = board.attached_to(me, 1 << slot) | (1 << slot), slot
    while moving:
        moving ^= 1 << each
        battle.pieces[each].host = NOBODY
        if each == slot or not has(battle.gear, each):
            _put_out(log, me, each, zone)
        each = lowest(moving) if moving else NOBODY


@kernel
def _put_out(log: Log, me: Seat, slot: int, zone: int) -> None:
    piece = me.battle.pieces[slot]
    face = me.faces[piece.face]
    home = codes.HYPERSPATIAL if face.traits & codes.HYPERSPATIAL_CARD else zone
    places.vacate(me, 1 << slot)
    places.put_away(me, face.card, home)
    note(log, events.MOVES, piece.face, codes.BATTLE << events.ZONE_BITS | home, me.number)
    if face.traits & codes.VITAL:
        me.lost = True
        note(log, events.FALLS, piece.face, 0, me.number)


@kernel
def _take_over(me: Seat, old: int, slot: int) -> None:
    """The creature in `old`, and all that is attached to it, now belong to the one in `slot`."""
    battle = me.battle
    stack = board.attached_to(me, 1 << old) | (1 << old)
    while stack:
        battle.pieces[lowest(stack)].host = slot
        stack &= stack - 1
    battle.tapped |= ((battle.tapped >> old) & 1) << slot
    battle.engaged |= ((battle.engaged >> old) & 1) << slot
    places.vacate(me, 1 << old)
    battle.slots |= 1 << old


@kernel
def _evolve(log: Log, me: Seat, base: int, slot: int) -> None:
    battle = me.battle
    covered = 1 << base
    if battle.linked:
        covered |= board.attached_to(me, covered) & battle.linked
    _take_over(me, base, slot)
    battle.beneath |= covered
    battle.linked &= ~covered
    battle.active &= ~covered
    note(log, events.EVOLVES, battle.pieces[slot].face, battle.pieces[base].face, me.number)


@kernel
def _link(log: Log, me: Seat, foe: Seat, partner: int, slot: int) -> None:
    battle, row = me.battle, me.battle.pieces[slot].face
    _take_over(me, partner, slot)
    battle.linked |= 1 << partner
    battle.active |= 1 << partner
    note(log, events.LINKS, row, battle.pieces[partner].face, me.number)
    announce(me, foe, codes.LINKS, row, slot)


@kernel
def _close_d2_field(log: Log, me: Seat, foe: Seat, keeping: int) -> None:
    slots = me.battle.slots & ~(me.battle.creatures | 1 << keeping)
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        if me.faces[me.battle.pieces[slot].face].kind == codes.D2_FIELD:
            leave(log, me, foe, slot, codes.GRAVEYARD)


@kernel
def _settle_other(log: Log, me: Seat, foe: Seat, slot: int, bearer: int) -> None:
    piece = me.battle.pieces[slot]
    kind = me.faces[piece.face].kind
    if kind == codes.WEAPON:
        piece.host = bearer
    elif kind == codes.CASTLE:
        piece.shield = aiming.shield_to_fortify(me, slot)
    elif kind == codes.D2_FIELD:
        _close_d2_field(log, me, foe, slot)
        _close_d2_field(log, foe, me, NOBODY)


@kernel
def _settle_on_another(log: Log, me: Seat, foe: Seat, slot: int) -> None:
    """Evolve or link, if the creature does. Either one ends summoning sickness."""
    row, others = me.battle.pieces[slot].face, ~(1 << slot)
    base = aiming.base_for(me, foe, row, board.creatures_among(me, me.faces[row].bases) & others)
    if base != NOBODY:
        _evolve(log, me, base, slot)
        me.battle.fresh &= others
    elif me.faces[row].links:
        partner = aiming.god_to_link(me, gods.partners_of(me, row) & others)
        if partner != NOBODY:
            _link(log, me, foe, partner, slot)
            me.battle.fresh &= others


@kernel
def arrive(me: Seat, row: int) -> int:
    """Put a face into a battle zone that has room, and say where. It has yet to `settle`."""
    battle, traits = me.battle, me.faces[row].traits
    slot = lowest(~battle.slots)
    places.occupy(me, slot, row)
    battle.fresh |= int(traits & codes.SPEED_ATTACKER == 0) << slot
    battle.tapped |= int(traits & codes.ENTERS_TAPPED != 0) << slot
    return slot


@kernel
def settle(log: Log, me: Seat, foe: Seat, slot: int, bearer: int) -> None:
    """All that comes of a card's arrival. A weapon equips `bearer`."""
    row = me.battle.pieces[slot].face
    face = me.faces[row]
    trigger_own(me, codes.PLAYED, row, slot)
    if face.kind != codes.CREATURE:
        _settle_other(log, me, foe, slot, bearer)
        return
    if face.bases | face.links:
        _settle_on_another(log, me, foe, slot)
    if me.battle.sealed:
        seals.unseal_for(log, me, row)
    announce(me, foe, codes.ENTERS, row, slot)


@kernel
def flip(log: Log, me: Seat, slot: int) -> None:
    """Awaken, dragsolve or liberate: the card shows its next face. A weapon leaves its bearer."""
    battle, piece = me.battle, me.battle.pieces[slot]
    before = me.faces[piece.face]
    places.withdraw(me, 1 << slot)
    places.show(me, slot, before.flips_to)
    piece.host = NOBODY
    hasty = me.faces[piece.face].traits & (codes.PSYCHIC | codes.SPEED_ATTACKER)
    if hasty or before.kind == codes.IMPULSE:
        battle.fresh &= ~(1 << slot)
    note(log, events.FLIPS, piece.face, 0, me.number)
    trigger_own(me, codes.FLIPPED, piece.face, slot)
