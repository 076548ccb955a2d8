"""Filling the shared records from a plan, in plain Python."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

import msgspec

from simulator.engine.plan import Plan, Want
from simulator.engine.records import Record, clone, fill
from simulator.engine.state import MOST_CARDS, Deck, KeepRule

R = TypeVar("R", bound=Record)

_PLANS_REMEMBERED = 16


def once_per_plan(lay_out: Callable[[Plan], R]) -> Callable[[Plan], R]:
    """Lay a plan's table out once, and give each chunk its own copy to play on."""

    # Keyed on the encoded plan, because some games' cards hold a dict and cannot be hashed.
    @lru_cache(maxsize=_PLANS_REMEMBERED)
    def laid_out(encoded: bytes) -> R:
        return lay_out(msgspec.msgpack.decode(encoded, type=Plan))

    return lambda plan: clone(laid_out(msgspec.msgpack.encode(plan)))


def load_deck(deck: Deck, copies: Sequence[tuple[int, int]]) -> None:
    """List a deck from (row in the table of cards, count) pairs.

    A shuffle picks places in this list, so decks that differ in one place share all other draws.
    """
    cards = [row for row, count in copies for _ in range(count)]
    fill(deck.listed.cards, cards)
    deck.listed.count = len(cards)


def load_keep_rule(rule: KeepRule, wants: Sequence[Want], keys: Sequence[str]) -> None:
    """`keys` has the key of the card in each row of the table of cards."""
    rule.wants = len(wants)
    for index, want in enumerate(wants):
        rule.at_least[index] = min(want.at_least, MOST_CARDS + 1)
        rule.at_most[index] = MOST_CARDS if want.at_most is None else min(want.at_most, MOST_CARDS)
    bits = list(enumerate(wants))
    fill(rule.wanted_by, [sum(1 << bit for bit, want in bits if key in want.cards) for key in keys])
