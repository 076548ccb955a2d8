"""The numbers that Magic's cards count."""

from functools import reduce
from itertools import combinations

from simulator.effects.lexicon import macro
from simulator.effects.tree import Amount, Group, w
from simulator.games.mtg.codes import Color, Tally
from simulator.games.mtg.rules.nouns.qualities import Quality


@macro
def least(group: Group, each: Amount) -> Amount:
    """The least of an amount among a group: `least(creature, power)`."""
    return -w.greatest(group, w.minus(0, each))


@macro
def color_count() -> Amount:
    """The number of colours that `it` has."""
    return w.colors_among(w.it)


@macro
def colors_among(group: Group) -> Amount:
    return w.variety(Quality.COLOR, group)


@macro
def card_types_among(group: Group) -> Amount:
    return w.variety(Quality.CARD_TYPE, group)


@macro
def basic_land_types_among(group: Group) -> Amount:
    return w.variety(Quality.BASIC_LAND_TYPE, group)


@macro
def devotion(colors: Color) -> Amount:
    """CR 700.5."""
    return w.total(w.yours, w.symbols(colors))


@macro
def life_gained() -> Amount:
    """By `it`, this turn."""
    return w.this_turn(Tally.LIFE_GAINED)


@macro
def life_lost() -> Amount:
    """By `it`, this turn."""
    return w.this_turn(Tally.LIFE_LOST)


@macro
def party_among(group: Group) -> Amount:
    """CR 700.8. By Hall's theorem, it is 4 less the worst shortfall of any set of roles."""
    roles = [w.subtype(each) for each in ("Cleric", "Rogue", "Warrior", "Wizard")]
    sizes = (
        w.count(w.where(group, w.any_of(*some))) + (len(roles) - count)
        for count in range(1, len(roles) + 1)
        for some in combinations(roles, count)
    )
    return reduce(w.smaller, sizes, w.fixed(len(roles)))
