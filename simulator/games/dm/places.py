"""Putting cards into a seat's zones and taking them out, with no regard to why."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.games.dm import codes
from simulator.games.dm.bits import lowest, size
from simulator.games.dm.state import FULL, NOBODY, Bag, Seat

_FROM_PLAY = -(1 << codes.STATIC)  # every moment from STATIC on


@kernel
def add(bag: Bag, card: int) -> None:
    bag.copies[card] = bag.copies[card] * ((bag.cards >> card) & 1) + 1
    bag.cards |= 1 << card
    bag.count += 1


@kernel
def remove(bag: Bag, card: int) -> None:
    bag.copies[card] -= 1
    bag.cards ^= int(bag.copies[card] == 0) << card
    bag.count -= 1


@kernel
def add_to_hand(me: Seat, card: int) -> None:
    add(me.hand, card)
    me.drawn |= 1 << card


@kernel
def add_mana(me: Seat, card: int, tapped: bool) -> None:
    mana = me.mana
    if mana.slots == FULL:
        add(me.graveyard, card)
        return
    slot = lowest(~mana.slots)
    civs = me.faces[card].mana_civs
    multicoloured = civs & (civs - 1) != 0
    mana.cards[slot] = card
    mana.slots |= 1 << slot
    mana.untapped |= int(not (tapped or multicoloured)) << slot
    mana.doubled |= mana.civs & civs
    mana.civs |= civs
    for civ in range(5):
        mana.of_civ[civ] |= ((civs >> civ) & 1) << slot


@kernel
def take_mana(me: Seat, slot: int) -> int:
    mana = me.mana
    mana.slots &= ~(1 << slot)
    mana.untapped &= mana.slots
    mana.civs = mana.doubled = 0
    for civ in range(5):
        mana.of_civ[civ] &= mana.slots
        mana.civs |= int(mana.of_civ[civ] != 0) << civ
        mana.doubled |= int(size(mana.of_civ[civ]) > 1) << civ
    return mana.cards[slot]


@kernel
def put_away(me: Seat, card: int, zone: int) -> None:
    """Put a card into any zone but the battle zone."""
    if zone == codes.HAND:
        add_to_hand(me, card)
    elif zone in (codes.MANA, codes.TAPPED_MANA):
        add_mana(me, card, zone == codes.TAPPED_MANA)
    elif zone == codes.SHIELDS:
        zones.add(me.shields, card)
    elif zone == codes.TOP:
        zones.put_on_top(me.deck, card)
    elif zone == codes.BOTTOM:
        zones.put_on_bottom(me.deck, card)
    else:
        add(bag_of(me, zone), card)


@kernel
def bag_of(me: Seat, zone: int) -> Bag:
    if zone == codes.HAND:
        return me.hand
    if zone == codes.SHOWN:
        return me.shown
    return me.hyperspatial if zone == codes.HYPERSPATIAL else me.graveyard


@kernel
def show(me: Seat, slot: int, row: int) -> None:
    """Let the piece in a slot, which is new or withdrawn, count as this face."""
    battle, face, bit = me.battle, me.faces[row], 1 << slot
    battle.pieces[slot].face = row
    battle.moments |= face.moments
    battle.active |= bit * (face.moments & _FROM_PLAY != 0)
    if face.kind == codes.CREATURE:
        battle.creatures |= bit
        battle.evolvable |= face.base_of
        battle.walls |= bit * (face.traits & codes.HELD_BACK != 0)
        battle.notable |= bit * ((face.traits & codes.BREAKERS) | face.opinion.tap_worth != 0)
    else:
        battle.gear |= bit * (face.kind == codes.CROSS_GEAR)
        battle.castles |= bit * (face.kind == codes.CASTLE)


@kernel
def occupy(me: Seat, slot: int, row: int) -> None:
    """Lay a face in an empty slot of the battle zone."""
    piece = me.battle.pieces[slot]
    piece.host = NOBODY
    piece.granted = piece.bonus = piece.attack_bonus = piece.lasting = piece.seals = 0
    me.battle.slots |= 1 << slot
    show(me, slot, row)


@kernel
def withdraw(me: Seat, slots: int) -> None:
    """Let some pieces count as nothing, though they stay where they are."""
    battle, rest = me.battle, ~slots
    battle.creatures &= rest
    battle.gear &= rest
    battle.castles &= rest
    battle.walls &= rest
    battle.notable &= rest
    battle.active &= rest
    battle.evolvable = 0
    creatures = battle.creatures
    while creatures:
        battle.evolvable |= me.faces[battle.pieces[lowest(creatures)].face].base_of
        creatures &= creatures - 1


@kernel
def vacate(me: Seat, slots: int) -> None:
    battle, rest = me.battle, ~slots
    battle.slots &= rest
    battle.beneath &= rest
    battle.linked &= rest
    battle.sealed &= rest
    battle.tapped &= rest
    battle.fresh &= rest
    battle.boosted &= rest
    battle.engaged &= rest
    withdraw(me, slots)


@kernel
def clear(me: Seat) -> None:
    """Empty every zone but the deck."""
    vacate(me, FULL)
    me.battle.moments = 0
    me.mana.slots = me.mana.untapped = me.mana.civs = me.mana.doubled = 0
    for civ in range(5):
        me.mana.of_civ[civ] = 0
    me.hand.cards = me.hand.count = 0
    me.shown.cards = me.shown.count = 0
    me.graveyard.cards = me.graveyard.count = 0
    me.hyperspatial.cards = me.hyperspatial.count = 0
    me.shields.count = me.seals.count = 0
    me.granted = me.triggered = me.resolved = me.casting = me.offers = 0
    me.drawn = me.played = me.triggers_used = 0
    me.lost = False
