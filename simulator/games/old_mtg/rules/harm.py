"""Damage outside combat, and the other effects that harm permanents."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat.keywords import DEATHTOUCH, INFECT, LIFELINK, WITHER
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import is_creature, is_protected
from simulator.games.old_mtg.rules.board import destroy, leave
from simulator.games.old_mtg.rules.stack import gain_life
from simulator.games.old_mtg.state import DEALS, NOWHERE, WOUNDS, Play, Seat, Table
from simulator.games.old_mtg.vocabulary import MANY, Op, Place


@kernel
def hurt_player(me: Seat, them: Seat, damage: int, keywords: int) -> None:
    """Damage from a source of `me` with these keywords. Lifelink is left to the caller."""
    if keywords & INFECT:
        them.poison += damage
    else:
        them.life -= damage
        me.life_taken += damage if them.team != me.team else 0


@kernel
def source_keywords(me: Seat, play: Play) -> int:
    if play.slot != NOWHERE:
        return me.board[play.slot].keywords
    return me.book.faces[me.book.abilities[play.ability].face].keywords


@kernel
def burn_player(table: Table, me: Seat, play: Play, them: Seat, damage: int) -> None:
    keywords = source_keywords(me, play)
    hurt_player(me, them, damage, keywords)
    note(table.log, DEALS, me.book.abilities[play.ability].face, damage, me.number, them.number)
    gain_life(table, me, damage if keywords & LIFELINK else 0)


@kernel
def wound(
    table: Table, me: Seat, face: int, keywords: int, them: Seat, slot: int, damage: int
) -> None:
    """Damage to a creature or planeswalker, from a source of `me` with this face."""
    it = them.board[slot]
    if damage <= 0 or is_protected(it, me.book.faces[face].traits):
        return
    stopped = min(it.shield, damage)
    it.shield -= stopped
    damage -= stopped
    if not is_creature(them, it):
        it.charges -= damage
    elif keywords & (INFECT | WITHER):
        it.counters -= damage
    else:
        it.damage += damage
    it.deathtouched |= damage > 0 and keywords & DEATHTOUCH != 0
    note(table.log, WOUNDS, face, damage, me.number, them.number, it.face)
    gain_life(table, me, damage if keywords & LIFELINK else 0)


@kernel
def harm(
    table: Table, me: Seat, play: Play, effect: EffectRow, them: Seat, slot: int, amount: int
) -> None:
    """The harms that are not a fight, a pump or an Aura."""
    it = them.board[slot]
    it.extra_keywords |= effect.bits
    it.keywords |= effect.bits
    me.victims_power = it.power
    if effect.op == Op.BURN:
        face = me.book.abilities[play.ability].face
        wound(table, me, face, source_keywords(me, play), them, slot, amount)
    elif effect.op == Op.DESTROY:
        destroy(table, them, slot)
    elif effect.op == Op.BANISH:
        leave(table, them, slot, effect.place)
    elif effect.op == Op.JAIL:
        _jail(table, me, play.slot, them, slot)
    elif effect.op == Op.TAP:
        it.tapped = True
    elif effect.op == Op.FREEZE:
        it.frozen = True
    elif effect.op == Op.WILT:
        it.counters = max(it.counters - amount, -MANY)


@kernel
def _jail(table: Table, me: Seat, source: int, them: Seat, slot: int) -> None:
    if source == NOWHERE or (source == slot and them.number == me.number):
        return  # it would return at once
    card = them.board[slot].card
    if card != NO_CARD and not them.book.faces[card].is_token:
        me.board[source].jailed, me.board[source].jailed_seat = card, them.number
    leave(table, them, slot, Place.EXILE.value)


@kernel
def fight(table: Table, me: Seat, champion: int, them: Seat, slot: int, both: bool) -> None:
    mine, theirs = me.board[champion], them.board[slot]
    wound(table, me, mine.face, mine.keywords, them, slot, mine.power)
    if both:
        wound(table, them, theirs.face, theirs.keywords, me, champion, theirs.power)
