"""Matching the wording of Berserk cards, whose transcribers space and spell it as they please."""

import re

_SYMBOL = re.compile(r"\s*(\{\w+\})\s*")
_SPACE_BEFORE_STOP = re.compile(r" (?=[.,:;)])")
_NO_SPACE_AFTER_STOP = re.compile(r"([.,:;])(?=[^\W\d])")
_ERRATUM_DATE = re.compile(r"\[эррата[^\]]*\]", re.IGNORECASE)
_DASHES = str.maketrans("‐‑‒–—―−ー", "--------")


def tidy(text: str) -> str:
    """Text with plain dashes, one space around each symbol, and a full stop after each line."""
    lines = (line.strip() for line in _ERRATUM_DATE.sub("", text).translate(_DASHES).splitlines())
    joined = " ".join(line if line[-1] in ".:" else f"{line}." for line in lines if line)
    spaced = " ".join(_NO_SPACE_AFTER_STOP.sub(r"\1 ", _SYMBOL.sub(r" \1 ", joined)).split())
    return _SPACE_BEFORE_STOP.sub("", spaced)


def wording(pattern: str) -> re.Pattern[str]:
    """A pattern for `tidy` text, in any case. `#` captures a number, and е is also ё."""
    return re.compile(pattern.replace("е", "[её]").replace("#", r"(\d{1,3})"), re.IGNORECASE)
