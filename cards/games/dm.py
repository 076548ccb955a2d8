"""Duel Masters cards."""

from typing import Literal

from cards.facts import CardFacts
from cards.games.game import COMMON_FLAGS, Color, Game


class DmCard(CardFacts, frozen=True, kw_only=True, tag="dm"):
    game = "dm"

    layout: Literal["single", "twinpact", "two-sided"] = "single"
    tcg: bool = False  # printed in English
    ocg: bool = False  # printed in Japanese


DM = Game(
    id="dm",
    name="Duel Masters",
    facts=DmCard,
    colors=(
        Color("light", "Light", "l"),
        Color("water", "Water", "w"),
        Color("darkness", "Darkness", "d", ("dark",)),
        Color("fire", "Fire", "f"),
        Color("nature", "Nature", "n"),
    ),
    color_word="civilization",
    flags=(*COMMON_FLAGS, "tcg", "ocg"),
    has_ban_list=True,
)
