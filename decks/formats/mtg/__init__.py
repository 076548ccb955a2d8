"""Magic's formats."""

from cards.games.mtg import MAGIC
from decks.formats.format import Format
from decks.formats.mtg.commander import ColorIdentity, Commanders
from decks.formats.mtg.companions import Companion, OnlyACompanion
from decks.formats.mtg.horde import HORDE_CARDS, HordeChoices, SomeTokens
from decks.formats.mtg.legalities import NO_TOKENS, Legalities
from decks.formats.mtg.traits import own_limit
from decks.formats.rules.copies import CopyLimit
from decks.formats.rules.pools import NoPracticeCards
from decks.formats.rules.sizes import Size
from decks.formats.setups import MagicSetup
from decks.lists import Zone

_ZONES = (Zone.COMPANION, Zone.MAIN, Zone.SIDE, Zone.MAYBE)
_SIXTY_CARDS = (
    Size(Zone.MAIN, at_least=60),
    Size(Zone.SIDE, at_most=15, counting=Zone.COMPANION),
    CopyLimit(4, own_limit),
    Companion(),
    NO_TOKENS,
)


def _sanctioned(name: str, pool: str) -> Format:
    return Format(
        f"mtg-{name.lower()}",
        name,
        MAGIC,
        summary=f"60 or more cards and a sideboard of up to 15, at most 4 of a name, from {pool}.",
        zones=_ZONES,
        rules=(*_SIXTY_CARDS, Legalities(name.lower()), NoPracticeCards()),
        setup=MagicSetup(),
    )


STANDARD = _sanctioned("Standard", "the newest sets")
PIONEER = _sanctioned("Pioneer", "Return to Ravnica onwards")
MODERN = _sanctioned("Modern", "Eighth Edition onwards")
LEGACY = _sanctioned("Legacy", "every set, less a ban list")
VINTAGE = _sanctioned("Vintage", "every set, with the strongest cards restricted to 1")
PAUPER = _sanctioned("Pauper", "the cards that were printed at common")

COMMANDER = Format(
    "mtg-commander",
    "Commander",
    MAGIC,
    summary="Exactly 100 cards with the commander, 1 of a name, all in its colour identity.",
    zones=(Zone.COMMANDER, *_ZONES),
    rules=(
        Size(Zone.MAIN, exactly=100, counting=Zone.COMMANDER),
        OnlyACompanion(),
        CopyLimit(1, own_limit),
        Commanders(),
        ColorIdentity(),
        Companion(also_from=Zone.SIDE),
        NO_TOKENS,
        Legalities("commander"),
        NoPracticeCards(),
    ),
    setup=MagicSetup(life=40, commander=True, free_mulligan=True, first_player_draws=True),
)

LIMITED = Format(
    "mtg-limited",
    "Magic Limited",
    MAGIC,
    summary="40 or more drafted or sealed cards, in any number of copies, and any sideboard.",
    zones=_ZONES,
    rules=(
        Size(Zone.MAIN, at_least=40),
        Size(Zone.SIDE, counting=Zone.COMPANION),
        CopyLimit(None, own_limit),
        Companion(),
        NO_TOKENS,
    ),
    setup=MagicSetup(),
)

CASUAL = Format(
    "mtg-casual",
    "Magic Casual",
    MAGIC,
    summary="60 or more of any cards and a sideboard of up to 15, at most 4 of a name.",
    zones=_ZONES,
    rules=_SIXTY_CARDS,
    setup=MagicSetup(),
)

BATTLE_THE_FIELD = Format(
    "mtg-battle-the-field",
    "Battle the Field",
    MAGIC,
    summary="Magic on a grid, with 60 or more of any cards, at most 4 of a name.",
    zones=_ZONES,
    rules=_SIXTY_CARDS,
    setup=MagicSetup(),
)

HORDE = Format(
    "mtg-horde",
    "Horde Magic",
    MAGIC,
    summary="The deck that plays itself against the survivors: 45 to 200 cards, mostly tokens.",
    rules=(
        Size(Zone.MAIN, at_least=45, at_most=200),
        CopyLimit(None, own_limit),
        HORDE_CARDS,
        SomeTokens(),
        HordeChoices(),
    ),
    setup=MagicSetup(),
)

FORMATS = (
    *(STANDARD, PIONEER, MODERN, LEGACY, VINTAGE, PAUPER),
    *(COMMANDER, LIMITED, CASUAL, BATTLE_THE_FIELD, HORDE),
)
