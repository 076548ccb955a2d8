"""Sets off triggered abilities, and the small deeds that do so: drawing and changing life."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, note
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg.rulebook import AbilityRow
from simulator.games.old_mtg.rules.amounts import amount_of, is_a, reaches, takes_in
from simulator.games.old_mtg.state import (
    DRAWS,
    GAINS,
    MOST_WAITING,
    NOWHERE,
    ON_BOARD,
    Aim,
    Play,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import When, Who


@kernel
def fire(table: Table, actor: Seat, when: When, subject: int, x: int) -> None:
    """Tell every permanent of an event. The subject is a slot, or the face of a spell cast."""
    if (actor.book.whens | table.whens_across) >> when & 1:
        _fire(table, actor, when, subject, x)


@kernel
def _fire(table: Table, actor: Seat, when: int, subject: int, x: int) -> None:
    for seat in range(table.players):
        me = table.seats[seat]
        if (me.book.whens if seat == actor.number else me.book.whens_across) >> when & 1 == 0:
            continue
        for slot in range(me.slots):
            row = me.board[slot].face
            if row == NO_CARD or me.book.faces[row].whens >> when & 1 == 0:
                continue
            face = me.book.faces[row]
            # Backwards, so that they come off the stack in the order that they are printed.
            for index in range(face.end_ability - 1, face.first_ability - 1, -1):
                ability = me.book.abilities[index]
                if ability.when == when and _is_set_off(me, slot, ability, actor, subject, x):
                    that = NOWHERE if when == When.SPELL_CAST else subject
                    _trigger(table, me, slot, index, actor.number, that, x)


@kernel
def _is_set_off(
    me: Seat, slot: int, ability: AbilityRow, actor: Seat, subject: int, x: int
) -> bool:
    if not takes_in(ability.side, me, actor):
        return False
    if ability.when == When.SPELL_CAST:
        if not is_a(actor.book, subject, ability.kind):
            return False
    elif ability.who != Who.NOBODY and not reaches(
        me, slot, ability.who, ability.kind, actor, subject
    ):
        return False
    return is_ready(me, ability, slot, x)


@kernel
def _trigger(
    table: Table, me: Seat, slot: int, row: int, that_seat: int, that: int, x: int
) -> None:
    me.board[slot].used |= me.book.abilities[row].bit
    me.board[slot].spent |= me.book.abilities[row].bit
    if table.waiting < MOST_WAITING:
        play = table.stack[table.waiting]
        open_play(play, me, row, ON_BOARD, NO_CARD, slot)
        play.that, play.that_seat, play.x = that, that_seat, x
        table.waiting += 1


@kernel
def open_play(play: Play, me: Seat, ability: int, zone: int, card: int, slot: int) -> None:
    play.seat, play.ability, play.zone, play.card, play.slot = me.number, ability, zone, card, slot
    play.that, play.that_seat, play.x, play.at_player = NOWHERE, me.number, 0, False
    play.aimed = False


@kernel
def copy_play(play: Play, copy: Play) -> None:
    copy.seat, copy.ability, copy.zone, copy.card = play.seat, play.ability, play.zone, play.card
    copy.slot, copy.that, copy.that_seat = play.slot, play.that, play.that_seat
    copy.x, copy.at_player, copy.aimed = play.x, play.at_player, play.aimed
    if play.aimed:
        set_aim(copy.helped, play.helped.effect, play.helped.seat, play.helped.slot)
        set_aim(copy.harmed, play.harmed.effect, play.harmed.seat, play.harmed.slot)


@kernel
def set_aim(aim: Aim, effect: int, seat: int, slot: int) -> None:
    aim.effect, aim.seat, aim.slot = effect, seat, slot


@kernel
def is_aimed_at(aim: Aim, seat: int, slot: int) -> bool:
    return aim.slot == slot and aim.seat == seat


@kernel
def last_opposing(table: Table, me: Seat) -> int:
    """The place on the stack of what this player would be answering, or -1."""
    for index in range(table.waiting - 1, -1, -1):
        play = table.stack[index]
        if table.seats[play.seat].team != me.team:
            return index if play.aimed else -1
    return -1


@kernel
def is_spell(table: Table, play: Play) -> bool:
    return table.seats[play.seat].book.abilities[play.ability].when <= When.FLASHBACK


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
        me.decked = True
        return
    zones.add(me.hand, card)
    comes_by(table, me, card)
    note(table.log, DRAWS, card, 0, me.number)
    fire(table, me, When.CARD_DRAWN, NOWHERE, 0)


@kernel
def comes_by(table: Table, me: Seat, card: int) -> None:
    """A card has left the library for the hand or the battlefield."""
    if me.number == 0:
        come_by(table.log, card)


@kernel
def gain_life(table: Table, me: Seat, life: int) -> None:
    if life > 0 and not me.is_horde:
        me.life += life
        note(table.log, GAINS, NO_CARD, life, me.number)
        fire(table, me, When.LIFE_GAINED, NOWHERE, life)
