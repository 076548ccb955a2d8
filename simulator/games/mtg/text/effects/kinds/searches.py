"""Effects that search a library, or shuffle it (CR 701.23, 701.24)."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.effects.counts import range_of
from simulator.games.mtg.text.effects.links import take_next
from simulator.games.mtg.text.effects.objects import have_do, one_player_of, player_of
from simulator.games.mtg.text.effects.outcomes import in_turn, tracked
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import EFFECTS, FILTERS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, given, kind_of, mentions, says

_ANY_CARD = ~w.token


def card_test(line: Line, tree: Tree) -> Node:
    test = FILTERS(line, tree)
    return ALWAYS if test == _ANY_CARD else test


@EFFECTS.reads("SearchLibrary")
def _search(
    line: Line,
    filter_: Tree,
    count: Tree,
    reveal: bool = False,
    target_player: Tree = None,
    split: Tree = None,
    selection_constraint: Tree = None,
    source_zones: Tree = ("Library",),
) -> Node:
    owner = w.you
    if target_player and says(line, r"(may search|searches) their"):
        have_do(line, target_player)
    elif target_player:
        is_anyone = given(target_player) == {"type": "Typed"}
        target_player = {"type": "Player"} if is_anyone else target_player
        owner = one_player_of(line, target_player)
    least, most = range_of(line, count)
    test, found = card_test(line, filter_), w.those("found")
    if selection_constraint:
        test &= _goes_with(line, found, selection_constraint)
    line.that = line.those = found
    is_usual = owner == w.you and list(source_zones) == ["Library"] and not split
    if is_usual and (ending := _usual_ending(line)):
        terms = {"count": most} if most != 1 else {}
        terms |= {"up_to": True} if least == 0 and test == ALWAYS else {}
        line.that = w.now(found)
        return tracked(line, w.search(test, ending[0], **terms, **ending[1]))
    pools = [w.cards(owner, zone_named(zone), test) for zone in source_zones]
    pool = pools[0]
    for other in pools[1:]:
        pool = w.together(pool, other)
    finding = w.seek_among(pool, least if test == ALWAYS else 0, most)
    line.instruction.done = w.exists(found)
    if line.instruction.actor is not None:
        raise UnreadError("an unusual search by another player")
    if not split:
        return finding
    if (following := line.instruction.following) and mentions(
        following[0]["effect"], "ParentTarget"
    ):
        take_next(line, "ChangeZone")  # it says again what the split does
    return in_turn(finding, _split(**given(split)))


def _goes_with(line: Line, found: Node, constraint: Tree) -> Node:
    """Whether `it` may be found besides those so far."""
    if kind_of(constraint) == "MatchEachFilter" and len(constraint["filters"]) == 2:
        one, other = (FILTERS(line, each) for each in constraint["filters"])
        return ~w.exists(found) | w.is_(found, one) & other | w.is_(found, other) & one
    expect("search", constraint, {"type": "DistinctQualities", "qualities": ["Name"]})
    return ~w.same_name(found)


def _usual_ending(line: Line) -> tuple[Zone, dict[str, bool]] | None:
    """Take the links that move what is found and shuffle, if `search` does all that they say."""
    links = line.instruction.following or []
    effects = [given(link["effect"]) for link in links[:2]]
    kinds = [kind_of(each) for each in effects]
    if any(link.keys() - {"effect", "sub_link", "player_scope"} for link in links[:2]):
        return None
    if kinds == ["Shuffle", "PutAtLibraryPosition"] and kind_of(effects[1]["position"]) == "Top":
        move, zone = effects[1], Zone.LIBRARY
    elif kinds == ["ChangeZone", "Shuffle"]:
        move, zone = effects[0], zone_named(effects[0]["destination"])
        plain = {"type", "origin", "destination", "target", "enter_tapped", "enters_under"}
        if move.keys() - plain or zone in (Zone.EXILE, Zone.LIBRARY):
            return None
    else:
        return None
    if kind_of(move["target"]) != "Any":
        return None
    del links[:2]
    return zone, {"tapped": True} if move.get("enter_tapped") else {}


def _split(
    primary_destination: str,
    primary_count: int,
    rest_destination: str,
    primary_enter_tapped: bool = False,
) -> Node:
    zones = zone_named(primary_destination), zone_named(rest_destination)
    expect("the rest of a search", zones[1], Zone.HAND, Zone.GRAVEYARD)
    count = primary_count
    return w.dig(w.those("found"), ALWAYS, count, count, *zones, tapped=primary_enter_tapped)


@EFFECTS.reads("SearchOutsideGame")
def _wish(
    line: Line, filter_: Tree, count: Tree, destination: str, reveal: bool, source_pool: Tree = None
) -> Node:
    expect("a wish", (range_of(line, count), destination, reveal), ((0, 1), "Hand", True))
    expect("a wish's cards", kind_of(source_pool), "", "SideboardAndFaceUpExile")
    test = card_test(line, filter_)
    if not source_pool:
        return w.wish(test)
    pool = w.together(w.each(w.yours & test, Zone.OUTSIDE), w.each(w.yours & test, Zone.EXILE))
    return w.do(w.choose("found", pool, 0, 1), w.bounce(w.those("found")))


@EFFECTS.reads("Shuffle")
def _shuffle(line: Line, target: Tree) -> Node:
    if kind_of(target) == "TrackedSet":
        raise UnreadError("a pile is shuffled")
    if kind_of(target) == "ParentTargetSlot" and line.that_player is not None:
        return w.shuffle(line.that_player)
    return w.shuffle(player_of(line, target))
