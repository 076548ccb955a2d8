"""An ability's chain of effects: its sentences, and the conditions and choices that govern them.

A link's clause is the link and those after it, up to the next that starts a sentence.
"""

from dataclasses import replace

from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.text.effects.instructions import instruction
from simulator.games.mtg.text.effects.links import (
    IF_YOU_DO,
    IF_YOU_DONT,
    Link,
    continuation,
    links_of,
    starts_sentence,
)
from simulator.games.mtg.text.effects.offers import offer_of
from simulator.games.mtg.text.effects.outcomes import answer_name, in_turn, without_idle_notes
from simulator.games.mtg.text.effects.scopes import (
    for_each_player,
    is_asked_of_each,
    links_in_scope,
    players_in,
)
from simulator.games.mtg.text.reading import AMOUNTS, CONDITIONS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import kind_of, mentions, says

_INSTEAD = ("ConditionInstead", "AdditionalCostPaidInstead")


def chain(line: Line, ability: Tree) -> Node:
    """The effect of an ability's tree, whose cost and timing the caller has taken out."""
    before, known = replace(line), len(line.variables)
    effect = steps(line, ability)
    line.those, line.created, line.result = before.those, before.created, before.result
    line.that_much, line.did = before.that_much, before.did
    if line.that not in line.targets:
        line.that = before.that
    return without_idle_notes(effect, line.names_since(known))


def steps(line: Line, ability: Tree) -> Node:
    """A chain within an effect, whose results the text after that effect may speak of."""
    return _sentences(line, links_of(line, ability))


def _sentences(line: Line, links: list[Link]) -> Node:
    effects = []
    while links:
        effects.append(_clause(line, links))
    return in_turn(*effects)


def _clause(line: Line, links: list[Link]) -> Node:
    """It takes its links off the list."""
    if mentions(links[0].get("condition"), "WhenYouDo"):
        return _reflexive(line, links)
    if len(links) > 1 and _is_instead(links[1]):
        return _with_alternative(line, links)
    head = links[0]
    if "condition" not in head or is_asked_of_each(line, head):
        return _repeated(line, links)
    condition, alternative = head.pop("condition"), head.pop("else_ability", None)
    for link in continuation(links[1:]):
        if link.get("condition") == condition:  # it is asked once, before the clause
            del link["condition"]
    before, targets = replace(line), len(line.targets)
    if "player_scope" in head:
        before.event_player = w.you if mentions(condition, "ScopedPlayer") else line.event_player
    is_optional = any("optional" in link for link in (head, *continuation(links[1:])))
    later = [] if alternative else _whatever_it_is(line, condition, links)
    effect = _repeated(line, links)
    links += later
    if line.targets and not targets:  # "destroy target creature if it …"
        before.that = line.targets[0]
    test = _test(before, condition)
    if mentions(condition, "EffectOutcome") and not is_optional:
        line.did = before.did
    otherwise = steps(before, alternative) if alternative else NOTHING
    if len(line.targets) > targets and _is_announced(condition):
        return w.if_announced(test, effect, otherwise)
    return effect if test == ALWAYS else w.if_(test, effect, otherwise)


def _whatever_it_is(line: Line, condition: Tree, links: list[Link]) -> list[Link]:
    """In "If it's a land, you may …. If you don't, …", the last holds for a nonland too.

    It is taken off the list, with all that follows it.
    """
    is_said = says(line, r"if it's an? [^.]*, you may [^.]*\. If you don't")
    if not is_said or "optional" not in links[0] or mentions(condition, "EffectOutcome"):
        return []
    end = next((n for n, link in enumerate(links) if _terms(link) == [IF_YOU_DONT]), len(links))
    later, links[end:] = links[end:], []
    return later


def _test(line: Line, condition: Tree) -> Node:
    if kind_of(condition) == "AdditionalCostPaidInstead":
        return CONDITIONS(line, condition | {"type": "AdditionalCostPaid"})
    if kind_of(condition) == "ConditionInstead":
        return CONDITIONS(line, condition["inner"])
    return CONDITIONS(line, condition)


def _is_announced(condition: Tree) -> bool:
    """Whether it is settled before targets are chosen (CR 601.2c)."""
    inner = condition.get("inner") or condition.get("condition") or condition
    return kind_of(inner) in ("AdditionalCostPaid", "AdditionalCostPaidInstead")


def _is_instead(link: Link) -> bool:
    return kind_of(link.get("condition")) in _INSTEAD


