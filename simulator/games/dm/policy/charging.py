"""Which card to put into the mana zone."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.dm import paying
from simulator.games.dm.bits import highest, lowest, size
from simulator.games.dm.policy import appraising, lots
from simulator.games.dm.state import LOW, LOW_BITS, SET_SIZE, Seat

# Reasons to charge one card and not another, on the scale of `Opinion.keep`.
_PER_WORTH_PLAYED_NOW = 12
_PER_TURN_AWAY = 10
_NO_BASE_IN_SIGHT = 60
_UNLOCKS_A_CARD = 25
_MULTICOLOURED = 8  # it enters tapped, so the time to charge it is when that costs nothing
_SECOND_COPY = 6
_NEW_CIVILIZATION = 5
_LEAVES_ANY_PLAY = 12
_PER_WORTH_APPRAISED = 8
_NO_USE_JUST_NOW = 20

_MANA_TO_GET_BY = 4
_WORTH_WAITING_FOR = 2  # turns, for the last card in hand
_FEW_CARDS = 3
_RACE = -1


@kernel
def _stranded(me: Seat, card: int) -> int:
    """1 for an evolution that has no base, in play or in hand; else 0."""
    in_hand = me.faces[card].bases & me.hand.cards & ~me.index.evolutions
    return (paying.baseless(me) >> card) & int(in_hand == 0)


@kernel
def _best_pair(me: Seat, plays: int, mana: int, charged: int) -> int:
    """The worth of the best two appraised plays that so much mana pays for."""
    best, rows = 0, plays
    while rows:
        row = lowest(rows)
        rows &= rows - 1
        face, second = me.faces[row], 0
        twice = me.hand.copies[face.card] - (face.card == charged) > 1
        others = (rows & ~face.sides | int(twice) << row) & me.index.costing[
            max(0, mana - face.cost)
        ]
        while others:
            second = max(second, me.appraised[lowest(others)])
            others &= others - 1
        best = max(best, me.appraised[row] + second)
    return best


@kernel
def _most_expendable(me: Seat, options: int) -> int:
    """`options` are a duel's appraised plays, or _RACE.

    This is the hottest code in the game, so it is one loop with hardly a branch.
    """
    hand, index, mana, civs = me.hand.cards, me.index, size(me.mana.slots), me.mana.civs
    before, baseless, useful = index.within[civs], paying.baseless(me), index.useful
    sure, bases = useful & ~(baseless | index.tricks), hand & ~index.evolutions
    strongest, cards = -(1 << 40), hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        face, spare = me.faces[card], int(me.hand.copies[card] > 1)
        rest = paying.with_halves(me, hand ^ ((1 - spare) << card))
        tapped, after = int(size(face.mana_civs) > 1), index.within[civs | face.mana_civs]
        plays = rest & (before | (after & (tapped - 1))) & index.costing[mana + 1 - tapped]
        if options == _RACE:
            best_play = me.faces[highest(plays & sure | 1)].opinion.worth
            urge = (_PER_WORTH_PLAYED_NOW * best_play + _LEAVES_ANY_PLAY) * (plays & sure != 0)
        else:
            urge = _PER_WORTH_APPRAISED * _best_pair(me, plays & options, mana + 1 - tapped, card)
            urge += _NO_USE_JUST_NOW * ((index.costing[mana + 1] & ~options) >> card & 1)
        urge += (
            _PER_TURN_AWAY * max(0, face.cost - mana - 1) * (useful >> card & 1)
            + _NO_BASE_IN_SIGHT * (baseless >> card & int(face.bases & bases == 0))
            + _UNLOCKS_A_CARD * (rest & useful & after & ~before != 0)
            + _MULTICOLOURED * tapped
            + _SECOND_COPY * spare
            + _NEW_CIVILIZATION * (after != before)
            - face.opinion.keep
        )
        strongest = max(strongest, urge << LOW_BITS | card)
    return strongest & LOW


@kernel
def _needed_in_hand(me: Seat) -> bool:
    """Whether even the most expendable card does more as a play than as mana."""
    mana, hand = size(me.mana.slots), me.hand
    soon = me.index.costing[min(mana + _WORTH_WAITING_FOR, SET_SIZE)]
    if hand.cards & ~(soon & me.index.within[me.mana.civs]):
        return False
    if hand.count == 1:
        return True
    total, cards = 0, hand.cards
    while cards:
        total += me.faces[lowest(cards)].cost * hand.copies[lowest(cards)]
        cards &= cards - 1
    few = hand.count == 2 or (mana >= me.index.enough_mana and hand.count <= _FEW_CARDS)
    return total <= mana or (few and hand.cards & ~me.index.costing[mana] == 0)


@kernel
def _spoils_the_turn(me: Seat, card: int, options: int) -> bool:
    """Whether this turn's plays are better with the card in hand than with one more mana."""
    mana, index = size(me.mana.slots), me.index
    now = options & index.within[me.mana.civs] & index.costing[mana]
    rest = options & ~(me.faces[card].sides * (me.hand.copies[card] == 1))
    then = rest & index.within[me.mana.civs | me.faces[card].mana_civs]
    return _best_pair(me, now, mana, NO_CARD) > _best_pair(me, then, mana + 1, card)


@kernel
def card_to_charge(me: Seat, foe: Seat) -> int:
    """The card whose loss leaves the best turn and the best hand, or NO_CARD."""
    cards = me.hand.cards
    if cards == 0:
        return NO_CARD
    if me.at_random:
        return lots.pick(me, cards, True)
    options, mana = _RACE, size(me.mana.slots)
    if not foe.passive:
        near = paying.with_halves(me, cards) & me.index.costing[mana + 1]
        options = appraising.worth_playing(me, foe, near & ~paying.baseless(me))
    card = _most_expendable(me, options)
    if options != _RACE and mana >= _MANA_TO_GET_BY and _spoils_the_turn(me, card, options):
        return NO_CARD
    wanted = (me.index.useful >> card) & (1 - _stranded(me, card))
    return NO_CARD if wanted and _needed_in_hand(me) else card
