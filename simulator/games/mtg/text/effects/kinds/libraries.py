"""Effects that look at, reveal, mill or exile the top cards of a library."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.text.effects.counts import ANY_NUMBER, count_of
from simulator.games.mtg.text.effects.kinds.searches import card_test
from simulator.games.mtg.text.effects.kinds.zones import exiling
from simulator.games.mtg.text.effects.links import take_next
from simulator.games.mtg.text.effects.objects import have_do, one_player_of, picked
from simulator.games.mtg.text.effects.outcomes import tracked
from simulator.games.mtg.text.nouns.groups import group_in
from simulator.games.mtg.text.nouns.references import known
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import EFFECTS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, given, kind_of, says


def _speak_of(line: Line, cards: Node) -> None:
    line.that = line.those = cards
    line.several.add(cards)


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
    top = w.top(one_player_of(line, player), count_of(line, count))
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
    up_to = up_to and not (most == 1 and says(line, r"(\. |, then )put an? [^.]* from among"))
    least, test = 0 if up_to else most, card_test(line, filter_)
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
    top = w.top(one_player_of(line, player), count)
    expect("what is revealed", says(line, r"\btop\b"), True)
    if count == 1:
        expect("how many are revealed", says(line, r"reveals? the top (?!card)"), False)
    _speak_of(line, w.those(name))
    return w.do(w.remember(name, top), w.reveal(line.that))


@EFFECTS.reads("HideawayConceal")
def _conceal(line: Line, target: Tree, grantee: Tree = None) -> Node:
    """That a card is face down changes only what players know."""
    return NOTHING


@EFFECTS.reads("ChooseFromZone")
def _choose_cards(
    line: Line,
    count: int,
    zone: str,
    zone_owner: Tree,
    chooser: Tree,
    up_to: bool = False,
    filter_: Tree = None,
    constraint: Tree = None,
    candidate_source: Tree = None,
) -> Node:
    expect("chooser", kind_of(chooser), "Controller")
    if constraint:
        expect("a choice of cards", (kind_of(constraint), up_to), ("DistinctCardTypes", True))
        return _one_of_each_type(line)
    expect("a choice of cards", kind_of(candidate_source), "Direct")
    expect("whose cards", kind_of(zone_owner), "Controller", "AllOwners")
    cards = group_in(line, filter_ or "Any", zone_named(zone))
    own = w.where(cards, w.yours) if kind_of(zone_owner) == "Controller" else cards
    line.those = picked(line, own, 0 if up_to else count, count)
    return NOTHING


def _one_of_each_type(line: Line) -> Node:
    move, rest = take_next(line, "ChangeZone"), take_next(line, "PutAtLibraryPosition")
    if not (move and rest and says(line, "rest on the bottom of your library in a random order")):
        raise UnreadError("a card of each type")
    return w.take_one_of_each_type(known(line.those, "those"), zone_named(move["destination"]))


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
    test, every = card_test(line, filter_), w.any_number
    cards = w.top_until(w.you, test, count_of(line, count))
    effect = w.dig(cards, test, every, every, zone, rest, bool(rest_order), enter_tapped)
    if enters_attacking:
        effect = w.enter_with(effect, w.join_attack(w.those("entering")))
    line.that = w.now(w.those("kept"))
    return effect


@EFFECTS.reads("Mill")
def _mill(line: Line, count: Tree, target: Tree, destination: str) -> Node:
    expect("destination", destination, "Graveyard")
    have_do(line, target, "mill")
    amount = count_of(line, count)
    line.instruction.possible = w.count(w.cards(w.you, Zone.LIBRARY)) >= amount  # CR 701.17b
    return tracked(line, w.mill(amount))


@EFFECTS.reads("ExileTop")
def _exile_top(
    line: Line, player: Tree, count: Tree, position: Tree, face_down: bool = False, actor: str = ""
) -> Node:
    expect("position", kind_of(position), "Top")
    top = w.top(one_player_of(line, player), count_of(line, count))
    effect = tracked(line, exiling(line, top))
    line.that = w.those(line.result)
    return effect


@EFFECTS.reads("ExileFromTopUntil")
def _exile_until(line: Line, player: Tree, until: Tree) -> Node:
    expect("exile until", kind_of(until), "NextMatches")
    test = card_test(line, until["filter"])
    effect = tracked(line, exiling(line, w.top_until(one_player_of(line, player), test)))
    line.that = w.where(w.those(line.result), test)
    return effect


@EFFECTS.reads("Manifest", "Cloak")
def _manifest(line: Line, target: Tree, count: Tree, enters_under: str = "You") -> Node:
    expect("whose card is manifested", (one_player_of(line, target), enters_under), (w.you, "You"))
    expect("another's library", says(line, "'s library"), False)
    effect = w.repeat(count_of(line, count), w.manifest(w.top(w.you), says(line, "cloak")))
    return _speak_of_new(line, effect)


@EFFECTS.reads("ManifestDread")
def _manifest_dread(line: Line) -> Node:
    expect("who manifests dread", says(line, "manifests"), False)
    return _speak_of_new(line, w.manifest_dread)


def _speak_of_new(line: Line, effect: Node) -> Node:
    line.that = line.those = line.created = w.those("entering")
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
