"""Magic cards."""

import re
from datetime import date
from typing import Self

from msgspec.structs import replace

from base.words import later
from cards.facts import CardFacts
from cards.games.game import COMMON_FLAGS, Color, ColorWords, Game

# The formats that we play by a card's legalities, as Scryfall names them.
POOLS = ("standard", "pioneer", "modern", "legacy", "vintage", "pauper", "commander")

# In the order that decides a heading: an artifact creature is listed with the creatures.
_KINDS = (
    "Land",
    "Creature",
    "Planeswalker",
    "Battle",
    "Instant",
    "Sorcery",
    "Artifact",
    "Enchantment",
)
_GUILDS_AND_CLANS = """
    azorius=wu dimir=ub rakdos=br gruul=rg selesnya=gw orzhov=wb izzet=ur golgari=bg boros=rw
    simic=gu bant=gwu esper=wub grixis=ubr jund=brg naya=rgw abzan=wbg jeskai=urw sultai=bgu
    mardu=rwb temur=gur
"""
_TOKEN_LAYOUTS = {"token", "double_faced_token"}
_UNPLAYABLE_LAYOUTS = {
    *_TOKEN_LAYOUTS,
    "emblem",
    "art_series",
    "front_card",
    "planar",
    "scheme",
    "vanguard",
}
_UNPLAYABLE_TYPES = {
    "Token",
    "Emblem",
    "Card",
    "Dungeon",
    "Stickers",
    "Hero",
    "Plane",
    "Phenomenon",
    "Scheme",
}
_LAYOUT_FLAGS = {
    "dfc": {"transform", "modal_dfc", "meld", "double_faced_token"},
    "mdfc": {"modal_dfc"},
    **{layout: {layout} for layout in ("transform", "split", "flip", "adventure", "meld")},
}
LAYOUTS = _UNPLAYABLE_LAYOUTS.union(
    *_LAYOUT_FLAGS.values(),
    ("normal", "leveler", "class", "case", "saga", "mutate", "prototype", "battle"),
    ("host", "augment", "prepare"),
)


class MagicCard(CardFacts, frozen=True, kw_only=True, tag="mtg"):
    """Colours, in `identity` and `produces` too, are ids such as "blue"."""

    game = "mtg"

    layout: str = "normal"  # Scryfall's word
    mana_value: int = 0
    identity: tuple[str, ...] = ()  # its colour identity
    keywords: tuple[str, ...] = ()
    # "modern": "legal", "not_legal", "banned" or "restricted". A missing format is not known.
    legalities: dict[str, str] = {}
    ruled_on: date | None = None  # the legalities are no older than this; None in a user's sheet
    produces: tuple[str, ...] | None = None  # colours and "colorless"; None where it is not said
    game_changer: bool | None = None  # None where the source does not say
    tokens: tuple[str, ...] = ()  # the names of the tokens that it makes
    token_ids: tuple[str, ...] = ()  # the keys of their printings, since many tokens share a name
    meld_result: bool = False  # the backs of two other cards

    @property
    def colors(self) -> tuple[str, ...]:
        """A split card has the colours of all its halves."""
        faces = self.faces if self.layout == "split" else self.faces[:1]
        return tuple(dict.fromkeys(color for face in faces for color in face.colors))

    @property
    def cost(self) -> int | None:
        return self.mana_value

    @property
    def kind(self) -> str:
        if self.token:
            return "Token"
        return next((kind for kind in _KINDS if kind in self.front.types), "Other")

    @property
    def on_curve(self) -> bool:
        return self.kind not in ("Land", "Token")

    @property
    def token(self) -> bool:
        types = self.front.types
        # Scryfall gives adverts and deck lists the token layout too, with the type "Card".
        return "Token" in types or (self.layout in _TOKEN_LAYOUTS and "Card" not in types)

    @property
    def playable(self) -> bool:
        return (
            self.layout not in _UNPLAYABLE_LAYOUTS
            and _UNPLAYABLE_TYPES.isdisjoint(self.front.types)
            and not self.meld_result
        )

    def flags(self) -> set[str]:
        """Besides the `is:` flags, `legal:modern` and `banned:modern` for those keywords.

        `ruled:modern` says that the card's legalities speak of that format at all, and `id:blue`
        that blue is in its identity.
        """
        words = {"legal": "legal", "restricted": "legal", "banned": "banned"}
        ruled = {f"ruled:{name}" for name in POOLS if name in self.legalities}
        return (
            super().flags()
            | ruled
            | {f"id:{color}" for color in self.identity}
            | {
                f"{words[status]}:{name}"
                for name, status in self.legalities.items()
                if status in words
            }
        )

    def _flag_tests(self) -> dict[str, bool]:
        types = self.front.types
        return {
            **super()._flag_tests(),
            **{flag: self.layout in layouts for flag, layouts in _LAYOUT_FLAGS.items()},
            "token": self.token,
            "extra": not self.playable,
            "commander": self.playable and self._may_lead(),
            "permanent": self.kind not in ("Instant", "Sorcery", "Other"),
            "spell": self.kind not in ("Land", "Token", "Other"),
            "historic": "Legendary" in types
            or "Artifact" in types
            or "Saga" in self.front.subtypes,
            "colorless": not self.colors,
            "vanilla": self.kind == "Creature" and not self.text,
            "gamechanger": bool(self.game_changer),
        }

    def _may_lead(self) -> bool:
        front = self.front
        has_body = "Creature" in front.types or bool(front.power)
        return "can be your commander" in front.text or (
            "Legendary" in front.types and (has_body or "Background" in front.subtypes)
        )

    def merged(self, other: Self) -> Self:
        legalities, ruled_on = other.legalities | self.legalities, self.ruled_on or other.ruled_on
        if self.ruled_on and other.ruled_on and self.ruled_on != other.ruled_on:
            # The later rulings, and none of the earlier, which would pass for as recent.
            newer = self if self.ruled_on > other.ruled_on else other
            legalities, ruled_on = newer.legalities, newer.ruled_on
        return replace(
            self,
            printed_names=tuple(sorted({*self.printed_names, *other.printed_names})),
            keywords=self.keywords or other.keywords,
            legalities=legalities,
            ruled_on=ruled_on,
            produces=other.produces if self.produces is None else self.produces,
            game_changer=other.game_changer if self.game_changer is None else self.game_changer,
            tokens=tuple(sorted({*self.tokens, *other.tokens})),
            token_ids=tuple(sorted({*self.token_ids, *other.token_ids})),
            meld_result=self.meld_result or other.meld_result,
        )


MAGIC = Game(
    id="mtg",
    english_name=later("Magic"),
    facts=MagicCard,
    colors=(
        Color("white", later("White"), "w"),
        Color("blue", later("Blue"), "u"),
        Color("black", later("Black"), "b"),
        Color("red", later("Red"), "r"),
        Color("green", later("Green"), "g"),
    ),
    color_words=ColorWords(
        later("colour"),
        later("Colours"),
        later("No colour"),
        later("Several colours"),
    ),
    flags=(
        *COMMON_FLAGS,
        *_LAYOUT_FLAGS,
        "token",
        "extra",
        "commander",
        "permanent",
        "spell",
        "historic",
        "colorless",
        "vanilla",
        "gamechanger",
    ),
    has_ban_list=False,
    pools=POOLS,
    has_identity=True,
    color_groups=tuple(re.findall(r"(\w+)=(\w+)", _GUILDS_AND_CLANS)),
    reminder=re.compile(r"(?:^| )\((?:[^()]|\([^()]*\))*\)"),
)
