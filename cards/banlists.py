"""A dated list of the cards that a game bans or restricts."""

from datetime import date

from msgspec import Struct


class BanList(Struct, frozen=True, kw_only=True):
    """Cards go by name, as they do in the published lists, so a list may name unknown ones."""

    as_of: date
    banned: tuple[str, ...] = ()
    restricted: tuple[str, ...] = ()  # one copy
    pairs: tuple[tuple[str, str], ...] = ()  # each is legal, but not in one deck
