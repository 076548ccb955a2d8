"""Replacement effects (CR 614), but for those of damage."""

from dataclasses import replace

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.nouns.amounts import number
from simulator.games.mtg.text.nouns.conditions import while_
from simulator.games.mtg.text.nouns.filters import matching
from simulator.games.mtg.text.nouns.terms import counter_named, zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    COSTS,
    REPLACEMENTS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import SELF, is_spell, kind_of, says
from simulator.games.mtg.text.triggers.shared import is_restated

_EVERYWHERE = (Zone.BATTLEFIELD, Zone.STACK, Zone.HAND, Zone.LIBRARY, Zone.EXILE)
_PLAIN_MOVE = {"type", "origin", "destination", "enter_with_counters"}
_MOVE_FIELDS = ("kind", "effect", "sub_ability", "description")


def replacement(line: Line, tree: Tree) -> Node:
    """The abilities of a replacement's whole tree."""
    return REPLACEMENTS(line, tree["event"], **(tree | {"event": None}))


def mandatory(mode: Tree) -> None:
    if (kind := kind_and_fields(mode)[0]) != "Mandatory":
        raise UnreadError(f"replacement that is {kind}")


@REPLACEMENTS.reads("Moved", "ChangeZone")
def _moved(
    line: Line,
    mode: Tree,
    valid_card: Tree = None,
    execute: Tree = None,
    condition: Tree = None,
    destination_zone: str = "",
) -> Node:
    if is_restated(line):
        return w.abilities()
    line.event_object, line.event_player = w.subject, w.controller(w.subject)
    if destination_zone == "Battlefield":
        return while_(line, condition, _as_enters(line, mode, valid_card, execute))
    mandatory(mode)
    what = matching(line, valid_card)
    diverted = while_(line, condition, _diverted(line, what, destination_zone, execute))
    if valid_card == SELF and says(line, "from anywhere"):
        return w.abilities(*(w.from_zone(zone, diverted) for zone in _EVERYWHERE))
    return diverted


def _as_enters(line: Line, mode: Tree, valid_card: Tree, execute: Tree) -> Node:
    if is_spell(line.face) and valid_card == SELF:
        raise UnreadError("a spell that enters")
    if valid_card != SELF:
        execute = _about_subject(execute)
    kind, fields = kind_and_fields(mode)
    effect = chain(replace(line), execute) if execute else NOTHING
    declined = chain(replace(line), fields["decline"]) if fields.get("decline") else NOTHING
    if effect == declined == NOTHING or fields.keys() - {"cost", "decline"}:
        raise UnreadError("an empty replacement")
    if declined == w.put(w.self, Zone.GRAVEYARD):
        declined = w.turn_away(w.self)
    if kind == "MayCost":
        effect = w.may_pay(COSTS(line, fields["cost"]), effect, declined)
    elif kind == "Optional":
        effect = w.may(effect, declined)
    else:
        mandatory(mode)
    if valid_card != SELF:
        return w.as_others_enter(effect, matching(line, valid_card))
    if "Saga" in line.face.subtypes and effect.arguments[:2] == (w.self, "lore"):
        return w.abilities()  # the game's own rules do that
    if says(line, r"^When|\bthat \w+ enters"):
        raise UnreadError("another's entering, read as its own")
    if effect.word == "put_counters" and effect.arguments[0] == w.self:
        return w.enters_with(*effect.arguments[1:])
    return w.enters_tapped if effect == w.tap(w.self) else w.as_enters(effect)


def _about_subject(tree: Tree) -> Tree:
    """In a replacement's effect, phase's "self" is the object that it affects."""
    if isinstance(tree, list):
        return list(map(_about_subject, tree))
    if not isinstance(tree, dict):
        return tree
    inner = {name: _about_subject(each) for name, each in tree.items()}
    return inner | {"target": {"type": "TriggeringSource"}} if tree.get("target") == SELF else inner


def _diverted(line: Line, what: Node, destination: str, execute: Tree) -> Node:
    """Only "put it elsewhere instead", and whatever follows that."""
    effect = (execute or {}).get("effect", {})
    given = {name for name, each in effect.items() if each} - _PLAIN_MOVE
    is_plain = effect.get("type") == "ChangeZone" and given == {"target"}
    if not is_plain or effect["target"] != SELF or effect["destination"] not in ("Exile", "Hand"):
        raise UnreadError("a move that is replaced by more than a move")
    if any(each for name, each in execute.items() if name not in _MOVE_FIELDS):
        raise UnreadError("a replacement with terms")
    if effect.get("origin"):
        what &= w.in_zone(zone_named(effect["origin"]))
    events = w.would_go(zone_named(destination), what) if destination else w.leaves(what)
    after = chain(line, execute["sub_ability"]) if execute.get("sub_ability") else NOTHING
    for kind, count in reversed(effect.get("enter_with_counters") or ()):
        after = w.do(w.put_counters(w.subject, counter_named(kind), number(line, count)), after)
    return w.divert(events, zone_named(effect["destination"]), after)


