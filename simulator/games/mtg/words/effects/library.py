"""Looking into a library, searching it and arranging it."""

from functools import reduce

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.tree import ALWAYS, NOTHING, Amount, Effect, Group, Node, One, Test, w
from simulator.games.mtg.codes import Act, Type
from simulator.games.mtg.rules.nouns.qualities import CARD_TYPES


@macro
def mill(count: Amount = 1) -> Effect:
    return w.mill_these(w.top(w.you, count))


@macro
def put_on_top(cards: Group) -> Effect:
    """Of their owners' libraries, in any order: the first that you pick is on top."""
    choice = w.choose("on top", cards, w.any_number, w.any_number)
    return w.do(choice, w.put_in_library(w.backwards(w.those("on top")), 0))


@macro
def put_on_bottom(cards: Group, at_random: bool = False) -> Effect:
    """In the order that they are in, or a random one."""
    if not at_random:
        return w.put_in_library(cards)
    mixing = w.choose_at_random("mixed", cards, w.any_number)
    return w.do(mixing, w.put_in_library(w.those("mixed")))


@macro
def shuffle_in(cards: Group) -> Effect:
    """Into their owners' libraries, which are shuffled even if the cards are gone (CR 701.24c)."""
    owners = w.remember("owners", w.owners_of(cards))
    return w.do(owners, w.put(cards, Zone.LIBRARY), w.shuffle(w.those("owners")))


def _sift(count: Amount, name: str, away: Node, event: Act) -> Effect:
    """Of the top cards, put any number away, and the rest back in any order."""
    seen, chosen = w.those("seen"), w.those(name)
    choice = w.choose(name, seen, 0, w.any_number)
    arranging = () if count in (1, w.fixed(1)) else (w.put_on_top(w.where(seen, ~w.among(chosen))),)
    steps = w.do(w.remember("seen", w.top(w.you, count)), choice, away, *arranging)
    whole = w.do(steps, w.signal(event, w.you, count))
    return whole if isinstance(count, int) and count > 0 else w.if_(w.at_least(count, 1), whole)


@macro
def scry(count: Amount = 1) -> Effect:
    return _sift(count, "to bottom", w.put_on_bottom(w.those("to bottom")), Act.SCRIES)


@macro
def surveil(count: Amount = 1) -> Effect:
    away = w.put(w.those("to graveyard"), Zone.GRAVEYARD)
    return _sift(count, "to graveyard", away, Act.SURVEILS)


@macro
def send(cards: Group, zone: Zone, tapped: bool = False) -> Effect:
    """To any zone: in a library, on top; on the battlefield, under your control."""
    if zone == Zone.BATTLEFIELD:
        return w.put_onto_battlefield(cards, tapped, True)
    return w.put_on_top(cards) if zone == Zone.LIBRARY else w.put(cards, zone)


@macro
def seek_among(cards: Group, least: Amount = 0, most: Amount = 1) -> Effect:
    """A search, into `those("found")`."""
    return w.do(w.signal(Act.SEARCHES, w.you), w.choose("found", cards, least, most))


@macro
def search(
    what: Test = ALWAYS,
    zone: Zone = Zone.HAND,
    count: Amount = 1,
    tapped: bool = False,
    up_to: bool = False,
) -> Effect:
    """Your library, and shuffle. What has a stated quality need not be found (CR 701.23b)."""
    least = count if what == ALWAYS and not up_to else 0
    finding = w.seek_among(w.cards(w.you, Zone.LIBRARY, what), least, count)
    steps = [w.send(w.those("found"), zone, tapped), w.shuffle(w.you)]
    return w.do(finding, *(reversed(steps) if zone == Zone.LIBRARY else steps))


@macro
def extract(player: One, what: Test, most: Amount = w.any_number) -> Effect:
    """Exile such cards from their graveyard, hand and library; they draw for those of the hand."""
    zones = (w.cards(player, zone, what) for zone in (Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY))
    finding = w.choose("found", reduce(w.together, zones), 0, most)
    exiling = w.noting("extracted", w.exile(w.those("found")))
    drawing = w.draw(w.count(w.where(w.those("extracted"), w.came_from(Zone.HAND))))
    return w.do(finding, exiling, w.shuffle(player), w.as_player(player, drawing))


@macro
def dig(
    among: Group,
    what: Test = ALWAYS,
    least: Amount = 1,
    most: Amount = 1,
    zone: Zone = Zone.HAND,
    rest: Zone = Zone.LIBRARY,
    at_random: bool = False,
    tapped: bool = False,
) -> Effect:
    """Put some in a zone, as `those("kept")`, and the rest in another, or on a library's bottom."""
    seen, kept = w.those("seen"), w.those("kept")
    choice = w.choose("kept", w.where(seen, what), least, most)
    if least == most == w.any_number:
        choice = w.remember("kept", w.where(seen, what))
    others = w.where(seen, ~w.among(kept))
    away = w.put_on_bottom(others, at_random) if rest == Zone.LIBRARY else w.put(others, rest)
    keeping = w.send(kept, zone, tapped)
    return w.do(w.remember("seen", among), choice, keeping, w.noting("rest", away, False))


@macro
def separate(cards: Group, chosen: Zone = Zone.HAND, other: Zone = Zone.GRAVEYARD) -> Effect:
    """An opponent makes two piles of them; you put one in a zone, and the other in another."""
    seen, pile = w.those("seen"), w.those("pile")
    rest = w.where(seen, ~w.among(pile))
    dividing = w.as_player(w.those("opponent"), w.choose("pile", seen, 0, w.any_number))
    takings = [w.do(w.put(a, chosen), w.put(b, other)) for a, b in ((pile, rest), (rest, pile))]
    showing = w.do(w.remember("seen", cards), w.reveal(seen))
    return w.do(showing, w.choose("opponent", w.each_opponent), dividing, w.either(*takings))


@macro
def take_one_of_each_type(cards: Group, zone: Zone = Zone.HAND) -> Effect:
    """For each card type, you may; the rest go to the bottom of the library in a random order."""
    rest = w.where(cards, ~w.among(w.those("kept")))
    choices = [
        w.do(
            w.choose("taken", w.where(rest, w.of_type(each)), 0, 1),
            w.remember_too("kept", w.those("taken")),
        )
        for each in Type(CARD_TYPES)
    ]
    moves = w.do(w.send(w.those("kept"), zone), w.put_on_bottom(rest, True))
    return w.do(w.remember("kept", NOTHING), *choices, moves)


@macro
def manifest(cards: Group, cloaked: bool = False) -> Effect:
    """Cards of your own (CR 701.40a, 701.58a)."""
    return w.enter_with(
        w.put(cards, Zone.BATTLEFIELD), w.turn_face_down(w.those("entering"), cloaked)
    )


@macro
def manifest_dread() -> Effect:
    """CR 701.62a."""
    seen, kept = w.those("seen"), w.those("kept")
    choice = w.do(w.remember("seen", w.top(w.you, 2)), w.choose("kept", seen))
    return w.do(choice, w.manifest(kept), w.put(w.where(seen, ~w.among(kept)), Zone.GRAVEYARD))
