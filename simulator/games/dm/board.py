"""Counting what is on the table, and so whether a condition holds. Nothing here acts.

The policy learns of the game through this and its like, and none of them looks into a deck, under
a shield or at the other hand.
"""

from simulator.engine.kernels import kernel
from simulator.games.dm import codes
from simulator.games.dm.bits import has, lowest, size
from simulator.games.dm.places import bag_of
from simulator.games.dm.state import NOBODY, Ability, Condition, Seat


@kernel
def body_of(me: Seat, slot: int) -> int:
    """The slot that “this creature” means to the card in `slot`: linked gods are one creature."""
    return me.battle.pieces[slot].host if has(me.battle.linked, slot) else slot


@kernel
def creatures_among(me: Seat, faces: int) -> int:
    """The slots of the creatures that have one of these faces."""
    found, slots = 0, me.battle.creatures | me.battle.linked
    while slots:
        slot = lowest(slots)
        found |= ((faces >> me.battle.pieces[slot].face) & 1) << body_of(me, slot)
        slots &= slots - 1
    return found & me.battle.creatures


@kernel
def lying(me: Seat, slots: int, way: int) -> int:
    """Those of some creatures that are TAPPED or UNTAPPED, or all of them."""
    if way == codes.EITHER_WAY:
        return slots
    return slots & (me.battle.tapped if way == codes.TAPPED else ~me.battle.tapped)


@kernel
def mana_among(me: Seat, cards: int) -> int:
    found, slots = 0, me.mana.slots
    while slots:
        slot = lowest(slots)
        found |= ((cards >> me.mana.cards[slot]) & 1) << slot
        slots &= slots - 1
    return found


@kernel
def attached_to(me: Seat, hosts: int) -> int:
    """The slots of all the cards whose host is one of these creatures."""
    found, slots = 0, me.battle.slots & ~me.battle.creatures
    while slots:
        slot = lowest(slots)
        found |= ((hosts >> me.battle.pieces[slot].host) & 1) << slot
        slots &= slots - 1
    return found


@kernel
def cards_in(me: Seat, zone: int, faces: int) -> int:
    """How many such cards are in a zone other than the battle zone or the deck."""
    if zone == codes.MANA:
        return size(mana_among(me, faces))
    if zone == codes.SHIELDS:
        return me.shields.count
    bag = bag_of(me, zone)
    total, cards = 0, bag.cards & faces
    while cards:
        total += bag.copies[lowest(cards)]
        cards &= cards - 1
    return total


@kernel
def _held(me: Seat, condition: Condition, faces: int, apart: int) -> int:
    if condition.counts != codes.BATTLE:
        return cards_in(me, condition.counts, faces)
    return size(lying(me, creatures_among(me, faces), condition.picks.tapped) & ~apart)


@kernel
def counted(me: Seat, foe: Seat, condition: Condition, source: int) -> int:
    what, body = condition.counts, body_of(me, source)
    if what < codes.NOTHING:
        total = 0
        if condition.side & codes.MINE:
            total += _held(me, condition, condition.picks.faces, int(condition.others) << body)
        if condition.side & codes.THEIRS:
            total += _held(foe, condition, condition.picks.foe_faces, 0)
        return total
    if what == codes.FOE_MANA_LEAD:
        return max(0, size(foe.mana.slots) - size(me.mana.slots))
    if what == codes.FOE_CREATURE_LEAD:
        return max(0, size(foe.battle.creatures) - size(me.battle.creatures))
    if what == codes.ATTACKS_MADE:
        return me.attacks
    if what == codes.TAPPED_HOSTS:
        return (me.battle.tapped >> me.battle.pieces[source].host) & 1
    if what == codes.TAPPED_SELVES:
        return (me.battle.tapped >> body) & 1
    if body == NOBODY:
        return 0
    kind = me.battle.beneath if what == codes.CARDS_BENEATH else me.battle.linked
    return size(attached_to(me, 1 << body) & kind)


@kernel
def holds(me: Seat, foe: Seat, condition: Condition, source: int) -> bool:
    if condition.counts == codes.NOTHING:
        return True
    return condition.at_least <= counted(me, foe, condition, source) <= condition.at_most


@kernel
def times(me: Seat, foe: Seat, per: Condition, source: int) -> int:
    """What “for each” multiplies by."""
    return 1 if per.counts == codes.NOTHING else counted(me, foe, per, source)


@kernel
def watches(me: Seat, ability: Ability, source: int, side: int, subject: int, face: int) -> bool:
    """Whether an ability of the piece in `source` concerns the one in `subject`, on that side."""
    if ability.side & side == 0:
        return False
    if ability.scope == codes.PLAYER:
        return True
    if side == codes.THEIRS:
        return has(ability.picks.foe_faces, face)
    if ability.scope == codes.SELF:
        return subject == body_of(me, source)
    if ability.scope == codes.HOST:
        return subject != NOBODY and subject == me.battle.pieces[source].host
    apart = ability.scope == codes.OTHERS and subject == body_of(me, source)
    return has(ability.picks.faces, face) and not apart
