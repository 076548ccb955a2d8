"""A mana cost as one number: its generic mana, its Xs, and up to five groups of like symbols."""

import re
from collections import Counter

from base.errors import UserError
from base.words import _
from simulator.games.mtg.codes import Color

GENERIC_BITS, X_BITS, GROUP_BITS, GROUPS = 8, 2, 10, 5
# A group has the kinds of mana that pay one of its symbols, whether life does, and how many.
KINDS, PHYREXIAN, COUNT_SHIFT, MOST_IN_GROUP = 0x3F, 0x40, 7, 7

_LETTERS = dict(zip("WUBRGC", Color, strict=True)) | {"P": PHYREXIAN}


def price_of(symbols: str) -> int:
    """From "{2}{W}{U/P}"."""
    generic = xs = 0
    pips: Counter[int] = Counter()
    for symbol in re.findall(r"\{(.*?)\}|(\S)", symbols.upper()):
        if symbol[0].isdecimal():
            generic += int(symbol[0])
        elif symbol[0] == "X":
            xs += 1
        elif _LETTERS.keys() >= set(symbol[0].split("/")):
            pips[sum(_LETTERS[letter] for letter in symbol[0].split("/"))] += 1
        else:
            raise UserError(_("The mana cost “{cost}” cannot be played.").format(cost=symbols))
    groups = [
        kinds | min(MOST_IN_GROUP, count - given) << COUNT_SHIFT
        for kinds, count in sorted(pips.items())
        for given in range(0, count, MOST_IN_GROUP)
    ]
    if len(groups) > GROUPS or generic >> GENERIC_BITS or xs >> X_BITS:
        raise UserError(_("The mana cost “{cost}” cannot be played.").format(cost=symbols))
    packed = sum(group << GROUP_BITS * place for place, group in enumerate(groups))
    return generic | xs << GENERIC_BITS | packed << GENERIC_BITS + X_BITS
