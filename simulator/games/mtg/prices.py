"""A mana cost as one number: its generic mana, its Xs, and up to five groups of like symbols."""

import re
from collections import Counter

from base.errors import UserError
from base.words import _
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Color
from simulator.games.mtg.purse import BY_LIFE, BY_SNOW, COLORS, OR_TWO

_GENERIC_BITS, _X_BITS, _GROUP_BITS, _GROUPS = 8, 2, 10, 5
# A group has what pays for one of its symbols, and how many there are. No symbol has the two
# patterns that stand for snow and for {2/W}.
_COUNT_SHIFT, _MOST_IN_GROUP = 7, 7
_SNOW, _TWO = 0, int(Color.COLORLESS) | BY_LIFE

LETTERS = dict(zip(map(str.lower, Color.__members__), "WUBRGC", strict=True))  # by colour
KINDS_BY_LETTER = {letter: int(Color[name.upper()]) for name, letter in LETTERS.items()}
_PARTS = KINDS_BY_LETTER | {"P": BY_LIFE, "2": _TWO, "S": _SNOW}
_SYMBOL = re.compile(r"S|C|[2C]/[WUBRG]|([WUBRG])(/(?!\1)[WUBRG])?(/P)?")


def price_of(symbols: str) -> int:
    """From "{2}{W}{U/P}"."""
    generic = xs = 0
    pips: Counter[int] = Counter()
    for symbol, _stray in re.findall(r"\{(.*?)\}|(\S)", symbols.upper()):
        if symbol.isdecimal():
            generic += int(symbol)
        elif symbol == "X":
            xs += 1
        elif _SYMBOL.fullmatch(symbol):
            pips[sum(_PARTS[part] for part in symbol.split("/"))] += 1
        else:
            raise UserError(_("The mana cost “{cost}” cannot be played.").format(cost=symbols))
    groups = [
        kinds | min(_MOST_IN_GROUP, count - given) << _COUNT_SHIFT
        for kinds, count in sorted(pips.items())
        for given in range(0, count, _MOST_IN_GROUP)
    ]
    if len(groups) > _GROUPS or generic >> _GENERIC_BITS or xs >> _X_BITS:
        raise UserError(_("The mana cost “{cost}” cannot be played.").format(cost=symbols))
    packed = sum(group << _GROUP_BITS * place for place, group in enumerate(groups))
    return generic | xs << _GENERIC_BITS | packed << _GENERIC_BITS + _X_BITS


@kernel
def generic_in(price: int) -> int:
    return price & (1 << _GENERIC_BITS) - 1


@kernel
def xs_in(price: int) -> int:
    return price >> _GENERIC_BITS & (1 << _X_BITS) - 1


@kernel
def has_x(price: int) -> bool:
    return xs_in(price) > 0


@kernel
def groups_in(price: int) -> int:
    return ((price >> _GENERIC_BITS + _X_BITS).bit_length() + _GROUP_BITS - 1) // _GROUP_BITS


@kernel
def group_of(price: int, place: int) -> tuple[int, int]:
    """What pays for its symbols, and how many they are."""
    group = price >> _GENERIC_BITS + _X_BITS + _GROUP_BITS * place
    kinds = group & (1 << _COUNT_SHIFT) - 1
    if kinds == _SNOW:
        kinds = BY_SNOW
    elif kinds & _TWO == _TWO:
        kinds = kinds & COLORS | OR_TWO
    return kinds, group >> _COUNT_SHIFT & _MOST_IN_GROUP


@kernel
def mana_in(price: int) -> int:
    """Its mana value, with X as 0 (CR 202.3)."""
    total = generic_in(price)
    for place in range(groups_in(price)):
        kinds, count = group_of(price, place)
        total += 2 * count if kinds & OR_TWO else count
    return total


@kernel
def symbols_of(price: int, kinds: int) -> int:
    """How many of its symbols have one of some kinds of mana in them."""
    total = 0
    for place in range(groups_in(price)):
        own, count = group_of(price, place)
        total += count if own & kinds else 0
    return total
