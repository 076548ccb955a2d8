"""What an instant or sorcery does, with the keywords that change it: spree, overload, splice."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.effects.tree import Node, nodes_in, w
from simulator.games.mtg.text.casting.costs import symbols_of
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.effects.modes import modal
from simulator.games.mtg.text.reading import COSTS, Line, Tree, UnreadError, kind_and_fields

SPELL_FIELDS = ("modal", "cleave_variant")
_OF_MODES = {"Spree", "Tiered", "Escalate", "Entwine"}
_KEYWORDS = (*_OF_MODES, "Overload", "Cleave", "Splice")
_OF_ONE = ("controller", "owner", "of", "is", "as_player", "first")


def whole_spell(keyword: Tree) -> bool:
    """Whether it is read together with the paragraphs."""
    return kind_and_fields(keyword)[0] in _KEYWORDS


def paragraphs(
    card: MagicCard, face: Face, tree: Tree
) -> Iterator[tuple[str, Callable[[Line], Node]]]:
    """The text and the reader of each. Later ones may speak of the targets of earlier ones."""
    texts = [each for each in tree["abilities"] if each["kind"] == "Spell"]
    keywords = dict(kind_and_fields(each) for each in tree["keywords"] if whole_spell(each))
    if tree.get("modal"):
        yield face.text, partial(_modal, tree["modal"], texts, keywords)
    elif keywords:
        yield face.text, partial(_with_other_text, tree, texts, keywords)
    else:
        shared, is_fused = Line(card, face), "Fuse" in tree["keywords"]
        for text in texts:
            yield text.get("description") or face.text, partial(_paragraph, shared, text, is_fused)


def wordings(tree: Tree, text: str) -> Iterator[str]:
    """A paragraph's text, and that of the later lines which phase has chained to it."""
    yield text
    links = [each for each in tree["abilities"] if each.get("description") == text]
    while links:
        link = links.pop()
        links += filter(None, (link.get("sub_ability"), link.get("else_ability")))
        if (link.get("description") or "").endswith("."):
            yield link["description"]


def _paragraph(shared: Line, text: Tree, is_fused: bool, line: Line) -> Node:
    shared.text = line.text
    effect = chain(shared, text)
    return w.spell(_with_own_targets(shared, effect) if is_fused else effect)


def _with_own_targets(line: Line, effect: Node) -> Node:
    """For text that joins another spell's, whose targets may have the same names."""
    for name in (each.arguments[0] for each in line.targets):
        effect = _replaced(effect, name, f"{name} of {line.face.name}")
    return effect


def _modal(terms: Tree, texts: list[Tree], keywords: dict[str, Tree], line: Line) -> Node:
    terms = dict(terms)
    prices, entwine = terms.pop("mode_costs", None), terms.pop("entwine_cost", None)
    if odd := keywords.keys() - _OF_MODES:
        raise UnreadError(f"modes with {', '.join(odd)}")
    choosing = modal(line, terms, texts)
    modes, bounds = choosing.arguments, dict(choosing.named)
    if prices:
        priced = (
            w.mode(mode, w.can_add(symbols), w.add_to_cost(symbols))
            for symbols, mode in zip(map(symbols_of, prices), modes, strict=True)
        )
        return w.spell(w.modes(*priced, **bounds))
    if "Escalate" in keywords:
        cost = COSTS(line, keywords["Escalate"]["data"])
        if cost.word != "mana" and cost != w.discarding(1, w.always):
            raise UnreadError("escalate with such a cost")
        return w.escalate(cost, *modes)
    if entwine:
        return w.entwine(w.mana(symbols_of(entwine)), *modes, count=bounds.get("least", 1))
    if keywords:
        raise UnreadError("modes whose costs the parser dropped")
    return w.spell(choosing)


def _with_other_text(face: Tree, texts: list[Tree], keywords: dict[str, Tree], line: Line) -> Node:
    if len(keywords) != 1 or keywords.keys() & _OF_MODES:
        raise UnreadError(f"a spell with {', '.join(keywords)}")
    ((keyword, fields),) = keywords.items()
    plain = _in_turn(line, texts)
    if keyword == "Splice":
        onto, cost = w.subtype(fields["subtype"]), COSTS(line, fields["cost"])
        splice = w.splice(line.face.name, onto, cost, _with_own_targets(line, plain))
        return w.abilities(w.spell(plain), splice)
    if keyword == "Overload":
        other = _overloaded(plain)
    elif _effects(cleft := face["cleave_variant"]["abilities"]) != _effects(texts):
        other = _in_turn(replace(line, that=w.self, targets=[]), cleft)
    else:
        raise UnreadError("the parser dropped the words in brackets")
    way = w.alternative_cost(w.costs(COSTS(line, fields["data"]), w.rewording))
    return w.abilities(way, w.spell(w.if_announced(w.reworded, other, plain)))


def _in_turn(line: Line, texts: list[Tree]) -> Node:
    effects = []
    for each in texts:
        line.text = each.get("description") or line.face.text
        effects.append(chain(line, each))
    return effects[0] if len(effects) == 1 else w.do(*effects)


def _effects(texts: list[Tree]) -> list[Tree]:
    return [each | {"description": None} for each in texts]


def _overloaded(effect: Node) -> Node:
    """With "each" for "target" (CR 702.96b)."""
    (aimed,) = dict.fromkeys(each for each in nodes_in(effect) if each.word == "target")
    group, name = aimed.arguments[:2]
    several = w.those(name)
    for each in nodes_in(effect):
        if each.word in _OF_ONE and each.arguments[0] in (aimed, several):
            raise UnreadError("overloaded text that speaks of each object by itself")
    return w.do(w.remember(name, group), _replaced(effect, aimed, several))


def _replaced(tree: Tree, old: object, new: object) -> Tree:
    if isinstance(tree, Node) and tree != old:
        arguments, named = _replaced((tree.arguments, tree.named), old, new)
        return replace(tree, arguments=arguments, named=named)
    if isinstance(tree, tuple):
        return tuple(_replaced(each, old, new) for each in tree)
    return new if tree == old else tree
