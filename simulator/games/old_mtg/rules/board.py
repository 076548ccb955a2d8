"""Permanents coming and going."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat.keywords import INDESTRUCTIBLE
from simulator.games.mtg.combat.state import NOBODY
from simulator.games.old_mtg.policy.choices import can_spare_life
from simulator.games.old_mtg.rules.amounts import amount_of, is_creature
from simulator.games.old_mtg.rules.stack import fire, is_aimed_at
from simulator.games.old_mtg.state import (
    FINDS,
    LOSES,
    MILLS,
    NOWHERE,
    REGENERATED,
    Permanent,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import (
    CANT_REGENERATE,
    EXILED_IF_IT_DIES,
    MANY,
    REGENERATES,
    Place,
    When,
)


@kernel
def enter(table: Table, me: Seat, card: int, face_row: int, tapped: bool, x: int) -> int:
    """Put a card, or a token for NO_CARD, onto the battlefield. Gives its slot."""
    face = me.book.faces[face_row]
    # These look at the game as it is before the permanent is there.
    tapped = tapped or amount_of(me, face.untapped_if, NOWHERE, x) == 0
    counters = amount_of(me, face.counters, NOWHERE, x)
    charges = amount_of(me, face.charges, NOWHERE, x)
    if face.life_to_untap and not tapped:
        tapped = not can_spare_life(me, face.life_to_untap)
        me.life -= 0 if tapped else face.life_to_untap

    slot = 0
    while slot < me.slots and me.board[slot].face != NO_CARD:
        slot += 1
    me.slots = max(me.slots, slot + 1)
    me.tokens += card == NO_CARD
    table.serials += 1
    it = me.board[slot]
    it.face, it.card, it.serial, it.charges = face_row, card, table.serials, charges
    it.host, it.host_seat, it.jailed = NOWHERE, me.number, NO_CARD
    it.tapped, it.sick, it.frozen, it.deathtouched = tapped, True, False, False
    it.counters = it.spent = it.damage = it.out_of_reach = it.ground_power = 0
    it.power, it.toughness, it.keywords = face.power, face.toughness, face.keywords
    leave_combat(it)
    wear_off(it)
    add_counters(me, it, counters)
    fire(table, me, When.ENTERS, slot, x)
    return slot


@kernel
def leave_combat(it: Permanent) -> None:
    it.attacking = it.blocking = it.blocked = False
    it.fighter = NOBODY


@kernel
def wear_off(it: Permanent) -> None:
    it.used = it.shield = it.extra_power = it.extra_toughness = it.extra_keywords = 0


@kernel
def add_counters(me: Seat, it: Permanent, counters: int) -> None:
    if counters > 0:
        extra = me.more_counters if is_creature(me, it) else 0
        it.counters = min(it.counters + counters + extra, MANY)


@kernel
def put_away(me: Seat, card: int, place: int) -> None:
    """Send a card off the battlefield or the stack. A commander goes back to the command zone."""
    if place == Place.HAND:
        zones.add(me.hand, card)
    elif place == Place.ADVENTURE or me.book.faces[card].commander:
        zones.add(me.aside, card)
    elif place == Place.BOTTOM:
        zones.put_on_bottom(me.deck, card)
    elif place == Place.TOP:
        zones.put_on_top(me.deck, card)
    elif place == Place.EXILE or me.book.faces[card].is_token:
        zones.add(me.exile, card)
    else:
        zones.add(me.graveyard, card)


@kernel
def mill(table: Table, me: Seat, cards: int) -> None:
    milled = min(cards, me.deck.count)
    for _ in range(milled):
        put_away(me, zones.draw(me.deck), Place.GRAVEYARD.value)
    if milled > 0:
        note(table.log, MILLS, NO_CARD, milled, me.number)


@kernel
def destroy(table: Table, me: Seat, slot: int) -> None:
    it = me.board[slot]
    if it.keywords & INDESTRUCTIBLE:
        return
    if it.keywords & (REGENERATES | CANT_REGENERATE) != REGENERATES:
        leave(table, me, slot, Place.GRAVEYARD.value)
        return
    it.extra_keywords &= ~REGENERATES
    it.keywords &= ~REGENERATES
    it.tapped, it.damage, it.deathtouched = True, 0, False
    leave_combat(it)
    note(table.log, REGENERATED, it.face, 0, me.number)


@kernel
def leave(table: Table, me: Seat, slot: int, place: int) -> None:
    it = me.board[slot]
    if place == Place.GRAVEYARD and it.keywords & EXILED_IF_IT_DIES:
        place = Place.EXILE.value
    if place == Place.GRAVEYARD:
        fire(table, me, When.DIES, slot, 0)
    fire(table, me, When.LEAVES, slot, 0)
    if it.card == NO_CARD:
        me.tokens -= 1
    else:  # a Horde's token is a card, and ceases to exist like any other
        put_away(me, it.card, Place.EXILE.value if me.book.faces[it.card].is_token else place)
    face, it.face, it.gone_to = it.face, NO_CARD, place
    note(table.log, LOSES, face, place, me.number)
    _forget(table, me, slot)
    if it.jailed != NO_CARD:
        _release(table, table.seats[it.jailed_seat], it.jailed)


@kernel
def _forget(table: Table, me: Seat, slot: int) -> None:
    """The slot will be used again, so nothing may go on pointing at it."""
    for seat in range(table.players):
        for other in range(table.seats[seat].slots):
            it = table.seats[seat].board[other]
            if it.host == slot and it.host_seat == me.number:
                it.host = NOWHERE
    for index in range(table.waiting + 1):
        play = table.stack[index] if index < table.waiting else table.resolving
        if play.slot == slot and play.seat == me.number:
            play.slot = NOWHERE
        if play.that == slot and play.that_seat == me.number:
            play.that = NOWHERE
        if play.aimed and is_aimed_at(play.helped, me.number, slot):
            play.helped.slot = NOWHERE
        if play.aimed and is_aimed_at(play.harmed, me.number, slot):
            play.harmed.slot = NOWHERE


@kernel
def _release(table: Table, owner: Seat, card: int) -> None:
    place = zones.place_of(owner.exile, card)
    if place >= 0:
        enter(table, owner, zones.take(owner.exile, place), card, False, 0)
        note(table.log, FINDS, card, Place.BATTLEFIELD.value, owner.number)


@kernel
def has_namesake(me: Seat, face: int, but: int) -> bool:
    name = me.book.faces[face].name
    for slot in range(me.slots):
        other = me.board[slot].face
        if slot != but and other != NO_CARD and me.book.faces[other].name == name:
            return True
    return False
