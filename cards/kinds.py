"""The headings that a deck's cards are listed under, in the reader's language."""

from deckwright.words import _, later

_KNOWN = frozenset(
    {
        later("Artifact"),
        later("Aura"),
        later("Battle"),
        later("Castle"),
        later("Companion"),
        later("Creature"),
        later("Cross Gear"),
        later("Enchantment"),
        later("Equipment"),
        later("Event"),
        later("Field"),
        later("Flyer"),
        later("Fortress"),
        later("Hero"),
        later("Instant"),
        later("King Cell"),
        later("Land"),
        later("Other"),
        later("Parasite"),
        later("Planeswalker"),
        later("Sorcery"),
        later("Spell"),
        later("Tamaseed"),
        later("Terrain"),
        later("Token"),
        later("Weapon"),
    }
)


def kind_label(kind: str) -> str:
    """A `CardFacts.kind` as it is shown. A type that only its source knows stays as printed."""
    return _(kind) if kind in _KNOWN else kind
