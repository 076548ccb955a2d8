"""What forbids casting, activating or countering, and what spells have as they are cast."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.purse import Help
from simulator.games.mtg.text.effects.objects import player_of
from simulator.games.mtg.text.nouns.conditions import while_
from simulator.games.mtg.text.nouns.filters import all_of, any_of
from simulator.games.mtg.text.nouns.references import whose
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    COSTS,
    DURATIONS,
    EFFECTS,
    FILTERS,
    KEYWORDS,
    STATICS,
    Line,
    Readers,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import THAT, expect, kind_of, says

RESTRICTIONS = Readers[Node]("restriction")  # the abilities that an effect gives the game
_ACTIVITIES = Readers[Node]("activity")
_TIMES = {
    "DuringYourTurn": w.your_turn,
    "NotDuringYourTurn": ~w.your_turn,
    "NotSorcerySpeed": ~w.at_leisure,
    "NotDuringAffectedPlayersTurn": ~w.controlled_by(w.active_player),
}
_HELPS = {"Convoke": Help.CONVOKE, "Delve": Help.DELVE, "Improvise": Help.IMPROVISE}
_OF_SPELLS = ("Storm", "Cascade", "Rebound", "Replicate", "Casualty", "Conspire", "SplitSecond")
_OF_CARDS = ("Evoke", "Dash", "Blitz", "Warp", "WebSlinging")


def spells_of(line: Line, tree: Tree) -> Node:
    """A filter that holds both for a card that may be cast, and for the spell."""
    if tree is None or kind_of(tree) == "Any":
        return ALWAYS
    if kind_of(tree) == "Or":
        return any_of(*(spells_of(line, each) for each in tree["filters"]))
    if kind_of(tree) != "Typed":
        return FILTERS(line, tree)
    if not any(tree.get(name) for name in ("type_filters", "properties", "controller")):
        raise UnreadError("a kind of spell that the parser dropped")
    rest, tests = [], []
    for each in tree.get("properties") or ():
        if each["type"] in ("InZone", "InAnyZone"):
            zones = map(zone_named, each.get("zones") or [each["zone"]])
            tests.append(any_of(*(w.being_cast_from(zone) for zone in zones)))
        else:
            rest.append(each)
    types = [each for each in tree.get("type_filters") or () if each != "Card"]
    return all_of(FILTERS(line, tree | {"properties": rest, "type_filters": types}), *tests)


def _on_battlefield(zones: Tree) -> None:
    expect("zones", list(zones), [], ["Battlefield"])


@STATICS.reads("CantBeCountered")
def _uncounterable(line: Line, affected: Tree, condition: Tree = None) -> Node:
    if kind_of(affected) != "SelfRef":
        return while_(line, condition, w.uncounterable(spells_of(line, affected)))
    if condition is None:
        return w.cant_be_countered
    return w.from_zone(Zone.STACK, while_(line, condition, w.uncounterable(w.self)))


@STATICS.reads("CantCastDuring")
def _not_during(line: Line, who: Tree, when: str, condition: Tree = None) -> Node:
    expect("time", when, *_TIMES)
    return while_(line, condition, w.cant_cast(all_of(whose(line, who), _TIMES[when])))


@STATICS.reads("CantBeCast", "CantCastFrom")
def _not_cast(line: Line, who: Tree, affected: Tree = None, condition: Tree = None) -> Node:
    if kind_of(affected) == "SelfRef":
        raise UnreadError("a card that forbids its own casting")
    return while_(line, condition, w.cant_cast(all_of(whose(line, who), spells_of(line, affected))))


@STATICS.reads("PerTurnCastLimit")
def _limit(line: Line, who: Tree, max_: int, spell_filter: Tree = None) -> Node:
    kind = spells_of(line, spell_filter)
    so_far = w.count(w.cast_this_turn(all_of(w.controlled_by(w.other_party), kind)))
    return w.cant_cast(all_of(whose(line, who), kind, so_far >= max_))


@STATICS.reads("CantBeActivated")
def _not_activated(
    line: Line,
    who: Tree,
    source_filter: Tree,
    exemption: str,
    affected: Tree = None,
    condition: Tree = None,
) -> Node:
    expect("exemption", exemption, "None", "ManaAbilities")
    expect("what is affected", affected, None, source_filter)
    sources = all_of(whose(line, who), FILTERS(line, source_filter))
    if kind_of(source_filter) != "HasChosenName":  # "artifacts" are permanents, and "sources" not
        sources = all_of(w.in_zone(Zone.BATTLEFIELD), sources)
    return while_(line, condition, w.cant_activate(sources, exemption == "ManaAbilities"))


@STATICS.reads("ActivateAsInstant")
def _as_instant(line: Line, cost_category: str, affected: Tree, condition: Tree = None) -> Node:
    expect("abilities", cost_category, "PaysLoyalty")
    return while_(line, condition, w.loyal_any_time(FILTERS(line, affected)))


@STATICS.reads("MayPlayAdditionalLand", "AdditionalLandDrop")
def _more_lands(line: Line, affected: Tree = None, count: int = 1, condition: Tree = None) -> Node:
    who = ALWAYS if says(line, "each player may play") else w.you
    return while_(line, condition, w.more_lands(count, who))


@STATICS.reads("ImposeAdditionalCost")
def _also_costs(
    line: Line, cost: Tree, action: str, affected: Tree, spell_filter: Tree = None
) -> Node:
    expect("what costs more", action, "Cast")
    spells = all_of(spells_of(line, affected), spells_of(line, spell_filter))
    return w.spells_also_cost(COSTS(line, cost), spells)


@STATICS.reads("CastWithKeyword")
def _with_keyword(
    line: Line, keyword: Tree, affected: Tree, condition: Tree = None, active_zones: Tree = ()
) -> Node:
    _on_battlefield(active_zones)
    if says(line, r"\b(first|second|next) [\w ]*spell"):
        raise UnreadError("a keyword for one spell of a turn")
    kind, fields = kind_and_fields(keyword)
    spells = all_of(ALWAYS if says(line, "any player") else w.yours, spells_of(line, affected))
    if kind == "Flash":
        given = w.as_though_flash(spells)
    elif kind in _HELPS:
        given = w.helped_by(_HELPS[kind], w.casting(spells))
    elif kind == "Affinity":
        counted = w.count(w.yours & FILTERS(line, {"type": "Typed", **fields}))
        given = w.costs_less(w.casting(spells), times=counted)
    elif kind in (*_OF_SPELLS, *_OF_CARDS):
        cards = w.each(spells, Zone.HAND if kind in _OF_CARDS else Zone.STACK)
        given = w.continuous(cards, w.gains(KEYWORDS(line, keyword)))
    else:
        raise UnreadError(f"spells with {kind}")
    return while_(line, condition, given)


@EFFECTS.reads("AddRestriction")
def _restrict(line: Line, restriction: Tree) -> Node:
    terms = {name: each for name, each in restriction.items() if name not in ("source", "expiry")}
    duration = line.take("duration")
    if says(line, r"during [^.]* next turn"):
        raise UnreadError("a restriction that begins later")
    if duration is None:
        expect("expiry", kind_of(restriction["expiry"]), "EndOfTurn")
        if not says(line, "this turn|until end of turn"):
            raise UnreadError("how long a restriction lasts")
    return w.lasting(RESTRICTIONS(line, terms), DURATIONS(line, duration or "UntilEndOfTurn"))


@RESTRICTIONS.reads("DamagePreventionDisabled")
def _unpreventable(line: Line) -> Node:
    return w.cant_be_prevented


@RESTRICTIONS.reads("ProhibitActivity")
def _prohibit(line: Line, affected_players: Tree, activity: Tree) -> Node:
    match kind_of(affected_players):
        case "OpponentsOfSourceController":
            return _ACTIVITIES(line, activity, who=w.opponents)
        case "AllPlayers":
            return _ACTIVITIES(line, activity, who=ALWAYS)
        case "TargetedPlayer":
            opponent = {"type": "Typed", "controller": "Opponent"}
            player = player_of(
                line, opponent if says(line, "target opponent") else {"type": "Player"}
            )
        case "ParentTargetedPlayer":
            player = player_of(line, THAT)
        case other:
            player = player_of(line, {"type": other})
    line.instruction.before.append(w.remember("restricted", player))
    return _ACTIVITIES(line, activity, who=w.controlled_by(w.those("restricted")))


@_ACTIVITIES.reads("CastSpells")
def _casting(line: Line, who: Node, spell_filter: Tree = None) -> Node:
    return w.cant_cast(all_of(who, spells_of(line, spell_filter)))


@_ACTIVITIES.reads("CastOnlyFromZones")
def _casting_from(line: Line, who: Node, allowed_zones: Tree) -> Node:
    return w.cant_cast(who & ~any_of(*(w.in_zone(zone_named(zone)) for zone in allowed_zones)))


@_ACTIVITIES.reads("ActivateAbilities")
def _activating(line: Line, who: Node, exemption: str) -> Node:
    expect("exemption", exemption, "None", "ManaAbilities")
    return w.cant_activate(who, exemption == "ManaAbilities")
