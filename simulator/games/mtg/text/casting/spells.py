"""Effects on spells: countering, copying and aiming them anew; and gifts, doors and preparing."""

from simulator.core.codes import Zone
from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Color
from simulator.games.mtg.text.effects.links import take_next
from simulator.games.mtg.text.effects.objects import acted_on
from simulator.games.mtg.text.effects.outcomes import tracked
from simulator.games.mtg.text.nouns.filters import matching
from simulator.games.mtg.text.nouns.references import known, whose
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    EFFECTS,
    PROPERTIES,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import THAT, expect, kind_of, says
from simulator.games.mtg.text.triggers.shared import trigger_kind

_GIFTS = {
    "Card": w.draw,
    "Food": w.create(w.food),
    "Treasure": w.create(w.treasure),
    "TappedFish": w.create(w.creature_token("Fish", 1, 1, Color.BLUE), 1, True),
}

PROPERTIES.reads_as({"HasAdventure": w.other_face_is("Adventure")})


@EFFECTS.reads("Counter")
def _counter(line: Line, target: Tree, countered_spell_zone: Tree = None) -> Node:
    if kind_of(target) == "EventTarget":  # phase's word for what has targeted, too
        expect("what is countered", says(line, "becomes the target of .*counter that spell"), True)
        target = {"type": "TriggeringSource"}
    elif kind_of(target) == "TriggeringSource" and line.event_object is None and line.targets:
        target = THAT
    spells, zone = acted_on(line, target), _countered_to(line, countered_spell_zone)
    return tracked(line, w.counter(spells) if zone is None else w.counter(spells, zone))


def _countered_to(line: Line, named: Tree) -> Zone | None:
    """phase has the card go to the graveyard, and be exiled from there."""
    if named:
        expect("a countered spell's place", named.get("position") or "Top", "Top", {"type": "Top"})
        return zone_named(kind_of(named))
    if not says(line, "countered this way, [^.]* instead"):
        return None
    move = take_next(line, "ChangeZone", "condition")
    if move is None or move.keys() - {"type", "origin", "destination", "target"}:
        raise UnreadError("where a countered spell goes")
    if not says(line, "If that spell is countered this way, exile it instead"):
        raise UnreadError("which countered spells go elsewhere")
    return Zone.EXILE


@EFFECTS.reads("CounterAll")
def _counter_all(line: Line, target: Tree) -> Node:
    spells = w.where(acted_on(line, target, every=True), ~w.this)
    return tracked(line, w.counter(spells))


@EFFECTS.reads("CopySpell")
def _copy(line: Line, target: Tree, retarget: Tree) -> Node:
    if kind_of(target) == "Any":
        raise UnreadError("which spell is copied")
    may_aim = kind_of(retarget) == "MayChooseNewTargets"
    if may_aim != says(line, "choose (a )?new target"):
        raise UnreadError("whether a copy may have new targets")
    spell = acted_on(line, target)
    if not says(line, r"(controller|player|opponent|they) (may )?cop(y|ies)"):
        return w.copy_spell(spell) if may_aim else w.copy_spell(spell, False)
    if kind_of(target) != "SelfRef" or len(line.targets) != 1 or not line.take("optional"):
        raise UnreadError("who copies the spell")
    return w.as_player(w.controller(line.targets[0]), w.may(w.copy_spell(w.this, may_aim)))


@EFFECTS.reads("ChangeTargets")
def _change_targets(line: Line, target: Tree, scope: Tree) -> Node:
    if says(line, r"change (a|the) target [^.]* to |the new target must"):
        raise UnreadError("a limit on the new target")
    expect("targets to change", kind_of(scope), "Single", "All")
    if kind_of(scope) == "All":
        line.take("optional")
    return w.change_targets(acted_on(line, target), kind_of(scope) == "Single")


@EFFECTS.reads("GrantNextSpellAbility")
def _next_spell(line: Line, modifier: Tree, player: Tree, spell_filter: Tree = None) -> Node:
    expect("what the next spell gains", kind_of(modifier), "CantBeCountered")
    spells = whose(line, player) & matching(line, spell_filter)
    giving = w.when(w.cast(spells), w.affect(w.subject, w.gains(w.cant_be_countered)))
    return w.lasting(w.once(w.at_once(giving)), w.end_of_turn)


@AMOUNTS.reads("SpellsCastBeforeTriggeringSpell")
def _cast_before(line: Line, scope: Tree, filter_: Tree = None) -> Node:
    is_earlier = w.spells_before(w.it) < w.spells_before(known(line.event_object, "that spell"))
    return w.count(w.cast_this_turn(whose(line, scope) & matching(line, filter_) & is_earlier))


@EFFECTS.reads("GiftDelivery")
def _gift(line: Line, kind: Tree) -> Node:
    expect("gift", kind_of(kind), *_GIFTS)
    return w.as_player(w.linked("gifted"), _GIFTS[kind_of(kind)])


@EFFECTS.reads("BecomePrepared")
def _prepare(line: Line, target: Tree) -> Node:
    if kind_of(target) != "SelfRef" or line.card.layout != "prepare":
        raise UnreadError("preparing another permanent")
    return w.prepare


@trigger_kind("UnlockDoor")
def _unlocking(line: Line, valid_card: Tree = None) -> Node:
    if not says(line, "unlock this door") or kind_of(valid_card) not in ("", "SelfRef"):
        raise UnreadError("unlocking another door")
    return w.unlocks(line.card.faces.index(line.face))


@trigger_kind("TurnFaceUp")
def _turning_up(line: Line, valid_card: Tree = "SelfRef") -> Node:
    line.event_object = w.subject
    return w.turns_face_up(matching(line, valid_card))
