"""Static abilities that prevent damage or change it (CR 614, 615)."""

import re

from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.nouns.conditions import while_
from simulator.games.mtg.text.nouns.filters import all_of, matching
from simulator.games.mtg.text.nouns.references import whose
from simulator.games.mtg.text.reading import (
    REPLACEMENTS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import expect, says, wording
from simulator.games.mtg.text.triggers.replacements import mandatory

DAMAGE_EVENTS = {
    "": w.damaged,
    "CombatOnly": w.combat_damaged,
    "NoncombatOnly": w.noncombat_damaged,
}
_FACTORS = {"Double": 2, "Triple": 3}


@REPLACEMENTS.reads("DamageDone")
def _damage(
    line: Line,
    mode: Tree,
    valid_card: Tree = None,
    damage_target_filter: Tree = None,
    damage_source_filter: Tree = None,
    combat_scope: str = "",
    condition: Tree = None,
    shield_kind: Tree = None,
    damage_modification: Tree = None,
    execute: Tree = None,
) -> Node:
    mandatory(mode)
    expect("damage", combat_scope, *DAMAGE_EVENTS)
    victim = all_of(matching(line, valid_card), _victim(line, damage_target_filter))
    source = matching(line, damage_source_filter)
    _check_limits(line, victim, source)
    events = DAMAGE_EVENTS[combat_scope](victim, source)
    line.event_object, line.event_player = w.subject, w.controller(w.subject)
    line.that_much = w.that_much
    if damage_modification and not (execute or shield_kind):
        return while_(line, condition, _modified(events, damage_modification))
    expect("damage that is replaced by", shield_kind, {"Prevention": {"amount": "All"}})
    effect = chain(line, execute) if execute else NOTHING
    expect("prevention with more to it", execute is None and ". " in wording(line), False)
    return while_(line, condition, w.prevent(events, effect) if execute else w.prevent(events))


def _victim(line: Line, victims: Tree) -> Node:
    if victims is None:
        return ALWAYS
    kind, fields = kind_and_fields(victims)
    if kind == "CreatureOnly":
        return w.creature
    expect("victims", kind, "Player", "PlayerOrPermanentsControlledBy")
    expect("victims", {name for name, each in fields.items() if each}, {"player"})
    theirs = ALWAYS if fields["player"] == "Any" else whose(line, fields["player"])
    return all_of(w.player, theirs) if kind == "Player" else theirs


def _check_limits(line: Line, victim: Node, source: Node) -> None:
    """phase drops the victims and sources that it cannot read."""
    text = re.sub(r"to and dealt by|to (a|that) permanent or player", "", wording(line))
    if source == ALWAYS and re.search(
        r"dealt (to .* )?by |[Ii]f (?!a source w|damage|combat)", text
    ):
        raise UnreadError("damage that has lost its source")
    if victim == ALWAYS and re.search(r"(dealt|damage) to ", text):
        raise UnreadError("damage that has lost its victim")
    if says(line, "instead") and says(line, "is dealt to"):
        raise UnreadError("redirection")


def _modified(events: Node, modification: Tree) -> Node:
    kind, fields = kind_and_fields(modification)
    if kind in _FACTORS:
        return w.modify(events, w.that_much * _FACTORS[kind])
    expect("damage that is", kind, "Plus", "PreventionMinus")
    change = (
        fields["value"]["value"]
        if isinstance(fields["value"], dict) and fields["value"].get("type") == "Fixed"
        else fields["value"]
    )
    expect("a change of damage", isinstance(change, int), True)
    if kind == "Plus":
        return w.modify(events, w.that_much + change)
    return w.prevent(events, leaving=w.that_much - change)
