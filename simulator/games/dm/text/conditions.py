"""The clause after “if” or “while”, and the things counted after “for each”."""

from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.state import EVERY
from simulator.games.dm.text.grammar import Found, Patterns, creatures, noun, number, part
from simulator.games.dm.text.meaning import Condition, UnreadError
from simulator.games.dm.text.nouns import ANY_CARD

CONDITIONS: Patterns[Condition] = Patterns()
COUNTS: Patterns[Condition] = Patterns()

ZONES = {
    "hand": codes.HAND,
    "mana zone": codes.MANA,
    "graveyard": codes.GRAVEYARD,
    "hyperspatial zone": codes.HYPERSPATIAL,
}
_HOW_MANY = r"(?:(?P<none>no)|(?:at least )?<n>(?: or (?P<way>more|less|fewer))?)"
_WHO_HAS = r"(?:you have|(?P<foe>your opponent) has)"
_OTHER = r"(?P<other>other )?"


def _range(found: Found) -> tuple[int, int]:
    if part(found, "none"):
        return 0, 0
    bound = number(found["n"])
    return (0, bound) if part(found, "way") in ("less", "fewer") else (bound, EVERY)


@COUNTS.on(
    rf"(?P<noun>shield) {_WHO_HAS}",
    r"of your (?P<foe>opponent's )?(?P<noun>shield)s",
    r"(?:of your )?<noun> (?:you have )?in your (?P<foe>opponent's )?<zone>",
    rf"{_OTHER}<noun> {_WHO_HAS}<here>",
    rf"of your (?P<foe>opponent's )?{_OTHER}<noun><here>",
    rf"{_OTHER}<noun> in the battle (?P<both>zone)",
)
def _count(found: Found) -> Condition:
    side = codes.BOTH if part(found, "both") else codes.THEIRS if part(found, "foe") else codes.MINE
    if found["noun"].lower() in ("shield", "shields"):
        return Condition(codes.SHIELDS, side=side)
    if not part(found, "zone"):
        others = bool(part(found, "other"))
        return Condition(codes.BATTLE, creatures(found["noun"]), side=side, others=others)
    zone, cards = ZONES[found["zone"].lower()], noun(found["noun"])
    if (zone, side) == (codes.HAND, codes.THEIRS) and cards != ANY_CARD:
        raise UnreadError(found[0])  # nobody may look
    return Condition(zone, cards, side=side)


@COUNTS.on(r"card linked to this one")
def _linked_cards(found: Found) -> Condition:
    return Condition(codes.CARDS_LINKED)


@CONDITIONS.on(
    rf"{_WHO_HAS} {_HOW_MANY} <noun> in (?:your|his|their) <zone>",
    rf"{_WHO_HAS} {_HOW_MANY} {_OTHER}<noun><here>",
)
def _has(found: Found) -> Condition:
    at_least, at_most = _range(found)
    return replace(_count(found), at_least=at_least, at_most=at_most)


@CONDITIONS.on(
    r"all the cards in your mana zone are (?P<civ>light|water|darkness|fire|nature) cards"
)
def _one_civilization(found: Found) -> Condition:
    return Condition(codes.MANA, noun(f"non-{found['civ']} cards"), 0, 0)


@CONDITIONS.on(
    r"your opponent has more cards in (?:his|their) mana zone than you (?:have in yours|do)"
)
def _behind_on_mana(found: Found) -> Condition:
    return Condition(codes.FOE_MANA_LEAD, at_least=1)


@CONDITIONS.on(r"your opponent has more creatures<here> than you(?: do)?")
def _behind_on_creatures(found: Found) -> Condition:
    return Condition(codes.FOE_CREATURE_LEAD, at_least=1)


@CONDITIONS.on(r"(?:(?P<host><host>)|this creature) is (?P<un>un)?tapped")
def _tapped(found: Found) -> Condition:
    counts = codes.TAPPED_HOSTS if found["host"] else codes.TAPPED_SELVES
    return Condition(counts, at_most=0) if found["un"] else Condition(counts, at_least=1)


@CONDITIONS.on(r"this (?:creature )?is a neo evolution creature")
def _evolved(found: Found) -> Condition:
    return Condition(codes.CARDS_BENEATH, at_least=1)


@CONDITIONS.on(r"(?:this creature is )?linked(?: as (?P<cards>\d) cards)?")
def _linked(found: Found) -> Condition:
    return Condition(codes.CARDS_LINKED, at_least=int(found["cards"] or 2) - 1)


@CONDITIONS.on(r"(?:that attack|it) is the (?P<nth>first|second|third) attack of (?:this|the) turn")
def _nth_attack(found: Found) -> Condition:
    nth = ("first", "second", "third").index(found["nth"].lower()) + 1
    return Condition(codes.ATTACKS_MADE, at_least=nth, at_most=nth)
