"""Reads lists of keywords, and spells out those that are shorthand for an ability."""

import re

from simulator.games.mtg import vocabulary as words
from simulator.games.mtg.compiler import harmless
from simulator.games.mtg.compiler.wording import MANA, UnreadError, match

_BITS = {
    "haste": words.HASTE,
    "double strike": words.DOUBLE_STRIKE,
    "vigilance": words.VIGILANCE,
    "lifelink": words.LIFELINK,
    "infect": words.INFECT,
    "defender": words.DEFENDER,
    "shroud": words.SHROUD,
}
_SHORTHAND = {
    r"prowess": "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn",
    r"exalted": "Whenever a creature you control attacks alone, it gets +1/+1 until end of turn",
    r"battle cry": "Whenever ~ attacks, other attacking creatures get +1/+0 until end of turn",
    r"extort": "Whenever you cast a spell, you may pay {W/B}. If you do, "
    "each opponent loses 1 life and you gain 1 life",
    r"fabricate ([0-9]+)": r"When ~ enters, put \1 +1/+1 counters on ~",
    r"afterlife ([0-9]+)": r"When ~ dies, create \1 1/1 white and black Spirit creature tokens "
    "with flying",
    r"living weapon": "When ~ enters, create a 0/0 black Phyrexian Germ creature token, "
    "then attach ~ to it",
    rf"equip ({MANA})": r"\1: Attach ~ to target creature you control",
    r"affinity for (\w+)": r"~ costs {1} less to cast for each \1 you control",
    r"undaunted": "~ costs {1} less to cast",
    r"unleash": "~ enters with a +1/+1 counter on it",
    r"riot": "haste",
}


def read_keywords(text: str) -> int:
    """The bits for "flying, haste, and protection from red". Evasion has none: nothing blocks."""
    bits = 0
    for word in re.split(r",? and |[,;] ", text):
        if word.lower() in _BITS:
            bits |= _BITS[word.lower()]
        elif not harmless.KEYWORD.fullmatch(word):
            raise UnreadError
    return bits


def spelt_out(text: str) -> str:
    for pattern, meaning in _SHORTHAND.items():
        if found := match(pattern, text):
            return found.expand(meaning)
    return text
