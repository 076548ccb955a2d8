"""Effects that each of several players does (CR 101.4)."""

from collections.abc import Callable
from dataclasses import replace

from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.effects.instructions import instruction
from simulator.games.mtg.text.effects.links import Link, starts_sentence
from simulator.games.mtg.text.effects.objects import by
from simulator.games.mtg.text.effects.outcomes import in_turn
from simulator.games.mtg.text.nouns.references import one_object
from simulator.games.mtg.text.reading import GROUPS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, kind_of, mentions, says

_OWN_OUTCOMES = ("EffectOutcome", "ScopedPlayer", "ParentTarget", "LastCreated")
_RESULTS = ("EventContextAmount", "PreviousEffectAmount", "TrackedSet", "TrackedSetFiltered")
_CHAIN_TERMS = {"condition", "repeat_for", "unless_pay", "optional_player"}
# Every player chooses, and then all of it happens at once.
_AT_ONCE = (
    "Sacrifice",
    "Discard",
    "ChangeZone",
    "ChangeZoneAll",
    "Bounce",
    "BounceAll",
    "ChooseAndSacrificeRest",
)


def players_in(line: Line, scope: Tree, starting_with: Tree) -> Node:
    if starting_with:
        raise UnreadError("starting with a player")
    kind = kind_of(scope)
    if kind in ("All", "Opponent"):
        return w.players if kind == "All" else w.each_opponent
    if kind == "OwnersOfCardsExiledBySource":
        return w.owners_of(w.now(w.linked("exiled")))
    if kind == "ParentObjectTargetController":
        return w.controller(one_object(line, "Anaphoric"))
    return GROUPS(line, {"type": "PlayerMatching", "player": scope})


def is_asked_of_each(line: Line, link: Link) -> bool:
    """Whether a link's condition is about each of its players, and not asked once for all."""
    if "player_scope" not in link:
        return False
    if mentions(link["condition"], "ScopedPlayer", "ScopedPlayerMatches"):
        return not says(line, r"\bif you\b")
    expect("a condition of each player", says(line, r"\bif\b"), True)
    return False


def links_in_scope(scope: Tree, links: list[Link]) -> list[Link]:
    """Take off the first link, and those after it that depend on what its player has done."""
    own = [links.pop(0)]
    while links and _goes_on(scope, own[-1], links[0]):
        own.append({name: each for name, each in links.pop(0).items() if name != "player_scope"})
    return own


def _goes_on(scope: Tree, last: Link, link: Link) -> bool:
    if "player_scope" in link:
        depends = mentions(link, "EffectOutcome", "ParentTarget", *_RESULTS)
        return link["player_scope"] == scope and (depends or "optional" in last)
    effect = link["effect"]
    if kind_of(effect) == "Shuffle" or kind_of(effect.get("target")) == "Any":
        return not starts_sentence(link) and not kind_of(effect).startswith("Deal")
    return mentions(link, *_OWN_OUTCOMES)


def for_each_player(
    line: Line,
    players: Node,
    links: list[Link],
    later: list[Link],
    read: Callable[[Line, list[Link]], Node],
) -> Node:
    """Within it, each of them is "you"."""
    own = replace(line, event_player=w.you, that_player=w.you, is_for_each_player=True)
    if len(links) > 1 or links[0].keys() & _CHAIN_TERMS:
        effect = by(line, players, read(own, links))
        line.those = line.that_much = line.result = line.did = None  # they are the last player's
        return effect
    step = instruction(own, links[0], list(later))
    is_at_once = kind_of(links[0]["effect"]) in _AT_ONCE and step.actor is None
    chosen = step.chosen if is_at_once else None
    if step.result is None and own.that != line.that:  # it is the last player's alone
        own.those = None
        expect("what each player has", mentions(later, "ParentTarget", "Anaphoric"), False)
    line.those, line.that_much, line.result = own.those, own.that_much, own.result
    line.that, line.created, line.did = own.that, own.created, None
    if step.costs is not None:
        raise UnreadError("a payment for nothing")
    part = by(line, step.actor, in_turn(*step.choices, *([] if chosen else [step.effect])))
    if "optional" in step.terms:
        part = w.may(part) if step.possible == ALWAYS else w.if_(step.possible, w.may(part))
    part = in_turn(*step.before, part)
    if chosen:
        effect = in_turn(w.each_chooses(players, chosen, part), step.effect)
    else:
        effect = by(line, players, part)
        if kind_of(links[0]["effect"]) in ("Token", "CopyTokenOf"):
            effect = w.entering(effect)
    return effect if step.result is None else w.noting(step.result, effect)
