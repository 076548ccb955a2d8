"""What an effect acts on, and who does it: a target, a choice, all that match, or a pronoun."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.text.effects.counts import Count, bounds_of, count_of
from simulator.games.mtg.text.effects.descriptions import (
    NAMED_PLAYERS,
    describes_players,
    is_description,
    is_in_hand,
    is_player_target,
    own_properties,
    player_named_in,
)
from simulator.games.mtg.text.nouns.groups import group_in
from simulator.games.mtg.text.nouns.references import known, one_object
from simulator.games.mtg.text.reading import GROUPS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, kind_of, mentions, parts, says

# The word itself, and the keywords whose rules say it.
_TARGETS = (
    r"\btargets?\b|earthbend|\bequip\b|fortify|reconfigure|support|backup|soulshift|modular|mentor"
    r"|provoke|scavenge|reinforce|awaken|haunt"
)
_PLAYER = "target player"
_SINGULAR = ("those", "controller", "owner", "subject", "other_party", "active_player")


def acted_on(
    line: Line,
    target: Tree,
    *,
    chosen: bool = False,
    every: bool = False,
    zone: Zone = Zone.BATTLEFIELD,
) -> Node:
    """The group that an effect's `target` field means: targeted, chosen, or referred to.

    `zone` is where to look, if the description does not say.
    """
    chosen |= line.take("target_choice_timing") == "Resolution"
    if not is_description(target) or mentions(own_properties(target), "EnchantedBy", "EquippedBy"):
        return _referred_to(line, target)
    if every:
        return all_that_match(line, group_in(line, target, zone))
    bounds = line.take("multi_target")
    least, most = bounds_of(line, bounds)
    chosen |= is_in_hand(target) or (bounds is not None and not says(line, _TARGETS))
    if chosen:
        _let_its_player_choose(line, target)
        return picked(line, group_in(line, target, zone), least, most)
    return _targeted(line, target, least, most, zone)


def _referred_to(line: Line, target: Tree) -> Node:
    if kind_of(target) == "TrackedSet" and line.those is None and says(line, "exiled"):
        target = {"type": "ExiledBySource"}
    group = GROUPS(line, target)
    if kind_of(target) == "ExiledBySource":
        line.several.add(group)
    if not line.targets and kind_of(target) not in ("Controller", "OriginalController"):
        line.that = group
    return group


def all_that_match(line: Line, group: Node) -> Node:
    """They are settled first, if other players' are to join them or later text speaks of them."""
    later = line.instruction.following
    if line.is_for_each_player or mentions(later, "ParentTarget", "ParentTargetController"):
        name = line.variable("all")
        _prepare(line, name, w.remember(name, group))
        group = line.that = w.those(name)
        line.several.add(group)
    return group


def picked(line: Line, among: Node, least: Count, most: Count) -> Node:
    """Chosen just before the effect is done."""
    name = line.variable("chosen")
    among = _within_limits(line, name, among)
    if method := line.take("target_selection_mode"):
        expect("selection", kind_of(method), "Random")
        _prepare(line, name, w.choose_at_random(name, among, most))
    else:
        _prepare(line, name, w.choose(name, among, *(() if least == most == 1 else (least, most))))
    if least != 0:
        line.instruction.possible = w.exists(among) if least == 1 else w.count(among) >= least
    line.that = w.those(name)
    if most != 1:
        line.several.add(line.that)
    return line.that


def _prepare(line: Line, name: str, choice: Node) -> None:
    if line.instruction.following is None:
        raise UnreadError("a choice outside a chain")
    line.instruction.choices.append(choice)
    line.instruction.chosen = name


def _within_limits(line: Line, name: str, group: Node) -> Node:
    others = w.those(name)
    for limit in line.take("target_constraints") or ():
        if kind_of(limit) == "SameZoneOwner":
            fits = ~w.exists(others) | w.controlled_by(w.owner(others))
        else:
            expect("limit", (kind_of(limit), limit.get("comparator")), ("TotalManaValue", "LE"))
            fits = w.mana_value + w.total(others, w.mana_value) <= count_of(line, limit["value"])
        group = w.where(group, w.among(others) | fits)
    return group


def _let_its_player_choose(line: Line, target: Tree) -> None:
    """For "target opponent exiles a creature they control"."""
    if says(line, r"they control|from their|of their choice") and not says(line, "you choose"):
        whose = player_named_in(target)
        if whose not in (None, "You", "Opponent"):
            have_do(line, {"type": whose})


def _targeted(
    line: Line, target: Tree, least: Count, most: Count, zone: Zone = Zone.BATTLEFIELD
) -> Node:
    allowed = len(re.findall(_TARGETS, line.face.text, re.IGNORECASE))
    if not says(line, _TARGETS) or len(line.targets) >= allowed:
        raise UnreadError("a target that the text does not have")
    is_player = describes_players(target) and not says(line, "any other target")
    name = line.variable(_PLAYER if is_player else "target")
    group = _within_limits(line, name, _candidates(line, target, zone))
    if line.targets and mentions(target, "Another") and says(line, "other target"):
        group = w.where(group, ~w.any_of(*map(w.among, line.targets)))
        if least != 0:
            everyone = w.where(_candidates(line, target, zone), w.targetable)
            enough = w.count(everyone) >= len(line.targets) + 1
            line.instruction.before.append(w.announcing(NOTHING, enough))
    line.that = w.those(name)
    line.that_player = line.that if is_player else None
    line.targets.append(line.that)
    if most != 1:
        line.several.add(line.that)
    return w.target(group, name, *(() if least == most == 1 else (least, most)))


