"""Reads lists of keywords, and spells out those that are shorthand for an ability."""

import re

from simulator.games.mtg.combat import keywords as kw
from simulator.games.old_mtg import vocabulary as words
from simulator.games.old_mtg.compiler import harmless
from simulator.games.old_mtg.compiler.wording import MANA, UnreadError, match

_BITS = kw.KEYWORDS | {
    "shroud": words.SHROUD,
    "hexproof": words.HEXPROOF,
    "flash": words.FLASH,
    "flanking": words.FLANKING,
}
_RULES = {sentence.removeprefix("~ "): bits for sentence, bits in kw.SENTENCES.items()} | {
    "doesn't untap during its controller's untap step": words.STAYS_TAPPED,
    "doesn't untap during your untap step": words.STAYS_TAPPED,
    "can't be countered": words.UNCOUNTERABLE,
    "attack each combat if able": kw.MUST_ATTACK,
}
RULE = "|".join(sorted(_RULES, key=len, reverse=True))
# Those that can matter when nothing blocks.
_IN_A_GOLDFISH = (
    kw.HASTE | kw.DOUBLE_STRIKE | kw.VIGILANCE | kw.LIFELINK | kw.INFECT | kw.DEFENDER
    | kw.CANT_ATTACK | kw.CANT_ATTACK_ALONE | kw.DEALS_NO_DAMAGE | words.SHROUD | words.STAYS_TAPPED
)  # fmt: skip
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
    rf"equip ({MANA})": r"\1: Attach ~ to target creature you control. Activate only as a sorcery",
    r"affinity for (\w+)": r"~ costs {1} less to cast for each \1 you control",
    r"undaunted": "~ costs {1} less to cast",
    r"unleash": "~ enters with a +1/+1 counter on it",
    r"riot": "haste",
}
_SHORTHAND_IN_A_DUEL = {
    r"bushido ([0-9]+)": r"Whenever ~ blocks or becomes blocked, ~ gets +\1/+\1 until end of turn",
    r"afflict ([0-9]+)": r"Whenever ~ becomes blocked, defending player loses \1 life",
    r"annihilator ([0-9]+)": r"Whenever ~ attacks, defending player sacrifices \1 permanents",
    r"unleash": "~ enters with a +1/+1 counter on it. ~ can't block",
}


def read_keywords(text: str, duel: bool) -> int:
    """The bits for "flying, haste, and protection from red", as far as they can matter."""
    bits = 0
    for word in re.split(r",? and |[,;] ", text.lower()):
        if known := _BITS.get(word) or _BITS.get(f"protection {word}"):
            bits |= known
        elif not (harmless.IN_ANY_GAME if duel else harmless.KEYWORD).fullmatch(word):
            raise UnreadError
    return bits if duel else bits & _IN_A_GOLDFISH


def read_rule(text: str, duel: bool) -> int:
    """The bits for a match of RULE, such as "can't block"."""
    bits = _RULES[text.lower()]
    return bits if duel else bits & _IN_A_GOLDFISH


def spelt_out(text: str, duel: bool) -> str:
    for pattern, meaning in (_SHORTHAND | _SHORTHAND_IN_A_DUEL if duel else _SHORTHAND).items():
        if found := match(pattern, text):
            return found.expand(meaning)
    return text
