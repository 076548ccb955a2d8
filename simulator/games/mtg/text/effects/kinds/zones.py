"""Effects that move objects from one zone to another."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.text.effects.counts import count_of, range_of
from simulator.games.mtg.text.effects.descriptions import (
    describes_players,
    is_description,
    is_in_hand,
    player_named_in,
)
from simulator.games.mtg.text.effects.kinds.counters import counter_kind
from simulator.games.mtg.text.effects.links import take_next
from simulator.games.mtg.text.effects.objects import acted_on, all_that_match, picked, player_of
from simulator.games.mtg.text.effects.outcomes import in_turn, tracked
from simulator.games.mtg.text.nouns.groups import group_in
from simulator.games.mtg.text.nouns.references import known
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    EFFECTS,
    GROUPS,
    Line,
    Tree,
    UnreadError,
    with_fields,
)
from simulator.games.mtg.text.statics.attachments import bearer_of_self
from simulator.games.mtg.text.statics.effects import entering_as
from simulator.games.mtg.text.trees import expect, kind_of, mentions, says

_LINKED = r"exiled (with|card|creature|permanent)|cards? exiled|(the|each|an) exiled"
_OWNERS = ("Controller", "ParentTargetOwner", "ParentTargetController", "TriggeringPlayer")
_POOLS = ("TrackedSet", "TrackedSetFiltered")


@EFFECTS.reads("ChangeZone")
def _change_zone(
    line: Line, target: Tree, origin: str = "", up_to: bool = False, **rest: Tree
) -> Node:
    if origin == "Graveyard" and says(line, r"(top|bottom) (\w+ )?card of [^.]*graveyard"):
        return with_fields(_move, line, rest | {"what": _topmost(line, target)})
    if origin and kind_of(target) != "Any" and describes_players(target):
        return _change_all(line, target, origin, **rest)
    return with_fields(_move, line, rest | {"what": _moved(line, target, origin, up_to)})


def _topmost(line: Line, target: Tree) -> Node:
    """phase loses a card's place in a graveyard."""
    expect("a place in a graveyard", says(line, r"top (\w+ )?card of your graveyard"), True)
    line.take("target_choice_timing")
    return all_that_match(line, w.first(w.backwards(group_in(line, target, Zone.GRAVEYARD))))


def _moved(line: Line, target: Tree, origin: str, up_to: bool) -> Node:
    kind, zone = kind_of(target), zone_named(origin or "Battlefield")
    is_optional = up_to and says(line, r"\bmay\b|up to|any number")
    if kind == "Any":
        return found(line)
    if kind == "Typed" and not origin and says(line, r"hand\. You may exile [^.]* from it\b"):
        line.take("target_choice_timing")
        return known(line.those, "the card from that hand")
    if kind == "TrackedSetFiltered" and (up_to or kind_of(target["filter"]) != "Any"):
        return _from_among(line, target, is_optional)
    if origin and is_description(target) and player_named_in(target) is None:
        target = _in_own_zone(line, target, origin)
    if mentions(target, "ExiledBySource") and says(line, r"(put|return) (each|all) "):
        return acted_on(line, target, every=True, zone=zone)
    if is_optional and is_description(target):
        line.instruction.terms.setdefault("multi_target", {"min": 0, "max": 1})
    what = acted_on(line, target, zone=zone)
    if not is_description(target):
        what = w.where(w.now(what), w.in_zone(zone)) if origin else what
        line.instruction.possible = w.exists(what if origin else w.now(what))
    elif origin and says(line, r"exile (it|this \w+)\. [^.]*\btarget"):
        what = w.where(w.now(what), w.in_zone(zone))  # the target may be the card just exiled
    return what


def _in_own_zone(line: Line, target: Tree, origin: str) -> Tree:
    """phase sometimes loses whose it is."""
    if origin != "Hand" and says(line, r"\b(a|any|their|'s) graveyard|graveyards"):
        return target
    if not says(line, f"your {origin}"):
        expect("a card in nobody's hand", origin == "Hand", False)
        return target
    return {"type": "And", "filters": [target, {"type": "Typed", "controller": "You"}]}


def found(line: Line) -> Node:
    """phase's "any", after a search."""
    if line.that != w.those("found"):
        raise UnreadError("cards that no search has found")
    return line.that


