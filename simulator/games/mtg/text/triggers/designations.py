"""Commanders, Classes, Cases, the monarch, the initiative, speed, and day and night."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Act
from simulator.games.mtg.rules.nouns.qualities import Quality
from simulator.games.mtg.text.casting.faces import FACE_FIELDS
from simulator.games.mtg.text.nouns.groups import group_in
from simulator.games.mtg.text.nouns.references import one_player
from simulator.games.mtg.text.nouns.terms import compared
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    EFFECTS,
    PROPERTIES,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import expect, kind_of, says
from simulator.games.mtg.text.triggers.shared import CONSTRAINTS, RESTATED, trigger_kind
from simulator.games.mtg.words.course.designations import MAX_SPEED

EFFECTS.reads_as({"TakeTheInitiative": w.take_initiative, "RingTemptsYou": w.ring_tempts_you})
CONDITIONS.reads_as(
    {
        "IsMonarch": w.is_(w.you, w.monarch),
        "NoMonarch": ~w.exists(w.players(w.monarch)),
        "IsInitiative": w.is_(w.you, w.has_initiative),
        "HasCityBlessing": w.city_blessing,
        "HasMaxSpeed": w.of(w.you, w.speed) >= MAX_SPEED,
        "IsSolved": w.solved,
        "NoSpellsCastLastTurn": ~w.exists(w.players(w.spells_last_turn)),
        "TwoOrMoreSpellsCastLastTurn": w.exists(w.players(w.spells_last_turn >= 2)),
    }
)
PROPERTIES.reads_as(
    {
        "IsCommander": w.commander,
        "SharesCreatureTypeWithCommander": w.shares(Quality.CREATURE_TYPE, w.your_commanders),
    }
)


@EFFECTS.reads("BecomeMonarch")
def _monarch(line: Line) -> Node:
    if not says(line, "you become the monarch") and not says(line, "and become the monarch"):
        raise UnreadError("who becomes the monarch")
    return w.become_monarch


@EFFECTS.reads("SetDayNight")
def _day_or_night(line: Line, to: str) -> Node:
    return w.become_day(to == "Day")


@CONDITIONS.reads("ControlsCommander")
def _controls_commander(line: Line, ownership: Tree) -> Node:
    own = {"Any": ALWAYS, "Own": w.is_(w.owner(w.it), w.you)}
    expect("ownership", kind_of(ownership) or ownership, *own)
    return w.exists(w.commander & w.yours & own[kind_of(ownership) or ownership])


@AMOUNTS.reads("CommanderManaValue")
def _commander_mana_value(line: Line, owner: str) -> Node:
    """A player with two may choose either, and this is the greater."""
    expect("owner", owner, "You")
    at_hand = w.in_zone(Zone.BATTLEFIELD) | w.in_zone(Zone.COMMAND)
    return w.greatest(w.where(w.your_commanders, at_hand), w.mana_value)


@CONDITIONS.reads("WasStartingPlayer")
def _went_first(line: Line, controller: Tree) -> Node:
    return w.is_(one_player(line, controller), w.went_first)


@AMOUNTS.reads("Speed")
def _speed(line: Line, player: Tree) -> Node:
    return w.of(one_player(line, player), w.speed)


def _to_solve(line: Line, tree: Tree) -> Node:
    if kind_of(tree) == "ObjectCount":
        count = w.count(group_in(line, tree["filter"]))
        return w.to_solve(compared(count, tree["comparator"], tree["threshold"]))
    expect("to solve", kind_of(tree), "Condition")
    return w.to_solve(CONDITIONS(line, tree["condition"]))


FACE_FIELDS["solve_condition"] = _to_solve
RESTATED.add("719.2")


@EFFECTS.reads("SetClassLevel")
def _gain_level(line: Line, level: int) -> Node:
    return w.gain_level(level)


@CONDITIONS.reads("ClassLevelGE")
def _level_at_least(line: Line, level: int) -> Node:
    return w.class_level >= level


@CONSTRAINTS.reads("AtClassLevel")
@CONDITIONS.reads("ClassLevelIs")
def _level_is(line: Line, level: int) -> Node:
    return w.equal(w.class_level, level)


@trigger_kind("ClassLevelGained")
def _level_gained(line: Line, valid_card: Tree) -> Node:
    expect("class", kind_of(valid_card), "SelfRef")
    return w.act(Act.LEVELS, w.self)
