"""Text about tapping for mana, and about the mana that a spell was cast with."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.mana.adding import mana_effect
from simulator.games.mtg.text.nouns.filters import all_of
from simulator.games.mtg.text.nouns.terms import color_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    FILTERS,
    TRIGGERS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
    with_fields,
)

_TAPPERS = {"Controller": w.yours, "Opponent": w.opponents}
_THAT_PLAYER = ("ParentTargetController", "TriggeringPlayer")


@TRIGGERS.reads("TapsForMana")
def _taps_for_mana(
    line: Line,
    execute: Tree,
    valid_card: Tree,
    valid_target: Tree = None,
    trigger_zones: Tree = (),
    damage_kind: str = "Any",
) -> Node:
    source = FILTERS(line, valid_card)
    if valid_target:
        if valid_target["type"] not in _TAPPERS:
            raise UnreadError(f"tapped for mana by {valid_target['type']}")
        source = all_of(source, _TAPPERS[valid_target["type"]])
    if set(trigger_zones) - {"Battlefield"}:
        raise UnreadError("tapping for mana, seen from another zone")
    if execute["effect"]["type"] == "Mana":
        return with_fields(_triggered_mana, line, execute | {"source": source})
    line.that = line.event_object = w.subject
    line.event_player = w.other_party
    return w.when(w.tapped_for_mana(source), chain(line, execute))


def _triggered_mana(
    line: Line,
    source: Node,
    effect: Tree,
    kind: str,
    is_mana_ability: bool = True,
    player_scope: Tree = None,
) -> Node:
    """The mana goes to the player who tapped the source (CR 605.1b)."""
    fields = kind_and_fields(effect)[1]
    recipient = (fields.pop("target", None) or {}).get("recipient", player_scope)
    if recipient and recipient["type"] not in _THAT_PLAYER:
        raise UnreadError("extra mana for another player")
    if fields["produced"] == {"type": "TriggerEventManaType"}:
        return w.more_of_the_same_mana(source)
    return w.extra_mana(source, with_fields(mana_effect, line, fields))


def _spell(line: Line, scope: str) -> Node:
    spells = {"SelfObject": w.self, "TriggeringSpell": line.event_object}
    spell = spells.get(scope)
    if spell is None:
        raise UnreadError(f"mana spent on {scope}")
    return spell


@AMOUNTS.reads("ManaSpentToCast")
def _spent(line: Line, scope: Tree, metric: Tree) -> Node:
    match kind_and_fields(metric):
        case "Total", _:
            spent = w.mana_spent
        case "DistinctColors", _:
            spent = w.colors_spent
        case "OfColor", {"color": color}:
            spent = w.mana_spent_of(color_named(color))
        case other, _:
            raise UnreadError(f"mana spent {other}")
    return w.of(_spell(line, kind_and_fields(scope)[0]), spent)


@CONDITIONS.reads("ManaColorSpent")
def _color_spent(line: Line, color: str, minimum: int) -> Node:
    return w.of(w.self, w.mana_spent_of(color_named(color))) >= minimum


@CONDITIONS.reads("ManaSpentCondition")
def _spent_in_words(line: Line, text: str) -> Node:
    if text not in ("no mana was spent to cast it", "no mana was spent to cast that spell"):
        raise UnreadError(f"mana spent: {text}")
    return w.equal(w.of(_spell(line, "TriggeringSpell"), w.mana_spent), 0)
