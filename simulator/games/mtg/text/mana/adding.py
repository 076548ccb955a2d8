"""The effect that adds mana, with what it may be spent on and what it then does."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.prices import LETTERS
from simulator.games.mtg.purse import COLORS, Lasts, Mix
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.nouns.filters import all_of, any_of, type_test
from simulator.games.mtg.text.nouns.terms import colors_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    EFFECTS,
    FILTERS,
    GROUPS,
    Line,
    Readers,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import says

# Each gives `add_mana` or `add_any_color`, to which the terms are then added.
_PRODUCTIONS = Readers[Node]("mana")
_RESTRICTIONS = Readers[Node]("mana restriction")
_RIDERS = Readers[Node]("mana rider")

_EXPIRIES = {None: Lasts.STEP, "EndOfCombat": Lasts.COMBAT, "EndOfTurn": Lasts.TURN}


def symbols(colors: list[str], between: str = "}{") -> str:
    return "{" + between.join(LETTERS[color.lower()] for color in colors) + "}"


@EFFECTS.reads("Mana")
def mana_effect(
    line: Line, produced: Tree, restrictions: Tree = (), grants: Tree = (), expiry: Tree = None
) -> Node:
    if not isinstance(expiry, str | None) or expiry not in _EXPIRIES:
        raise UnreadError(f"mana expiry {expiry}")
    terms: dict[str, object] = {}
    if restrictions:
        terms["only_for"] = all_of(*(_RESTRICTIONS(line, each) for each in restrictions))
    if grants:
        terms["rider"] = w.do(*(_RIDERS(line, each) for each in grants))
    if expiry:
        terms["lasts"] = _EXPIRIES[expiry]
    added = _PRODUCTIONS(line, produced)
    if terms and added.word not in ("add_mana", "add_any_color"):
        raise UnreadError("terms on a choice of mana")
    return added(*added.arguments, **dict(added.named), **terms)


def _times(line: Line, text: str, count: Tree) -> Node:
    if count.get("type") == "Fixed" and count["value"] > 0 and "/" not in text:
        return w.add_mana(text * count["value"])
    number = AMOUNTS(line, count)
    return w.add_mana(text) if number == w.fixed(1) else w.add_mana(text, number)


def _any_color(line: Line, count: Tree, **terms: object) -> Node:
    number = AMOUNTS(line, count)
    return w.add_any_color(**terms) if number == w.fixed(1) else w.add_any_color(number, **terms)


@_PRODUCTIONS.reads("Fixed")
def _fixed(line: Line, colors: list[str], contribution: str = "") -> Node:
    return w.add_mana(symbols(colors))


@_PRODUCTIONS.reads("Colorless")
def _colorless(line: Line, count: Tree) -> Node:
    return _times(line, "{C}", count)


@_PRODUCTIONS.reads("Mixed")
def _mixed(line: Line, colorless_count: int, colors: list[str]) -> Node:
    return w.add_mana("{C}" * colorless_count + symbols(colors))


@_PRODUCTIONS.reads("AnyOneColor")
def _one_color(line: Line, count: Tree, color_options: list[str], contribution: str = "") -> Node:
    if len(color_options) == COLORS.bit_count():
        return _any_color(line, count)
    return _times(line, symbols(color_options, "/"), count)


@_PRODUCTIONS.reads("AnyCombination")
def _combination(line: Line, count: Tree, color_options: list[str]) -> Node:
    among = int(colors_named(color_options))
    return _any_color(line, count, among=among, mix=Mix.ANY_COMBINATION)


@_PRODUCTIONS.reads("ChoiceAmongCombinations")
def _choice(line: Line, options: list[list[str]]) -> Node:
    colors = sorted({color for option in options for color in option})
    if len(colors) == 2 and {len(each) for each in options} == {len(options) - 1}:
        return w.add_mana(symbols(colors, "/") * (len(options) - 1))
    return w.either(*(w.add_mana(symbols(each)) for each in options))


@_PRODUCTIONS.reads("ChosenColor")
def _chosen(line: Line, count: Tree, fixed_alternative: str = "", contribution: str = "") -> Node:
    among = w.chosen_color
    if fixed_alternative:
        own = int(Color[fixed_alternative.upper()])
        among = w.depending(w.equal(among, own), own, among + own)
    return _any_color(line, count, among=among)


@_PRODUCTIONS.reads("OpponentLandColors")
def _opponents_colors(line: Line, count: Tree) -> Node:
    return _any_color(line, count, among=w.opponents_colors)


@_PRODUCTIONS.reads("AnyTypeProduceableBy")
def _as_lands_could(line: Line, count: Tree, land_filter: Tree) -> Node:
    made_by = w.colors_made_by if says(line, "mana of any color that") else w.kinds_made_by
    return _any_color(line, count, among=made_by(GROUPS(line, land_filter)))


@_PRODUCTIONS.reads("AnyInCommandersColorIdentity")
def _commanders_colors(line: Line, count: Tree, contribution: str = "") -> Node:
    return _any_color(line, count, among=w.commander_colors)


@_PRODUCTIONS.reads("DistinctColorsAmongPermanents")
def _each_color(line: Line, filter_: Tree) -> Node:
    return w.add_any_color(among=w.colors_of_any(GROUPS(line, filter_)), mix=Mix.OF_EACH)


@_PRODUCTIONS.reads("AnyOneColorAmongPermanents")
def _color_among(line: Line, count: Tree, filter_: Tree, contribution: str = "") -> Node:
    return _any_color(line, count, among=w.colors_of_any(GROUPS(line, filter_)))


@_PRODUCTIONS.reads("ChoiceAmongExiledColors")
def _exiled_colors(line: Line, source: str) -> Node:
    if source != "ThisObject":
        raise UnreadError(f"exiled by {source}")
    return w.add_any_color(among=w.colors_of_any(w.now(w.linked("exiled"))))


def _described(words: str) -> Node:
    """From "Instant and Sorcery", which means either, or "Colorless Eldrazi"."""
    options = re.split(r",? (?:and/or|and|or) |, ", words, flags=re.IGNORECASE)
    return any_of(*(all_of(*map(_word, option.split())) for option in options))


def _word(word: str) -> Node:
    if word.lower().startswith("non"):
        return ~_word(word[3:].lstrip("-").capitalize())
    if word.upper() in Type.__members__:
        return w.of_type(Type[word.upper()])
    if word.upper() in Color.__members__:
        color = Color[word.upper()]
        return w.colorless if color is Color.COLORLESS else w.of_color(color)
    return type_test({"Subtype": word})


def _must_say(line: Line, purpose: str) -> None:
    """The parser drops what it does not know from the end of such a sentence."""
    if not says(line, rf"Spend this mana only to {purpose}(\.|, and that spell)"):
        raise UnreadError("a mana restriction that says more")


@_RESTRICTIONS.reads("SpellType")
def _spell_type(line: Line, data: str) -> Node:
    _must_say(line, r"cast [^.]* spells?")
    return w.casting(_described(data))


@_RESTRICTIONS.reads("SpellOnly")
def _any_spell(line: Line) -> Node:
    _must_say(line, "cast spells")
    return w.casting


@_RESTRICTIONS.reads("ChosenCreatureType")
def _chosen_type(line: Line) -> Node:
    _must_say(line, r"cast (a )?creature spells? of the chosen type")
    return w.casting(w.creature & w.of_chosen_type)


@_RESTRICTIONS.reads("SpellTypeOrAbilityActivation")
def _spell_or_ability(line: Line, spell_type: str, ability: str) -> Node:
    kind = _described(spell_type)
    if ability not in ("OfSpellType", "Any"):
        raise UnreadError(f"mana for abilities {ability}")
    return w.casting(kind) | (_abilities_of(line, kind) if ability != "Any" else w.activating)


def _abilities_of(line: Line, kind: Node) -> Node:
    """A "creature source" may be a card in any zone, but a "creature" is a permanent (CR 109.2)."""
    is_anywhere = re.search(r"abilit\w+ of [^.]*\bsources?\b", line.text)
    return w.activating(kind if is_anywhere else kind & w.in_zone(Zone.BATTLEFIELD))


@_RESTRICTIONS.reads("ActivateOnly")
def _abilities_only(line: Line) -> Node:
    if found := re.search(r"only to activate abilities of (\w+?)(?: source)?s\.", line.text):
        return _abilities_of(line, _word(found[1].capitalize()))
    _must_say(line, "activate (abilities|an ability)")
    return w.activating


@_RESTRICTIONS.reads("XCostOnly")
def _x_only(line: Line) -> Node:
    return w.that_much >= 1


@_RESTRICTIONS.reads("Any")
def _any_restriction(line: Line, data: list[Tree]) -> Node:
    return any_of(*(_RESTRICTIONS(line, each) for each in data))


def _if_spent_on(spell: Node, effect: Node) -> Node:
    return w.if_(w.is_(w.subject, w.is_spell & spell), effect)


@_RIDERS.reads("CantBeCountered")
def _uncounterable(line: Line, filter_: Tree) -> Node:
    return _if_spent_on(FILTERS(line, filter_), w.affect(w.subject, w.gains(w.cant_be_countered)))


@_RIDERS.reads("AddKeywordUntilEndOfTurn")
def _hasty(line: Line, keyword: Tree, restriction: Tree, duration: Tree) -> Node:
    if (keyword, duration) != ("Haste", "UntilEndOfTurn") or "OnlyForSpellType" not in restriction:
        raise UnreadError(f"mana that gives {keyword}")
    haste = w.affect(w.subject, w.gains(w.haste), w.end_of_turn)
    return _if_spent_on(_described(restriction["OnlyForSpellType"]), w.as_it_enters(haste))


@_RIDERS.reads("TriggerOnSpend")
def _spend_trigger(line: Line, filter_: Tree, ability: Tree) -> Node:
    line.that = line.event_object = w.subject
    return _if_spent_on(FILTERS(line, filter_), w.reflexively(chain(line, ability)))