def _from_among(line: Line, target: Tree, is_optional: bool) -> Node:
    line.take("target_choice_timing")
    if says(line, r"(any number of|up to \w+|all|each|two|three) [^.]* from among"):
        raise UnreadError("several from among them")
    return picked(line, w.where(GROUPS(line, target), w.still_there), 0 if is_optional else 1, 1)


@EFFECTS.reads("ChangeZoneAll")
def _change_all(line: Line, target: Tree, origin: str = "", **rest: Tree) -> Node:
    zone = zone_named(origin or "Battlefield")
    is_players = kind_of(target) in (*_OWNERS, "ScopedPlayer") or describes_players(target)
    if kind_of(target) == "ParentTarget" and origin:
        is_players = line.that_player is not None
        if not is_players and line.that == w.self:
            expect("the cards of nobody", says(line, f"from your {origin}|your {origin}\\b"), True)
            target, is_players = {"type": "Controller"}, True
    if is_players:
        line.take("target_choice_timing")
        expect("the zone of a player", zone, Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY)
        what = all_that_match(line, _zone_of(line, target, zone))
    else:
        what = acted_on(line, target, every=True, zone=zone)
        if origin and not is_description(target):
            what = w.where(w.now(what), w.in_zone(zone))
    return with_fields(_move, line, rest | {"what": what, "is_whole_zone": is_players or None})


def _zone_of(line: Line, player: Tree, zone: Zone) -> Node:
    if kind_of(player) == "Typed" and not says(line, "target opponent"):
        return group_in(line, player, zone)
    players = player_of(line, player)
    if players.word == "target":
        line.instruction.before.append(w.targeting(players))
        players = line.that
    if players in line.several:
        return w.each(w.is_(w.owner(w.it), players), zone)
    return w.cards(players, zone)


def _move(
    line: Line,
    what: Node,
    destination: str,
    owner_library: bool = False,
    library_position: Tree = None,
    library_shuffle: Tree = None,
    random_order: bool = False,
    is_whole_zone: bool = False,
    **entry: Tree,
) -> Node:
    zone, pool = zone_named(destination), line.those
    entry = {name: each for name, each in entry.items() if each is not False}
    if zone == Zone.BATTLEFIELD:
        effect = with_fields(entering, line, entry | {"what": what})
    elif entry:
        raise UnreadError(f"a move with {', '.join(entry)}")
    elif zone == Zone.EXILE:
        effect = _exile(line, what)
    elif zone == Zone.LIBRARY and library_position:
        effect = _to_library(line, what, library_position, random_order)
    elif zone == Zone.LIBRARY:
        expect("into a library unshuffled", says(line, "shuffle"), True)
        effect = w.put(what, zone) if is_whole_zone else w.shuffle_in(what)
        if is_whole_zone:
            expect("no shuffle", mentions(line.instruction.following, "Shuffle"), True)
        else:
            take_next(line, "Shuffle")
    else:
        expect("destination", zone, Zone.HAND, Zone.GRAVEYARD)
        effect = w.bounce(what) if zone == Zone.HAND else w.put(what, zone)
    tracked(line, effect)
    if zone != Zone.EXILE and pool is not None and _is_from(what, pool, line):
        line.those = w.where(pool, w.still_there)  # "the rest"
    elif zone == Zone.BATTLEFIELD and line.those is not None:
        line.that, line.that_player = w.now(_as_pronoun(line, what)), None
        if _as_pronoun(line, what) in line.several:
            line.several.add(line.that)
    return effect


def _as_pronoun(line: Line, what: Node) -> Node:
    if what.word == "target":
        return line.targets[-1]
    if what == w.self or what.word == "those":
        return what
    return w.those(line.instruction.result)


def _is_from(what: Node, pool: Node, line: Line) -> bool:
    """Whether only some of an earlier effect's cards are moved."""
    return what != pool and repr(pool) in repr((what, line.instruction.choices))


def entering(
    line: Line,
    what: Node,
    enter_tapped: bool = False,
    enter_transformed: bool = False,
    enters_under: Tree = None,
    enters_attacking: bool = False,
    enter_with_counters: Tree = (),
) -> Node:
    expect("controller", enters_under, None, "You")
    if enters_under and line.is_for_each_player:
        raise UnreadError("under your control, for each player")
    flags = {"tapped": enter_tapped, "yours": bool(enters_under), "transformed": enter_transformed}
    effect = w.put_onto_battlefield(what, **{name: True for name, each in flags.items() if each})
    new = w.those("entering")
    if repr(w.self) in repr(what) and says(line, r"battlefield[^.]* attached to"):
        return _entering_attached(line, effect, enters_attacking or enter_with_counters)
    setting_up = in_turn(
        *(w.put_counters(new, counter_kind(k), count_of(line, n)) for k, n in enter_with_counters),
        w.join_attack(new) if enters_attacking else NOTHING,
        entering_as(line, new),
    )
    return effect if setting_up == NOTHING else w.enter_with(effect, setting_up)


