"""The small pieces that violations' sentences are made of."""

from collections.abc import Sequence

from decks.lists import Zone

_PLACES = {
    Zone.MAIN: "the main deck",
    Zone.SIDE: "the sideboard",
    Zone.MAYBE: "the maybeboard",
    Zone.COMMANDER: "the command zone",
    Zone.OUTSIDE: "the zone outside the deck",
}
_MOST_NAMED = 5


def place(zone: Zone) -> str:
    return _PLACES.get(zone, f"the {zone.value} zone")


def cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def copies(count: int) -> str:
    return "1 copy" if count == 1 else f"{count} copies"


def joined(words: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def named(names: Sequence[str], last: str = "and") -> str:
    """The first few names, in quotes because many have commas of their own."""
    shown = [f"“{name}”" for name in names[:_MOST_NAMED]]
    if len(names) > _MOST_NAMED:
        shown.append(f"{len(names) - _MOST_NAMED} more")
    return joined(shown, last)