def _with_alternative(line: Line, links: list[Link]) -> Node:
    """An effect, and the clause that says "instead"."""
    usual, other = [links.pop(0)], [links.pop(0)]
    condition = other[0].pop("condition")
    tail = other[0].pop("else_ability", None)
    usual += links_of(line, tail) if tail else []
    for _ in range(len(links) if tail else len(continuation(links))):
        other.append(links.pop(0))
    before, targets = replace(line), len(line.targets)
    plain = _sentences(line, usual)
    first, own_targets = replace(line), len(line.targets)
    line.those, line.that_much, line.result = before.those, before.that_much, before.result
    if own_targets > targets:
        before.that = line.targets[targets]
    changed = _sentences(line, other)
    _merge(line, first)
    if len(line.targets) == own_targets:
        return w.if_(_test(before, condition), changed, plain)
    if not _is_announced(condition):
        raise UnreadError("other targets instead")
    return w.if_announced(_test(before, condition), changed, plain)


def _merge(line: Line, other: Line) -> None:
    """After two branches, of which one has run, a pronoun means what it does in that one."""
    if line.that != other.that:
        line.that = w.together(line.that, other.that)
    if line.result != other.result:
        line.those = line.that_much = line.result = line.did = None


def _reflexive(line: Line, links: list[Link]) -> Node:
    """All the rest is an ability of its own (CR 603.12)."""
    condition = links[0].pop("condition")
    terms = condition["conditions"] if kind_of(condition) == "And" else [condition]
    tests = [CONDITIONS(line, each) for each in terms if kind_of(each) != "WhenYouDo"]
    for link in continuation(links[1:]):
        if link.get("condition") == condition:
            del link["condition"]
    did = ALWAYS if line.did is None else line.did
    effect = _sentences(line, links)
    effect = w.reflexively(w.if_(w.all_of(*tests), effect) if tests else effect)
    return effect if did == ALWAYS and not tests else w.if_(w.all_of(did, *tests), effect)


def _repeated(line: Line, links: list[Link]) -> Node:
    head, targets = links[0], len(line.targets)
    if "repeat_for" not in head:
        return _scoped(line, links)
    count = head.pop("repeat_for")
    is_of_objects = mentions(count, "ObjectCount", "TrackedSetSize", "FilteredTrackedSetSize")
    if is_of_objects and mentions(head, "ParentTarget", "ParentTargetController"):
        raise UnreadError("an effect for each of some objects")
    if kind_of(head["effect"]) == "Token" and not continuation(links[1:]):  # they enter at once
        each = head["effect"]["count"]
        if kind_of(each) == "Fixed":
            total = {"type": "Multiply", "factor": each["value"], "inner": count}
            head["effect"] = head["effect"] | {"count": count if each["value"] == 1 else total}
            return _scoped(line, links)
    times, effect = AMOUNTS(line, count), _scoped(line, links)
    if len(line.targets) > targets:
        raise UnreadError("targets for each time")
    return w.repeat(times, effect)


def _scoped(line: Line, links: list[Link]) -> Node:
    if "player_scope" not in links[0]:
        return _offered(line, links)
    scope = links[0].pop("player_scope")
    players = players_in(line, scope, links[0].pop("starting_with", None))
    own = links_in_scope(scope, links)
    effect = for_each_player(line, players, own, links, _sentences)
    return in_turn(effect, _rest_of_clause(line, links))


def _rest_of_clause(line: Line, links: list[Link]) -> Node:
    effects = []
    while links and not starts_sentence(links[0]):
        effects.append(_clause(line, links))
    return in_turn(*effects)


def _offered(line: Line, links: list[Link]) -> Node:
    """What follows from a choice stands within it, where a player can weigh it."""
    head, before = links.pop(0), replace(line)
    step = instruction(line, head, links)
    offer = offer_of(line, step, before)
    if offer is None:
        line.did = step.done
        return in_turn(*step.before, step.whole, _rest_of_clause(line, links))
    name = answer_name(line)
    line.did = inner = ALWAYS if step.done is None or step.possible != ALWAYS else step.done
    effect = in_turn(step.whole, _rest_of_clause(line, links))
    accepted, declined = ([NOTHING], [effect]) if offer.is_unless else ([effect], [NOTHING])
    line.did = inner = ALWAYS if offer.is_unless else inner
    while links and any(each == IF_YOU_DO for each in _terms(links[0])):
        accepted.append(_clause(line, links))
    if line.did == inner:
        line.did = w.number(name) if inner == ALWAYS else w.number(name) & inner
        if inner == ALWAYS and links and _terms(links[0]) == [IF_YOU_DONT]:
            del links[0]["condition"]
            did = line.did
            declined.append(_clause(line, links))
            line.did = did
    choice = offer.of(in_turn(w.let(name, 1), *accepted), in_turn(*declined))
    return in_turn(*step.before, w.let(name, 0), choice)


def _terms(link: Link) -> list[Tree]:
    """What must all hold for a link to do anything; "when you do" as "if you do"."""
    condition = link.get("condition")
    if "else_ability" in link or not condition:
        return []
    terms = condition["conditions"] if kind_of(condition) == "And" else [condition]
    return [IF_YOU_DO if kind_of(each) == "WhenYouDo" else each for each in terms]