def _entering_attached(line: Line, effect: Node, has_more: Tree) -> Node:
    """An Aura that cannot be attached there stays where it is (CR 303.4i)."""
    attaching = take_next(line, "Attach")
    if has_more or attaching is None or "attachment" in attaching:
        raise UnreadError("what it enters attached to")
    bearer = bearer_of_self(line, attaching["target"])
    effect = w.enter_with(effect, w.attach(w.those("entering"), bearer))
    fits = w.exists(w.where(w.now(bearer), w.can_bear(w.now(w.self))))
    return w.if_(fits, effect) if "Aura" in line.face.subtypes else effect


def _exile(line: Line, what: Node) -> Node:
    line.take("face_down_in_exile")
    duration = line.take("duration")
    expect("exile until", duration, None, "UntilHostLeavesPlay")
    if duration and says(line, r"\buntil\b"):
        return w.exile_until(what, w.leaves)
    return exiling(line, what)


def exiling(line: Line, what: Node) -> Node:
    """Linked, if the card has text about what it has exiled (CR 607.2a)."""
    is_linked = re.search(_LINKED, line.face.text, re.IGNORECASE) or mentions(
        line.instruction.following, "ExiledBySource"
    )
    return w.imprint(what) if is_linked else w.exile(what)


@EFFECTS.reads("Bounce")
def _bounce(line: Line, target: Tree, selection: str = "", destination: str = "Hand") -> Node:
    expect("selection", selection, "", "at_resolution")
    expect("destination", destination, "Hand")
    what = acted_on(line, target, chosen=bool(selection) and not says(line, r"return [\w ]*target"))
    if not is_description(target):
        line.instruction.possible = w.exists(w.now(what))
    return tracked(line, w.bounce(what))


@EFFECTS.reads("BounceAll")
def _bounce_all(line: Line, target: Tree) -> Node:
    return tracked(line, w.bounce(acted_on(line, target, every=True)))


@EFFECTS.reads("PutAtLibraryPosition")
def _put_in_library(line: Line, target: Tree, count: Tree, position: Tree) -> Node:
    least, most = range_of(line, count)
    if kind_of(target) == "Any":
        what = found(line)
    elif is_in_hand(target) and most != 0:
        line.take("target_choice_timing")
        expect("another's hand", says(line, "their hand") and not line.is_for_each_player, False)
        what = picked(line, GROUPS(line, target), least, most)
        if kind_of(position) == "Top":  # the order of the picks is the order of the cards
            return tracked(line, w.put_in_library(w.backwards(what), 0))
    elif kind_of(target) in _POOLS and most != 0 and says(line, r"\b(one|two) of th"):
        raise UnreadError("some of those into a library")
    elif is_description(target) and most != 1 and "multi_target" not in line.instruction.terms:
        raise UnreadError("several into a library")
    else:
        what = acted_on(line, target)
    if kind_of(target) == "ExiledBySource" and says(line, "the rest"):
        raise UnreadError("the rest, of cards that are not exiled")
    return tracked(line, _to_library(line, what, position, says(line, "random order")))


def _to_library(line: Line, what: Node, position: Tree, at_random: bool) -> Node:
    match kind_of(position):
        case "Top" if not at_random:
            return w.put_on_top(what)
        case "Bottom":
            return w.put_on_bottom(what, True) if at_random else w.put_on_bottom(what)
        case "NthFromTop":
            return w.put_in_library(what, position["n"] - 1)
        case "BeneathTop":
            return w.put_in_library(what, count_of(line, position["depth"]))
    raise UnreadError(f"position {kind_of(position)}")


@EFFECTS.reads("PutOnTopOrBottom")
def _top_or_bottom(line: Line, target: Tree) -> Node:
    expect("who chooses the end of the library", says(line, "your choice"), False)
    what, depth = acted_on(line, target), 1 if says(line, "second from the top") else 0
    choice = w.either(w.put_in_library(w.those("sent"), depth), w.put_on_bottom(w.those("sent")))
    return w.for_each("sent", what, w.as_player(w.owner(w.those("sent")), choice))
