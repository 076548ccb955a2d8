"""Working through all that waits: abilities, the spell in hand, and shield triggers."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD, Log
from simulator.games.dm import battle_zone, codes, creatures, effects, events, paying, places
from simulator.games.dm.bits import lowest
from simulator.games.dm.policy import playing
from simulator.games.dm.state import NOBODY, Seat
from simulator.games.dm.triggers import announce, trigger_own


@kernel
def put_into_play(log: Log, me: Seat, foe: Seat, row: int, what: int, paid: int) -> None:
    """Play a face that has left the hand and is paid for. What it does is left waiting."""
    if me.faces[row].kind == codes.SPELL:
        me.casting = 1 << row
        note(log, what, row, paid, me.number)
        trigger_own(me, codes.PLAYED, row, NOBODY)
        announce(me, foe, codes.CASTS, row, NOBODY)
    else:
        slot = battle_zone.arrive(me, row)
        note(log, what, row, paid, me.number)
        battle_zone.settle(log, me, foe, slot, NOBODY)


@kernel
def _finish_spell(log: Log, me: Seat) -> None:
    row = lowest(me.casting)
    face = me.faces[row]
    me.casting = 0
    if face.traits & codes.CHARGER:
        places.add_mana(me, face.card, False)
        note(log, events.MOVES, row, codes.HAND << events.ZONE_BITS | codes.MANA, me.number)
    else:
        places.add(me.graveyard, face.card)


@kernel
def _offer_trigger(log: Log, me: Seat, foe: Seat) -> None:
    me.offers -= 1
    cards = me.hand.cards & (1 << me.offered[me.offers])
    usable, rows = 0, paying.with_halves(me, cards) & me.index.triggers
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        allowed = paying.price_of(me, foe, row) != paying.FORBIDDEN
        usable |= int(allowed and paying.has_its_place(me, row)) << row
    row = playing.trigger_to_use(me, foe, usable)
    if row != NO_CARD:
        me.triggers_used += 1
        places.remove(me.hand, me.faces[row].card)
        put_into_play(log, me, foe, row, events.TRIGGERS, 0)


@kernel
def _bury_the_withered(log: Log, me: Seat, foe: Seat) -> None:
    """A creature whose power has been taken down to nothing is destroyed."""
    slots = me.battle.creatures
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        power = creatures.power_now(me, foe, slot)
        if power <= 0 and power < me.faces[me.battle.pieces[slot].face].power:
            battle_zone.leave(log, me, foe, slot, codes.GRAVEYARD)


@kernel
def _is_busy(me: Seat) -> bool:
    return (me.triggered - me.resolved) | me.casting | me.offers != 0


@kernel
def _resolve_all(log: Log, me: Seat, foe: Seat) -> None:
    """Shield triggers go first, and then the turn's player. Each seat finishes what it began."""
    if foe.offers:
        me, foe = foe, me
    while not (me.lost or foe.lost):
        if me.index.withers:
            _bury_the_withered(log, me, foe)
            _bury_the_withered(log, foe, me)
        if not _is_busy(me):
            if not _is_busy(foe):
                return
            me, foe = foe, me
        if me.resolved < me.triggered:
            me.resolved += 1
            effects.carry_out(log, me, foe, me.waiting[me.resolved - 1])
        elif me.casting:
            _finish_spell(log, me)
        else:
            _offer_trigger(log, me, foe)


@kernel
def resolve(log: Log, me: Seat, foe: Seat) -> None:
    if _is_busy(me) | _is_busy(foe) | me.index.withers:
        _resolve_all(log, me, foe)
