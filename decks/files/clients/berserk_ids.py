"""The numbers that Berserk's programs write in place of names: set × 1000 + number."""

import re

SCHEME = "berserk"
_ID = re.compile(r"([0-9]{5,6})[a-z]{0,6}[0-9]?")


def ids_in(text: str) -> tuple[tuple[str, str], ...]:
    """The ids to try for this text: a variant such as "10007pf" falls back on its plain card."""
    match = _ID.fullmatch(text.lower())
    return tuple((SCHEME, each) for each in dict.fromkeys([match[0], match[1]])) if match else ()
