"""The set codes, set names and card names that some Magic apps have in place of Scryfall's."""

import re
from collections.abc import Mapping

from cards.collection.files.apps.app import Naming
from cards.collection.files.rows import Row


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


# Sets had two-letter codes until 2002, and Deckbox and MTGGoldfish keep them.
_DECKBOX_CODES = _pairs(
    "1E=LEA 2E=LEB 2U=2ED 3E=3ED 4E=4ED 5E=5ED 6E=6ED 7E=7ED AN=ARN AQ=ATQ LE=LEG DK=DRK FE=FEM "
    "IA=ICE CH=CHR HM=HML AL=ALL MI=MIR VI=VIS WL=WTH TE=TMP ST=STH EX=EXO UZ=USG GU=ULG CG=UDS "
    "MM=MMQ NE=NEM PR=PCY IN=INV PS=PLS AP=APC OD=ODY P2=P02 PK=PTK P3=S99 P4=S00 UG=UGL AT=ATH "
    "BR=BRB BD=BTD DM=DKM PLIST=PLST MPS_KLD=MPS MPS_AKH=MP2"
)
_OLD_CODES = _DECKBOX_CODES | _pairs("UL=ULG UD=UDS")
_DECKBOX_CODE_OF = {usual: own for own, usual in _DECKBOX_CODES.items()}
_DECKBOX_SETS = {
    "SLD": "Secret Lair Drop Series",
    "PUMA": "Ultimate Masters: Box Toppers",
    "CMD": "Commander",
    "M14": "Magic 2014 Core Set",
    "M15": "Magic 2015 Core Set",
    "MM2": "Modern Masters 2015 Edition",
    "MM3": "Modern Masters 2017 Edition",
    "GK1": "Guilds of Ravnica Guild Kit",
    "GK2": "Ravnica Allegiance Guild Kit",
}
# Dragon Shield has a set for each guild's kit. These are the kits' last collector numbers.
_GUILD_KITS = {
    "GK1": {"Dimir": 25, "Izzet": 49, "Golgari": 76, "Boros": 101, "Selesnya": 127},
    "GK2": {"Azorius": 27, "Orzhov": 51, "Rakdos": 79, "Gruul": 106, "Simic": 133},
}
_TOKEN = re.compile(r" Token(?: \([^()]*\))?(?= //|$)", re.I)
_TREATMENT = re.compile(r" \([^()]*\)")
_PROMO_PACK = re.compile(r"PP_?(\w{3})|(\w{3})_PP")
_TOKENS, _EXTRAS, _EMBLEM = " Tokens", "Extras: ", "Emblem: "


def from_deckbox(own: Naming, _: Mapping[str, str]) -> Naming:
    name, code, set_name, number = own
    if name.startswith(_EMBLEM):
        name = f"{name.removeprefix(_EMBLEM)} Emblem"
    if set_name.startswith(_EXTRAS):
        set_name = set_name.removeprefix(_EXTRAS) + _TOKENS
    # Its sets of tokens are numbered in the order that it added them, which tells nothing.
    code = "" if code.startswith("EX_") else _OLD_CODES.get(code) or _promos(code)
    return Naming(_TOKEN.sub("", name), code, set_name, number)


def to_deckbox(row: Row) -> Naming:
    if row.set_name.endswith(_TOKENS):
        emblem = row.name.endswith(" Emblem")
        name = _EMBLEM + row.name.removesuffix(" Emblem") if emblem else row.name
        return Naming(name, "", _EXTRAS + row.set_name.removesuffix(_TOKENS), row.number)
    code = _DECKBOX_CODE_OF.get(row.set_code, row.set_code).lower()
    return Naming(row.name, code, _DECKBOX_SETS.get(row.set_code, row.set_name), row.number)


def from_dragon_shield(own: Naming, _: Mapping[str, str]) -> Naming:
    name, code, set_name, number = own
    return Naming(_TOKEN.sub("", name), code.partition("_")[0], set_name, number)


def to_dragon_shield(row: Row) -> Naming:
    name = front_name(row.name) if row.layout in ("transform", "modal_dfc") else row.name
    is_token = "token" in row.layout or row.set_name.endswith(_TOKENS)
    if is_token and not name.endswith(" Emblem"):
        name += " Token"
    number = int(row.number) if re.fullmatch("[0-9]{1,3}", row.number) else None
    for guild, last in _GUILD_KITS.get(row.set_code, {}).items():
        if number is not None and number <= last:
            code = f"{row.set_code}_{guild[:6].upper()}"
            return Naming(name, code, f"Guild Kit: {guild}", row.number)
    return Naming(name, row.set_code, row.set_name, row.number)


def from_tcgplayer(own: Naming, others: Mapping[str, str]) -> Naming:
    """Its name ends in treatments, "(Showcase)"; the simple name shows brackets that belong."""
    name, code, set_name, number = own
    simple = others.get("Simple Name", "")
    name = simple if "(" in simple or not name else _TREATMENT.sub("", name)
    code = "PLST" if code == "LIST" else _promos(code)
    return Naming(_TOKEN.sub("", name), code, set_name, number)


def to_tcgplayer(row: Row) -> Naming:
    if row.set_code == "PLST":
        return Naming(row.name, "LIST", "The List Reprints", row.number)
    return Naming.of(row)


def from_goldfish(own: Naming, _: Mapping[str, str]) -> Naming:
    return own._replace(set_code=_OLD_CODES.get(own.set_code, own.set_code))


def to_goldfish(row: Row) -> Naming:
    return Naming.of(row)._replace(name=front_name(row.name))


def with_small_code(row: Row) -> Naming:
    return Naming(row.name, row.set_code.lower(), row.set_name, row.number)


def front_name(name: str) -> str:
    return name.partition(" // ")[0]


def _promos(code: str) -> str:
    pack = _PROMO_PACK.fullmatch(code)
    return f"P{pack[1] or pack[2]}" if pack else code
