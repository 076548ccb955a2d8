"""What "if", "unless" and "as long as" ask about the game."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.nouns.amounts import counters_of_type, number
from simulator.games.mtg.text.nouns.filters import (
    all_of,
    any_of,
    counters_counted,
    type_test,
    typed,
)
from simulator.games.mtg.text.nouns.groups import group_in
from simulator.games.mtg.text.nouns.references import known, one_object, whose
from simulator.games.mtg.text.nouns.terms import (
    colors_named,
    compared,
    step_named,
    zone_named,
)
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    FILTERS,
    KEYWORDS,
    Line,
    Tree,
    UnreadError,
    with_fields,
)
from simulator.games.mtg.text.trees import says

CONDITIONS.reads_as(
    {
        "IsYourTurn": w.your_turn,
        "DuringYourTurn": w.your_turn,
        "UnlessYourTurn": ~w.your_turn,
        "UnlessMultipleOpponents": w.count(w.each_opponent) + w.unseated < 2,
        "SourceIsAttacking": w.is_(w.self, w.attacking),
        "SourceIsBlocking": w.is_(w.self, w.blocking),
        "SourceIsCreature": w.is_(w.self, w.creature),
        "SourceIsEquipped": w.is_(w.self, w.equipped),
        "SourceIsEnchanted": w.is_(w.self, w.enchanted),
        "SourceEnteredThisTurn": w.is_(w.self, w.new_this_turn),
        "SourceAttachedToCreature": w.is_(w.bearer, w.creature),
    }
)


@CONDITIONS.reads("And")
def _and(line: Line, conditions: Tree) -> Node:
    return all_of(*(CONDITIONS(line, each) for each in conditions))


@CONDITIONS.reads("Or")
def _or(line: Line, conditions: Tree) -> Node:
    return any_of(*(CONDITIONS(line, each) for each in conditions))


@CONDITIONS.reads("Not")
def _not(line: Line, condition: Tree) -> Node:
    return ~CONDITIONS(line, condition)


@CONDITIONS.reads("Static")
def _static(line: Line, condition: Tree) -> Node:
    return CONDITIONS(line, condition)


@CONDITIONS.reads("QuantityCheck", "QuantityComparison", "OnlyIfQuantity")
def _comparison(
    line: Line, lhs: Tree, comparator: str, rhs: Tree, active_player_req: Tree = None
) -> Node:
    turn = w.is_(w.active_player, whose(line, active_player_req)) if active_player_req else ALWAYS
    return all_of(turn, compared(number(line, lhs), comparator, number(line, rhs)))


@CONDITIONS.reads("UnlessQuantity")
def _unless_comparison(line: Line, **fields: Tree) -> Node:
    return ~with_fields(_comparison, line, fields)


@CONDITIONS.reads("IsPresent")
def _present(line: Line, filter_: Tree) -> Node:
    return w.exists(group_in(line, filter_))


@CONDITIONS.reads("ControllerControlsMatching", "ControlsType", "IfControlsMatching")
def _controls(line: Line, filter_: Tree, minimum: int = 1) -> Node:
    """phase also says this of cards in other zones, and of what an opponent controls."""
    group = group_in(line, filter_)
    is_told = all(each.get("controller") for each in filter_.get("filters", [filter_]))
    return w.count(group if is_told else w.where(group, w.yours)) >= minimum


@CONDITIONS.reads("UnlessControlsMatching", "UnlessControlsCountMatching", "ControlsNone")
def _unless_controls(line: Line, filter_: Tree, minimum: int = 1) -> Node:
    return ~_controls(line, filter_, minimum)


@CONDITIONS.reads("UnlessControlsOtherLeq")
def _unless_few(line: Line, count: int, filter_: Tree) -> Node:
    return w.count(all_of(with_fields(typed, line, filter_), w.another)) > count


@CONDITIONS.reads("UnlessControlsSubtype")
def _unless_subtype(line: Line, subtypes: Tree) -> Node:
    kinds = any_of(*(type_test({"Subtype": each}) for each in subtypes))
    return ~w.exists(all_of(kinds, w.yours, w.another))


@CONDITIONS.reads("UnlessPlayerLifeAtMost")
def _unless_low_life(line: Line, amount: int) -> Node:
    return ~w.exists(w.players(w.life <= amount))


@CONDITIONS.reads("ZoneCoreTypeCardCountAtLeast")
def _cards_of_type(line: Line, zone: str, core_type: str, count: int) -> Node:
    if zone_named(zone) > Zone.GRAVEYARD:
        raise UnreadError(f"your cards in {zone}")
    return w.count(w.cards(w.you, zone_named(zone), type_test(core_type))) >= count


@CONDITIONS.reads("DevotionGE")
def _devotion(line: Line, colors: Tree, threshold: int) -> Node:
    return w.devotion(colors_named(colors)) >= threshold


@CONDITIONS.reads("CurrentPhaseIs")
def _during(line: Line, phases: Tree) -> Node:
    return any_of(*(w.during(step_named(each)) for each in phases))


@CONDITIONS.reads("CastDuringPhase")
def _cast_during(line: Line, phases: Tree) -> Node:
    """A spell resolves in the phase in which it was cast."""
    if not says(line, "you cast (this spell|~) during your main phase"):
        raise UnreadError("when it was cast")
    return w.all_of(w.is_(w.self, w.was_cast), w.your_turn, _during(line, phases))


@CONDITIONS.reads("AbilityUseCountThisTurn")
def _nth_time(line: Line, n: int) -> Node:
    if not says(line, "time this ability has resolved this turn"):
        raise UnreadError("the times that an ability was activated")
    return w.equal(w.times_resolved, n)


@CONDITIONS.reads("SourceMatchesFilter")
def _self_is(line: Line, filter_: Tree) -> Node:
    return w.is_(w.self, FILTERS(line, filter_))


@CONDITIONS.reads("TargetMatchesFilter")
def _that_is(line: Line, filter_: Tree, use_lki: bool = False) -> Node:
    return w.is_(one_object(line, "Anaphoric"), FILTERS(line, filter_))


@CONDITIONS.reads("ScopedPlayerMatches")
def _player_is(line: Line, filter_: Tree) -> Node:
    """An opponent is still one of the text's controller."""
    if filter_ not in ({"type": "Opponent"}, {"type": "All"}):
        raise UnreadError(f"each player who is {filter_}")
    test = w.opponent_of(w.controller(w.this)) if filter_["type"] == "Opponent" else ALWAYS
    return w.is_(known(line.event_player, "each player"), test)


