"""Triggers on attacking, blocking and damage."""

from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Act
from simulator.games.mtg.text.combat.replacements import DAMAGE_EVENTS
from simulator.games.mtg.text.nouns.filters import all_of, matching
from simulator.games.mtg.text.nouns.terms import compared
from simulator.games.mtg.text.reading import TRIGGERS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, kind_of, says
from simulator.games.mtg.text.triggers.shared import trigger_kind, triggered, who

_ONE = ("SelfRef", "AttachedTo", "Controller")


@TRIGGERS.reads("Attacks")
def _attacks_trigger(line: Line, **fields: Tree) -> Node:
    if line.text.startswith("Mobilize —"):  # its keyword does that
        return w.abilities()
    is_players = kind_of(fields.get("valid_source")) == "Player"
    return triggered(
        line, events=_attacks, **(fields | {"batched": True} if is_players else fields)
    )


def _attacks(
    line: Line,
    valid_card: Tree = None,
    valid_source: Tree = None,
    valid_target: Tree = None,
    attack_target_filter: str = "",
) -> Node:
    expect("attacker", kind_of(valid_source), "" if valid_card else "Player")
    line.event_object = w.subject
    line.event_player = w.active_player if valid_source else w.defending_player
    what = matching(line, valid_card)
    if not attack_target_filter:
        expect("attacked", kind_of(valid_target), "", "Player")
        return w.attacks(what)
    return w.attacks(what, _attacked(line, attack_target_filter, who(line, valid_target)))


def _attacked(line: Line, kind: str, whose: Node) -> Node:
    expect("attacked", kind, "Player", "PlayerOrPlaneswalker")
    if kind == "Player" and not says(line, "or a planeswalker"):
        return all_of(w.player, whose)
    return (w.player | w.planeswalker) & w.is_(w.controller(w.it), whose)


@TRIGGERS.reads("YouAttack")
def _you_attack_trigger(line: Line, **fields: Tree) -> Node:
    return triggered(line, events=_you_attack, **(fields | {"batched": True}))


def _you_attack(
    line: Line, valid_card: Tree = None, valid_target: Tree = None, attack_target_filter: str = ""
) -> Node:
    expect("attacking player", says(line, r"(opponent|player) attacks"), False)
    line.event_object, line.event_player = w.subject, w.defending_player
    what = all_of(matching(line, valid_card), w.yours if says(line, "you attack") else ALWAYS)
    if not attack_target_filter:
        return w.attacks(what)
    return w.attacks(what, _attacked(line, attack_target_filter, ALWAYS))


@trigger_kind("EntersOrAttacks")
def _enters_or_attacks(
    line: Line, valid_card: Tree, destination: str = "", valid_target: Tree = None
) -> Node:
    expect("attacked", kind_of(valid_target), "", "Player")
    line.event_object, what = w.subject, matching(line, valid_card)
    return w.either_event(w.enters(what), w.attacks(what))


@trigger_kind("AttacksOrBlocks")
def _attacks_or_blocks(line: Line, valid_card: Tree) -> Node:
    line.event_object, what = w.subject, matching(line, valid_card)
    return w.either_event(w.attacks(what), w.blocks(what))


@trigger_kind("AttackerUnblocked")
def _unblocked(line: Line, valid_card: Tree) -> Node:
    line.event_object, line.event_player = w.subject, w.defending_player
    return w.goes_unblocked(matching(line, valid_card))


def _block(kind: str, *ways: tuple[Node, Node]) -> None:
    """Each way is the word for it once in all, and the word for it once for each other creature."""

    @trigger_kind(kind)
    def events(line: Line, valid_card: Tree, valid_target: Tree = None) -> Node:
        what, line.event_player = matching(line, valid_card), w.defending_player
        if valid_target is None or kind_of(valid_target) == "Player":
            expect("a block", says(line, r"blocked by|blocks (an?|one|two|~)\b"), False)
            line.event_object, watches = w.subject, [once(what) for once, _ in ways]
        else:
            expect("a block", says(line, r"both creatures|or more"), False)
            line.event_object = line.that = w.other_party
            watches = [each(matching(line, valid_target), what) for _, each in ways]
        return watches[0] if len(watches) == 1 else w.either_event(*watches)


