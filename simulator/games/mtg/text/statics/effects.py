"""Spells and abilities that begin a continuous effect (CR 611.2)."""

import re
from dataclasses import replace

from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.text.effects.links import take_next
from simulator.games.mtg.text.effects.objects import acted_on
from simulator.games.mtg.text.nouns.references import known, one_player
from simulator.games.mtg.text.nouns.terms import type_named, types_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    DURATIONS,
    EFFECTS,
    KEYWORDS,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.statics.continuous import changes_to, check_zone
from simulator.games.mtg.text.statics.modifications import bonus, static
from simulator.games.mtg.text.trees import SELF, THAT, says

_NEXT_UNTAP = {"UntilNextStepOf": {"step": "Untap", "player": {"type": "Controller"}}}
_CHANGING = r"\b(gains?|gets?|becomes?|loses?|ha(s|ve)|can't|is|are|attacks?|blocks?|switch)\b"
_CHANGING_HANDS = w.state(~w.is_(w.self, w.yours))
_UNTIL_HOST = ("UntilHostLeavesPlay", "WhileHostOnBattlefield", "WhileControllingHost")


def duration_of(line: Line, own: Tree = None) -> Tree:
    """phase gives none both for "this turn" and for good, so then the text must tell."""
    if given := line.take("duration") or own:
        return given
    text = re.sub(r'".*?"', "", line.text)
    changing = [each for each in text.split(".") if re.search(_CHANGING, each)]
    timed = [each for each in changing if re.search("until|this turn|as long as", each, re.I)]
    if not timed and changing:
        return "Permanent"
    if all(re.search("until end of turn|this turn", each, re.I) for each in timed):
        return "UntilEndOfTurn"
    raise UnreadError("no duration")


def affecting(line: Line, group: Node, changes: list[Node], duration: Tree) -> Node:
    """An effect that lasts "for as long as" does not begin if that is over (CR 611.2b)."""
    line.those = w.those("affected")
    is_unsaid = not re.search("as long as|until", line.face.text, re.IGNORECASE)
    if duration in _UNTIL_HOST and (group == w.self or is_unsaid):
        duration = "Permanent"
    if duration in _UNTIL_HOST or "ForAsLongAs" in duration:
        test, until = _as_long_as(line, duration)
        return w.if_(test, w.affect(group, changes, until, test))
    return w.affect(group, changes, DURATIONS(line, duration))


def _as_long_as(line: Line, duration: Tree) -> tuple[Node, list[Node]]:
    test, until = w.is_(w.self, w.still_there), [w.leaves]
    if duration == "WhileControllingHost":
        return test & w.is_(w.self, w.yours), [*until, _CHANGING_HANDS]
    if isinstance(duration, str):
        return test, until
    condition = duration["ForAsLongAs"]["condition"]
    for each in condition.get("conditions", [condition]):
        if each["type"] == "SourceIsTapped":
            test, until = test & w.is_(w.self, w.tapped), [*until, w.becomes_untapped]
        elif each["type"] == "IsPresent" and says(line, "as long as you control"):
            test, until = test & w.is_(w.self, w.yours), [*until, _CHANGING_HANDS]
        else:
            raise UnreadError(f"for as long as {each['type']}")
    return test, until


def _recipients(line: Line, target: Tree, every: bool = False) -> Node:
    """phase takes the "it" of "whenever a creature attacks, it gets" for the card itself."""
    if target["type"] in ("Any", "None"):
        raise UnreadError("a change to anything")
    if target["type"] == "SelfRef" and says(line, r"whenever (a|another) [^,~]*, it (gets|gains)"):
        return known(line.event_object, "it")
    return acted_on(line, target, every=every)


