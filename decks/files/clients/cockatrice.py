"""Cockatrice's XML `.cod`."""

from xml.etree.ElementTree import Element, SubElement

from cards.games.mtg import MAGIC
from decks.files.clients.magic import MAIN_AND_SIDE, client_name
from decks.files.documents import xml_lines, xml_text
from decks.files.listing import Listing, Mention, entry_at, one_line
from decks.files.text.headings import zone_named
from decks.files.writer import Detail, Export, Writer
from decks.lists import Zone


def read(root: Element) -> Listing:
    title, notes = one_line(root.findtext("deckname", "")), root.findtext("comments", "").strip()
    listing = Listing("cod", title=title, notes=notes)
    places = {card: place for place, card in enumerate(root.iter("card"), 1)}
    for section in root.findall("zone"):
        label = section.get("name", "main")
        zone = zone_named(label)
        cards = {card: one_line(card.get("name", "")) for card in section.findall("card")}
        if zone is None:
            listing.left_out(label, cards.values())
            continue
        for card, name in cards.items():
            where = entry_at(places[card])
            if (count := listing.count(where, name, card.get("number", "1"))) is not None:
                listing.add(
                    Mention(
                        where=where,
                        count=count,
                        name=name,
                        # It has no zone for a hero or a psychic creature, so "main" says nothing.
                        zone=None if zone is Zone.MAIN else zone,
                        set_code=card.get("setShortName", ""),
                        number=card.get("collectorNumber", ""),
                    )
                )
    return listing


def _write(export: Export) -> str:
    root = Element("cockatrice_deck", version="1")
    SubElement(root, "deckname").text = one_line(export.deck.name)
    SubElement(root, "comments").text = xml_lines(export.deck.notes)
    for zone in (Zone.MAIN, Zone.SIDE):
        section = SubElement(root, "zone", name=zone.value)
        for entry in export.deck.within(zone):
            card = SubElement(section, "card", number=str(entry.count), name=client_name(entry))
            if entry.printing:
                card.set("setShortName", entry.printing.set_code.upper())
                card.set("collectorNumber", entry.printing.number)
    return xml_text(root)


WRITER = Writer(
    "cod",
    "Cockatrice",
    "cod",
    _write,
    MAGIC,
    media_type="application/xml",
    zones=MAIN_AND_SIDE,
    keeps=frozenset({Detail.PRINTINGS, Detail.NOTES}),
)
