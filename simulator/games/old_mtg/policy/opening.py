"""Which opening hands to keep, and what to put on the bottom. The counts are Frank Karsten's."""

from simulator.engine.keeping import keeps
from simulator.engine.kernels import kernel
from simulator.games.old_mtg.state import HAND_SIZE, Seat

SMALLEST_HAND = 4  # kept whatever it holds


@kernel
def lands_in_hand(me: Seat) -> int:
    lands = 0
    for place in range(me.hand.count):
        lands += me.book.faces[me.hand.cards[place]].land.playable
    return lands


@kernel
def _sources_in_hand(me: Seat) -> int:
    """A land that gives no mana is no reason to keep a hand."""
    sources = 0
    for place in range(me.hand.count):
        sources += me.book.faces[me.hand.cards[place]].land.kinds != 0
    return sources


@kernel
def keeps_by_lands(me: Seat, next_is_free: bool) -> bool:
    most = 5 if me.hand.count == HAND_SIZE else 4
    return (3 if next_is_free else 2) <= _sources_in_hand(me) <= most


@kernel
def card_to_bottom(me: Seat, size: int) -> int:
    """A place in the hand: the dearest spell while spells are too many, else the idlest land."""
    spare_land = me.hand.count - _sources_in_hand(me) <= size - 3
    chosen, lowest = 0, 1 << 30
    for place in range(me.hand.count):
        face = me.book.faces[me.hand.cards[place]]
        if face.land.kinds:
            worth = _colors_given(me, place)
        else:
            worth = 100 - min(face.mana_value, 50) if face.role else 0
        worth += 1000 * ((face.land.kinds != 0) != spare_land)
        if me.own_keep_rule and _is_needed(me, place):
            worth += 10_000
        if worth < lowest:
            chosen, lowest = place, worth
    return chosen


@kernel
def _colors_given(me: Seat, place: int) -> int:
    """The deck's colours that a land makes, counting most those that no other in hand does."""
    others = 0
    for other in range(me.hand.count):
        if other != place:
            others |= me.book.faces[me.hand.cards[other]].land.kinds
    kinds = me.book.faces[me.hand.cards[place]].land.kinds & me.book.colors_wanted
    return bit_count(kinds) + 8 * bit_count(kinds & ~others)


@kernel
def _is_needed(me: Seat, place: int) -> bool:
    """Whether the hand would break the user's keep rule without this card."""
    hand = me.hand
    card = hand.cards[place]
    hand.count -= 1
    hand.cards[place] = hand.cards[hand.count]
    needed = not keeps(me.keep, hand)
    hand.cards[place] = card
    hand.count += 1
    return needed


@kernel
def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