@EFFECTS.reads("GenericEffect")
def _generic(
    line: Line, static_abilities: Tree, duration: Tree = None, target: Tree = None
) -> Node:
    duration = duration_of(line, duration)
    if says(line, "if (this permanent|~) is an enchantment, it becomes"):  # not what triggered it
        static_abilities = [each | {"affected": SELF} for each in static_abilities]
        target = None
    aimed = line.that if target is None else _recipients(line, target)
    effects = [_begun(line, each, aimed, target, duration) for each in static_abilities]
    return effects[0] if len(effects) == 1 else w.do(*effects)


def _begun(line: Line, tree: Tree, aimed: Node, target: Tree, duration: Tree) -> Node:
    """One of the statics of a `GenericEffect`."""
    tree = {name: each for name, each in tree.items() if each and name != "description"}
    affected, modifications = tree.get("affected", THAT), tree.get("modifications", [])
    if target and affected["type"] == "SelfRef":
        affected = THAT
    is_aimed = affected in (THAT, target)
    if target and not is_aimed and aimed.word == "target" and "Target" not in str(affected):
        raise UnreadError("a target that nothing affects")
    if tree["mode"] != "Continuous":
        restated = ({"type": "AddStaticMode", "mode": tree["mode"]}, {"type": tree["mode"]})
        if any(each not in restated for each in modifications):
            raise UnreadError("a rule with modifications")
        return _rule(line, tree | {"modifications": None}, aimed if is_aimed else None, duration)
    if odd := tree.keys() - {"mode", "affected", "modifications", "condition"} or not modifications:
        raise UnreadError(f"a continuous effect with {odd}")
    is_yours = _is_you(target if target and is_aimed else affected)
    if is_yours and all(each["type"] == "GrantStaticAbility" for each in modifications):
        if says(line, "you may (cast|play)"):
            line.take("optional")  # that "may" is the permission itself
        rules = [static(line, each["definition"]) for each in modifications]
        return w.lasting(rules, DURATIONS(line, duration))
    if modifications[-1].get("keyword") == {"Enchant": THAT}:
        return w.enchant_instead(w.now(line.that))
    check_zone(affected)
    group = aimed if is_aimed else _recipients(line, affected, every=True)
    effect = affecting(line, group, changes_to(line, affected, modifications), duration)
    if "condition" in tree and says(line, "as long as"):
        raise UnreadError("a continuous effect with a condition of its own")
    return w.if_(CONDITIONS(line, tree["condition"]), effect) if "condition" in tree else effect


def _is_you(affected: Tree) -> bool:
    return bool(affected["type"] == "Controller")


def _rule(line: Line, tree: Tree, aimed: Node | None, duration: Tree) -> Node:
    """It holds also for what comes later, unless it names its objects (CR 611.2c)."""
    kind = tree.get("affected", THAT)["type"]
    is_described = aimed is None and kind in ("Typed", "Or", "And", "Any", "Player")
    if is_described and duration != _NEXT_UNTAP and "Target" not in str(tree["affected"]):
        return w.lasting(static(line, tree), DURATIONS(line, duration))
    group = _recipients(line, tree["affected"], every=True) if aimed is None else aimed
    if duration == _NEXT_UNTAP and tree["mode"] == "CantUntap" and "condition" not in tree:
        return w.freeze(group)
    rule = static(replace(line, that=w.those("affected")), tree | {"affected": THAT})
    test, until = ALWAYS, [w.forever]
    if duration in _UNTIL_HOST or "ForAsLongAs" in duration:
        test, until = _as_long_as(line, duration)
    else:
        until = [DURATIONS(line, duration)]
    lasting = w.lasting(rule if test == ALWAYS else w.as_long_as(test, rule), until)
    return w.do(w.remember("affected", w.now(group)), lasting)


def _pumped(line: Line, group: Node, power: Tree, toughness: Tree) -> Node:
    inner = replace(line, recipient=w.it)
    change = w.gets(*(bonus(line, AMOUNTS(inner, each)) for each in (power, toughness)))
    return affecting(line, group, [change], line.take("duration") or _default_for_pumps(line))


