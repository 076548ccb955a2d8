"""Small card files of our own making, in the shape of each source."""

import json
import zipfile
from xml.sax.saxutils import quoteattr

from cards.games import GAMES
from cards.sources import source_of
from cards.sources.batch import CardFile

HALL_OF_FAME = "(As of December, 2024)\n\nHALL OF FAME (Restricted to 1):\nKiln Drake\n"


def saved(folder, content, name="cards"):
    """Bytes and text are saved as they are, and anything else as JSON."""
    if not isinstance(content, bytes | str):
        content = json.dumps(content, ensure_ascii=False)
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(game_id, path):
    file = CardFile(GAMES[game_id], path.name, path)
    return source_of(file).load(file)


def dm_card(name="Kiln Drake", **fields):
    return {
        "name": name,
        "type": "Creature",
        "civilizations": ["Fire"],
        "cost": 6,
        "power": "6000",
        "printings": [{"set": "DM-01 Base Set", "id": "7/110", "illustrator": "A. Painter"}],
    } | fields


def octgn_card(name="Kiln Drake", backs=(), **properties):
    usual = {"Format": "TCG,OCG", "Civilization": "Fire", "Cost": "6", "Type": "Creature"}
    fields = usual | {"Power": "6000", "Number": "7"} | properties
    body = "".join(f'<property name="{k}" value={quoteattr(v)}/>' for k, v in fields.items())
    sides = "".join(f"<alternate name={quoteattr(back)}>{body}</alternate>" for back in backs)
    guid = quoteattr(f"guid-{name}-{fields['Number']}")
    return f"<card id={guid} name={quoteattr(name)}>{body}{sides}</card>"


def octgn_zip(folder, *cards, ban_list=None, prologue=""):
    path = folder / "sets.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        xml = f'{prologue}<set name="DM-01 Base Set"><cards>{"".join(cards)}</cards></set>'
        archive.writestr("main/Sets/one/set.xml", xml)
        if ban_list:
            archive.writestr("main/documents/banlist.txt", ban_list)
    return path


def berserk_card(number=1, name="Страж брода", **fields):
    return {
        "id": str(10000 + number),
        "set_id": 10,
        "number": number,
        "name": name,
        "rarity": 1,
        "cost": 3,
        "elite": False,
        "color": 2,
        "type": 0,
        "life": 8,
        "move": 1,
        "hit": [1, 2, 3],
    } | fields


def heroes_card(number=1, name="Гонец заставы", **fields):
    return {
        "id": number,
        "name": name,
        "type": "Существо",
        "cost": 2,
        "attack": 2,
        "health": 1,
        "elements": ["Степи"],
        "cardClasses": ["Воин"],
        "text": "Рывок.",
        "number": number,
        "setInfo": {"name": "Первый выпуск", "ordinal": 1, "isStandard": True},
    } | fields


def scryfall_card(name="Kiln Drake", **fields):
    return {
        "object": "card",
        "id": f"id-{name}",
        "oracle_id": f"oracle-{name}",
        "name": name,
        "layout": "normal",
        "type_line": "Creature — Drake",
        "mana_cost": "{3}{R}{R}",
        "cmc": 5.0,
        "colors": ["R"],
        "color_identity": ["R"],
        "legalities": {"modern": "legal"},
        "set": "kln",
        "collector_number": "1",
        "released_at": "2020-01-01",
    } | fields


def json_lines(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()
