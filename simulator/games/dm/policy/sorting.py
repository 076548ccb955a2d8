"""Which cards to move when an effect gives the choice, and whether to move any."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.dm import board, codes, paying
from simulator.games.dm.bits import highest, lowest, preferring, size
from simulator.games.dm.policy import lots
from simulator.games.dm.state import ALL_CIVS, Effect, Seat

DECK_RESERVE = 4  # cards left undrawn, for the turns that winning still takes
_HAND_TO_SPARE = 3


@kernel
def _can_spare_a_card(me: Seat, effect: Effect) -> bool:
    cards = me.hand.cards & effect.picks.faces
    if effect.target == codes.SHIELDS and cards & me.index.triggers:
        return True
    short = size(me.mana.slots) < me.index.enough_mana and me.hand.count >= _HAND_TO_SPARE
    return cards & ~me.index.useful != 0 or (short and effect.target == codes.MANA)


@kernel
def accepts(me: Seat, effect: Effect) -> bool:
    """Whether to move a card that its player may move."""
    if me.at_random:
        return lots.pick(me, 1, True) != NO_CARD
    if effect.source in (codes.TOP, codes.DECK):
        return effect.welcome and me.deck.count > DECK_RESERVE
    if effect.source == codes.HAND and effect.side == codes.MINE and effect.target != codes.BATTLE:
        return effect.welcome and _can_spare_a_card(me, effect)
    if effect.source == codes.MANA and effect.side == codes.MINE and effect.target == codes.HAND:
        return effect.welcome and size(me.mana.slots) >= me.index.enough_mana
    return effect.welcome


@kernel
def _scarce_mana(me: Seat, cards: int) -> int:
    """Those of some cards in the mana zone that are the only source of a civilization."""
    found, single = 0, me.mana.civs & ~me.mana.doubled & ALL_CIVS
    while cards:
        found |= int(me.faces[lowest(cards)].mana_civs & single != 0) << lowest(cards)
        cards &= cards - 1
    return found


@kernel
def _tapped_mana(me: Seat, cards: int) -> int:
    found = 0
    while cards:
        found |= int(board.mana_among(me, cards & -cards) & ~me.mana.untapped != 0) << lowest(cards)
        cards &= cards - 1
    return found


@kernel
def card_to_move(me: Seat, owner: Seat, effect: Effect, cards: int) -> int:
    """My best card for the hand or the battle zone, my worst for elsewhere; their best."""
    if me.at_random:
        return lots.pick(me, cards, False)
    from_mana = effect.source == codes.MANA
    if effect.side == codes.THEIRS:
        cards = preferring(cards, _scarce_mana(owner, cards) if from_mana else 0)
        return lowest(cards) if effect.target == codes.HAND else highest(cards)
    if effect.target == codes.BATTLE:
        return highest(cards)
    if effect.target == codes.SHIELDS and cards & me.index.triggers:
        return highest(cards & me.index.triggers)
    if from_mana:
        cards = preferring(cards, ~_scarce_mana(me, cards))
    if effect.target != codes.HAND:
        return lowest(preferring(cards, _tapped_mana(me, cards) if from_mana else 0))
    cards = preferring(cards, me.index.useful & ~paying.baseless(me))
    cards = preferring(cards, me.index.within[me.mana.civs])
    return highest(preferring(cards, me.index.costing[size(me.mana.slots) + 1]))
