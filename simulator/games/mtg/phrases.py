"""The effects that a user can give a card in a form. A permanent does a deed as it enters."""

from simulator.engine.simulation import Phrase

PHRASES = (
    Phrase("Draw cards", "Draw {n} cards."),
    Phrase("Discard cards", "Discard {n} cards."),
    Phrase("Scry", "Scry {n}."),
    Phrase("Deal damage", "~ deals {n} damage to any target."),
    Phrase("Gain life", "You gain {n} life."),
    Phrase("Make 1/1 tokens", "Create {n} 1/1 creature tokens."),
    Phrase("Make Treasures", "Create {n} Treasure tokens."),
    Phrase("Put +1/+1 counters", "Put {n} +1/+1 counters on target creature."),
    Phrase("Pump one creature", "Target creature gets +{n}/+0 until end of turn."),
    Phrase("Pump the team", "Creatures you control get +{n}/+0 until end of turn."),
    Phrase(
        "Ramp with basic lands",
        "Search your library for up to {n} basic land cards, "
        "put them onto the battlefield tapped, then shuffle.",
    ),
    Phrase("Find any card", "Search your library for a card, put it into your hand, then shuffle."),
    Phrase("Taps for any colour (permanent)", "Tap: Add one mana of any colour."),
    Phrase("Enters tapped (permanent)", "~ enters tapped."),
    Phrase("Anthem (permanent)", "Other creatures you control get +{n}/+0."),
    Phrase("Cheaper spells (permanent)", "Spells you cast cost {n} less to cast."),
    Phrase("Draws each upkeep (permanent)", "At the beginning of your upkeep, draw {n} cards."),
    Phrase("Haste (creature)", "Haste"),
    Phrase("Double strike (creature)", "Double strike"),
    Phrase("Cannot attack (creature)", "Defender"),
)
