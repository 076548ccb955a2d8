"""Effects that draw, discard, and reveal cards of a hand."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.codes import Standing
from simulator.games.mtg.text.effects.chains import steps
from simulator.games.mtg.text.effects.counts import count_of, range_of
from simulator.games.mtg.text.effects.objects import (
    acted_on,
    all_that_match,
    have_do,
    one_player_of,
    picked,
    player_of,
)
from simulator.games.mtg.text.effects.outcomes import in_turn, tracked
from simulator.games.mtg.text.reading import EFFECTS, FILTERS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, kind_of, mentions, says

_HAND = w.cards(w.you, Zone.HAND)
_MATCHING = {
    r"discards all cards with that name": w.of_chosen_name,
    r"discards all cards of that color": w.of_chosen_color,
}


@EFFECTS.reads("Draw")
def _draw(line: Line, count: Tree, target: Tree) -> Node:
    have_do(line, target, "draw")
    least, most = range_of(line, count)
    if least != most:
        line.instruction.choices.append(w.choose_number("cards", least, most))
        most = w.number("cards")
    line.instruction.done = ALWAYS  # one may choose to draw from an empty library (CR 121.3)
    return tracked(line, w.draw(most), in_passing=True)


@EFFECTS.reads("Discard")
def _discard(
    line: Line,
    count: Tree,
    target: Tree,
    filter_: Tree = "Any",
    random: bool = False,
    unless_filter: Tree = None,
) -> Node:
    have_do(line, target, "discard")
    test = FILTERS(line, filter_)
    hand = _HAND if test == ALWAYS else w.cards(w.you, Zone.HAND, test)
    if kind_of(count.get("qty")) == "HandSize" and says(
        line, r"discards? (all the cards in )?(your|their) hands?"
    ):
        line.instruction.done = ALWAYS
        return tracked(line, w.discard_these(all_that_match(line, hand)))
    least, most = range_of(line, count)
    if unless_filter:
        special = FILTERS(line, unless_filter)
        one = w.mode(w.discard(1, special), w.exists(w.cards(w.you, Zone.HAND, special)))
        return tracked(line, w.either(w.discard(most), one))
    if least != 0:
        line.instruction.possible = w.count(hand) >= least
    if random:
        expect("at random", (least, test), (most, ALWAYS))
        return tracked(line, w.discard_at_random(most))
    if least == most and not line.is_for_each_player:
        return tracked(line, w.discard(most) if test == ALWAYS else w.discard(most, test))
    that = line.that
    cards, line.that = picked(line, hand, least, most), that
    return tracked(line, w.discard_these(cards))


@EFFECTS.reads("DiscardCard")
def _discard_that(line: Line, count: int, target: Tree) -> Node:
    expect("the card to discard", (count, kind_of(target)), (1, "ParentTarget"))
    expect("a card that nobody has chosen", line.that, line.those)
    return tracked(line, w.discard_these(line.that))


@EFFECTS.reads("RevealHand")
def _reveal_hand(
    line: Line,
    target: Tree,
    card_filter: Tree,
    reveal: bool = False,
    count: Tree = None,
    random: bool = False,
    choice_optional: bool = False,
) -> Node:
    expect("whose hand", kind_of(target) == "Any", False)
    player = one_player_of(line, target)
    hand = w.cards(player, Zone.HAND)
    line.those = hand
    if count or random:
        expect("part of a hand", (reveal, kind_of(card_filter)), (False, "None"))
        return NOTHING  # to look changes nothing but what a player knows
    showing = w.reveal(hand) if reveal else NOTHING
    if kind_of(card_filter) == "None":
        return in_turn(showing, _discarding_matches(line, player))
    expect("how many are chosen", says(line, r"choose (two|three|X|up to|any number)"), False)
    among = w.cards(player, Zone.HAND, FILTERS(line, card_filter))
    line.instruction.choices.append(showing)
    line.those = picked(line, among, 0 if choice_optional else 1, 1)
    line.instruction.possible, line.instruction.done = ALWAYS, w.exists(line.those)
    return NOTHING


def _discarding_matches(line: Line, player: Node) -> Node:
    """phase drops "and discards all cards …"."""
    for words, test in _MATCHING.items():
        if says(line, words):
            return w.discard_these(w.cards(player, Zone.HAND, test))
    if says(line, r"hand(,| and| then)+ discards"):
        expect("a discard", mentions(line.instruction.following, "Discard", "DiscardCard"), True)
    return NOTHING


@EFFECTS.reads("Reveal")
def _reveal(line: Line, target: Tree) -> Node:
    expect("what is revealed", kind_of(target), "ParentTarget", "SelfRef")
    return tracked(line, w.reveal(acted_on(line, target)))


@EFFECTS.reads("RevealFromHand")
def _may_reveal(line: Line, filter_: Tree, on_decline: Tree) -> Node:
    cards, shown = w.cards(w.you, Zone.HAND, FILTERS(line, filter_)), w.those("shown")
    showing, otherwise = w.do(w.choose("shown", cards), w.reveal(shown)), steps(line, on_decline)
    return w.if_(w.exists(cards), w.may(showing, otherwise), otherwise)


@EFFECTS.reads("ChooseDrawnThisTurnPayOrTopdeck")
def _pay_or_put_back(line: Line, count: Tree, life_payment: Tree, player: Tree) -> Node:
    if player_of(line, player) != w.you:
        raise UnreadError("another player's drawn cards")
    drawn, number = (
        w.cards(w.you, Zone.HAND, w.with_status(Standing.DRAWN) & w.new_this_turn),
        count_of(line, count),
    )
    back = w.put_in_library(w.those("card"), 0)
    paying = w.may_pay(w.pay_life(count_of(line, life_payment)), NOTHING, back)
    choice = w.choose("drawn", drawn, number, number)
    return w.do(choice, w.for_each("card", w.those("drawn"), paying))
