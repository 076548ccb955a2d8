"""The font that paper and pictures are set in, and the colours that they are painted in.

The font travels with the package, so a deck looks the same from any machine.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

REGULAR = Path(__file__).parent / "fonts" / "DejaVuSansCondensed.ttf"
BOLD = REGULAR.with_stem("DejaVuSansCondensed-Bold")
MISSING = "□"

Rgb = tuple[int, int, int]

_NEUTRAL = "b7bcc8"
# The same as in cards.css.
_TONES = {
    "light": "ecc432",
    "white": "efe4b8",
    "steppe": "e8ad45",
    **dict.fromkeys(("water", "blue", "mountain"), "55a9ec"),
    **dict.fromkeys(("darkness", "black"), "988aa8"),
    **dict.fromkeys(("fire", "red"), "f0735a"),
    **dict.fromkeys(("nature", "green", "forest"), "58b874"),
    "swamp": "a9bd45",
}
GOLD: Rgb = (245, 195, 59)
WHITE: Rgb = (255, 255, 255)


def printable(text: str) -> str:
    """One line of text. A character that the font lacks is its plain twin, or else a box."""
    return "".join(map(_printable, " ".join(unicodedata.normalize("NFC", text).split())))


def unprintable(texts: Iterable[str]) -> bool:
    return any(printable(text).count(MISSING) > text.count(MISSING) for text in texts)


def paints(colors: tuple[str, ...]) -> list[Rgb]:
    """One for each colour, or grey for none."""
    digits = [_TONES.get(color, _NEUTRAL) for color in colors] or [_NEUTRAL]
    return [(red, green, blue) for red, green, blue in map(bytes.fromhex, digits)]


def mixed(paint: Rgb, other: Rgb, share: float) -> Rgb:
    """With this share of the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(paint, other, strict=True))
    return red, green, blue


def _printable(character: str) -> str:
    for spelling in (character, unicodedata.normalize("NFKC", character)):
        if _characters().issuperset(map(ord, spelling)):
            return spelling
    return MISSING


@cache
def _characters() -> frozenset[int]:
    with TTFont(REGULAR) as regular, TTFont(BOLD) as bold:
        return frozenset(regular.getBestCmap()) & frozenset(bold.getBestCmap())
