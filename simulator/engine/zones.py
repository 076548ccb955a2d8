"""Moving cards between piles and a lazily shuffled deck.

A pile has room for all of a seat's cards, so nothing overflows as long as no card is made.
"""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD, Deck, Pile
from simulator.engine.streams import SHUFFLE, below, open_stream


@kernel
def add(pile: Pile, card: int) -> None:
    pile.cards[pile.count] = card
    pile.count += 1


@kernel
def take(pile: Pile, place: int) -> int:
    """Remove the card at a place; the last card moves into the gap."""
    card = pile.cards[place]
    pile.count -= 1
    pile.cards[place] = pile.cards[pile.count]
    return card


@kernel
def place_of(pile: Pile, card: int) -> int:
    """Where a copy of the card lies, or -1."""
    for place in range(pile.count):
        if pile.cards[place] == card:
            return place
    return -1


@kernel
def reset(deck: Deck, seed: int, game: int, seat: int) -> None:
    """Gather the whole deck, shuffled for this seat in this game."""
    open_stream(deck.stream, seed, game, seat, SHUFFLE)
    gather(deck)


@kernel
def gather(deck: Deck) -> None:
    """Gather the whole deck and shuffle it anew, as for a mulligan."""
    deck.count = deck.listed.count
    for place in range(deck.listed.count):
        deck.cards[place] = deck.listed.cards[place]
    shuffle(deck)


@kernel
def shuffle(deck: Deck) -> None:
    deck.on_top = 0
    deck.on_bottom = 0


@kernel
def draw(deck: Deck) -> int:
    """Take the top card, or NO_CARD from an empty deck. This is one step of Fisher and Yates."""
    if deck.count == 0:
        return NO_CARD
    top = deck.count - 1
    place = top
    if deck.on_top > 0:
        deck.on_top -= 1
    elif deck.on_bottom == deck.count:
        deck.on_bottom -= 1
    else:
        place = deck.on_bottom + below(deck.stream, deck.count - deck.on_bottom)
    card = deck.cards[place]
    deck.cards[place] = deck.cards[top]
    deck.count = top
    return card


@kernel
def put_on_top(deck: Deck, card: int) -> None:
    deck.cards[deck.count] = card
    deck.count += 1
    deck.on_top += 1


@kernel
def put_on_bottom(deck: Deck, card: int) -> None:
    for place in range(deck.count, 0, -1):
        deck.cards[place] = deck.cards[place - 1]
    deck.cards[0] = card
    deck.count += 1
    deck.on_bottom += 1


@kernel
def search_out(deck: Deck, card: int) -> bool:
    """Remove a copy of the card if the deck has one, and shuffle either way."""
    shuffle(deck)
    for place in range(deck.count):
        if deck.cards[place] == card:
            deck.count -= 1
            deck.cards[place] = deck.cards[deck.count]
            return True
    return False
