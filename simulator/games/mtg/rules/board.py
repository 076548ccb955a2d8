"""Permanents coming and going, and what static abilities make of them."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import MOST_CARDS, NO_CARD
from simulator.games.mtg.policy.choices import can_spare_life
from simulator.games.mtg.rulebook import EffectRow
from simulator.games.mtg.rules.amounts import amount_of, is_creature, reaches
from simulator.games.mtg.rules.stack import fire
from simulator.games.mtg.state import (
    HAND_SIZE,
    LOSES,
    MOST_DISCOUNTS,
    NOWHERE,
    Permanent,
    Seat,
    Table,
)
from simulator.games.mtg.vocabulary import MANY, Op, Place, When, Who


@kernel
def enter(me: Seat, card: int, face_row: int, tapped: bool, x: int) -> int:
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
    it = me.board[slot]
    it.face, it.card, it.host = face_row, card, NOWHERE
    it.tapped, it.sick, it.attacking = tapped, True, False
    it.counters = it.used = it.spent = it.extra_power = it.extra_toughness = it.extra_keywords = 0
    it.charges = charges
    it.power, it.toughness, it.keywords = face.power, face.toughness, face.keywords
    add_counters(me, it, counters)
    fire(me, When.ENTERS, slot, x)
    return slot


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
    else:
        zones.add(me.exile if place == Place.EXILE else me.graveyard, card)


@kernel
def leave(table: Table, me: Seat, slot: int, place: int) -> None:
    it = me.board[slot]
    note(table.log, LOSES, it.face, place)
    if place == Place.GRAVEYARD:
        fire(me, When.DIES, slot, 0)
    fire(me, When.LEAVES, slot, 0)
    if it.card == NO_CARD:
        me.tokens -= 1
    else:
        put_away(me, it.card, place)
    it.face = NO_CARD
    # The slot will be used again, so nothing may go on pointing at it.
    for other in range(me.slots):
        if me.board[other].host == slot:
            me.board[other].host = NOWHERE
    for index in range(me.waiting + 1):
        play = me.stack[index] if index < me.waiting else me.resolving
        play.slot = NOWHERE if play.slot == slot else play.slot
        play.that = NOWHERE if play.that == slot else play.that


@kernel
def refresh(table: Table, me: Seat) -> None:
    """Apply static abilities, and bury what the rules do not let stay."""
    while True:
        _apply_statics(me)
        doomed = _doomed(me)
        if doomed == NOWHERE:
            return
        leave(table, me, doomed, Place.GRAVEYARD.value)


@kernel
def _doomed(me: Seat) -> int:
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face == NO_CARD:
            continue
        face = me.book.faces[it.face]
        if (face.is_creature and it.toughness <= 0) or (face.is_planeswalker and it.charges <= 0):
            return slot
        # An Aura attaches by a trigger, which may still be waiting.
        if face.needs_host and it.host == NOWHERE and me.waiting == 0:
            return slot
        if face.is_legendary and it.sick and has_namesake(me, it.face, slot):
            return slot
    return NOWHERE


@kernel
def has_namesake(me: Seat, face: int, but: int) -> bool:
    for slot in range(me.slots):
        other = me.board[slot].face
        if (
            slot != but
            and other != NO_CARD
            and me.book.faces[other].name == me.book.faces[face].name
        ):
            return True
    return False


@kernel
def _apply_statics(me: Seat) -> None:
    me.land_plays, me.hand_limit, me.more_counters, me.discounts = 1, HAND_SIZE, 0, 0
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face != NO_CARD:
            face = me.book.faces[it.face]
            it.power = face.power + it.counters + it.extra_power
            it.toughness = face.toughness + it.counters + it.extra_toughness
            it.keywords = face.keywords | it.extra_keywords
    for slot in range(me.slots):
        row = me.board[slot].face
        if row == NO_CARD or me.book.faces[row].whens >> When.STATIC.value & 1 == 0:
            continue
        for index in range(me.book.faces[row].first_ability, me.book.faces[row].end_ability):
            ability = me.book.abilities[index]
            if ability.when == When.STATIC:
                for effect in range(ability.first_effect, ability.end_effect):
                    _apply_static(me, me.book.effects[effect], slot)


@kernel
def _apply_static(me: Seat, effect: EffectRow, source: int) -> None:
    if amount_of(me, effect.condition, source, 0) == 0:
        return
    amount = amount_of(me, effect.amount, source, 0)
    if effect.op == Op.PUMP:
        toughness = amount_of(me, effect.second, source, 0)
        alone = effect.who == Who.SELF
        for slot in range(source if alone else 0, source + 1 if alone else me.slots):
            if reaches(me, effect.who, effect.kind, slot, source):
                it = me.board[slot]
                it.power += amount
                it.toughness += toughness
                it.keywords |= effect.bits
    elif effect.op == Op.EXTRA_LAND:
        me.land_plays += amount
    elif effect.op == Op.NO_HAND_LIMIT:
        me.hand_limit = MOST_CARDS
    elif effect.op == Op.MORE_COUNTERS:
        me.more_counters += amount
    elif me.discounts < MOST_DISCOUNTS:
        me.discount_kinds[me.discounts], me.discount_mana[me.discounts] = effect.kind, amount
        me.discounts += 1
