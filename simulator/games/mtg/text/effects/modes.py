"""A choice among effects: of modes on announcing (CR 700.2), or of one as it resolves."""

from collections.abc import Sequence
from dataclasses import replace

from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.effects.instructions import instruction
from simulator.games.mtg.text.effects.links import links_of
from simulator.games.mtg.text.effects.outcomes import in_turn
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    EFFECTS,
    Line,
    Tree,
    UnreadError,
    with_fields,
)
from simulator.games.mtg.text.trees import expect, kind_of, says

_UNREPEATED = {"NoRepeatThisTurn": w.turn_number, "NoRepeatThisGame": w.fixed(1)}


def modal(line: Line, terms: Tree, abilities: Sequence[Tree]) -> Node:
    most: Node | int
    least, most = with_fields(_bounds, line, terms | {"constraints": None})
    effects = modes_of(line, terms, abilities)
    for constraint in terms.get("constraints") or ():
        if kind_of(constraint) == "ConditionalMaxChoices":
            most = with_fields(_most_if, line, constraint | {"type": None})
            continue
        expect("modes", kind_of(constraint), *_UNREPEATED)
        now = _UNREPEATED[kind_of(constraint)]
        effects = [_unrepeated(each, f"chose {n}", now) for n, each in enumerate(effects, start=1)]
    return w.modes(*effects) if least == most == 1 else w.modes(*effects, least=least, most=most)


def _most_if(line: Line, condition: Tree, max_choices: int, otherwise_max_choices: int) -> Node:
    expect("more modes that are no choice", says(line, "you may choose"), True)
    test = CONDITIONS(line, condition["condition"] if kind_of(condition) == "Static" else condition)
    return w.depending(test, max_choices, otherwise_max_choices)


def _unrepeated(effect: Node, name: str, now: Node) -> Node:
    """Its source keeps when it was last chosen."""
    return w.mode(effect, w.label_of(w.self, name) < now, w.label(w.self, name, now))


def modes_of(line: Line, terms: Tree, abilities: Sequence[Tree]) -> list[Node]:
    """Each has pronouns of its own."""
    texts = terms.get("mode_descriptions") or [line.text] * len(abilities)
    if not len(texts) == len(abilities) == terms["mode_count"]:
        raise UnreadError("more or fewer modes than the text has")
    return [
        chain(replace(line, text=text, targets=[]), ability)
        for text, ability in zip(texts, abilities, strict=True)
    ]


def _bounds(
    line: Line,
    min_choices: int,
    max_choices: int,
    mode_count: int,
    mode_descriptions: Tree = None,
    chooser: Tree = "Controller",
) -> tuple[int, int]:
    expect("chooser of modes", kind_of(chooser), "Controller")
    return 0 if says(line, "choose any number") else min_choices, max_choices


@EFFECTS.reads("Modal")
def _modal_ability(line: Line) -> Node:
    return modal(line, line.take("modal"), line.take("mode_abilities") or ())


@EFFECTS.reads("ChooseOneOf")
def _one_of(line: Line, chooser: Tree, branches: Tree) -> Node:
    """A branch that cannot be done cannot be chosen (CR 608.2d)."""
    expect("chooser", kind_of(chooser), "Controller")
    targets, read = len(line.targets), [_branch(line, each) for each in branches]
    if len(line.targets) > targets:
        raise UnreadError("a target in one branch")
    if all(possible != ALWAYS for possible, _effect in read):
        line.instruction.possible = w.any_of(*(possible for possible, _effect in read))
    return w.either(*(it if test == ALWAYS else w.mode(it, test) for test, it in read))


def _branch(line: Line, ability: Tree) -> tuple[Node, Node]:
    own, links = replace(line), links_of(line, ability)
    if len(links) > 1 or links[0].keys() - {"effect", "duration", "target_choice_timing"}:
        return ALWAYS, chain(own, ability)
    step = instruction(own, links[0], [])
    return step.possible if step.actor is None else ALWAYS, in_turn(*step.before, step.whole)
