"""What it is worth to move cards that cannot be looked at beforehand."""

from simulator.core.codes import Zone
from simulator.effects.tree import Node
from simulator.games.mtg.policy.judges import players, spells
from simulator.games.mtg.policy.mind import CARD, MANA
from simulator.games.mtg.policy.study.filters import are_lands
from simulator.players.foreseeing import Outlook, deed
from simulator.players.variables import Unseen, parts_of

_TUTORED, _CHOSEN, _HOPED_FOR, _SEEN = 150, 120, 90, 12
_MOST_SEEN = 8  # cards, past which a wider choice is no better


def read_unseen_move(cards: Unseen, zone: Zone) -> Outlook:
    whose, count = Node("just", (cards.whose,)), count_of(cards)
    if cards.zone == Zone.HAND:
        if zone == Zone.BATTLEFIELD:
            return deed(spells.plain, CARD, on=whose)
        is_picked_for_them = cards.is_chosen and cards.whose.word != "you"
        if is_picked_for_them and zone == Zone.GRAVEYARD:
            return deed(players.is_robbed, count, on=whose)
        each = _TUTORED if is_picked_for_them else CARD - 15 * cards.is_chosen
        return deed(players.loses_cards, count, each, on=whose)
    if cards.zone != Zone.LIBRARY:
        return ()
    if zone == Zone.HAND:
        return _to_hand(cards, whose, count)
    if zone == Zone.BATTLEFIELD:
        if are_lands(cards.tests):
            return deed(players.ramps, count, on=whose)
        hangs_on_x = any(part.word == "x" for part in parts_of(cards.tests))
        worth = Node("times", (MANA, Node("x"))) if hangs_on_x else 2 * CARD
        return deed(spells.plain, Node("times", (worth, Node("smaller", (count, 3)))), on=whose)
    if cards.is_chosen and cards.out_of == 0 and zone != Zone.EXILE:
        return deed(spells.plain, _HOPED_FOR, on=whose)
    if cards.is_chosen and zone != Zone.EXILE:
        return deed(spells.plain, Node("times", (_SEEN, Node("smaller", (count, 3)))))
    if zone == Zone.EXILE:
        return deed(players.spends_library, count, on=whose)
    return deed(players.mills, count, on=whose) if zone == Zone.GRAVEYARD else ()


def _to_hand(cards: Unseen, whose: Node, count: Node | int) -> Outlook:
    if are_lands(cards.tests) and cards.out_of == 0:
        return deed(players.takes_lands, count, on=whose)
    each = _HOPED_FOR if cards.tests else _CHOSEN if cards.is_chosen else CARD
    if cards.tests and not cards.is_chosen:
        each //= 2
    if isinstance(cards.out_of, int) or not cards.is_chosen:
        return deed(players.takes, count, each if cards.out_of != 0 else _TUTORED, on=whose)
    choice = Node("times", (_SEEN, Node("smaller", (cards.out_of, _MOST_SEEN))))
    taken = deed(players.takes, Node("smaller", (count, cards.out_of)), each - 2 * _SEEN, on=whose)
    return taken + deed(spells.plain, choice, on=whose)


def count_of(cards: Unseen) -> Node | int:
    """Where any number may be chosen, a few are."""
    if not isinstance(cards.count, int):
        return cards.count
    few = cards.out_of if isinstance(cards.out_of, int) and cards.out_of else 4
    return min(cards.count, few) if cards.is_chosen else cards.count
