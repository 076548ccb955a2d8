"""Choosing a colour, a type, a name or a player, and speaking of that choice."""

from simulator.effects.lexicon import macro
from simulator.effects.tree import Amount, One, Test, w
from simulator.games.mtg.rules.qualities import Quality


@macro
def chosen_color() -> Amount:
    """As its bit."""
    return w.chosen_bit("color")


@macro
def of_chosen_color() -> Test:
    return w.of_chosen(Quality.COLOR, "color")


@macro
def of_chosen_card_type() -> Test:
    return w.of_chosen(Quality.CARD_TYPE, "card type")


@macro
def of_chosen_type() -> Test:
    """The chosen creature type."""
    return w.of_chosen(Quality.CREATURE_TYPE, "creature type")


@macro
def of_chosen_name() -> Test:
    return w.of_chosen(Quality.NAME, "name")


@macro
def chosen_player() -> One:
    return w.first(w.linked("chosen player"))
