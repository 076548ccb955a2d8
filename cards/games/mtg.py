"""Magic cards."""

from cards.facts import CardFacts
from cards.games.game import COMMON_FLAGS, Color, Game


class MagicCard(CardFacts, frozen=True, kw_only=True, tag="mtg"):
    game = "mtg"

    layout: str = "normal"  # Scryfall's word
    mana_value: int = 0
    identity: tuple[str, ...] = ()  # its colour identity
    keywords: tuple[str, ...] = ()
    # "modern": "legal", "not_legal", "banned" or "restricted". A missing format is not known.
    legalities: dict[str, str] = {}


MAGIC = Game(
    id="mtg",
    name="Magic",
    facts=MagicCard,
    colors=(
        Color("white", "White", "w"),
        Color("blue", "Blue", "u"),
        Color("black", "Black", "b"),
        Color("red", "Red", "r"),
        Color("green", "Green", "g"),
    ),
    color_word="colour",
    flags=(*COMMON_FLAGS, "token"),
    has_ban_list=False,
)
