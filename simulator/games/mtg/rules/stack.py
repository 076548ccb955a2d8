"""Sets off triggered abilities, and the small deeds that do so: drawing and changing life."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, note
from simulator.engine.state import NO_CARD
from simulator.games.mtg.rulebook import AbilityRow
from simulator.games.mtg.rules.amounts import amount_of, is_a, reaches
from simulator.games.mtg.state import DRAWS, MOST_WAITING, NOWHERE, ON_BOARD, Seat, Table
from simulator.games.mtg.vocabulary import When, Who


@kernel
def fire(me: Seat, when: When, subject: int, x: int) -> None:
    """Tell every permanent of an event. The subject is a slot, or the face of a spell cast."""
    if me.book.whens >> when.value & 1:
        _fire(me, when.value, subject, x)


@kernel
def _fire(me: Seat, when: int, subject: int, x: int) -> None:
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face == NO_CARD or me.book.faces[it.face].whens >> when & 1 == 0:
            continue
        face = me.book.faces[it.face]
        # Backwards, so that they come off the stack in the order that they are printed.
        for row in range(face.end_ability - 1, face.first_ability - 1, -1):
            ability = me.book.abilities[row]
            if ability.when != when or not _is_set_off(me, ability, slot, subject, x):
                continue
            it.used |= ability.bit
            it.spent |= ability.bit
            if me.waiting < MOST_WAITING:
                play = me.stack[me.waiting]
                play.ability, play.zone, play.card, play.slot = row, ON_BOARD, NO_CARD, slot
                play.that, play.x = (NOWHERE if when == When.SPELL_CAST else subject), x
                me.waiting += 1


@kernel
def _is_set_off(me: Seat, ability: AbilityRow, slot: int, subject: int, x: int) -> bool:
    if ability.when == When.SPELL_CAST:
        if not is_a(me.book, subject, ability.kind):
            return False
    elif ability.who != Who.NOBODY and not reaches(me, ability.who, ability.kind, subject, slot):
        return False
    return is_ready(me, ability, slot, x)


@kernel
def is_ready(me: Seat, ability: AbilityRow, slot: int, x: int) -> bool:
    """Whether its condition holds, and it has not been used as often as it may be."""
    if ability.once_a_turn and me.board[slot].used & ability.bit:
        return False
    if ability.once_only and me.board[slot].spent & ability.bit:
        return False
    return amount_of(me, ability.condition, slot, x) != 0


@kernel
def draw(table: Table, me: Seat) -> None:
    card = zones.draw(me.deck)
    if card == NO_CARD:
        me.lost = True
        return
    zones.add(me.hand, card)
    comes_by(table, me, card)
    note(table.log, DRAWS, card, 0)
    fire(me, When.CARD_DRAWN, NOWHERE, 0)


@kernel
def comes_by(table: Table, me: Seat, card: int) -> None:
    """A card has left the library for the hand or the battlefield."""
    if me.number == 0:
        come_by(table.log, card)


@kernel
def gain_life(me: Seat, life: int) -> None:
    if life > 0:
        me.life += life
        fire(me, When.LIFE_GAINED, NOWHERE, life)
