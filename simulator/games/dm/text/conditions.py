"""The clause after “if” or “while”."""

from simulator.games.dm import codes
from simulator.games.dm.text.grammar import Found, Patterns, noun, number, part
from simulator.games.dm.text.meaning import EVERY, Condition, UnreadError
from simulator.games.dm.text.nouns import ANY_CARD

CONDITIONS: Patterns[Condition] = Patterns()

ZONES = {
    "hand": codes.HAND,
    "mana zone": codes.MANA,
    "graveyard": codes.GRAVEYARD,
    "hyperspatial zone": codes.HYPERSPATIAL,
}
_HOW_MANY = r"(?:(?P<none>no)|(?:at least )?<n>(?: or (?P<way>more|less|fewer))?)"


def _range(found: Found) -> tuple[int, int]:
    if part(found, "none"):
        return 0, 0
    bound = number(found["n"])
    return (0, bound) if part(found, "way") in ("less", "fewer") else (bound, EVERY)


@CONDITIONS.on(rf"you have {_HOW_MANY} other creatures<here>")
def _other_creatures(found: Found) -> Condition:
    at_least, at_most = _range(found)
    return Condition(codes.BATTLE, ANY_CARD, at_least + 1, at_most + 1)


@CONDITIONS.on(rf"you have {_HOW_MANY} shields?")
def _shields(found: Found) -> Condition:
    return Condition(codes.SHIELDS, ANY_CARD, *_range(found))


@CONDITIONS.on(rf"you have {_HOW_MANY} <noun> in (?:your <zone>|the battle zone)")
def _cards(found: Found) -> Condition:
    return Condition(zone_counted(found), noun(found["noun"]), *_range(found))


def zone_counted(found: Found) -> int:
    """Of the battle zone only creatures are counted, so a phrase must not mean anything else."""
    if found["zone"]:
        return ZONES[found["zone"].lower()]
    if any(
        word in found["noun"].lower() for word in ("card", "gear", "tamaseed", "field", "heart")
    ):
        raise UnreadError(found[0])
    return codes.BATTLE


@CONDITIONS.on(
    r"all the cards in your mana zone are (?P<civ>light|water|darkness|fire|nature) cards"
)
def _one_civilization(found: Found) -> Condition:
    return Condition(codes.MANA, noun(f"non-{found['civ']} cards"), 0, 0)


@CONDITIONS.on(rf"your opponent has {_HOW_MANY} (?P<what>shields?|creatures?)<here>")
def _opponents(found: Found) -> Condition:
    counts = codes.FOE_SHIELDS if found["what"].startswith("shield") else codes.FOE_CREATURES
    return Condition(counts, ANY_CARD, *_range(found))


@CONDITIONS.on(
    r"your opponent has more cards in (?:his|their) mana zone than you (?:have in yours|do)"
)
def _behind_on_mana(found: Found) -> Condition:
    return Condition(codes.FOE_MANA_LEAD, at_least=1)


@CONDITIONS.on(r"your opponent has more creatures<here> than you(?: do)?")
def _behind_on_creatures(found: Found) -> Condition:
    return Condition(codes.FOE_CREATURE_LEAD, at_least=1)


@CONDITIONS.on(r"<host> is tapped")
def _host_tapped(found: Found) -> Condition:
    return Condition(codes.TAPPED_HOSTS, at_least=1)


@CONDITIONS.on(r"this (?:creature )?is a neo evolution creature")
def _evolved(found: Found) -> Condition:
    return Condition(codes.CARDS_BENEATH, at_least=1)


@CONDITIONS.on(r"(?:that attack|it) is the (?P<nth>first|second|third) attack of (?:this|the) turn")
def _nth_attack(found: Found) -> Condition:
    nth = ("first", "second", "third").index(found["nth"].lower()) + 1
    return Condition(codes.ATTACKS_MADE, at_least=nth, at_most=nth)
