"""Berserk: Heroes cards."""

from cards.facts import CardFacts
from cards.games.berserk import ELEMENTS
from cards.games.game import COMMON_FLAGS, Game


class HeroesCard(CardFacts, frozen=True, kw_only=True, tag="heroes"):
    """A neutral card has no colours. Its face's `types` holds one of Hero, Creature, Spell,
    Equipment and Event; Weapon, Armour and Amulet are subtypes."""

    game = "heroes"

    attack: int | None = None
    health: int | None = None
    horde: bool = False


HEROES = Game(
    id="heroes",
    name="Berserk: Heroes",
    facts=HeroesCard,
    colors=ELEMENTS,
    color_word="element",
    flags=(*COMMON_FLAGS, "horde", "hero"),
    has_ban_list=True,
)
