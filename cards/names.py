"""Folding, so that text matches however it was typed.

It is done here and stored, never left to the database: SQLite folds ASCII only.
"""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_A_LETTER_OR_DIGIT = re.compile(r"[\W_]+")
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛`´ʼ′", "'"),
        **dict.fromkeys("“”„‟«»″", '"'),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("\0\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
        "æ": "ae",
        "œ": "oe",
        "ø": "o",
        "ł": "l",
        "đ": "d",
    }
)


def fold(text: str) -> str:
    """Text without its case, accents, typographic quotes and dashes, or extra spaces."""
    if text.isascii():
        return " ".join(text.lower().replace("\0", "").split())
    decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN)).casefold()
    # Й is a letter of its own, while Ё is commonly written as Е.
    return " ".join(_ACCENTS.sub("", decomposed.replace("и\u0306", "й")).split())


def name_key(name: str) -> str:
    """A folded name without punctuation or spaces: `Bronze Arm Tribe` is `Bronze-Arm Tribe`."""
    folded = fold(name)
    return _NOT_A_LETTER_OR_DIGIT.sub("", folded) or folded
