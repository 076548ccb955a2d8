"""The headings that a deck's cards are listed under, and rarities, in the reader's language."""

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
_RARITIES = frozenset(
    {
        later("Common"),
        later("Uncommon"),
        later("Rare"),
        later("Very Rare"),
        later("Super Rare"),
        later("Ultra Rare"),
        later("Mythic"),
        later("Special"),
        later("Promotional"),
        later("No Rarity"),
    }
)


def kind_label(kind: str) -> str:
    """A `CardFacts.kind` as it is shown. A type that only its source knows stays as printed."""
    return _(kind) if kind in _KNOWN else kind


def rarity_label(rarity: str) -> str:
    """A rarity in any case, as it is shown. One that only its source knows stays as printed."""
    return _(known) if (known := rarity.title()) in _RARITIES else rarity[:1].upper() + rarity[1:]
