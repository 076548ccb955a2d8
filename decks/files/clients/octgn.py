"""OCTGN's XML `.o8d`, with the sections of its Duel Masters game."""

from xml.etree.ElementTree import Element, SubElement

from cards.games.dm import DM
from decks.files.documents import xml_lines, xml_text
from decks.files.listing import Listing, Mention, entry_at, one_line, quoted
from decks.files.text.headings import zone_named
from decks.files.writer import Detail, Export, Writer
from decks.lists import Zone
from deckwright.words import _

_GAME_ID = "bb784fc6-fe21-4603-90d7-82c049908a74"
_SECTIONS = {
    Zone.MAIN: "Main",
    Zone.HYPERSPATIAL: "Hyperspatial Deck",
    Zone.GACHARANGE: "Super Gacharange Zone",
}


def read(root: Element) -> Listing:
    listing = Listing("o8d", notes=root.findtext("notes", "").strip())
    places = {card: place for place, card in enumerate(root.iter("card"), 1)}
    for section in root.findall("section"):
        label, cards = section.get("name", ""), section.findall("card")
        zone = zone_named(label)
        if zone is None and cards:
            listing.warn(
                "unknown-zone",
                _("The section {label} is not a zone, so its cards went where they belong.").format(
                    label=quoted(label)
                ),
            )
        for card in cards:
            where, name = entry_at(places[card]), one_line(card.text or "")
            card_id = one_line(card.get("id", "")).lower()
            if (count := listing.count(where, name, card.get("qty", "1"))) is not None:
                listing.add(
                    Mention(
                        where=where,
                        count=count,
                        name=name,
                        zone=zone,
                        # It has no section for cards that start outside the deck.
                        or_zone=Zone.OUTSIDE,
                        client_ids=(("octgn", card_id),) if card_id else (),
                    )
                )
    return listing


def _write(export: Export) -> str:
    root = Element("deck", game=_GAME_ID)
    sections = {
        zone: SubElement(root, "section", name=name, shared="False")
        for zone, name in _SECTIONS.items()
    }
    for entry, printing in export.printings_with(
        lambda each: each.ids.get("octgn"), _("an OCTGN id")
    ):
        card = SubElement(sections[entry.zone], "card", qty=str(entry.count))
        card.set("id", printing.ids["octgn"])
        card.text = entry.name
    SubElement(root, "notes").text = xml_lines(export.deck.notes)
    return xml_text(root)


WRITER = Writer(
    "o8d",
    "OCTGN",
    "o8d",
    _write,
    DM,
    media_type="application/xml",
    zones={zone: zone for zone in _SECTIONS} | {Zone.OUTSIDE: Zone.MAIN},
    keeps=frozenset({Detail.PRINTINGS, Detail.NOTES}),
)