def _changed(modification: Tree) -> Node | int:
    kind, fields = kind_and_fields(modification)
    match kind:
        case "Times" | "Double":
            return w.times(w.that_much, fields.get("factor", 2))
        case "Plus":
            return w.plus(w.that_much, fields["value"])
        case "Minus":
            return w.larger(0, w.that_much - fields["value"])
        case "Half":
            return w.divided(w.that_much, 2)
        case "Prevent":
            return 0
    raise UnreadError(f"modification {kind}")


def _player(name: Tree) -> Node:
    players = {None: w.you, "You": w.you, "Opponent": w.opponents, "AnyPlayer": ALWAYS}
    if not isinstance(name, str | None) or name not in players:
        raise UnreadError(f"player {name}")
    return players[name]


@REPLACEMENTS.reads("AddCounter")
def _more_counters(
    line: Line,
    mode: Tree,
    quantity_modification: Tree,
    valid_card: Tree = None,
    counter_match: Tree = None,
    valid_player: Tree = None,
    counter_replacement_subject: str = "",
) -> Node:
    mandatory(mode)
    what = matching(line, valid_card) & w.in_zone(Zone.BATTLEFIELD)
    if says(line, "if an effect would"):
        what &= w.by_an_effect
    if counter_replacement_subject == "Actor":
        what = (what if valid_card else ALWAYS) & w.is_(w.other_party, _player(valid_player))
    elif valid_player or counter_replacement_subject or not valid_card:
        raise UnreadError("counters that a player gets")
    kind = counter_named(counter_match["data"]) if counter_match and "data" in counter_match else ""
    return w.modify(w.gets_counters(what, kind), _changed(quantity_modification))


@REPLACEMENTS.reads("CreateToken")
def _more_tokens(
    line: Line, mode: Tree, quantity_modification: Tree, token_owner_scope: Tree = "AnyPlayer"
) -> Node:
    mandatory(mode)
    if not says(line, "one or more tokens"):
        raise UnreadError("tokens of one kind")
    return w.modify(w.act(Act.CREATES, _player(token_owner_scope)), _changed(quantity_modification))


def _instead(line: Line, events: Node, execute: Tree, quantity_modification: Tree) -> Node:
    if bool(execute) == bool(quantity_modification):
        raise UnreadError("an empty replacement")
    if execute:
        return w.instead(events, chain(line, execute))
    amount = _changed(quantity_modification)
    return w.instead(events) if amount == 0 else w.modify(events, amount)


@REPLACEMENTS.reads("GainLife")
def _other_life(
    line: Line,
    mode: Tree,
    execute: Tree = None,
    quantity_modification: Tree = None,
    valid_player: Tree = None,
    condition: Tree = None,
) -> Node:
    mandatory(mode)
    if execute and valid_player not in (None, "You"):
        raise UnreadError("what another player does instead")
    line.event_player, line.that_much = w.subject, w.that_much
    events = w.gains_life(_player(valid_player))
    return while_(line, condition, _instead(line, events, execute, quantity_modification))


@REPLACEMENTS.reads("Draw")
def _other_draw(
    line: Line,
    mode: Tree,
    execute: Tree,
    draw_scope: str,
    condition: Tree = None,
    active_zones: Tree = None,
) -> Node:
    if is_restated(line):
        return w.abilities()
    if active_zones or not says(line, "if you would draw"):
        raise UnreadError("another player's draw")
    line.event_player, line.that_much = w.subject, w.that_much
    if draw_scope == "InstructionCount":
        mandatory(mode)
        more = execute["effect"]
        if more["type"] != "Draw" or execute["sub_ability"]:
            raise UnreadError("more than a draw")
        changing = w.modify(w.act(Act.DRAWS_SOME, w.you), AMOUNTS(line, more["count"]))
        return while_(line, condition, changing)
    effect = chain(line, execute | {"optional": False})
    if kind_and_fields(mode)[0] != "Optional" or mode.get("decline"):
        mandatory(mode)
    if says(line, "you may [^.]*instead|instead you may|you may instead"):
        effect = w.may(effect, w.draw)
    elif says(line, "may"):
        raise UnreadError("a choice within a draw's replacement")
    if kind_of(condition) == "ExceptFirstDrawInDrawStep":  # that card is not drawn yet
        is_first = w.your_turn & w.during(Step.DRAW) & ~w.of(w.you, w.draws_in_step)
        return w.as_long_as(~is_first, w.instead(w.draws, effect))
    return while_(line, condition, w.instead(w.draws, effect))


@REPLACEMENTS.reads("BeginTurn")
def _skipped_turn(line: Line, mode: Tree, condition: Tree) -> Node:
    mandatory(mode)
    if kind_and_fields(condition)[0] != "OnlyExtraTurn":
        raise UnreadError("a skipped turn")
    whose = w.opponents if says(line, "an opponent would") else ALWAYS
    return w.instead(w.turn_begins(whose & w.detail))