@CONDITIONS.reads("SourceInZone")
def _self_in(line: Line, zone: str) -> Node:
    return w.is_(w.now(w.self), w.in_zone(zone_named(zone)))


@CONDITIONS.reads("SourceAttachedTo")
def _attached_to(line: Line, required_type: str) -> Node:
    return w.is_(w.bearer, type_test(required_type))


@CONDITIONS.reads("SourceIsTapped")
def _is_tapped(line: Line) -> Node:
    return _tapped_state(line, True)


@CONDITIONS.reads("SourceTappedState")
def _tapped_state(line: Line, tapped: bool = False) -> Node:
    is_bearers = says(line, r"(enchanted|equipped) \w+ is (un)?tapped")
    return w.is_(w.bearer if is_bearers else w.self, w.tapped if tapped else ~w.tapped)


@CONDITIONS.reads("SourceLacksKeyword")
def _self_lacks(line: Line, keyword: Tree) -> Node:
    return w.is_(w.self, ~w.has(KEYWORDS(line, keyword)))


@CONDITIONS.reads("HasCounters")
def _has_counters(line: Line, counters: Tree, minimum: int, maximum: int | None = None) -> Node:
    holder = w.bearer if says(line, r'^(whenever )?(enchanted|equipped)[^"]* it has') else w.self
    if says(line, r"^whenever (a|another) [^,~]*, if it has"):
        holder = one_object(line, "EventSource")
    return _holds(w.of(holder, counters_counted(counters)), minimum, maximum)


@CONDITIONS.reads("RecipientHasCounters")
def _it_has_counters(line: Line, counters: Tree, minimum: int, maximum: int | None = None) -> Node:
    return _holds(w.of(known(line.recipient, "it"), counters_counted(counters)), minimum, maximum)


def _holds(held: Node, minimum: int, maximum: int | None) -> Node:
    return all_of(held >= minimum, ALWAYS if maximum is None else held <= maximum)


@CONDITIONS.reads("HadCounters")
def _had_counters(line: Line, counter_type: Tree = None) -> Node:
    return w.of(one_object(line, "EventSource"), counters_of_type(counter_type)) >= 1


@CONDITIONS.reads("WasType")
def _was_type(line: Line, card_type: str) -> Node:
    return w.is_(one_object(line, "EventSource"), type_test(card_type))


@CONDITIONS.reads("ZoneChangeObjectIsTapped")
def _entered_tapped(line: Line) -> Node:
    return w.is_(one_object(line, "EventSource"), w.tapped)


@CONDITIONS.reads("RecipientMatchesFilter")
def _recipient_is(line: Line, filter_: Tree) -> Node:
    return w.is_(known(line.recipient, "it"), FILTERS(line, filter_))


@CONDITIONS.reads("ChosenLabelIs")
def _side_is(line: Line, label: str) -> Node:
    return w.label_of(w.self, label.lower()) >= 1


@CONDITIONS.reads("DuringPlayersTurn")
def _their_turn(line: Line, player: Tree) -> Node:
    return w.is_(w.active_player, whose(line, player))


@CONDITIONS.reads("OpponentPoisonAtLeast")
def _corrupted(line: Line, count: int) -> Node:
    return w.greatest(w.each_opponent, w.counters("poison")) >= count


@CONDITIONS.reads("SourcePowerAtLeast")
def _strong(line: Line, minimum: int) -> Node:
    return w.of(w.self, w.power) >= minimum


@CONDITIONS.reads("TopOfLibraryMatches")
def _top_is(line: Line, filter_: Tree) -> Node:
    return w.is_(w.top(w.you), FILTERS(line, filter_))


def while_(line: Line, condition: Tree, abilities: Node) -> Node:
    """A static ability or a replacement, which may have a condition."""
    return w.as_long_as(CONDITIONS(line, condition), abilities) if condition else abilities
