"""Choosing a colour, a type, a name or a player, and speaking of that choice."""

from simulator.effects.lexicon import macro
from simulator.effects.tree import ALWAYS, Amount, Effect, Group, One, Test, w
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.purse import COLORS
from simulator.games.mtg.rules.nouns.qualities import CARD_TYPES, Quality

_ANY_TYPE = Type(CARD_TYPES)


@macro
def choose_color(but: Color = Color.COLORLESS) -> Effect:
    return w.name_one(Quality.COLOR, "color", COLORS & ~int(but))


@macro
def choose_card_type(among: Type = _ANY_TYPE) -> Effect:
    return w.name_one(Quality.CARD_TYPE, "card type", int(among))


@macro
def choose_type() -> Effect:
    """A creature type."""
    return w.name_one(Quality.CREATURE_TYPE, "creature type")


@macro
def choose_land_type() -> Effect:
    """A basic one."""
    return w.name_one(Quality.BASIC_LAND_TYPE, "land type", COLORS)


@macro
def choose_any_land_type() -> Effect:
    """Basic or not, for `of_chosen_land_type`."""
    return w.name_one(Quality.LAND_TYPE, "any land type")


@macro
def choose_name(what: Test = ALWAYS) -> Effect:
    """Of a card that passes a filter, for `of_chosen_name`."""
    return w.name_one(Quality.NAME, "name", what=what)


@macro
def choose_player(among: Group = w.each_opponent) -> Effect:
    """This text may go on with `those("chosen player")`, and the card's others `chosen_player`."""
    return w.do(w.choose("chosen player", among), w.link(w.those("chosen player"), "foe"))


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
def of_chosen_land_type() -> Test:
    """That of `choose_any_land_type`."""
    return w.of_chosen(Quality.LAND_TYPE, "any land type")


@macro
def of_chosen_name() -> Test:
    return w.of_chosen(Quality.NAME, "name")


@macro
def chosen_player() -> One:
    return w.first(w.linked("foe"))
