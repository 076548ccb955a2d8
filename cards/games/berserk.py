"""Berserk cards."""

from cards.facts import CardFacts
from cards.games.game import COMMON_FLAGS, Color, Game

ELEMENTS = (
    Color("steppe", "Steppe", "s", ("степи", "степь", "steppes", "plains")),
    Color("mountain", "Mountain", "m", ("горы", "гора", "mountains")),
    Color("forest", "Forest", "f", ("леса", "лес", "forests", "woods")),
    Color("swamp", "Swamp", "w", ("болота", "болото", "swamps")),
    Color("darkness", "Darkness", "d", ("тьма", "dark")),
)


class BerserkCard(CardFacts, frozen=True, kw_only=True, tag="berserk"):
    """A neutral card has no colours. Its face's `types` holds one of Creature, Flyer, Companion,
    Parasite, Artifact and Terrain."""

    game = "berserk"

    elite: bool = False  # paid for in gold
    life: int | None = None
    move: int | None = None
    hit: tuple[int, int, int] | None = None  # weak, medium, strong
    horde: bool = False
    unique: bool | None = None  # None where the source does not say
    icons: dict[str, int] | None = None  # armour, experience, ...; None where it does not say


BERSERK = Game(
    id="berserk",
    name="Berserk",
    facts=BerserkCard,
    colors=ELEMENTS,
    color_word="element",
    flags=(*COMMON_FLAGS, "elite", "horde", "unique"),
    has_ban_list=True,
)
