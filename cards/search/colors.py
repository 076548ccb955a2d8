"""`c:`, which compares sets of colours, civilizations or elements."""

import re

from django.db.models import F, Q

from cards.games.game import Game
from cards.names import fold
from cards.search.comparing import compare, contains_word
from cards.search.syntax import Term

_NONE = {"c", "colorless", "colourless", "neutral", "zero", "none", "нейтральная", "нейтралы"}
_MANY = {"m", "multi", "multicolor", "multicolour", "multicolored", "multicoloured"}


def color_filter(term: Term, game: Game) -> Q:
    value = fold(term.value)
    if value.isdecimal():
        return compare(term, F("color_count"))
    if wanted := _colors_named(value, game):
        return _compare_sets(term.operator, wanted, game)
    if value in _NONE:
        return _compare_sets("=" if term.operator == ":" else term.operator, set(), game)
    if value in _MANY and term.operator in (":", "="):
        return Q(color_count__gt=1)
    known = ", ".join(f"{color.id} ({color.letter})" for color in game.colors)
    raise term.error(f"“{term.value}” is no {game.color_word} of {game.name}; they are {known}")


def _colors_named(value: str, game: Game) -> set[str]:
    """Words (`fire`, `fire/nature`) or letters (`fn`); empty if any of them is unknown."""
    by_word = {fold(word): color.id for color in game.colors for word in (color.id, *color.also)}
    by_letter = {color.letter: color.id for color in game.colors}
    for parts, known in ((re.split(r"[/,+ ]+", value), by_word), (list(value), by_letter)):
        if all(part in known for part in parts):
            return {known[part] for part in parts}
    return set()


def _compare_sets(operator: str, wanted: set[str], game: Game) -> Q:
    others = [color.id for color in game.colors if color.id not in wanted]
    count = len(wanted)
    has_all = Q(*(contains_word("colors", color) for color in wanted), color_count__gte=count)
    no_other = Q(*(~contains_word("colors", color) for color in others), color_count__lte=count)
    return {
        ":": has_all,
        ">=": has_all,
        ">": has_all & Q(color_count__gt=count),
        "<=": no_other,
        "<": no_other & Q(color_count__lt=count),
        "=": has_all & no_other,
        "!=": ~(has_all & no_other),
    }[operator]
