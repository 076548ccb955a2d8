"""Effects that search a library, or look at, reveal, mill or exile its top cards."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.effects.objects import (
    ANY_NUMBER,
    count_of,
    have_do,
    player_of,
    range_of,
)
from simulator.games.mtg.text.effects.outcomes import in_turn, tracked
from simulator.games.mtg.text.effects.trees import expect, given, kind_of, says
from simulator.games.mtg.text.effects.zones import exiling
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import EFFECTS, FILTERS, Line, Tree, UnreadError

_ANY_CARD = ~w.token


def _test(line: Line, tree: Tree) -> Node:
    test = FILTERS(line, tree)
    return ALWAYS if test == _ANY_CARD else test


def _owner(line: Line, player: Tree) -> Node:
    """The one player whose library it is."""
    owner = player_of(line, player)
    if owner.word == "target":
        line.instruction.before.append(w.targeting(owner))
        owner = line.that
    if owner in line.several or owner.word in ("players", "each_opponent"):
        raise UnreadError("several libraries")
    if owner != w.you:
        line.that_player = owner
    return owner


def _speak_of(line: Line, cards: Node) -> None:
    line.that = line.those = cards
    line.several.add(cards)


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
        owner = _owner(line, target_player)
    least, most = range_of(line, count)
    test, found = _test(line, filter_), w.those("found")
    if selection_constraint:
        expect("search", selection_constraint, {"type": "DistinctQualities", "qualities": ["Name"]})
        test &= ~w.same_name(found)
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
    return in_turn(finding, _split(**given(split))) if split else finding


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
    test = _test(line, filter_)
    if not source_pool:
        return w.wish(test)
    pool = w.together(w.each(w.yours & test, Zone.OUTSIDE), w.each(w.yours & test, Zone.EXILE))
    return w.do(w.choose("found", pool, 0, 1), w.bounce(w.those("found")))


@EFFECTS.reads("Shuffle")
def _shuffle(line: Line, target: Tree) -> Node:
    if kind_of(target) in ("TrackedSet", "ParentTargetSlot"):
        raise UnreadError("a pile is shuffled")
    return w.shuffle(player_of(line, target))


@EFFECTS.reads("Dig")
def _dig(
    line: Line,
    player: Tree,
    count: Tree,
    filter_: Tree,
    destination: str = "",
    keep_count: int | None = None,
    up_to: bool = False,
    rest_destination: str = "",
    rest_order: str = "",
    reveal: bool = False,
    enter_tapped: bool = False,
) -> Node:
    top = w.top(_owner(line, player), count_of(line, count))
    if keep_count == 0:
        expect("a look that moves cards", (destination, rest_destination), ("", ""))
        name = line.variable("looked at")
        _speak_of(line, w.those(name))
        return w.remember(name, top)
    if keep_count is None:
        expect("a dig", (destination, rest_destination), ("Library", "Library"))
        expect("a dig that keeps some", says(line, "back in any order"), True)
        return w.put_on_top(top)
    expect("order", rest_order, "", "random")
    most = w.any_number if keep_count > ANY_NUMBER else keep_count
    least, test = 0 if up_to else most, _test(line, filter_)
    if not rest_destination and not (least == w.any_number and test == ALWAYS):
        expect("where the rest go", says(line, r"(rest|other) into [^.]*graveyard"), True)
    zone, rest = zone_named(destination or "Hand"), zone_named(rest_destination or "Graveyard")
    if rest == Zone.LIBRARY:
        expect("the rest on top", says(line, "bottom"), True)
    if zone == Zone.LIBRARY:
        expect("the kept on the bottom", says(line, r"on top"), True)
    flags = {"at_random": bool(rest_order) or says(line, "random order"), "tapped": enter_tapped}
    effect = w.dig(top, test, least, most, zone, rest, **{k: v for k, v in flags.items() if v})
    line.that = w.now(w.those("kept"))
    return tracked(line, _linking(line, effect, zone))


def _linking(line: Line, effect: Node, zone: Zone) -> Node:
    if zone == Zone.EXILE and exiling(line, w.self).word == "imprint":
        return w.do(effect, w.link(w.those("kept"), "exiled"))
    return effect


@EFFECTS.reads("RevealTop")
def _reveal_top(line: Line, player: Tree, count: int) -> Node:
    name = line.variable("revealed")
    top = w.top(_owner(line, player), count)
    if count == 1:
        expect("how many are revealed", says(line, r"reveals? the top (?!card)"), False)
    _speak_of(line, w.those(name))
    return w.do(w.remember(name, top), w.reveal(line.that))


@EFFECTS.reads("RevealUntil")
def _reveal_until(
    line: Line,
    player: Tree,
    filter_: Tree,
    count: Tree,
    kept_destination: str,
    rest_destination: str,
    rest_order: str = "",
    enter_tapped: bool = False,
    enters_attacking: bool = False,
) -> Node:
    have_do(line, player)
    zone, rest = zone_named(kept_destination), zone_named(rest_destination)
    for name, place in ((kept_destination, zone), (rest_destination, rest)):
        expect("a zone unsaid", says(line, "bottom" if place == Zone.LIBRARY else name), True)
    if zone == Zone.LIBRARY or says(line, r"may put|under your control"):
        raise UnreadError("an unusual end to revealing")
    test, every = _test(line, filter_), w.any_number
    cards = w.top_until(w.you, test, count_of(line, count))
    effect = w.dig(cards, test, every, every, zone, rest, bool(rest_order), enter_tapped)
    if enters_attacking:
        effect = w.enter_with(effect, w.join_attack(w.those("entering")))
    line.that = w.now(w.those("kept"))
    return effect


@EFFECTS.reads("Mill")
def _mill(line: Line, count: Tree, target: Tree, destination: str) -> Node:
    expect("destination", destination, "Graveyard")
    have_do(line, target)
    amount = count_of(line, count)
    line.instruction.possible = w.count(w.cards(w.you, Zone.LIBRARY)) >= amount  # CR 701.17b
    return tracked(line, w.mill(amount))


@EFFECTS.reads("ExileTop")
def _exile_top(
    line: Line, player: Tree, count: Tree, position: Tree, face_down: bool = False, actor: str = ""
) -> Node:
    expect("position", kind_of(position), "Top")
    top = w.top(_owner(line, player), count_of(line, count))
    effect = tracked(line, exiling(line, top))
    line.that = w.those(line.result)
    return effect


@EFFECTS.reads("ExileFromTopUntil")
def _exile_until(line: Line, player: Tree, until: Tree) -> Node:
    expect("exile until", kind_of(until), "NextMatches")
    test = _test(line, until["filter"])
    effect = tracked(line, exiling(line, w.top_until(_owner(line, player), test)))
    line.that = w.where(w.those(line.result), test)
    return effect


@EFFECTS.reads("Scry")
def _scry(line: Line, count: Tree, target: Tree) -> Node:
    have_do(line, target)
    return w.scry(count_of(line, count))


@EFFECTS.reads("Surveil")
def _surveil(line: Line, count: Tree, target: Tree) -> Node:
    have_do(line, target)
    return w.surveil(count_of(line, count))


@EFFECTS.reads("SeparateIntoPiles")
def _piles(
    line: Line,
    partition_subject: Tree,
    object_filter: Tree,
    chooser: Tree,
    pile_source: Tree,
    chosen_pile_effect: Tree,
    unchosen_pile_effect: Tree,
) -> Node:
    terms = tuple(map(kind_of, (partition_subject, object_filter, chooser, pile_source)))
    expect("piles", terms, ("AnOpponent", "Any", "Controller", "RevealedFromLibraryTop"))
    zones = [given(each["effect"]) for each in (chosen_pile_effect, unchosen_pile_effect)]
    expect("piles", [each.get("destination") for each in zones], ["Hand", "Graveyard"])
    return w.separate(w.top(w.you, pile_source["data"]["count"]))
