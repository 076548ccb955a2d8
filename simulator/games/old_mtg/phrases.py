"""The effects that a user can give a card in a form. A permanent does a deed as it enters."""

from base.words import later
from simulator.engine.simulation import Phrase

PHRASES = (
    Phrase(later("Draw cards"), "Draw {n} cards."),
    Phrase(later("Discard cards"), "Discard {n} cards."),
    Phrase(later("Scry"), "Scry {n}."),
    Phrase(later("Deal damage"), "~ deals {n} damage to any target."),
    Phrase(later("Gain life"), "You gain {n} life."),
    Phrase(later("Make 1/1 tokens"), "Create {n} 1/1 creature tokens."),
    Phrase(later("Make Treasures"), "Create {n} Treasure tokens."),
    Phrase(later("Put +1/+1 counters"), "Put {n} +1/+1 counters on target creature."),
    Phrase(later("Pump one creature"), "Target creature gets +{n}/+0 until end of turn."),
    Phrase(later("Pump the team"), "Creatures you control get +{n}/+0 until end of turn."),
    Phrase(
        later("Ramp with basic lands"),
        "Search your library for up to {n} basic land cards, "
        "put them onto the battlefield tapped, then shuffle.",
    ),
    Phrase(
        later("Find any card"),
        "Search your library for a card, put it into your hand, then shuffle.",
    ),
    Phrase(later("Destroy a creature"), "Destroy target creature an opponent controls."),
    Phrase(later("Taps for any colour (permanent)"), "Tap: Add one mana of any colour."),
    Phrase(later("Enters tapped (permanent)"), "~ enters tapped."),
    Phrase(later("Anthem (permanent)"), "Other creatures you control get +{n}/+0."),
    Phrase(later("Cheaper spells (permanent)"), "Spells you cast cost {n} less to cast."),
    Phrase(
        later("Draws each upkeep (permanent)"), "At the beginning of your upkeep, draw {n} cards."
    ),
    Phrase(later("Haste (creature)"), "Haste"),
    Phrase(later("Flying (creature)"), "Flying"),
    Phrase(later("Double strike (creature)"), "Double strike"),
    Phrase(later("Cannot attack (creature)"), "Defender"),
)
