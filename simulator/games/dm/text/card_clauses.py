"""Clauses that move cards between the deck, the hand, the mana zone and the other zones."""

from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.state import EVERY
from simulator.games.dm.text.conditions import ZONES
from simulator.games.dm.text.grammar import Found, Patterns, destination, noun, number, part
from simulator.games.dm.text.meaning import Effect, Effects, UnreadError

CARD_CLAUSES: Patterns[Effects] = Patterns()

_SHOW = r"(?:,? (?:and )?(?:show|reveal) (?:that \w+|those \w+|it|them)(?: to your opponent)?)?"
_NO_TRIGGER = r"you can't use the \"shield trigger\" ability of that shield"
_TOP = r"the top (?:card|<n> cards) of your deck"
_YOUR = r"your (?P<foe>opponent's )?"


def _some(found: Found, source: int, target: int) -> Effect:
    """Moving as many cards as <some> says, of the kind that <noun> says."""
    words = found["some"].lower()
    unlimited = words in ("all", "each", "any number of")
    return Effect(
        side=codes.THEIRS if part(found, "foe") else codes.MINE,
        source=source,
        target=target,
        noun=noun(found["noun"] or "card"),
        amount=EVERY if unlimited else number(words.removeprefix("up to ")),
        optional=words.startswith(("up to", "any")),
    )


@CARD_CLAUSES.on(r"draw (?P<up_to>up to )?<n> cards?")
def _draw(found: Found) -> Effects:
    amount, optional = number(found["n"]), bool(found["up_to"])
    return (Effect(source=codes.TOP, target=codes.HAND, amount=amount, optional=optional),)


@CARD_CLAUSES.on(rf"(?:put|add) {_TOP} <to>")
def _from_the_top(found: Found) -> Effects:
    if destination(found) in (codes.BATTLE, codes.TOP):
        raise UnreadError(found[0])
    return (Effect(source=codes.TOP, target=destination(found), amount=number(found["n"] or "1")),)


@CARD_CLAUSES.on(
    rf"(?:put|return|add) <some> <noun> from {_YOUR}<zone> <to>",
    rf"choose <some> <noun> (?:in|from) {_YOUR}<zone> and (?:put|return|add) (?:it|them) <to>",
)
def _between_zones(found: Found) -> Effects:
    source, target = ZONES[found["zone"].lower()], destination(found)
    if source == target or (source == codes.HYPERSPATIAL and target != codes.BATTLE):
        raise UnreadError(found[0])
    if found["foe"] and (source == codes.HAND or target == codes.BATTLE or "your" in found["to"]):
        raise UnreadError(found[0])
    return (_some(found, source, target),)


@CARD_CLAUSES.on(r"put <some> <noun> from your hyperspatial zone")
def _from_hyperspace(found: Found) -> Effects:
    return (_some(found, codes.HYPERSPATIAL, codes.BATTLE),)


@CARD_CLAUSES.on(
    r"(?:choose and )?discard <some> <noun>(?: from your hand)?",
    r"choose <some> <noun> (?:in|from) your hand and discard (?:it|them)",
    r"look at your (?P<foe>opponent's) hand and choose <some> <noun>(?: from it)?\. "
    r"your opponent discards (?:it|them|that card)",
)
def _discard(found: Found) -> Effects:
    return (_some(found, codes.HAND, codes.GRAVEYARD),)


@CARD_CLAUSES.on(r"discard <n> cards? at random(?: from your hand)?")
def _discard_at_random(found: Found) -> Effects:
    return (Effect(source=codes.HAND, amount=number(found["n"]), at_random=True),)


@CARD_CLAUSES.on(r"discard your (?:whole |entire )?hand")
def _discard_hand(found: Found) -> Effects:
    return (Effect(source=codes.HAND, amount=EVERY),)


@CARD_CLAUSES.on(
    rf"search your deck\. (?:you may )?(?:take|put) <some> <noun> from your deck{_SHOW},? "
    r"(?:and put (?:it|them) )?<to>(?:\.|,) (?:then|and) shuffle your deck"
)
def _search(found: Found) -> Effects:
    if destination(found) in (codes.TOP, codes.BOTTOM):
        raise UnreadError(found[0])
    return (replace(_some(found, codes.DECK, destination(found)), optional=True),)


@CARD_CLAUSES.on(
    rf"(?:look at|reveal) {_TOP}\. (?:from among them, )?(?P<may>you may )?"
    r"(?:put|take|choose|reveal) <some> (?:of them|<noun>)"
    rf"(?: from (?:among them|them|the revealed cards))?{_SHOW},? (?:and put (?:it|them) )?<to>"
    r"(?:\.|,|,? and) (?:then |and )?(?:put )?the rest "
    r"(?:(?P<bottom>on the bottom of your deck(?: in any order)?)|into your graveyard)"
)
def _dig(found: Found) -> Effects:
    kept = _some(found, codes.SHOWN, destination(found))
    rest = codes.BOTTOM if found["bottom"] else codes.GRAVEYARD
    return (
        Effect(source=codes.TOP, target=codes.SHOWN, amount=number(found["n"] or "1")),
        replace(kept, optional=kept.optional or bool(found["may"])),
        Effect(source=codes.SHOWN, target=rest, amount=EVERY),
    )


@CARD_CLAUSES.on(
    rf"choose one of {_YOUR}shields(?: without looking)? and put it <to>(?P<no>\. {_NO_TRIGGER})?",
    rf"(?:put|add) one of {_YOUR}shields <to>(?P<no>\. {_NO_TRIGGER})?",
)
def _take_a_shield(found: Found) -> Effects:
    # Triggers are played only from shields that are broken.
    target = destination(found)
    if target in (codes.BATTLE, codes.SHIELDS) or (target == codes.HAND and not found["no"]):
        raise UnreadError(found[0])
    side = codes.THEIRS if found["foe"] else codes.MINE
    return (Effect(side=side, source=codes.SHIELDS, target=target),)


@CARD_CLAUSES.on(r"(?:(?:this creature|it) )?breaks? <n> of your opponent's shields")
def _break(found: Found) -> Effects:
    return (Effect(does=codes.BREAK, amount=number(found["n"])),)
