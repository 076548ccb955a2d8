"""Which card to put into the mana zone."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.dm import paying
from simulator.games.dm.bits import highest, lowest, size
from simulator.games.dm.policy import lots
from simulator.games.dm.state import ALL_CIVS, LOW, LOW_BITS, Seat

# Reasons to charge one card and not another, on the scale of `Opinion.keep`.
_PER_WORTH_PLAYED_NOW = 12
_PER_TURN_AWAY = 10
_MOST_TURNS_AWAY = 4  # or being rid of a dear card would outweigh a play
_NO_BASE_IN_SIGHT = 60
_UNLOCKS_A_CARD = 25
_MULTICOLOURED = 8  # it enters tapped, so the time to charge it is when that costs nothing
_SECOND_COPY = 6
_NEW_CIVILIZATION = 5
_LEAVES_ANY_PLAY = 12


@kernel
def _stranded(me: Seat, card: int) -> int:
    """1 for an evolution that has no base, in play or in hand; else 0."""
    in_hand = me.faces[card].bases & me.hand.cards & ~me.index.evolutions
    return (paying.baseless(me) >> card) & int(in_hand == 0)


@kernel
def _urge_to_charge(me: Seat, card: int) -> int:
    """Written without branches: this is the hottest code in the game."""
    face, index, mana = me.faces[card], me.index, size(me.mana.slots)
    spare = int(me.hand.copies[card] > 1)
    rest = paying.with_halves(me, me.hand.cards ^ ((1 - spare) << card))
    tapped = int(size(face.mana_civs) > 1)
    before = index.within[me.mana.civs & ALL_CIVS]
    after = index.within[(me.mana.civs | face.mana_civs) & ALL_CIVS]
    usable = before | (after & (tapped - 1))
    plays = rest & usable & index.costing[mana + 1 - tapped]
    plays &= index.useful & ~(paying.baseless(me) | index.tricks)
    best_play = me.faces[highest(plays | 1)].opinion.worth
    return (
        (_PER_WORTH_PLAYED_NOW * best_play + _LEAVES_ANY_PLAY) * (plays != 0)
        + _PER_TURN_AWAY * min(max(0, face.cost - mana - 1), _MOST_TURNS_AWAY)
        + _NO_BASE_IN_SIGHT * _stranded(me, card)
        + _UNLOCKS_A_CARD * (rest & index.useful & after & ~before != 0)
        + _MULTICOLOURED * tapped
        + _SECOND_COPY * spare
        + _NEW_CIVILIZATION * (after != before)
        - face.opinion.keep
    )


@kernel
def _needed_in_hand(me: Seat, card: int) -> bool:
    """Whether even the most expendable card does more as a play than as mana."""
    mana, hand = size(me.mana.slots), me.hand
    if hand.cards & ~me.index.within[me.mana.civs]:
        return False
    if hand.count == 1:
        return me.faces[card].cost <= mana + 2
    total, cards = 0, hand.cards
    while cards:
        total += me.faces[lowest(cards)].cost * hand.copies[lowest(cards)]
        cards &= cards - 1
    few = hand.count == 2 or (mana >= me.index.enough_mana and hand.count <= 4)
    return total <= mana or (few and hand.cards & ~me.index.costing[mana] == 0)


@kernel
def card_to_charge(me: Seat) -> int:
    """The card whose loss leaves the best turn and the best hand, or NO_CARD."""
    cards = me.hand.cards
    if cards == 0:
        return NO_CARD
    if me.at_random:
        return lots.pick(me, cards, True)
    strongest = -(1 << 40)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        strongest = max(strongest, _urge_to_charge(me, card) << LOW_BITS | card)
    card = strongest & LOW
    wanted = (me.index.useful >> card) & (1 - _stranded(me, card))
    return NO_CARD if wanted and _needed_in_hand(me, card) else card
