import inspect
from collections import Counter

import pytest

from simulator.engine import zones
from simulator.engine.keeping import keeps
from simulator.engine.kernels import entry
from simulator.engine.loading import load_deck, load_keep_rule
from simulator.engine.plan import Want
from simulator.engine.records import Record, new
from simulator.engine.state import NO_CARD, Deck, KeepRule, Pile, Stream
from simulator.engine.streams import DICE, SHUFFLE, below, open_stream


def deck_of(*cards, game=0):
    deck = new(Deck)
    load_deck(deck, [(card, 1) for card in cards])
    zones.reset(deck, 1, game, 0)
    return deck


def drawn(deck):
    return [int(zones.draw(deck)) for _ in range(deck.count)]


def test_all_24_orders_of_four_cards_are_as_likely():
    deck, orders = deck_of(0, 1, 2, 3), Counter()
    for game in range(4800):
        zones.reset(deck, 1, game, 0)
        orders[tuple(drawn(deck))] += 1
    chi_squared = sum((count - 200) ** 2 / 200 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # passed by 999 fair shuffles in 1,000


@entry
def top_card(deck: Deck, seed: int, game: int) -> int:
    zones.reset(deck, seed, game, 0)
    return zones.draw(deck)


def test_a_compiled_shuffle_is_the_same_shuffle():
    deck = deck_of(*range(200))
    deals = [(seed, game) for seed in (0, 1, 2**53 - 1) for game in (0, 1, 2, 10**10 - 1)]
    tops = [top_card(deck, *deal) for deal in deals]
    assert tops == [inspect.unwrap(top_card)(deck, *deal) for deal in deals]
    assert len(set(tops)) > 9


def test_decks_that_differ_in_one_card_share_every_other_draw():
    first, second = drawn(deck_of(*range(20))), drawn(deck_of(*range(19), 99))
    assert [99 if card == 19 else card for card in first] == second


def test_cards_put_on_top_and_bottom_stay_there():
    deck = deck_of(0, 1, 2)
    for card in (7, 8):
        zones.put_on_top(deck, card)
        zones.put_on_bottom(deck, card + 10)
    order = drawn(deck)
    assert (order[:2], sorted(order[2:5]), order[5:]) == ([8, 7], [0, 1, 2], [17, 18])
    assert zones.draw(deck) == NO_CARD


def test_a_search_removes_one_copy():
    deck = deck_of(0, 1, 1)
    assert (zones.search_out(deck, 1), zones.search_out(deck, 5)) == (True, False)
    assert sorted(drawn(deck)) == [0, 1]


def test_each_seed_game_seat_and_purpose_has_its_own_stream():
    def numbers(*key):
        stream = new(Stream)
        open_stream(stream, *key)
        return tuple(below(stream, 1000) for _ in range(4))

    keys = [
        (s, g, seat, use)
        for s in (0, 1)
        for g in (0, 1)
        for seat in (0, 1)
        for use in (SHUFFLE, DICE)
    ]
    assert len({numbers(*key) for key in keys}) == 16
    assert numbers(*keys[5]) == numbers(*keys[5])


@pytest.mark.parametrize(
    ("cards", "kept"),
    [([0, 0, 1], True), ([0, 1, 1], False), ([0, 0, 0, 0, 1], False), ([0, 0], False)],
)
def test_a_hand_is_kept_when_every_want_holds(cards, kept):
    rule, hand = new(KeepRule), new(Pile)
    wants = [Want("lands", frozenset({"land"}), 2, 3), Want("any", frozenset({"land", "bear"}), 3)]
    load_keep_rule(rule, wants, ["land", "bear"])
    for card in cards:
        zones.add(hand, card)
    assert keeps(rule, hand) == kept


def test_a_field_that_numpy_would_hide_is_refused():
    class Squad(Record):
        size: int

    with pytest.raises(TypeError, match="cannot have a field “size”"):
        new(Squad)