_BLOCKS, _BLOCKED = (w.blocks, w.blocks_one), (w.becomes_blocked, w.becomes_blocked_by)
_block("Blocks", _BLOCKS)
_block("BecomesBlocked", _BLOCKED)
_block("AttackerBlocked", _BLOCKED)
_block("BlocksOrBecomesBlocked", _BLOCKS, _BLOCKED)


@TRIGGERS.reads("Exerted")
def _exerted_trigger(line: Line, **fields: Tree) -> Node:
    """phase has only the trigger, where the text also lets the creature be exerted."""
    ability = triggered(line, events=_exerted, **fields)
    if not says(line, r"^You may exert ~ as it attacks\. When you do"):
        expect("exerting", says(line, "may exert"), False)
        return ability
    return w.abilities(w.as_attacks(w.may(w.exert)), ability)


def _exerted(line: Line, valid_card: Tree, valid_target: Tree = None) -> Node:
    line.event_object = w.subject
    return w.act(Act.EXERTS, all_of(matching(line, valid_card), w.yours))


@trigger_kind("Enlisted")
def _enlisted(line: Line, valid_card: Tree) -> Node:
    return w.act(Act.ENLISTS, matching(line, valid_card))


@TRIGGERS.reads("DamageDone", "DamageDoneOnceByController")
def _deals_damage_trigger(line: Line, **fields: Tree) -> Node:
    """Without a victim it triggers once, for all that the source deals at a time."""
    if not fields.get("valid_target"):
        if says(line, r"deals? (combat )?damage to (one or more players|a player)"):
            fields["valid_target"] = {"type": "Player"}
        elif says(line, r"(when|whenever) [^,]* deals? \w* ?damage to"):
            raise UnreadError("damage that has lost its victim")
        else:
            expect("sources of damage", kind_of(fields.get("valid_source")), *_ONE)
            fields["batched"] = True
    return triggered(line, events=_deals_damage, **fields)


def _deals_damage(
    line: Line,
    valid_source: Tree,
    valid_target: Tree = None,
    damage_kind: str = "",
    damage_amount: Tree = None,
) -> Node:
    expect("damage", damage_kind, *DAMAGE_EVENTS)
    line.event_object, line.event_player = w.other_party, w.controller(w.subject)
    victim = matching(line, valid_target)
    if kind_of(valid_target) == "Typed" and not valid_target.get("type_filters"):
        victim = all_of(w.player, victim)
    elif kind_of(valid_target) == "Typed" and says(line, "that (creature|planeswalker)"):
        expect("one of two creatures", kind_of(valid_source), *_ONE)
        line.event_object = w.subject
    if says(line, r"one or more [^,]* deal\b"):
        line.event_object = None
    if damage_amount:
        victim &= compared(w.that_much, *damage_amount)
    return DAMAGE_EVENTS[damage_kind](victim, matching(line, valid_source))


@TRIGGERS.reads("DamageReceived")
def _dealt_damage_trigger(line: Line, **fields: Tree) -> Node:
    """It triggers once, for all that is dealt at a time."""
    return triggered(line, events=_dealt_damage, **(fields | {"batched": True}))


def _dealt_damage(
    line: Line, valid_card: Tree = None, valid_target: Tree = None, damage_kind: str = ""
) -> Node:
    expect("damage", damage_kind, *DAMAGE_EVENTS)
    expect("victims", kind_of(valid_card or valid_target), *_ONE)
    expect("a source", says(line, r"dealt \w* ?damage by|source"), False)
    line.event_object, line.event_player = w.subject, w.controller(w.subject)
    return DAMAGE_EVENTS[damage_kind](matching(line, valid_card or valid_target))