def _default_for_pumps(line: Line) -> str:
    if says(line, r"gets? [+-](?![^.]*until end of turn)") and not says(line, "until end of turn"):
        raise UnreadError("a pump with no duration")
    return "UntilEndOfTurn"


@EFFECTS.reads("Pump")
def _pump(line: Line, power: Tree, toughness: Tree, target: Tree) -> Node:
    return _pumped(line, _recipients(line, target), power, toughness)


@EFFECTS.reads("PumpAll")
def _pump_all(line: Line, power: Tree, toughness: Tree, target: Tree) -> Node:
    return _pumped(line, _recipients(line, target, every=True), power, toughness)


@EFFECTS.reads("DoublePT")
def _double(line: Line, mode: str, target: Tree, factor: int, every: bool = False) -> Node:
    """CR 701.10b."""
    power = (factor - 1) * w.power if "Power" in mode else 0
    toughness = (factor - 1) * w.toughness if "Toughness" in mode else 0
    group = _recipients(line, target, every)
    return affecting(line, group, [w.gets(power, toughness)], duration_of(line))


@EFFECTS.reads("DoublePTAll")
def _double_all(line: Line, mode: str, target: Tree, factor: int) -> Node:
    return _double(line, mode, target, factor, every=True)


@EFFECTS.reads("SwitchPT")
def _switch(line: Line, target: Tree) -> Node:
    return affecting(line, _recipients(line, target), [w.switched], duration_of(line))


@EFFECTS.reads("Animate")
def _animate(
    line: Line,
    target: Tree,
    types: Tree,
    power: Tree = None,
    toughness: Tree = None,
    remove_types: Tree = (),
    keywords: Tree = (),
) -> Node:
    """With no target, it is of the card that is coming back, and for good."""
    is_back = target["type"] == "None"
    group = w.now(line.that) if is_back else _recipients(line, target)
    changes = [w.is_also(types_named(types))]
    changes += [w.is_not(type_named(each)) for each in remove_types]
    changes += [w.gains(KEYWORDS(line, each)) for each in keywords]
    if power or toughness:
        changes.append(w.base_size(AMOUNTS(line, power), AMOUNTS(line, toughness)))
    return affecting(line, group, changes, duration_of(line, "Permanent" if is_back else None))


def entering_as(line: Line, entering: Node) -> Node:
    """For "return it to the battlefield. It's an enchantment": it enters as one (CR 611.2e)."""
    is_said = says(line, r"battlefield[^.]*\. It's an? ")
    tree = take_next(line, "Animate", "duration") if is_said else None
    return EFFECTS(replace(line, that=entering), tree) if tree else NOTHING


@EFFECTS.reads("GainControl")
def _gain_control(line: Line, target: Tree, every: bool = False) -> Node:
    duration = line.take("duration") or "Permanent"
    effect = affecting(line, _recipients(line, target, every), [w.is_yours], duration)
    if not says(line, "gains control") or line.event_player == w.you:
        return effect
    if "chosen player" not in line.variables:
        raise UnreadError("who gains control")
    return w.as_player(w.those("chosen player"), effect)


@EFFECTS.reads("GainControlAll")
def _gain_control_of_all(line: Line, target: Tree) -> Node:
    return _gain_control(line, target, every=True)


@EFFECTS.reads("GiveControl")
def _give_control(line: Line, target: Tree, recipient: Tree) -> Node:
    is_target = recipient["type"] in ("Typed", "Player")
    player = acted_on(line, recipient) if is_target else one_player(line, recipient)
    duration = line.take("duration") or "Permanent"
    return w.as_player(player, affecting(line, _recipients(line, target), [w.is_yours], duration))


@EFFECTS.reads("ExchangeControl")
def _exchange_control(line: Line, target_a: Tree, target_b: Tree) -> Node:
    return w.exchange_control(_recipients(line, target_a), _recipients(line, target_b))