def _candidates(line: Line, target: Tree, zone: Zone) -> Node:
    if kind_of(target) == "Any":
        return w.anything
    if kind_of(target) == "Player":
        return w.players
    if kind_of(target) == "Typed" and not target.get("type_filters"):
        if own_properties(target) == ["Another"] and says(line, "any other target"):
            return w.where(w.anything, w.another)
        if describes_players(target):
            expect("target player", target.get("controller"), None, "Opponent")
            return w.each_opponent if target.get("controller") else w.players
    if says(line, "target card in a graveyard other than a basic land card"):  # phase drops that
        return w.where(group_in(line, target, zone), ~(w.basic & w.land))
    return group_in(line, target, zone)


def declare_named_player(line: Line, effect: Tree) -> None:
    """For "creatures target player controls", where no field of the effect is that target."""
    own = {name: each for name, each in effect.items() if not _has_chain(each)}
    if not mentions(own, *NAMED_PLAYERS) or _last_target_is_player(line):
        return
    if any(isinstance(each, dict) and is_player_target(each) for each in own.values()):
        return
    is_opponent = mentions(own, "TargetOpponent") or not says(line, "target player")
    if not says(line, "target opponent" if is_opponent else "target player"):
        return  # phase says this for an event's "that player" too
    who = {"type": "Typed", "controller": "Opponent" if is_opponent else None}
    line.instruction.before.append(w.targeting(_targeted(line, who, 1, 1)))


def _has_chain(tree: Tree) -> bool:
    return any(isinstance(each, dict) and "sub_ability" in each for each in parts(tree))


def _last_target_is_player(line: Line) -> bool:
    return bool(line.targets) and str(line.targets[-1].arguments[0]).startswith(_PLAYER)


def player_of(line: Line, player: Tree) -> Node:
    """A group of players; or of objects, which then stand for their controllers."""
    kind = kind_of(player)
    if kind == "Typed" and describes_players(player) and not is_player_target(player):
        if not player.get("controller"):
            return w.players
        return player_of(line, {"type": player["controller"]})
    if kind in ("", "Controller", "You") or (kind == "ScopedPlayer" and line.is_for_each_player):
        return w.you
    if kind in NAMED_PLAYERS and _last_target_is_player(line):
        return line.targets[-1]
    if kind in ("ParentTarget", "ParentTargetController") and line.that_player is not None:
        return line.that_player
    if kind in ("ParentTarget", "ParentTargetController", "ParentTargetOwner"):
        return _player_of_that(line, owner=kind == "ParentTargetOwner")
    if not is_description(player):
        return GROUPS(line, player if isinstance(player, dict) else {"type": player})
    if not describes_players(player):
        raise UnreadError("objects in place of a player")
    if line.take("target_choice_timing"):
        raise UnreadError("a player who is chosen")
    return _targeted(line, player, *bounds_of(line, line.take("multi_target")))


def _player_of_that(line: Line, owner: bool) -> Node:
    whose, earlier = w.owner if owner else w.controller, line.that_player
    if earlier is not None and earlier.word == "owner":
        return earlier
    if line.that not in line.several:
        return whose(one_object(line, "Anaphoric"))
    if len(line.targets) == 1 and line.targets[0] not in line.several:
        return whose(line.targets[0])
    if owner:
        raise UnreadError("the owners of several objects")
    return line.that


def by(line: Line, players: Node | None, effect: Node) -> Node:
    """Have each of some players do an effect as "you"."""
    if players is None or players == w.you:
        return effect
    named = w.those(players.arguments[1]) if players.word == "target" else players
    is_one = named.word in _SINGULAR and named not in line.several
    return w.as_player(players, effect) if is_one else w.each_does(players, effect)


def done_by(line: Line, player: Tree, effect: Node) -> Node:
    return by(line, player_of(line, player), effect)


def have_do(line: Line, player: Tree, doing: str = "") -> None:
    """Have a player make the choices of the effect that is being read, and do it.

    phase may say "you" for a verb whose subject is earlier in the sentence: `doing` is that verb.
    """
    players = player_of(line, player)
    is_yours = line.is_for_each_player or not says(line, rf"\b{doing}e?s\b")
    if doing and players == w.you and not (is_yours or says(line, rf"\b{doing}\b")):
        players = known(line.that_player, f"who {doing}s")
    if players != w.you:
        line.instruction.actor = players
        line.that_player = line.that if players.word == "target" else players


def divided(line: Line, target: Tree, total: Node) -> tuple[Node, Node]:
    """The targets among which an amount is divided on announcing (CR 601.2d), and `it`'s share."""
    expect("division", kind_of(line.take("distribute")), "Damage", "Counters")
    expect("a division among no targets", is_description(target), True)
    least, most = bounds_of(line, line.take("multi_target") or {"min": 0})
    targets = _targeted(line, target, least, w.smaller(most, total))
    name = line.variable("shares")
    dividing = w.announcing(w.divide(name, line.that, total), ALWAYS)
    line.instruction.before.append(w.do(w.targeting(targets), dividing))
    return targets, w.share(name)


def one_player_of(line: Line, player: Tree) -> Node:
    """To be spoken of more than once: a target is declared apart."""
    players = player_of(line, player)
    if players.word == "target":
        line.instruction.before.append(w.targeting(players))
        players = line.that
    if players in line.several or players.word in ("players", "each_opponent"):
        raise UnreadError("several players in place of one")
    if players != w.you:
        line.that_player = players
    return players
